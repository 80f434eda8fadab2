"""A fault in words: its likely cause, the evidence, and the line to show."""

from typing import NamedTuple

from mazerun.core.maze.model import Cell
from mazerun.core.steps import Location
from mazerun.core.words import counted, figure
from mazerun.homework.judge.causes import MARKED_TOO_LATE, cause_of_ending, cause_of_giving_up
from mazerun.homework.judge.faults import Fault, cost_of
from mazerun.homework.judge.rules import Progress, Variant
from mazerun.homework.judge.rulings import rule_on
from mazerun.homework.judge.sentences import joined, place_to_show, sentence_on, what_it_gave
from mazerun.homework.judge.slips import cause_of_wrong_order
from mazerun.homework.judge.trials import Trial
from mazerun.homework.judge.verdicts import Verdict
from mazerun.homework.reading import Failure, in_file

CELLS_NAMED = 12  # of a path, in a message


class Explanation(NamedTuple):
    cause: str
    evidence: str
    location: Location


def explain(fault: Fault, verdict: Verdict) -> Explanation:
    trial, answer = fault.trial, fault.trial.answer
    if fault.flaw == "ending":
        return explain_ending(trial, verdict)
    if fault.step:
        return explain_step(fault, fault.step, verdict)
    if fault.flaw == "yes with no path":
        cause = cause_of_giving_up(trial, verdict.trials)
        evidence = f"It {what_it_gave(answer)}, but there is no path."
        location = cause.location if cause.location.line else answer.location
        return Explanation(cause.sentence, evidence, location)
    if number := trial.length if fault.flaw == "length" else None:
        extra = trial.habits.sources.length_over_moves
        best = counted((trial.fewest or 0) + extra, "cell" if extra else "move")
        truth = f"the shortest path has {best}"
        if trial.is_weighted and fault.kind == "not-best":
            truth = f"the cheapest path costs {figure(trial.least_cost or 0)}"
        return Explanation("", f"It {number.verb} {number.text}, but {truth}.", number.location)
    return Explanation("", on_worse_path(fault), answer.location)


def explain_ending(trial: Trial, verdict: Verdict) -> Explanation:
    if trial.is_script and trial.failure and not trial.reading.search:
        return Explanation("", on_failure(trial.failure), trial.failure.location)
    ruling = rule_on(trial)
    if ruling.finding == "unread, at the goal":
        return Explanation("", "It took the goal, though there is no path.", Location())
    evidence = sentence_on(trial, ruling)
    if ruling.outcome == "gave-up" and not trial.is_script:
        opening = "Gave up." if trial.fewest is None else "Gave up, though a path exists."
        evidence = joined(opening, evidence)
    cause = cause_of_ending(trial, ruling, verdict.trials)
    location = cause.location if cause.location.line else place_to_show(trial, ruling)
    return Explanation(cause.sentence, evidence, location)


def on_failure(failure: Failure) -> str:
    """For code that stopped before its first step."""
    if failure.location.line:
        return f"{failure.location.file} {failure.location.place}: {failure.remark}"
    return failure.remark[:1].upper() + failure.remark[1:]


def explain_step(fault: Fault, step: int, verdict: Verdict) -> Explanation:
    trial = fault.trial
    cell, location = trial.cells[step - 1], trial.reading.location_of(step)
    if fault.variant:
        cause = cause_of_wrong_order(fault.variant.search, verdict)
        deed = why_forbidden(trial, cell, fault.variant)
    else:
        cause, times = MARKED_TOO_LATE, trial.cells.count(cell)
        deed = (
            f"took {trial.maze.named(cell)} for the {trial.most_repeats + 1}th time, of {times:,}."
        )
    evidence = f"Step {step}{in_file(location)}, {deed}"
    if verdict.takes_many_mazes:
        evidence += " Its other runs show how it searches, so this maze alone may pass."
    return Explanation(cause, evidence, location)


def why_forbidden(trial: Trial, cell: Cell, variant: Variant) -> str:
    named = trial.maze.named
    if variant.shows_added:
        return f"shows {named(cell)} too soon: other cells should come before it."
    progress = Progress(trial.maze, variant)
    for earlier in trial.order[1 : trial.order.index(cell)]:
        progress.take(earlier)
    if cell not in progress.waiting:
        return f"took {named(cell)}, though no cell beside it had been taken."
    best = progress.best()
    if variant.search == "dfs":
        return f"took {named(cell)}. {named(best)} was reached later, so it should come first."
    text = f"took {named(cell)}, {standing_of(cell, progress)}. "
    text += f"{named(best)}, {standing_of(best, progress)}, should come first."
    if variant.search in ("greedy", "astar"):
        text += f" These are {variant.estimate} distances. No other usual estimate fits."
    return text


def standing_of(cell: Cell, progress: Progress) -> str:
    cost, estimate = progress.cost[cell], progress.estimate(cell)
    total = figure(cost + estimate)
    return {
        "bfs": f"{counted(int(cost), 'move')} from the start",
        "greedy": f"{figure(estimate)} from a goal",
        "dijkstra": f"at cost {figure(cost)}",
        "astar": f"at cost {figure(cost)} + estimate {figure(estimate)} = {total}",
    }[progress.variant.search]


def on_worse_path(fault: Fault) -> str:
    maze, path = fault.trial.maze, rule_on(fault.trial).path or []
    names = [maze.named(cell) for cell in path[:CELLS_NAMED]]
    if len(path) > CELLS_NAMED:
        names.append("...")
    least = figure(fault.trial.least_cost or 0)
    if fault.flaw == "longer path":
        flaw = f"has {counted(len(path) - 1, 'move')}, but the shortest has {fault.trial.fewest}"
    else:
        flaw = f"costs {figure(cost_of(maze, path))}, but the cheapest costs {least}"
    return f"Its path, {' '.join(names)}, {flaw}."
