"""From a Fit to the maze that a script searched, and to how its search came out."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby, pairwise
from typing import Any

from mazerun.core.maze.model import HEADINGS, Cell, Maze, MazeError, ahead
from mazerun.core.maze.sides import block_sides
from mazerun.guests.python.variables import kind_of
from mazerun.guests.tracing.fitting import Fit, around, is_named
from mazerun.guests.tracing.values import SEQUENCES, follow, items_of, readings_in

MUD = {spelling: cost for cost in range(2, 10) for spelling in (cost, str(cost))}


def maze_of(fit: Fit, goal_flags: list[str], partner: Fit | None) -> Maze:
    grid, start = fit.grid, fit.cells[0]
    if grid.maze:
        maze = replace(grid.maze, start=start)
    else:
        width, height = max(map(len, grid.rows)), len(grid.rows)
        cost_of = {
            s: 0 if s in fit.walls else MUD.get(s, 1) if n > 1 else 1
            for s, n in grid.counts.items()
        }
        if len(set(cost_of.values()) - {0}) == 1:  # its only floor is no mud
            cost_of = {symbol: min(cost, 1) for symbol, cost in cost_of.items()}
        elif len(set(cost_of.values()) - {0, 1}) > 1:  # among several muds, a lone digit is one too
            cost_of = {symbol: cost and MUD.get(symbol, 1) for symbol, cost in cost_of.items()}
        rows = (bytes(map(cost_of.__getitem__, row)).ljust(width, b"\0") for row in grid.rows)
        costs = bytearray(b"".join(rows))
        costs[start[1] * width + start[0]] = costs[start[1] * width + start[0]] or 1
        wall = " ".join(sorted(map(str, fit.walls)))
        sides = block_sides(width, bytes(costs))
        maze = Maze(width, height, start, (), bytes(costs), sides, False, wall)
    maze = replace(maze, row_col=fit.row_first)
    if goal_flags:
        return replace(
            maze, goals=tuple(c for flag in goal_flags for c in flagged(fit, maze, flag))
        )
    if goals := maze.goals or ((partner.cells[0],) if partner else goals_of(fit, maze)):
        return replace(maze, goals=goals)
    last = len(maze.costs.rstrip(b"\0")) - 1
    goal, rule = (last % maze.width, last // maze.width), "the last floor"
    if stopped_early(fit) and len(fit.order) > 1 and goal not in in_sight(fit, maze):
        goal, rule = fit.order[-1], "where it stopped"
    return replace(
        maze, goals=(goal,), notes=(f"Assumed goal {maze.named(goal)}, {rule}: see --goal.",)
    )


def flagged(fit: Fit, maze: Maze, flag: str) -> list[Cell]:
    cells = cells_with(fit, {symbol for symbol in fit.grid.counts if is_named(symbol, flag)})
    if "," in flag[1:]:
        with suppress(ValueError):
            x, y = map(int, flag.strip("() ").split(","))
            cells = [(x, y)]
    if not (cells and all(map(maze.is_open, cells))):
        raise MazeError(
            f"--goal {flag} is no floor of {fit.grid.name}: give column,row or a symbol"
        )
    return cells


def cells_with(fit: Fit, symbols: set[Any]) -> list[Cell]:
    rows = fit.grid.rows if symbols else ()
    return [(x, y) for y, row in enumerate(rows) for x, each in enumerate(row) if each in symbols]


def goals_of(fit: Fit, maze: Maze) -> tuple[Cell, ...]:
    """By a mark on the grid or by a variable; among several, by where the search stopped."""
    is_weighted = len(set(maze.costs) - {0, 1}) > 1
    lone = {s for s, n in fit.grid.counts.items() if n == 1 and not (is_weighted and s in MUD)}
    marks = [cell for cell in cells_with(fit, lone - fit.walls) if cell != maze.start]
    held = {fit.cell_of(pair): is_whole for pair, is_whole in fit.track.goal_candidates.items()}
    held = {cell: held[cell] for cell in held if maze.is_open(cell) and cell != maze.start}
    whole = [cell for cell in held if held[cell]]
    if stopped_early(fit):
        near = in_sight(fit, maze)
        path_ends = [path[-1] for path in paths_in(fit, maze, walked=False) if len(path) > 2]
        if reached := [cell for cell in (*marks, *whole, *path_ends, *held) if cell in near]:
            return (reached[0],)
    whole = [cell for cell in whole if cell not in HEADINGS]
    return tuple(marks[-1:] or whole * (len(whole) == 1))


def in_sight(fit: Fit, maze: Maze) -> list[Cell]:
    """Its last cell, and the new ones beside that: some searches stop on seeing the goal."""
    (x, y), visited = fit.order[-1], set(fit.order)
    is_diagonal = not is_connected_by_sides(fit)
    near = around(x, y) if is_diagonal else maze.neighbors((x, y))
    return [(x, y), *(cell for cell in near if cell not in visited)]


def is_connected_by_sides(fit: Fit) -> bool:
    seen = {fit.order[0]}
    for cell in fit.order[1:]:
        if seen.isdisjoint(ahead(cell, way) for way in HEADINGS):
            return False
        seen.add(cell)
    return True


def stopped_early(fit: Fit) -> bool:
    """Whether the search ended by its own choice, with more left to try."""
    track = fit.track
    if fit.fault is not None or not track.results:
        return False
    if track.depths:  # one that runs out ends among the neighbors of its start
        return track.results[0] is True or track.depths[-1] > 1
    return not track.ran_dry


def has_arrived(fit: Fit, maze: Maze) -> bool:
    """It took a goal, or stopped on sight of one."""
    if not set(maze.goals).isdisjoint(fit.order):
        return True
    is_beside = not set(maze.goals).isdisjoint(in_sight(fit, maze))
    has_failed = fit.track.results[:1] and fit.track.results[0] is False
    return is_beside and stopped_early(fit) and not has_failed


def have_met(fit: Fit, partner: Fit, maze: Maze) -> bool:
    """Whether the two halves of a search came within sight of the same cell."""
    seen = (
        {n for cell in half.order for n in (cell, *maze.neighbors(cell))} for half in (fit, partner)
    )
    return partner.cells[0] in maze.goals and bool(set.intersection(*seen))


def path_of(fit: Fit, maze: Maze, leftovers: list[Any]) -> list[Cell] | None:
    """A path to a goal among the values that it left behind, or else its stack at the goal."""
    for path in paths_in(fit, maze, walked=True, leftovers=leftovers):
        if path[-1] in maze.goals:
            return path
    return None


def paths_in(
    fit: Fit, maze: Maze, walked: bool, leftovers: Sequence[Any] = ()
) -> Iterator[list[Cell]]:
    values = [*fit.track.results, *leftovers]
    values[1:1] = items_of(values[0])[:4] if values and kind_of(values[0]) is tuple else []
    lists = [cells for value in values for cells in as_cells(fit, value)]
    if walked and not fit.track.takes:
        lists.append(without_loops(fit, maze))
    for cells in lists:
        for path in (cells, cells[::-1]):
            path = [cell for cell, _ in groupby([maze.start, *path])]
            if len(set(path)) == len(path) and all(
                b in maze.neighbors(a) for a, b in pairwise(path)
            ):
                yield path


def as_cells(fit: Fit, value: Any) -> Iterator[list[Cell]]:
    items = items_of(value) if kind_of(value) in SEQUENCES else []
    for first, second in readings_in({"": items[0]})[:3] if items else ():
        with suppress(LookupError, TypeError, AttributeError, ValueError):
            pairs = [
                (int(follow(item, first[1:])), int(follow(item, second[1:]))) for item in items
            ]
            yield [fit.cell_of(pair) for pair in pairs]


def without_loops(fit: Fit, maze: Maze) -> list[Cell]:
    """Where a walker or a recursion stood on its way to the goal."""
    trail: dict[Cell, None] = {}
    further = fit.track.went_further()
    for hit, cell in enumerate(fit.cells):
        if fit.track.depths:
            if not (further[hit] or cell in maze.goals or hit == len(fit.cells) - 1):
                continue
            while len(trail) > fit.track.depths[hit]:
                trail.popitem()
        while cell in trail:
            trail.popitem()
        trail[cell] = None
        if cell in maze.goals:
            break
    return list(trail)
