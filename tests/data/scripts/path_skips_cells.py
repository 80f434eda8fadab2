from collections import deque


def bfs(grid, start, goal):
    explored, parent, q = [], {start: None}, deque([start])
    while q:
        cur = q.popleft()
        explored.append(cur)
        if cur == goal:
            path = []
            while cur != start:
                path.append(cur)
                cur = parent[parent[cur]] or start
            return explored, path
        for d in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
            n = (cur[0] + d[0], cur[1] + d[1])
            if (
                0 <= n[0] < len(grid)
                and 0 <= n[1] < len(grid[0])
                and grid[n[0]][n[1]] == "."
                and n not in parent
            ):
                parent[n] = cur
                q.append(n)
    return explored, None


explored, path = bfs(("..#...", ".##.#.", "....#.", "###.#.", "......"), (0, 5), (4, 0))
print("Explored", len(explored), "cells:", explored)
print("Path:", path)
