"""How far a goal is, if there were no walls."""

import math
from array import array
from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from mazerun.core.maze.model import ROOT_2, Cell

Measure = Callable[[int, int], float]


def manhattan(dx: int, dy: int) -> float:
    return abs(dx) + abs(dy)


def straight_line(dx: int, dy: int) -> float:
    # The root of a whole number, so that equal distances tie exactly.
    return math.sqrt(dx * dx + dy * dy)


def chebyshev(dx: int, dy: int) -> float:
    return max(abs(dx), abs(dy))


def octile(dx: int, dy: int) -> float:
    """Diagonal moves until it is in line, and then straight ones."""
    diagonals = min(abs(dx), abs(dy))
    straights = abs(abs(dx) - abs(dy))
    return straights + diagonals * ROOT_2 if diagonals else straights


def distance_to_nearest(goals: Sequence[Cell], measure: Measure) -> Callable[[Cell], float]:
    """A function that gives any cell's distance to the nearest of the goals."""
    if len(goals) == 1:
        goal_x, goal_y = goals[0]
        if measure is manhattan:  # the usual case, and a call saved for each cell
            return lambda cell: abs(goal_x - cell[0]) + abs(goal_y - cell[1])
        return lambda cell: measure(goal_x - cell[0], goal_y - cell[1])

    # A Pacman level has a goal on every dot: too many to measure them all from every cell.
    columns_in_row: dict[int, array[int]] = defaultdict(partial(array, "H"))
    for x, y in goals:
        columns_in_row[y].append(x)
    columns_in_row = {y: array("H", sorted(columns)) for y, columns in columns_in_row.items()}
    rows = sorted(columns_in_row)

    def distance(cell: Cell) -> float:
        x, y = cell
        nearest = math.inf
        below = bisect(rows, y)
        for outward in (range(below, len(rows)), range(below - 1, -1, -1)):
            for index in outward:
                dy, columns = rows[index] - y, columns_in_row[rows[index]]
                if measure(0, dy) >= nearest:
                    break
                right = bisect(columns, x)
                for column in columns[max(right - 1, 0) : right + 1]:
                    nearest = min(nearest, measure(column - x, dy))
        return nearest

    return distance
