from collections import deque

maze = [[0, 0, 0, 1, 0], [1, 1, 0, 1, 0], [0, 0, 0, 0, 0], [0, 1, 1, 1, 1], [0, 0, 0, 0, 0]]
import asyncio


async def bfs(maze, start, goal):
    queue, seen = deque([[start]]), {start}
    while queue:
        path = queue.popleft()
        await asyncio.sleep(0)
        r, c = path[-1]
        if (r, c) == goal:
            return path
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= y < 5 and 0 <= x < 5 and maze[y][x] == 0 and (y, x) not in seen:
                seen.add((y, x))
                queue.append(path + [(y, x)])


print(asyncio.run(bfs(maze, (0, 0), (4, 4))))
