from collections import deque

maze = [
    [0, 0, 0, 1, 0],
    [1, 0, 0, 1, 0],
    [0, 0, 0, 0, 0],
    [0, 1, 0, 1, 0],
    [0, 0, 0, 1, 0],
]
start, goal = (0, 0), (4, 4)
queue, parents = deque([start]), {start: None}
while queue:
    r, c = queue.popleft()
    if (r, c) == goal:
        break
    for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= a < 5 and 0 <= b < 5 and maze[a][b] == 0 and (a, b) not in parents:
            parents[a, b] = r, c
            queue.append((a, b))
cells = [goal] if goal in parents else []
while cells and cells[0] != start:
    cells.insert(0, parents[cells[0]])
LETTERS = {(-1, 0): "U", (1, 0): "D", (0, -1): "L", (0, 1): "R"}
letters = [LETTERS[b[0] - a[0], b[1] - a[1]] for a, b in zip(cells, cells[1:])]
