maze = [
    [1, 1, 1, 1, 1, 1, 1],
    [0, 0, 0, 0, 0, 0, 1],
    [1, 0, 1, 1, 1, 0, 1],
    [1, 0, 0, 0, 1, 0, 1],
    [1, 0, 1, 0, 1, 0, 1],
    [1, 0, 1, 0, 0, 0, 0],
    [1, 1, 1, 1, 1, 1, 1],
]
R, C = len(maze), len(maze[0])
visited = [[0] * C for _ in range(R)]


def go(x, y):
    if x < 0 or y < 0 or x >= R or y >= C or maze[x][y] == 1 or visited[x][y]:
        return False
    visited[x][y] = 1  # at y, x
    if (x, y) == (5, 6):
        return True
    return go(x + 1, y) or go(x, y + 1) or go(x - 1, y) or go(x, y - 1)


print(go(1, 0))
