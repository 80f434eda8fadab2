from collections import deque

maze = [[0, 0, 0, 0, 0], [0, 1, 1, 1, 0], [0, 0, 0, 1, 0], [1, 1, 0, 0, 0], [0, 0, 0, 1, 0]]
seen = set()


def dfs(r, c):
    if (r, c) == (4, 4):
        return [(r, c)]
    seen.add((r, c))
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
        nr, nc = r + dr, c + dc
        if 0 <= nr < 5 and 0 <= nc < 5 and maze[nr][nc] == 0 and (nr, nc) not in seen:
            dfs(nr, nc)  # the result is dropped


print(dfs(0, 0))
