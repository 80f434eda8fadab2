from collections import deque

maze = [[0, 0, 0, 1, 0], [1, 1, 0, 1, 0], [0, 0, 0, 0, 0], [0, 1, 1, 1, 1], [0, 0, 0, 0, 0]]


def bfs(maze, start, goal):
    queue, parents = deque([start, None]), {start: None}
    while len(queue) > 1:
        cell = queue.popleft()
        if cell is None:
            queue.append(None)
            continue
        if cell == goal:
            return parents
        r, c = cell
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= y < 5 and 0 <= x < 5 and maze[y][x] == 0 and (y, x) not in parents:
                parents[y, x] = cell
                queue.append((y, x))


parents = bfs(maze, (0, 0), (4, 4))
if parents:
    path = [(4, 4)]
    while parents[path[0]]:
        path.insert(0, parents[path[0]])
    print("Route:", " → ".join(map(str, path)))
else:
    print("No route")
