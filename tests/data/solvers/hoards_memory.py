def solve(maze):
    hoard = []
    while True:
        hoard.append(bytes(2**26))
