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


todo, dist = [start], {start: 0}
for cell in todo:
    for n in nbrs(*cell):
        if n not in dist:
            dist[n] = dist[cell] + 1
            todo.append(n)
print("Cells reached:", len(todo))
print("Distance:", dist.get(goal))
