from collections import deque

MAP = """.#.....
.#.###.
...#...
##...#."""
grid = MAP.split("\n")
H, W = len(grid), len(grid[0])
dist = [[-1] * W for _ in range(H)]
dist[0][0] = 0
que = deque([[0, 0]])
while que:
    y, x = que.popleft()
    for ny, nx in [y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1]:
        if 0 <= ny < H and 0 <= nx < W and grid[ny][nx] == "." and dist[ny][nx] == -1:
            dist[ny][nx] = dist[y][x] + 1
            que.append([ny, nx])
print(dist[H - 1][W - 1])
