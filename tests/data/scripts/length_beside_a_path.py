from collections import deque

maze = [
    [0, 0, 0, 1, 0],
    [1, 1, 0, 1, 0],
    [0, 0, 0, 0, 0],
    [0, 1, 1, 1, 1],
    [0, 0, 0, 0, 0],
]


def bfs(start, goal):
    queue = deque([[start]])
    seen = {start}
    while queue:
        path = queue.popleft()
        row, col = path[-1]
        if (row, col) == goal:
            return len(path) - 2
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < 5 and 0 <= c < 5 and maze[r][c] == 0 and (r, c) not in seen:
                seen.add((r, c))
                queue.append(path + [(r, c)])


print(bfs((0, 0), (4, 4)))
