def bfs(grid, start, goals):
    todo, seen = [[start]], {start}
    while todo:
        path = todo.pop(0)
        r, c = path[-1]
        if (r, c) in goals:
            return path
        for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= a < len(grid) and 0 <= b < len(grid[0]) and not grid[a][b]:
                if (a, b) not in seen:
                    seen.add((a, b))
                    todo.append(path + [(a, b)])


def solve(maze):
    path = bfs(maze.grid(), maze.start[::-1], [goal[::-1] for goal in maze.goals])
    yield from (c[::-1] for c in path or [])
