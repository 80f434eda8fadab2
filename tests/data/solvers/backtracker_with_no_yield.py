def go(maze, cell, path):
    if cell in maze.goals:
        return path
    for n in maze.neighbors(cell):
        if n not in path and (found := (go(maze, n, path + [n]))):
            return found


def solve(maze):
    return go(maze, maze.start, [maze.start])
