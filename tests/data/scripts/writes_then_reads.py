open("mm.txt", "w").write("00010 11010 00000 01111 00000")
maze = [[int(c) for c in l] for l in open("mm.txt").read().split()]
from collections import deque


def bfs(start, goal):
    queue = deque([[start]])
    seen = {start}
    while queue:
        path = queue.popleft()
        row, col = path[-1]
        if (row, col) == goal:
            return path
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < 5 and 0 <= c < 5 and maze[r][c] == 0 and (r, c) not in seen:
                seen.add((r, c))
                queue.append(path + [(r, c)])


print(bfs((0, 0), (4, 4)))
