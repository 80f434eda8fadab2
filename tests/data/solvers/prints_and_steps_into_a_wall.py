def solve(maze):
    print("hello")
    yield 0, 1
    yield 0, 2
