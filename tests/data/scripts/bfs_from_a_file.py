import sys
from collections import deque

with open(sys.argv[1]) as file:
    maze = [[int(symbol == "#") for symbol in row] for row in file.read().splitlines()]


def bfs(maze, start, goal):
    queue, parent = deque([start]), {start: None}
    while queue:
        r, c = queue.popleft()  # at c, r
        if (r, c) == goal:
            path, cell = [], goal
            while cell is not None:
                path.append(cell)
                cell = parent[cell]
            return path[::-1]
        for a, b in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            is_inside = 0 <= a < len(maze) and 0 <= b < len(maze[0])
            if is_inside and maze[a][b] == 0 and (a, b) not in parent:
                parent[a, b] = (r, c)
                queue.append((a, b))
    return None


print(bfs(maze, (1, 0), (len(maze) - 2, len(maze[0]) - 1)))
