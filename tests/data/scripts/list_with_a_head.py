maze = [
    [1, 1, 1, 1, 1, 1, 1],
    [0, 0, 0, 0, 0, 0, 1],
    [1, 0, 1, 1, 1, 0, 1],
    [1, 0, 0, 0, 1, 0, 1],
    [1, 0, 1, 0, 1, 0, 1],
    [1, 0, 1, 0, 0, 0, 0],
    [1, 1, 1, 1, 1, 1, 1],
]
Q = [(1, 0)]
i = 0
seen = set(Q)
while i < len(Q):
    r = Q[i][0]
    c = Q[i][1]  # at c, r
    i += 1
    for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= a < len(maze) and 0 <= b < len(maze[0]) and not maze[a][b] and (a, b) not in seen:
            seen.add((a, b))
            Q.append((a, b))
