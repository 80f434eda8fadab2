"""The likely cause of a failure. One is named only where the steps show it."""

from collections.abc import Sequence
from typing import NamedTuple

from mazerun.core.maze.model import HEADINGS, Cell, Heading, Maze, ahead, heading_to
from mazerun.core.steps import Location
from mazerun.core.words import HEADING_NAMES, listed
from mazerun.homework.reading import Mistake, Stopped

MARKED_TOO_LATE = "A cell is marked as visited too late, or never."
WRAPS_ROUND = "An index below 0 wraps round to the far side in Python: test for that too."
SENTENCES: dict[Mistake, str] = {
    "break": "The `break` at {place} skips the other neighbors: should it be `continue`?",
    "return": "The `return` at {place} is inside the loop, so the other neighbors are not tried.",
    "elif": "Because of the `elif` at {place}, it tries only the first open side.",
    "dropped result": "The result of the call at {place} is dropped: return it if it is a path.",
    "past the end": "The test at {place} lets an index equal the length, which is one too many.",
    "list and tuple": "The test at {place} compares a list with a tuple: those are never equal.",
    "ring": "Its parents form a ring, so {place} never gets back to the start.",
}

Visits = tuple[Maze, Sequence[Cell]]


class LikelyCause(NamedTuple):
    sentence: str = ""
    location: Location = Location()


def suspected(stopped: Stopped, *mistakes: Mistake) -> LikelyCause:
    for wanted in mistakes:
        for mistake, location in stopped.suspects:
            if mistake == wanted:
                return LikelyCause(SENTENCES[mistake].format(place=location.place), location)
    return LikelyCause()


def cause_of_failure(stopped: Stopped) -> LikelyCause:
    """For a crash or a hang."""
    if stopped.cause == "index":
        return suspected(stopped, "past the end")
    return suspected(stopped, "ring")


def cause_of_giving_up(
    run: Visits, stopped: Stopped, all_runs: Sequence[Visits] = ()
) -> LikelyCause:
    """`all_runs` are its runs on many mazes. One run cannot show that it never does something."""
    maze, cells = run
    visited = {maze.start, *cells}
    if not visited.isdisjoint(maze.goals):
        return suspected(stopped, "list and tuple", "dropped result")
    lost = [(a, b) for a in visited for b in maze.neighbors(a) if b not in visited]
    if not (cells and lost):
        return LikelyCause()
    if all_runs:
        ways = {heading_to(a, b) for a, b in lost}
        if len(ways) <= 2 and not any(needs(each, way) for each in all_runs for way in ways):
            names = " or ".join(HEADING_NAMES[way] for way in HEADINGS if way in ways)
            return LikelyCause(f"It never moves {names}: is that among its directions?")
        entered = {name for each, some in all_runs for c in some[1:] for name in edges_at(each, c)}
        avoided = [set(edges_at(maze, cell)) - entered for _, cell in lost]
        if all(avoided):
            edges = listed(sorted(set.union(*avoided)))
            return LikelyCause(f"It never enters the {edges}: is there a `<` where `<=` is needed?")
    return suspected(stopped, "break", "return", "elif")


def needs(run: Visits, way: Heading) -> bool:
    """Whether it visited a cell that it cannot have reached without a move this way."""
    maze, cells = run
    seen = {maze.start}
    for cell in cells:
        origins = (ahead(cell, (-dx, -dy)) for dx, dy in HEADINGS if (dx, dy) != way)
        if cell not in seen and seen.isdisjoint(origins):
            return True
        seen.add(cell)
    return False


def edges_at(maze: Maze, cell: Cell) -> list[str]:
    x, y = cell
    edges = {
        "first row": y == 0 and maze.height > 1,
        "last row": y == maze.height - 1 > 0,
        "first column": x == 0 and maze.width > 1,
        "last column": x == maze.width - 1 > 0,
    }
    return [] if cell == maze.start else [name for name, is_on in edges.items() if is_on]
