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


def dfs(start, goal):
    queue = deque([[start]])
    seen = {start}
    while queue:
        path = queue.pop()
        if path[-1] == goal:
            return path
        for n in nbrs(*path[-1]):
            if n not in seen:
                seen.add(n)
                queue.append(path + [n])


def bfs(start, goal):
    queue = deque([[start]])
    seen = {start}
    while queue:
        path = queue.popleft()
        if path[-1] == goal:
            return path
        for n in nbrs(*path[-1]):
            if n not in seen:
                seen.add(n)
                queue.append(path + [n])


print("DFS", dfs(start, goal))
print("BFS", bfs(start, goal))
