maze = [[0, 0, 0, 1, 0], [1, 0, 0, 1, 0], [0, 0, 0, 0, 0], [0, 1, 0, 1, 0], [0, 0, 0, 1, 0]]


def search(end):
    waiting, seen = [[(0, 0)]], {(0, 0)}
    while waiting:
        path = waiting.pop(end)
        r, c = path[-1]
        if (r, c) == (4, 4):
            return path
        for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= a < 5 and 0 <= b < 5 and maze[a][b] == 0 and (a, b) not in seen:
                seen.add((a, b))
                waiting.append(path + [(a, b)])


first, second = search(-1), search(0)
print(first)
print(second)
