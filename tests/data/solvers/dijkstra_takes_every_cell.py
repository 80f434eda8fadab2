def solve(maze):
    cells = [(x, y) for x in range(maze.width) for y in range(maze.height) if maze.is_open((x, y))]
    cost = {cell: 0 if cell == maze.start else float("inf") for cell in cells}
    while cells:
        cells.remove(cell := min(cells, key=cost.get))
        yield cell
        for n in maze.neighbors(cell):
            cost[n] = min(cost[n], cost[cell] + maze.cost(n))
