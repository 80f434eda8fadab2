"""Tell a search that takes one cell again and again from one that has a right to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from mazerun.core.maze.model import Cell, Maze
from mazerun.homework.judge.causes import MARKED_TOO_LATE

MOST_REPEATS = 8  # a right search can add a cell from four sides, and take each of those entries
TELLING_STEPS = 300  # enough to see whether it tries a path twice
MOST_GUESSES = 20 * TELLING_STEPS  # at how it got to each of them


def worst_repeat(cells: Sequence[Cell]) -> tuple[Cell, int] | None:
    """The cell that was taken most often, and how often, if that is too often."""
    most = Counter(cells).most_common(1)
    return most[0] if most and most[0][1] > MOST_REPEATS else None


def is_wasteful(maze: Maze, cells: Sequence[Cell]) -> bool:
    """Whether it takes a cell again and again, and not as a backtracker does."""
    return worst_repeat(cells) is not None and not is_backtracking(maze, cells)


def remark_on_repeats(maze: Maze, cells: Sequence[Cell]) -> str:
    repeat = worst_repeat(cells)
    if not repeat:
        return ""
    cell, times = repeat
    remark = f"It took {maze.named(cell)} {times:,} times."
    return remark if is_backtracking(maze, cells) else f"{remark} {MARKED_TOO_LATE}"


class Visit(NamedTuple):
    """A cell on a backtracker's path."""

    cell: Cell
    path: frozenset[Cell]  # up to here
    tried: frozenset[Cell]
    caller: "Visit | None"


def is_backtracking(maze: Maze, cells: Sequence[Cell]) -> bool:
    """Whether it never tries a path twice, and none that crosses itself: it unmarks as it returns.

    It may also show a cell as it returns to it, or as it looks at it.
    """
    cells = [cell for cell, _ in groupby([maze.start, *cells[:TELLING_STEPS]])]
    guesses = [(1, Visit(maze.start, frozenset([maze.start]), frozenset(), None))]
    for _ in range(MOST_GUESSES):
        if not guesses:
            return False
        place, call = guesses.pop()
        if place == len(cells):
            break
        guesses += [(place + 1, each) for each in ways_to(maze, cells[place], call)][::-1]
    return True  # or it is too hard to tell


def ways_to(maze: Maze, cell: Cell, call: Visit | None) -> Iterator[Visit]:
    """What its path may be once it has shown this cell, the likeliest first."""
    top, looks = call, []
    while call:
        if call.cell == cell and top and call is not top:
            looks.append(call)
        elif cell not in call.tried and cell in maze.neighbors(call.cell):
            caller = call._replace(tried=call.tried | {cell})
            if cell in call.path:
                looks.append(caller)
            else:
                yield Visit(cell, call.path | {cell}, frozenset(), caller)
        call = call.caller
    yield from looks


def is_deepening(maze: Maze, cells: Sequence[Cell]) -> bool:
    """Whether it backtracks from the start again and again, and gets further each time."""
    starts = [place for place, cell in enumerate(cells) if cell == maze.start]
    rounds = [cells[first:end] for first, end in pairwise([*starts, len(cells)])]
    grows = all(len(a) < len(b) for a, b in pairwise(rounds[-4:-1]))
    return len(rounds) > 2 and grows and is_backtracking(maze, rounds[-2])
