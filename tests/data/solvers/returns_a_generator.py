def solve(maze):
    def go():
        yield 0, 1

    yield 0, 1
    return go()
