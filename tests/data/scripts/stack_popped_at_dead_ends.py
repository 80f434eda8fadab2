maze = [
    [1, 1, 1, 1, 1, 1, 1],
    [0, 0, 0, 0, 0, 0, 1],
    [1, 0, 1, 1, 1, 0, 1],
    [1, 0, 0, 0, 1, 0, 1],
    [1, 0, 1, 0, 1, 0, 1],
    [1, 0, 1, 0, 0, 0, 0],
    [1, 1, 1, 1, 1, 1, 1],
]
r, c = 1, 0  # at c, r
trail = []


def free(r, c):
    return 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] == 0


while (r, c) != (5, 6):
    maze[r][c] = 2
    if free(r, c + 1):
        trail.append((r, c))
        c += 1  # at c, r
    elif free(r + 1, c):
        trail.append((r, c))
        r += 1  # at c, r
    elif free(r, c - 1):
        trail.append((r, c))
        c -= 1  # at c, r
    elif free(r - 1, c):
        trail.append((r, c))
        r -= 1  # at c, r
    else:
        r, c = trail.pop()
