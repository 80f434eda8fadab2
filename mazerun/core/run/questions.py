"""The quiz: which steps are worth guessing, and what to say of a guess."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from mazerun.core.maze.model import HEADINGS, Cell, Maze, ahead, heading_to, turn_back
from mazerun.core.run.timeline import Timeline
from mazerun.core.steps import Entry, FrontierPanel, Solver, Step
from mazerun.core.words import HEADING_NAMES, figure, ordinal


class Feedback(NamedTuple):
    is_right: bool
    why: str


def choices(timeline: Timeline, coming: Step) -> list[Cell]:
    """What the coming step could be, or nothing if it has no real choice."""
    step, solver, maze = timeline.step, timeline.run.solver, timeline.run.maze
    if coming.removed:
        entries, frontier = timeline.scene.waiting.by_arrival(), solver.frontier
        if frontier and frontier.is_ranked and all_tie(map(frontier.priority, entries)):
            return []
        return [entry.cell for entry in entries] if len(entries) > 1 else []
    if not (step.heading and coming.reason and coming.reason in solver.rule and coming.entered):
        return []
    if solver.is_micromouse and step.entered and step.reason != coming.reason:
        return []  # it has a new target, and the numbers on the board are still for the old one
    if step.sees and coming.reason.takes_lowest and all_tie(step.sees.values()):
        return []
    ways = [way for way in HEADINGS if maze.can_go(step.cell, way)]
    onward = set(ways) - {turn_back(step.heading)} if step.entered else ways
    return [ahead(step.cell, way) for way in ways] if len(onward) > 1 else []


def all_tie(numbers: Iterable[float | None]) -> bool:
    """Then every guess would be right."""
    known = [number for number in numbers if number is not None]
    return all(math.isclose(number, known[0]) for number in known)


def feedback_on(timeline: Timeline, coming: Step, guess: Cell) -> Feedback:
    solver, maze = timeline.run.solver, timeline.run.maze
    if not solver.frontier:
        return feedback_on_move(maze, solver, timeline.step, coming, guess)
    entries = timeline.scene.waiting.by_arrival()
    [guessed] = [entry for entry in entries if entry.cell == guess]
    return feedback_on_take(maze, solver.frontier, entries, coming.removed[0], guessed)


def feedback_on_take(
    maze: Maze, frontier: FrontierPanel, entries: list[Entry], taken: Entry, guessed: Entry
) -> Feedback:
    ours, theirs = maze.named(taken.cell), maze.named(guessed.cell)
    numbers = frontier.numbers_of(taken), frontier.numbers_of(guessed)
    reason = frontier.takes.format(**{name: figure(n) for name, n in numbers[0].items()})
    if guessed is taken:
        return Feedback(True, f"Right: {ours} was {reason}.")
    if not frontier.is_ranked:
        places = (
            f"{maze.named(e.cell)} came {ordinal(entries.index(e) + 1)}" for e in (taken, guessed)
        )
        return Feedback(
            False, f"No: {ours} was {reason}. Of {len(entries)}, {' and '.join(places)}."
        )
    *parts, last = map(figure, numbers[1].values())
    if math.isclose(*([*each.values()][-1] for each in numbers)):
        return Feedback(
            True, f"Right: {theirs} ties with {ours} at {last}. We take {frontier.ties}, so {ours}."
        )
    sum_of = f"{' + '.join(parts)} = " if parts else ""
    return Feedback(False, f"No: {ours} was {reason}, and {theirs} has {sum_of}{last}.")


def feedback_on_move(maze: Maze, solver: Solver, step: Step, coming: Step, guess: Cell) -> Feedback:
    way, guessed = heading_to(step.cell, coming.cell), heading_to(step.cell, guess)
    ours, theirs = HEADING_NAMES[way], HEADING_NAMES[guessed]
    why = (
        coming.reason.words.format(cell=maze.named(coming.cell), way=ours) if coming.reason else ""
    )
    if guessed == way:
        return Feedback(True, f"Right. {why}")
    if not (step.sees and coming.reason and coming.reason.takes_lowest and guessed in step.sees):
        return Feedback(False, f"No, not {theirs} but {ours}. {why}")
    if step.sees[guessed] == step.sees[way]:
        tie = f"{theirs} ties with {ours} at {step.sees[way]}"
        return Feedback(True, f"Right: {tie}. We take the first of up, down, left and right.")
    figures = f"{ours} has {step.sees[way]} and {theirs} has {step.sees[guessed]}"
    return Feedback(False, f"No: it takes the side with the lowest {solver.sees}, and {figures}.")
