import os

os.write(os.open("n", os.O_CREAT | os.O_APPEND | os.O_WRONLY), b".")


def solve(maze):
    oops
