from collections import deque

maze = [[0, 0, 0, 1, 0], [1, 1, 0, 1, 0], [0, 0, 0, 0, 0], [0, 1, 1, 1, 1], [0, 0, 0, 0, 0]]


def near(r, c):
    return [
        (y, x)
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
        if 0 <= y < 5 and 0 <= x < 5 and maze[y][x] == 0
    ]


def bfs(start, goal):
    level, dist = [start], {start: 0}
    while level:
        old, level = level, []
        for cell in old:
            if cell == goal:
                return dist[cell]
            for n in near(*cell):
                if n not in dist:
                    dist[n] = dist[cell] + 1
                    level.append(n)


print(bfs((0, 0), (4, 4)))
