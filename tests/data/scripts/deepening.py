maze = ["..#..", ".##.#", "....."]


def dls(cell, goal, limit, path):
    if cell == goal:
        return path
    if limit == 0:
        return None
    r, c = cell
    for n in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= n[0] < 3 and 0 <= n[1] < 5 and maze[n[0]][n[1]] == "." and n not in path:
            found = dls(n, goal, limit - 1, path + [n])
            if found:
                return found


def iddfs(start, goal):
    for limit in range(16):
        found = dls(start, goal, limit, [start])
        if found:
            return found


print(iddfs((0, 0), (2, 4)))
