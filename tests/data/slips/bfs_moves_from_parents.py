from collections import deque

maze = [
    [0, 1, 0, 0, 0, 0],
    [0, 1, 0, 1, 1, 0],
    [0, 0, 0, 1, 0, 0],
    [1, 1, 0, 1, 0, 1],
    [0, 0, 0, 1, 0, 0],
    [0, 1, 0, 0, 1, 0],
]
rows, cols = len(maze), len(maze[0])  # task
start, goal = (0, 0), (rows - 1, cols - 1)  # task
LETTERS = {(-1, 0): "U", (1, 0): "D", (0, -1): "L", (0, 1): "R"}


def search():
    queue = deque([start])
    before = {start: start}
    while queue:
        r, c = queue.popleft()
        for dr, dc in LETTERS:
            nr, nc = r + dr, c + dc
            if nr < 0 or nc < 0 or nr >= rows or nc >= cols:
                continue
            if maze[nr][nc] == 0 and (nr, nc) not in before:
                before[(nr, nc)] = (r, c)
                queue.append((nr, nc))
    if goal not in before:
        return None
    path = [goal]
    while path[-1] != start:
        path.append(before[path[-1]])
    path.reverse()
    return path


def as_letters(path):
    text = ""
    for i in range(len(path) - 1):
        a, b = path[i], path[i + 1]
        text = text + LETTERS[(b[0] - a[0], b[1] - a[1])]
    return text


path = search()
if path is None:
    print("No path")
else:
    print("Directions:", as_letters(path))
