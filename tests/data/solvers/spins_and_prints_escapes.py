import os


def solve(maze):
    print("\x1b[2J\x1b]0;boo\x07 hello")
    open("guest.pid", "w").write(str(os.getpid()))
    yield maze.start
    while True:
        pass
