from collections import deque


def bfs(grid, start, goal):
    queue = deque([[start]])
    seen = {start}
    while queue:
        path = queue.popleft()
        r, c = path[-1]
        if (r, c) == goal:
            return "hello"
        for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if (
                0 <= a < len(grid)
                and 0 <= b < len(grid[0])
                and grid[a][b] == 0
                and (a, b) not in seen
            ):
                seen.add((a, b))
                queue.append(path + [(a, b)])
