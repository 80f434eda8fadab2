import os

open("guest.pid", "w").write(str(os.getpid()))


def solve(maze):
    yield maze.start
    while True:
        pass
