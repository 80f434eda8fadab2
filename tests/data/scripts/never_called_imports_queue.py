import queue
from collections import deque

maze = [[0, 0, 0, 0, 0], [0, 1, 1, 1, 0], [0, 0, 0, 1, 0], [1, 1, 0, 0, 0], [0, 0, 0, 1, 0]]


def bfs(maze, start, goal):
    queue, seen = deque([(start, [start])]), {start}
    while queue:
        (r, c), path = queue.popleft()
        if (r, c) == goal:
            return path
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            nr, nc = r + dr, c + dc
            if (
                0 <= nr < len(maze)
                and 0 <= nc < len(maze[0])
                and maze[nr][nc] == 0
                and (nr, nc) not in seen
            ):
                seen.add((nr, nc))
                queue.append(((nr, nc), path + [(nr, nc)]))
    return None
