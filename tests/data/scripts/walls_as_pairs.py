walls = {(r, c) for r in range(7) for c in range(7) if r in (0, 6) or c in (0, 6)}
walls |= {(1, 3), (2, 3), (4, 1), (4, 2), (4, 4), (3, 5)}


def bfs(start, goal):
    waiting, seen = [[start]], {start}
    while waiting:
        path = waiting.pop(0)
        r, c = path[-1]
        if (r, c) == goal:
            return path
        for cell in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if cell not in walls and cell not in seen:
                seen.add(cell)
                waiting.append(path + [cell])


print(bfs((1, 1), (5, 5)))
