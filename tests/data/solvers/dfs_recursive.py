def go(maze, cell, seen):
    seen.add(cell)
    yield cell
    for n in maze.neighbors(cell):
        if n not in seen:
            yield from go(maze, n, seen)


def solve(maze):
    yield from go(maze, maze.start, set())
