def go():
    yield 1, 1


def never():
    go()


def solve(maze):
    yield maze.start
    cells = go()
    for cell in enumerate(cells):
        pass
