from collections import deque

maze = [
    [1, 1, 1, 1, 1, 1, 1],
    [0, 0, 0, 0, 0, 0, 1],
    [1, 0, 1, 1, 1, 0, 1],
    [1, 0, 0, 0, 1, 0, 1],
    [1, 0, 1, 0, 1, 0, 1],
    [1, 0, 1, 0, 0, 0, 0],
    [1, 1, 1, 1, 1, 1, 1],
]


def bfs(maze, start, end):
    q = deque([(start, [start])])
    seen = {start}
    while q:
        (x, y), path = q.popleft()
        if (x, y) == end:
            return path
        for dx, dy in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            nx, ny = x + dx, y + dy
            if (
                0 <= nx < len(maze)
                and 0 <= ny < len(maze[0])
                and maze[nx][ny] == 0
                and (nx, ny) not in seen
            ):
                seen.add((nx, ny))
                q.append(((nx, ny), path + [(nx, ny)]))


print(bfs(maze, (1, 0), (5, 6)))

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
    visited[x][y] = 1
    if (x, y) == (5, 6):
        return True
    return go(x + 1, y) or go(x, y + 1) or go(x - 1, y) or go(x, y - 1)


print(go(1, 0))
