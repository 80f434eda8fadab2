"""For the benchmark: python rivals.py networkx|pathfinding bfs|astar MAZE prints the moves."""

import sys

library, algorithm, name = sys.argv[1:]
with open(name) as file:
    rows = file.read().splitlines()
start, goal = (next((r.index(m), y) for y, r in enumerate(rows) if m in r) for m in "SG")

if library == "networkx":
    import networkx

    graph = networkx.Graph()
    graph.add_edges_from(
        ((x, y), (a, b))
        for y, row in enumerate(rows)
        for x, symbol in enumerate(row)
        if symbol != "#"
        for a, b in ((x + 1, y), (x, y + 1))
        if b < len(rows) and a < len(row) and rows[b][a] != "#"
    )
    if algorithm == "bfs":
        path = networkx.shortest_path(graph, start, goal)
    else:
        path = networkx.astar_path(
            graph, start, goal, lambda a, b: abs(a[0] - b[0]) + abs(a[1] - b[1])
        )
else:
    from pathfinding.core.grid import Grid
    from pathfinding.finder.a_star import AStarFinder
    from pathfinding.finder.breadth_first import BreadthFirstFinder

    grid = Grid(matrix=[[int(symbol != "#") for symbol in row] for row in rows])
    finder = BreadthFirstFinder() if algorithm == "bfs" else AStarFinder()
    path, _ = finder.find_path(grid.node(*start), grid.node(*goal), grid)

print(len(path) - 1)
