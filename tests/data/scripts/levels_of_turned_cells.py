grid = [
    [0, 0, 0, 0, 1, 0],
    [0, 1, 1, 0, 0, 0],
    [0, 0, 1, 1, 1, 0],
    [1, 0, 0, 0, 1, 0],
    [0, 0, 1, 0, 0, 0],
    [0, 1, 1, 0, 1, 1],
    [0, 0, 0, 0, 1, 0],
    [1, 1, 1, 0, 0, 0],
]
rows, cols = len(grid), len(grid[0])
target = (rows - 1, cols - 1)


def around(r, c):
    for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= a < rows and 0 <= b < cols and grid[a][b] != 1:
            yield a, b


def fewest():
    level = [(0, 0)]
    known = set(level)
    moves = 0
    while level:
        following = []
        for r, c in level:
            if (r, c) == target:
                return moves
            for cell in around(c, r):
                if cell not in known:
                    known.add(cell)
                    following.append(cell)
        level = following
        moves = moves + 1
    return -1


result = fewest()
if result == -1:
    print("No way through")
else:
    print("Minimum:", result)
