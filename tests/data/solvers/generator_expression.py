def go():
    yield 1, 1


def never():
    go()


def solve(maze):
    yield maze.start
    yield (n for n in maze.start)
