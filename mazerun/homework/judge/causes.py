"""The likely cause of a wrong ending. One is named only where the steps show it."""

from collections.abc import Sequence
from typing import NamedTuple

from mazerun.core.maze.model import HEADINGS, Cell, Maze, heading_to
from mazerun.core.maze.paths import PathRules
from mazerun.core.steps import Location
from mazerun.core.words import HEADING_NAMES, listed
from mazerun.homework.judge.rulings import Ruling
from mazerun.homework.judge.trials import Trial
from mazerun.homework.reading import Mistake

MARKED_TOO_LATE = "A cell is marked as visited too late, or never."
WRAPS_ROUND = "An index below 0 wraps round to the far side in Python: test for that too."
THROUGH_A_WALL = "It walked through a wall: is each cell tested first?"
MISTAKES: dict[Mistake, str] = {
    "break": "The `break` at {place} skips the other neighbors: should it be `continue`?",
    "return": "The `return` at {place} is inside the loop, so the other neighbors are not tried.",
    "elif": "Because of the `elif` at {place}, it tries only the first open side.",
    "dropped result": "The result of the call at {place} is dropped: return it if it is a path.",
    "past the end": "The test at {place} lets an index equal the length, which is one too many.",
    "list and tuple": "The test at {place} compares a list with a tuple: those are never equal.",
    "ring": "Its parents form a ring, so {place} never gets back to the start.",
}


class LikelyCause(NamedTuple):
    sentence: str = ""
    location: Location = Location()  # if it is a better line to show than where the code stopped


def cause_of_ending(trial: Trial, ruling: Ruling, all_trials: Sequence[Trial] = ()) -> LikelyCause:
    if ruling.finding == "closed cell":
        return LikelyCause(cause_of_closed_cell(trial))
    if ruling.finding == "failure" and trial.failure:
        mistake: Mistake = "past the end" if trial.failure.cause == "index" else "ring"
        return LikelyCause(suspected(trial, mistake).sentence)
    if ruling.outcome == "gave-up" and ruling.finding != "no goal known":
        return cause_of_giving_up(trial, all_trials)
    return LikelyCause()


def suspected(trial: Trial, *mistakes: Mistake) -> LikelyCause:
    for wanted in mistakes:
        for mistake, location in trial.reading.suspects:
            if mistake == wanted:
                return LikelyCause(MISTAKES[mistake].format(place=location.place), location)
    return LikelyCause()


def cause_of_closed_cell(trial: Trial) -> str:
    steps = trial.reading.cells[: len(trial.cells) + 1]
    if not trial.is_script and looks_swapped(trial.maze, steps):
        return ""
    if min(steps[-1]) < 0:
        return WRAPS_ROUND
    return THROUGH_A_WALL if trial.is_script and trial.maze.contains(steps[-1]) else ""


def looks_swapped(maze: Maze, cells: Sequence[Cell]) -> bool:
    """Whether the cells would all be legal with x and y exchanged, and begin at the start."""
    swapped = [(y, x) for x, y in cells]
    if not swapped or not PathRules(maze).is_near_start(swapped[0]):
        return False
    return all(map(maze.is_open, swapped))


def cause_of_giving_up(trial: Trial, all_trials: Sequence[Trial]) -> LikelyCause:
    goals = trial.maze.goal_set()
    if any(cell in goals for cell in (trial.maze.start, *trial.cells)):
        return suspected(trial, "list and tuple", "dropped result")
    missed = trial.missed_moves()
    if not (trial.cells and missed):
        return LikelyCause()
    if len(all_trials) > 1:  # one run cannot show that it never does something
        habit = way_never_taken(missed, all_trials) or edge_never_entered(trial, all_trials)
        if habit:
            return LikelyCause(habit)
    return suspected(trial, "break", "return", "elif")


def way_never_taken(missed: list[tuple[Cell, Cell]], all_trials: Sequence[Trial]) -> str:
    ways = {heading_to(cell, neighbor) for cell, neighbor in missed}
    if len(ways) > 2 or any(trial.needs(way) for trial in all_trials for way in ways):
        return ""
    names = " or ".join(HEADING_NAMES[way] for way in HEADINGS if way in ways)
    return f"It never moves {names}: is that among its directions?"


def edge_never_entered(trial: Trial, all_trials: Sequence[Trial]) -> str:
    entered = set()
    for each in all_trials:
        for cell in each.cells[1:]:
            entered |= edges_at(each.maze, cell)
    avoided = set()
    for _, missed in trial.missed_moves():
        edges = edges_at(trial.maze, missed) - entered
        if not edges:
            return ""
        avoided |= edges
    return f"It never enters the {listed(sorted(avoided))}: is there a `<` where `<=` is needed?"


def edges_at(maze: Maze, cell: Cell) -> set[str]:
    if cell == maze.start:
        return set()
    x, y = cell
    is_on = {
        "first row": maze.height > 1 and y == 0,
        "last row": maze.height > 1 and y == maze.height - 1,
        "first column": maze.width > 1 and x == 0,
        "last column": maze.width > 1 and x == maze.width - 1,
    }
    return {edge for edge in is_on if is_on[edge]}
