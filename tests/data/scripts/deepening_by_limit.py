maze = [
    [1, 1, 1, 1, 1, 1, 1],
    [0, 0, 0, 0, 0, 0, 1],
    [1, 0, 1, 1, 1, 0, 1],
    [1, 0, 0, 0, 1, 0, 1],
    [1, 0, 1, 0, 1, 0, 1],
    [1, 0, 1, 0, 0, 0, 0],
    [1, 1, 1, 1, 1, 1, 1],
]


def deepen(r, c, limit, path):
    pass  # at c, r
    if (r, c) == (5, 6):
        return path
    for a, b in [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)] if limit else []:
        if 0 <= a < len(maze) and 0 <= b < len(maze[0]) and not maze[a][b] and (a, b) not in path:
            if found := deepen(a, b, limit - 1, path + [(a, b)]):
                return found


for depth in range(99):
    if found := deepen(1, 0, depth, [(1, 0)]):
        break
