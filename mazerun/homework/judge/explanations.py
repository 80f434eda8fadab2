"""A fault in words: its likely cause, and the evidence."""

from typing import NamedTuple

from mazerun.core.maze.model import Cell
from mazerun.core.steps import Location
from mazerun.core.words import counted, figure
from mazerun.homework.judge.causes import cause_of_giving_up
from mazerun.homework.judge.faults import Fault, cost_of
from mazerun.homework.judge.rules import Progress, Variant
from mazerun.homework.judge.rulings import rule_on
from mazerun.homework.judge.sentences import (
    capitalized,
    closed_cell_hint,
    joined,
    on_mishap,
    on_repeats,
    sentence_on,
    what_it_gave,
)
from mazerun.homework.judge.slips import NAMES, cause_of_wrong_order
from mazerun.homework.judge.trials import Trial
from mazerun.homework.judge.verdicts import Verdict
from mazerun.homework.reading import Answer, Failure

CELLS_NAMED = 12  # of a path, in a message


class Explanation(NamedTuple):
    evidence: str
    cause: str = ""
    location: Location = Location()  # only where it crashed or hung


def explain(fault: Fault, verdict: Verdict) -> Explanation:
    trial = fault.trial
    if fault.variant and fault.step:
        evidence = on_wrong_order(trial, fault.step, fault.variant)
        if verdict.takes_many_mazes:
            evidence += " We know that from its other runs, so this maze alone may pass."
        return Explanation(evidence, cause_of_wrong_order(fault.variant.search, verdict))
    match fault.flaw:
        case "ending":
            return explain_ending(trial, verdict)
        case "repeats":
            return Explanation(on_repeats(trial, is_a_fault=True))
        case "yes with no path":
            return Explanation(f"It {what_it_gave(trial.answer)}, but there is no path.")
        case "length" if trial.length:
            return Explanation(on_wrong_length(fault, trial.length))
    return Explanation(on_worse_path(fault))


def explain_ending(trial: Trial, verdict: Verdict) -> Explanation:
    ruling = rule_on(trial)
    if ruling.finding == "closed cell":
        return Explanation(on_leaving_the_floor(trial))
    if trial.failure:
        return explain_failure(trial, trial.failure)
    if ruling.finding == "unread, at the goal":
        return Explanation("It came to the goal, but there is no path to it.")
    if trial.is_script:
        evidence = sentence_on(trial, ruling)
    elif ruling.outcome == "gave-up" and trial.fewest is not None:
        evidence = f"A path exists, but {on_mishap(trial, ruling)}"
    else:
        evidence = capitalized(on_mishap(trial, ruling))
    if has_no_path(trial):
        return Explanation(evidence, "This maze has no path.")
    if ruling.outcome != "gave-up":
        return Explanation(evidence)
    return Explanation(evidence, cause_of_giving_up(trial, verdict.trials))


def has_no_path(trial: Trial) -> bool:
    is_goal_sure = trial.reading.goal_basis and not trial.habits.is_goal_in_doubt
    return bool(is_goal_sure) and trial.fewest is None


def on_leaving_the_floor(trial: Trial) -> str:
    cell = trial.reading.cells[len(trial.cells)]
    deed = "walked into the wall" if trial.maze.contains(cell) else "left the maze"
    return joined(f"It {deed} at {trial.maze.named(cell)}.", closed_cell_hint(trial))


def explain_failure(trial: Trial, failure: Failure) -> Explanation:
    if failure.cause == "steps":  # it may have been on any line then
        stopped = f"It had not ended after {counted(len(trial.cells), 'step')}, so we stopped it."
        return Explanation(joined(stopped, on_repeats(trial)))
    where = failure.location
    place = f" at {where.file} {where.place}" if where.line else ""
    if failure.is_limit:
        opening = f"It did not end in time, so we stopped it{place}."
        opening = joined("This maze has no path." if has_no_path(trial) else "", opening)
    elif has_no_path(trial):
        opening = "This maze has no path, and your code crashes on it."
        opening += f" The crash is{place}." if place else ""
    else:
        opening = f"It crashed{place}."
    is_to_blame = failure.cause != "recursion"  # that may end on any of its lines
    evidence = joined(opening, capitalized(failure.remark))
    return Explanation(evidence, location=where if is_to_blame else Location())


def on_failure(failure: Failure) -> str:
    """For code that could not run."""
    if failure.location.line:
        return f"{failure.location.file} {failure.location.place}: {failure.remark}"
    return capitalized(failure.remark)


def on_wrong_order(trial: Trial, step: int, variant: Variant) -> str:
    cell, search = trial.cells[step - 1], capitalized(NAMES[variant.search])
    name = trial.maze.named(cell)
    if variant.shows_added:
        return f"At step {step} it came to {name} too soon. {search} comes to other cells first."
    progress = Progress(trial.maze, variant)
    for earlier in trial.order[1 : trial.order.index(cell)]:
        progress.take(earlier)
    if cell not in progress.waiting:
        return f"At step {step} it took {name}, but it had not visited any cell next to that."
    best = trial.maze.named(progress.best())
    took, better = standing_of(cell, progress), standing_of(progress.best(), progress)
    if took and trial.reading.terrain != "unknown":
        return f"At step {step} it took {name}, {took}. It should first take {best}, {better}."
    return f"At step {step} it took {name} too soon. {search} would first take {best}."


def standing_of(cell: Cell, progress: Progress) -> str:
    """Nothing for a search with an estimate, since the code's own numbers may differ from ours."""
    cost = progress.cost[cell]
    if progress.variant.search == "bfs":
        return f"which is {counted(int(cost), 'move')} from the start"
    return f"which costs {figure(cost)} to reach" if progress.variant.search == "dijkstra" else ""


def on_wrong_length(fault: Fault, number: Answer) -> str:
    trial = fault.trial
    extra = trial.habits.sources.length_over_moves
    best = counted((trial.fewest or 0) + extra, "cell" if extra else "move")
    truth = f"the shortest path has {best}"
    if trial.is_weighted and fault.kind == "not-best":
        truth = f"the cheapest path costs {figure(trial.least_cost or 0)}"
    return f"It {number.verb} {number.text} as its answer, but {truth}."


def on_worse_path(fault: Fault) -> str:
    maze, path = fault.trial.maze, rule_on(fault.trial).path or []
    names = [maze.named(cell) for cell in path[:CELLS_NAMED]]
    if len(path) > CELLS_NAMED:
        names.append("and so on")
    least = figure(fault.trial.least_cost or 0)
    if fault.flaw == "longer path":
        flaw = f"has {counted(len(path) - 1, 'move')}, but the shortest has {fault.trial.fewest}"
    else:
        flaw = f"costs {figure(cost_of(maze, path))}, but the cheapest costs {least}"
    return f"Its path {flaw}. Its path is {' '.join(names)}."
