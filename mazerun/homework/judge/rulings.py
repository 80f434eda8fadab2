"""The ruling on one trial: how it ended, and what its answer is worth."""

from itertools import pairwise
from typing import Literal, NamedTuple

from mazerun.core.maze.cell_maps import CellDict
from mazerun.core.maze.model import Cell, Maze
from mazerun.core.maze.paths import Break, is_joined, without_pauses
from mazerun.core.solvers.walking import without_loops
from mazerun.core.steps import Outcome
from mazerun.homework.judge.trials import Trial
from mazerun.homework.reading import Failure, Search

# sentences.py has the words for each of these.
Finding = Literal[
    "closed cell",
    "failure",
    "path",
    "broken path",
    "marks",
    # For a function.
    "not cells",
    "length",
    "walk",
    "cells join the ends",
    "no way to a goal",
    "maze not read",
    # For a script.
    "no goal known",
    "right length",
    "right yes",
    "wrong yes",
    "right no",
    "right raise",
    "wrong no",
    "no after the goal",
    "unread, at the goal",
    "unread, with no path",
    "stopped short",
]


class Ruling(NamedTuple):
    outcome: Outcome
    finding: Finding
    answer: Literal["right", "wrong", "unread"] = "unread"
    path: list[Cell] | None = None
    broken: Break | None = None
    walked: int | None = None


def rule_on(trial: Trial) -> Ruling:
    reading, ruling = trial.reading, on_its_ending(trial)
    # The steps that we traced in a function are only shown, so that solve and play agree.
    are_steps_judged = trial.is_script or bool(reading.yielded)
    # If a right answer comes with steps that look wrong, and the line was a guess, doubt the line.
    is_line_doubted = trial.is_line_a_guess and ruling.answer == "right"
    if are_steps_judged and len(trial.cells) < len(reading.cells) and not is_line_doubted:
        return Ruling("illegal", "closed cell")
    return ruling


def on_its_ending(trial: Trial) -> Ruling:
    if trial.failure:
        return on_failure(trial, trial.failure)
    if trial.reading.search:
        return on_script(trial, trial.reading.search)
    return on_function(trial)


def on_failure(trial: Trial, failure: Failure) -> Ruling:
    is_script_with_goal = trial.reading.search and trial.reading.goal_basis
    if failure.cause == "raise" and is_script_with_goal and trial.fewest is None:
        return Ruling("unreachable", "right raise", "right")
    return Ruling("limit" if failure.is_limit else "error", "failure")


def on_path(trial: Trial, path: list[Cell]) -> Ruling:
    if broken := trial.path_rules.first_break(path):
        return Ruling("illegal", "broken path", "wrong", broken=broken)
    return Ruling("solved", "path", "right", path)


def on_function(trial: Trial) -> Ruling:
    """A function that "gave up" has found no path, which is right if there is none."""
    answer = trial.answer
    if answer.kind == "not cells":
        return Ruling("illegal", "not cells")
    if answer.kind == "marks":
        return Ruling("illegal", "marks", "wrong")
    if answer.path:
        return on_path(trial, answer.path)
    if answer.kind == "length":
        return Ruling("solved", "length")
    ruling = on_yielded_cells(trial.maze, list(trial.reading.yielded))
    if ruling.outcome == "gave-up" and trial.reading.uses == frozenset():
        return Ruling("gave-up", "maze not read")
    return ruling


def on_yielded_cells(maze: Maze, cells: list[Cell]) -> Ruling:
    """With no path returned, these must show that a goal was reached."""
    goals, walk = maze.goal_set(), without_pauses([maze.start, *cells])
    arrival = next((place for place, cell in enumerate(walk) if cell in goals), None)
    if arrival is None:
        return Ruling("gave-up", "no way to a goal")
    if is_joined(maze, walk):
        last_exit = CellDict(maze)
        for cell, neighbor in pairwise(walk[: arrival + 1]):
            last_exit[cell] = neighbor
        path = without_loops(maze.start, last_exit, walk[arrival])
        return Ruling("solved", "walk", path=path, walked=len(walk) - 1)
    if any(cell in goals for cell in joined_to_the_start(maze, cells)):
        return Ruling("solved", "cells join the ends")
    return Ruling("gave-up", "no way to a goal")


def joined_to_the_start(maze: Maze, cells: list[Cell]) -> list[Cell]:
    reached, unreached = [maze.start], set(cells) - {maze.start}
    for cell in reached:
        joined = unreached.intersection(maze.neighbors(cell))
        unreached -= joined
        reached += joined
    return reached


def on_script(trial: Trial, search: Search) -> Ruling:
    answer = trial.answer
    if not trial.reading.goal_basis:
        if search.has_arrived:
            cells = answer.path if answer.kind == "path" else None
            path = trial.path_rules.legal(cells) if cells else None
            return Ruling("solved", "no goal known", path=path or search.trail)
        return Ruling("gave-up", "no goal known")
    if answer.kind == "marks" and not trial.jumps:
        return Ruling("illegal", "marks", "wrong")
    if answer.kind == "path" and answer.path:
        ruling = on_path(trial, answer.path)
        # Our rules do not know the moves of a ball, or of a knight.
        return on_visits(trial, search) if ruling.broken and trial.jumps else ruling
    if answer.kind == "no":
        return on_no(trial, search)
    if answer.kind == "yes":
        return on_yes(trial, search)
    if is_right_length(trial) and (trial.is_line_a_guess or came_near_a_goal(trial, search)):
        return Ruling("solved", "right length", "right", search.trail)
    return on_visits(trial, search)


def on_no(trial: Trial, search: Search) -> Ruling:
    if trial.fewest is None:
        return Ruling("unreachable", "right no", "right")
    if trial.jumps:
        return on_visits(trial, search)  # a path of single moves may be none for it
    if any(cell in trial.maze.goals for cell in trial.cells):
        return Ruling("gave-up", "no after the goal", "wrong")
    return Ruling("gave-up", "wrong no", "wrong")


def on_yes(trial: Trial, search: Search) -> Ruling:
    # The line that we follow may come after its test for the goal, and so miss its last cell.
    beyond = [cell for visit in trial.visits for cell in trial.maze.neighbors(visit)]
    is_near = came_near_a_goal(trial, search) or any(map(trial.path_rules.goal_near, beyond))
    if (trial.fewest is not None or trial.jumps) and (is_near or trial.is_line_a_guess):
        return Ruling("solved", "right yes", "right", search.trail)
    return Ruling("gave-up", "wrong yes", "wrong")


def on_visits(trial: Trial, search: Search) -> Ruling:
    """For a script whose answer tells us nothing."""
    if search.has_arrived or (trial.fewest is not None and came_near_a_goal(trial, search)):
        return Ruling("solved", "unread, at the goal", path=search.trail)
    if trial.fewest is None:
        return Ruling("unreachable", "unread, with no path")
    return Ruling("gave-up", "stopped short")


def is_right_length(trial: Trial) -> bool:
    """It may count the moves of the shortest path, or its cells."""
    length, over_moves = trial.answer.length, trial.habits.sources.length_over_moves
    return length is not None and trial.is_best_length(length - over_moves)


def came_near_a_goal(trial: Trial, search: Search) -> bool:
    """Some searches stop on sight of the goal."""
    if search.has_arrived or search.is_cut_short:
        return True
    return any(map(trial.path_rules.goal_near, {trial.maze.start, *trial.cells}))
