def go():
    yield 1, 1


def never():
    go()


def solve(maze):
    yield maze.start
    if maze.start in go():
        pass
