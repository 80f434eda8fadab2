maze, todo = (
    [
        [1, 1, 1, 1, 1, 1, 1],
        [0, 0, 0, 0, 0, 0, 1],
        [1, 0, 1, 1, 1, 0, 1],
        [1, 0, 0, 0, 1, 0, 1],
        [1, 0, 1, 0, 1, 0, 1],
        [1, 0, 1, 0, 0, 0, 0],
        [1, 1, 1, 1, 1, 1, 1],
    ],
    [(1, 0)],
)


def mark(r, c):
    maze[r][c] = 2  # at c, r


while todo:
    r, c = todo.pop()
    mark(r, c)
    for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= b < len(maze[0]) and not maze[a][b]:
            todo.append((a, b))
