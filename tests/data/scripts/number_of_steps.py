from collections import deque

maze = [
    [0, 0, 0, 1, 0],
    [1, 1, 0, 1, 0],
    [0, 0, 0, 0, 0],
    [0, 1, 1, 1, 1],
    [0, 0, 0, 0, 0],
]


def bfs(start, goal):
    queue = deque([(start, 0)])
    seen = {start}
    while queue:
        (row, col), d = queue.popleft()
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < 5 and 0 <= c < 5 and maze[r][c] == 0 and (r, c) not in seen:
                if (r, c) == goal:
                    print("No. of steps in path:", d + 1)
                    return
                seen.add((r, c))
                queue.append(((r, c), d + 1))
    print("Not reachable")


bfs((0, 0), (4, 4))
