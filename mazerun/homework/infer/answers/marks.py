"""Read the path that a program has marked in a grid."""

import re
from collections import defaultdict
from typing import Any

from mazerun.core.maze.model import Cell
from mazerun.homework.infer.answers.reader import Reader
from mazerun.homework.infer.search.fit import Fit
from mazerun.homework.reading import Answer
from mazerun.homework.record.grids import SeenGrid, around

SOLUTION_NAME = re.compile(r"(^|[._])sol(ution|n)?($|[._])", re.IGNORECASE)
MOST_TRIES = 20_000  # at joining the marks up; a real path needs about one for each mark
MOST_KINDS = 8  # of mark; with more, the grid is a table of numbers


def marked_answer(grid: SeenGrid, fit: Fit, reader: Reader, trail: list[Cell] | None) -> Answer:
    """`grid` is one of its grids as it was at the end, and `trail` its calls at the goal."""
    maze = reader.rules.maze
    marks = marks_in(grid, fit)
    if len(grid.rows) != maze.height or not marks:
        return Answer()
    goal = next((goal for goal in maze.goals if goal in fit.order), maze.goals[0])
    ends = {maze.start, goal}
    each_kind = list(marks.values()) if len(marks) <= MOST_KINDS else []
    all_kinds = {cell for cells in marks.values() for cell in cells}
    for marked in [*each_kind, all_kinds]:
        cells = marked | ends
        if not all(map(maze.is_open, cells)):
            continue
        if trail and cells == set(trail):
            return Answer("path", "marked", path=trail)
        # Marks on all that it visited may join up by chance, so then they must leave no choice.
        if path := joined_up(cells, goal, reader, may_choose=not cells.issuperset(fit.order)):
            return Answer("path", "marked", path=path)
    is_a_solution = SOLUTION_NAME.search(grid.name) and len(grid.counts) == 2 and len(marks) == 1
    if is_a_solution and all_kinds >= ends:
        for cell in sorted(all_kinds - ends):
            if len(steps_from(cell, all_kinds, reader)) == 1:
                return Answer("dead ends", "marked", maze.named(cell))
    return Answer()


def marks_in(grid: SeenGrid, fit: Fit) -> dict[Any, set[Cell]]:
    """The cells that have changed since the search began, by their new symbol."""
    earlier = [each for each in fit.track.grids if len(each.rows) == len(grid.rows)]
    differences = [changes(grid, each) for each in earlier if each.name == grid.name]
    if not differences:  # it was made later, or has another name here: a copy, or a blank table
        [(blank, _)] = grid.counts.most_common(1)
        blank_grid = SeenGrid("", tuple((blank,) * len(row) for row in grid.rows))
        differences = [changes(grid, fit.grid), changes(grid, blank_grid)]
    marks = defaultdict(set)
    for cell in min(differences, key=len):
        marks[grid[cell]].add(cell)
    return marks


def changes(grid: SeenGrid, before: SeenGrid) -> list[Cell]:
    return [cell for cell in grid.cells() if grid[cell] != before[cell]]


def steps_from(cell: Cell, cells: set[Cell], reader: Reader) -> list[Cell]:
    return [near for near in around(cell) if near in cells and reader.rules.can_move(cell, near)]


def joined_up(cells: set[Cell], goal: Cell, reader: Reader, may_choose: bool) -> list[Cell] | None:
    """A path from the start to the goal that goes through each of the cells once."""
    start = reader.rules.maze.start
    path, left = [start], cells - {start}
    untried = [steps_from(start, left, reader)]
    for _ in range(MOST_TRIES + len(cells)):
        if not left and path[-1] == goal:
            return path
        if len(untried[-1]) > 1 and not may_choose:
            return None
        if untried[-1] and path[-1] != goal:
            path.append(untried[-1].pop(0))
            left.remove(path[-1])
            untried.append(steps_from(path[-1], left, reader))
        elif len(path) > 1:
            left.add(path.pop())
            untried.pop()
        else:
            break
    return None
