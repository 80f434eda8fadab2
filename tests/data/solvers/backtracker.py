def go(maze, cell, path):
    yield cell
    if cell in maze.goals:
        return path
    for n in maze.neighbors(cell):
        if n not in path and (found := (yield from go(maze, n, path + [n]))):
            return found


def solve(maze):
    return (yield from go(maze, maze.start, [maze.start]))
