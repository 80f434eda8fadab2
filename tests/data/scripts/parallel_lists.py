maze = [
    [1, 1, 1, 1, 1, 1, 1],
    [0, 0, 0, 0, 0, 0, 1],
    [1, 0, 1, 1, 1, 0, 1],
    [1, 0, 0, 0, 1, 0, 1],
    [1, 0, 1, 0, 1, 0, 1],
    [1, 0, 1, 0, 0, 0, 0],
    [1, 1, 1, 1, 1, 1, 1],
]
xs, ys, seen = [1 + 1], [0 + 1], {(1 + 1, 0 + 1)}
while xs:
    x = xs.pop(0)
    y = ys.pop(0)  # at y - 1, x - 1
    for a, b in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if (
            1 <= a <= len(maze)
            and 1 <= b <= len(maze[0])
            and maze[a - 1][b - 1] == 0
            and (a, b) not in seen
        ):
            seen.add((a, b))
            xs.append(a)
            ys.append(b)
