import time
from collections import deque


def solve(maze):
    queue, back = deque([maze.start]), {maze.start: None}
    while queue:
        cell = queue.popleft()
        yield cell
        time.sleep(0.1)  # to watch it
        if cell in maze.goals:
            path = []
            while cell:
                path.append(cell)
                cell = back[cell]
            return path[::-1]
        for n in maze.neighbors(cell):
            if n not in back:
                back[n] = cell
                queue.append(n)
