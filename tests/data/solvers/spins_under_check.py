import os

os.write(os.open("pid", os.O_CREAT | os.O_WRONLY), b"%d" % os.getpid())


def solve(maze):
    while True:
        pass
