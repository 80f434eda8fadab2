import os


def solve(maze):
    open("in", "w")
    while not os.path.exists("go"):
        pass
    yield maze.start
