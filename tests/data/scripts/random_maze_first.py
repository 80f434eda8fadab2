import random
from collections import deque

random.seed(4)
W, H = 11, 9
grid = [["#"] * W for _ in range(H)]


def carve(x, y):
    grid[y][x] = " "
    for dx, dy in random.sample([(2, 0), (-2, 0), (0, 2), (0, -2)], 4):
        if 0 < x + dx < W and 0 < y + dy < H and grid[y + dy][x + dx] == "#":
            grid[y + dy // 2][x + dx // 2] = " "
            carve(x + dx, y + dy)


carve(1, 1)


def solve_it():
    q, back = deque([(1, 1)]), {(1, 1): None}
    while q:
        x, y = q.popleft()
        if y == H - 2 and x == W - 2:
            cell = (x, y)
            while cell:
                grid[cell[1]][cell[0]] = "o"
                cell = back[cell]
            return
        for n in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if grid[n[1]][n[0]] == " " and n not in back:
                back[n] = (x, y)
                q.append(n)


solve_it()
print("\n".join("".join(row) for row in grid))
