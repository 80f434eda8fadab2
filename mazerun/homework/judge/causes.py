"""Why it missed a path, as far as its steps show that."""

from collections.abc import Sequence

from mazerun.core.maze.model import HEADINGS, Cell, Maze, heading_to
from mazerun.core.words import HEADING_NAMES, listed
from mazerun.homework.judge.trials import Trial


def cause_of_giving_up(trial: Trial, all_trials: Sequence[Trial]) -> str:
    missed, named = trial.missed_moves(), trial.maze.named
    are_steps_sure = trial.cells and not (trial.habits.hides_order or trial.is_line_a_guess)
    if not (are_steps_sure and missed) or trial.visits[-1] in trial.maze.goals:
        return ""
    if len(all_trials) > 1:  # one run cannot show that it never does something
        if all(len(each.visits) == 1 for each in all_trials):
            return "It never leaves the start."
        if habit := way_never_taken(missed, all_trials) or edge_never_entered(trial, all_trials):
            return habit
    for cell, neighbor in sorted(missed):
        if neighbor not in trial.maze.goals:  # it may have seen a goal, and made no step for that
            return f"It came to {named(cell)}, but it never went on to {named(neighbor)}."
    return ""


def way_never_taken(missed: list[tuple[Cell, Cell]], all_trials: Sequence[Trial]) -> str:
    ways = {heading_to(cell, neighbor) for cell, neighbor in missed}
    if len(ways) > 2 or any(trial.has_moved(way) for trial in all_trials for way in ways):
        return ""
    return f"It never moves {' or '.join(HEADING_NAMES[way] for way in HEADINGS if way in ways)}."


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
    return f"It never enters the {listed(sorted(avoided))}."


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
