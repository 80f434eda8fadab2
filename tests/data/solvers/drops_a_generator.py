def solve(maze):
    def go():
        yield 1, 1

    yield 0, 1
    go()
