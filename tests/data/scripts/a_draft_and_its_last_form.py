maze = [[0, 0, 0, 1, 0], [1, 0, 0, 1, 0], [0, 0, 0, 0, 0], [0, 1, 0, 1, 0], [0, 0, 0, 1, 0]]


def around(r, c):
    near = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
    return [(a, b) for a, b in near if 0 <= a < 5 and 0 <= b < 5 and maze[a][b] == 0]


def bfs():
    waiting, seen = [[(0, 0)]], {(0, 0)}
    while waiting:
        path = waiting.pop()
        if path[-1] == (4, 4):
            return path
        for cell in set(around(*path[-1])) - seen:
            seen.add(cell)
            waiting.append(path + [cell])


print(bfs())


def bfs():
    waiting, seen = [[(0, 0)]], {(0, 0)}
    while waiting:
        path = waiting.pop(0)
        if path[-1] == (4, 4):
            return path
        for cell in set(around(*path[-1])) - seen:
            seen.add(cell)
            waiting.append(path + [cell])


print(bfs())
