def go(maze, cell, path, depth):
    yield cell
    if cell in maze.goals:
        return path
    for n in maze.neighbors(cell):
        if depth and n not in path and (found := (yield from go(maze, n, path + [n], depth - 1))):
            return found


def solve(maze):
    for depth in range(maze.width * maze.height):
        if found := (yield from go(maze, maze.start, [maze.start], depth)):
            return found
