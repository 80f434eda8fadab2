import random

random.seed(1)
scratch = [[1] * 11 for _ in range(9)]


def dig(r, c):
    scratch[r][c] = 0
    for a, b in random.sample([(0, 2), (2, 0), (0, -2), (-2, 0)], 4):
        if 0 < r + a < 9 and 0 < c + b < 11 and scratch[r + a][c + b]:
            scratch[r + a // 2][c + b // 2] = 0
            dig(r + a, c + b)


dig(1, 1)
maze = [
    [1, 1, 1, 1, 1, 1, 1],
    [0, 0, 0, 0, 0, 0, 1],
    [1, 0, 1, 1, 1, 0, 1],
    [1, 0, 0, 0, 1, 0, 1],
    [1, 0, 1, 0, 1, 0, 1],
    [1, 0, 1, 0, 0, 0, 0],
    [1, 1, 1, 1, 1, 1, 1],
]
for r in range(len(maze)):
    for c in range(len(maze[0])):
        print("#" if maze[r][c] else " ", end="")
q, dist = [(0, 1, 0)], {(1, 0): 0}
while q:
    d, r, c = q[0]  # at c, r
    del q[0]
    for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= a < len(maze) and 0 <= b < len(maze[0]) and not maze[a][b] and (a, b) not in dist:
            dist[a, b] = d + 1
            q.append((d + 1, a, b))
