def go():
    yield 1, 1


def never():
    go()


def solve(maze):
    yield maze.start

    def unused():
        return 1

    cells = None or go()
    list(cells)
