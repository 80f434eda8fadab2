"""Tell a backtracker, which has a right to take a cell many times, from a search that forgets."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from mazerun.core.maze.model import Cell, Maze
from mazerun.core.maze.paths import without_pauses

TELLING_STEPS = 300  # enough to see whether it tries a path twice
MOST_GUESSES = 20 * TELLING_STEPS  # at how it got to each of them
LONGEST_STAY = 10  # steps in one cell: it may show the cell again for each of its sides


class Visit(NamedTuple):
    """A cell on a backtracker's path."""

    cell: Cell
    path: frozenset[Cell]  # up to here
    tried: frozenset[Cell]  # from here
    caller: "Visit | None"


def is_backtracking(maze: Maze, cells: Sequence[Cell]) -> bool:
    """Whether it never tries a path twice, and none that crosses itself.

    We see only its cells, so we look for calls and returns that would explain them all.
    """
    if any(len(list(stay)) > LONGEST_STAY for _, stay in groupby(cells[:TELLING_STEPS])):
        return False
    cells = without_pauses([maze.start, *cells[:TELLING_STEPS]])
    guesses = [(1, Visit(maze.start, frozenset([maze.start]), frozenset(), None))]
    for _ in range(MOST_GUESSES):
        if not guesses:
            return False
        explained, latest = guesses.pop()
        if explained == len(cells):
            return True
        for visit in reversed(ways_to_show(maze, cells[explained], latest)):
            guesses.append((explained + 1, visit))
    return True  # it is too hard to tell


def ways_to_show(maze: Maze, cell: Cell, latest: Visit) -> list[Visit]:
    """What its latest visit may be once it has shown this cell, the likeliest first.

    It may have entered the cell, returned to it, or only looked at it.
    """
    entries, others = [], []
    visit: Visit | None = latest
    while visit:
        if visit.cell == cell and visit is not latest:
            others.append(visit)
        elif cell not in visit.tried and cell in maze.neighbors(visit.cell):
            caller = visit._replace(tried=visit.tried | {cell})
            if cell in visit.path:
                others.append(caller)
            else:
                entries.append(Visit(cell, visit.path | {cell}, frozenset(), caller))
        visit = visit.caller
    return entries + others


def is_deepening(maze: Maze, cells: Sequence[Cell]) -> bool:
    """Whether it backtracks from the start again and again, and gets further each time."""
    starts = [place for place, cell in enumerate(cells) if cell == maze.start]
    whole_rounds = [cells[first:end] for first, end in pairwise(starts)]
    if len(whole_rounds) < 2:
        return False
    grows = all(len(a) < len(b) for a, b in pairwise(whole_rounds[-3:]))
    return grows and is_backtracking(maze, whole_rounds[-1])
