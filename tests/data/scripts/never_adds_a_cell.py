maze = [
    [0, 0, 0, 1, 0, 0, 0],
    [1, 1, 0, 1, 0, 1, 0],
    [0, 0, 0, 0, 0, 1, 0],
    [0, 1, 1, 1, 0, 0, 1],
    [0, 0, 0, 1, 1, 0, 0],
    [1, 1, 0, 0, 0, 0, 0],
]
rows, cols = len(maze), len(maze[0])
end = (rows - 1, cols - 1)
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]
dist = [[-1] * cols for _ in range(rows)]
dist[0][0] = 0
q = [(0, 0)]
answer = -1
while q:
    x, y = q.pop(0)
    if (x, y) == end:
        answer = dist[x][y]
        break
    for i in range(4):
        nx = x + dx[i]
        ny = y + dy[i]
        if nx < 0 or ny < 0 or nx >= rows or ny >= cols:
            continue
        if maze[nx][ny] == 1 or dist[nx][ny] != -1:
            continue
        dist[nx][ny] = dist[x][y] + 1
        pass
print("Steps:", answer)
