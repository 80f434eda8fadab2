maze = [
    [0, 0, 1, 1, 0],
    [0, 0, 0, 0, 0],
    [1, 0, 0, 0, 0],
    [1, 0, 0, 1, 0],
    [0, 0, 0, 1, 1],
    [0, 1, 0, 0, 0],
]
W = len(maze[0])
q, seen = [0 * W + 0], {0 * W + 0}
while q:
    k = q.pop(0)
    r, c = divmod(k, W)  # at c, r
    for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= a < len(maze) and 0 <= b < W and not maze[a][b] and a * W + b not in seen:
            seen.add(a * W + b)
            q.append(a * W + b)
