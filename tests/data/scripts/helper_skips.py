from collections import deque
import heapq

maze = [
    [0, 0, 0, 1, 0],
    [1, 1, 0, 1, 0],
    [0, 0, 0, 0, 0],
    [0, 1, 0, 1, 0],
    [0, 0, 0, 1, 0],
]
start, goal = (0, 0), (4, 4)


def nbrs(r, c):
    for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= a < len(maze) and 0 <= b < len(maze[0]) and maze[a][b] == 0:
            yield a, b


def bfs(start, goal):
    queue = deque([start])
    parent = {start: None}
    while queue:
        cell = queue.popleft()
        if cell == goal:
            break
        for n in nbrs(*cell):
            if n not in parent:
                parent[n] = cell
                queue.append(n)
    return parent


def trace(parent):
    path, c = [], goal
    while c in parent and parent[c]:
        path.append(c)
        c = parent[parent[c]]
    return path[::-1]


print("Path:", trace(bfs(start, goal)))
