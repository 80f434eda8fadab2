"""From a Fit to the maze that a script searched: its walls, its mud and its start."""

from collections import Counter
from dataclasses import replace
from typing import Any, Literal

from mazerun.core.maze.model import Cell, Maze
from mazerun.core.maze.sides import block_sides
from mazerun.homework.infer.search.fit import Fit
from mazerun.homework.reading import Basis, guessed, sure
from mazerun.homework.record.tracks import Hints

MUD = {spelling: cost for cost in range(2, 10) for spelling in (cost, str(cost))}


def maze_of(fit: Fit) -> Maze:
    """It has no goals yet, unless it comes from a maze file."""
    grid, start = fit.grid, fit.cells[0]
    if grid.maze:
        return replace(grid.maze, start=start, row_col=fit.row_first)
    width, height = max(map(len, grid.rows)), len(grid.rows)
    cost_of = costs_of_symbols(fit)
    rows = [bytes([cost_of[symbol] for symbol in row]) for row in grid.rows]
    costs = b"".join(row.ljust(width, b"\0") for row in rows)  # a short row ends in walls
    wall = " ".join(sorted(map(str, fit.walls)))
    sides = block_sides(width, costs)
    maze = Maze(width, height, start, (), costs, sides, False, wall, row_col=fit.row_first)
    return with_floor_at(maze, start)


def basis_of_maze(fit: Fit, hints: Hints, is_planted: bool) -> Basis:
    grid = f"it is in `{fit.grid.name}`"
    if is_planted:
        return sure(f"{grid}, and we wrote its walls")
    if fit.grid.maze:
        return sure("--grid names its file")
    if hints.wall:
        return sure(f"{grid}, and --wall names its walls")
    if fit.is_in_a_wall:
        return guessed(f"{grid}. The search went into its walls, so we went by their looks")
    if fit.is_tight:
        return sure(f"{grid}, and the search added every neighbor that is no wall")
    return guessed(f"{grid}, and its walls are the symbols that the search kept out of")


def terrain_of(fit: Fit, maze: Maze) -> Literal["plain", "costs", "unknown"]:
    """Several kinds of floor may have several costs. We can read those only from digits."""
    cells = [cell for cell in fit.grid.cells_but_the_ends(maze) if maze.is_open(cell)]
    counts = Counter(fit.grid[cell] for cell in cells)
    if max(maze.costs) > 1:
        are_digits = all(symbol in MUD or symbol in (0, 1, "1", ".") for symbol in counts)
        return "costs" if are_digits else "unknown"
    kinds = [symbol for symbol in counts if counts[symbol] > 1]  # a lone one is a mark
    return "unknown" if len(kinds) > 1 else "plain"


def with_floor_at(maze: Maze, cell: Cell) -> Maze:
    if maze.is_open(cell):
        return maze
    costs = bytearray(maze.costs)
    costs[maze.index(cell)] = 1
    return replace(maze, costs=bytes(costs), sides=block_sides(maze.width, bytes(costs)))


def costs_of_symbols(fit: Fit) -> dict[Any, int]:
    """A digit is mud, unless it is the only floor, or stands alone like a mark."""
    counts = fit.grid.counts
    floors = [symbol for symbol in counts if symbol not in fit.walls]
    costs = {symbol: MUD.get(symbol, 1) if counts[symbol] > 1 else 1 for symbol in floors}
    kinds = set(costs.values())
    if len(kinds) == 1:
        costs = dict.fromkeys(floors, 1)
    elif len(kinds - {1}) > 1:  # among several muds, a lone digit is one too
        costs = {symbol: MUD.get(symbol, 1) for symbol in floors}
    return dict.fromkeys(fit.walls, 0) | costs
