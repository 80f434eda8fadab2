def go():
    yield 1, 1


def never():
    go()


def solve(maze):
    yield maze.start

    def plain():
        def inner():
            yield 1

    plain()
