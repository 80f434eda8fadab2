"""Put a verdict and its witnesses into words."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from mazerun.core.steps import Location
from mazerun.core.words import counted, listed
from mazerun.guests.process.link import GuestLink
from mazerun.homework.check.examination import Examination
from mazerun.homework.check.features import ALL_FEATURES, FEATURES, features_of
from mazerun.homework.check.runs import MOST_SECONDS
from mazerun.homework.check.shrinking import Witness
from mazerun.homework.check.unchecked import why_not_checked
from mazerun.homework.judge.explanations import explain
from mazerun.homework.judge.faults import is_slow_by_right, suspicions_in
from mazerun.homework.judge.moves import Moves
from mazerun.homework.judge.rulings import rule_on
from mazerun.homework.judge.sentences import harmless_failures, joined, what_it_gave
from mazerun.homework.judge.slips import NAMES
from mazerun.homework.judge.trials import Trial
from mazerun.homework.judge.verdicts import Verdict
from mazerun.homework.reading import Search


class ToldFault(NamedTuple):
    kind: str
    message: str
    trial: Trial | None = None  # None if there is no run to show
    step: int | None = None
    location: Location = Location()


class CheckReport(NamedTuple):
    solver: str
    search: str | None
    word: str  # PASSED, FAILED or NOT CHECKED
    message: str
    faults: Sequence[ToldFault]
    judged: str = "nothing"
    like: tuple[str, ...] = ()
    obeys: bool = False  # the rule of its search, whatever else is wrong
    mazes: int = 0
    mazes_passed: int = 0
    not_tried: tuple[str, ...] = tuple(ALL_FEATURES)
    remarks: tuple[str, ...] = ()
    link: GuestLink | None = None  # with what it printed


def not_checked(name: str, search: str | None, reason: str) -> CheckReport:
    """In JSON and CSV that has a fault too."""
    return CheckReport(name, search, "NOT CHECKED", reason, [ToldFault("error", reason)])


def report_on(verdict: Verdict, witnesses: list[Witness], exam: Examination) -> CheckReport:
    task = exam.task
    if verdict.doubt:
        report = not_checked(task.name, task.search, why_not_checked(verdict, verdict.doubt, exam))
        return report._replace(
            like=verdict.like,
            obeys=verdict.obeys(task.search),
            mazes=len(verdict.trials),
            mazes_passed=len(trials_passed(verdict, task.search)),
            not_tried=not_tried(verdict.trials),
            remarks=remarks_on(verdict, exam),
        )
    faults = told(witnesses, verdict)
    return CheckReport(
        solver=task.name,
        search=task.search,
        word=verdict.word,
        message=faults[0].message if faults else pass_message(verdict, task.search),
        faults=faults,
        judged=verdict.judged,
        like=verdict.like,
        obeys=verdict.obeys(task.search),
        mazes=len(verdict.trials),
        mazes_passed=len(trials_passed(verdict, task.search)),
        not_tried=not_tried(verdict.trials),
        remarks=remarks_on(verdict, exam),
        link=exam.runs.child.link,
    )


def trials_passed(verdict: Verdict, search: str | None) -> list[Trial]:
    """Those on which nothing looks wrong, whether we could prove it or not."""
    failed = {fault.trial for fault in verdict.faults}
    passed = []
    for trial in verdict.trials:
        could_not_run = trial.failure and trial.failure.may_work_elsewhere
        if not (trial in failed or could_not_run or suspicions_in(trial, search)):
            passed.append(trial)
    return passed


def told(witnesses: list[Witness], verdict: Verdict) -> list[ToldFault]:
    """The fault to mend first comes first."""
    root_causes, plain, special = [], [], []
    for fault, only_with in witnesses:
        cause, evidence, location = explain(fault, verdict)
        message = joined(cause, evidence, *map(advice_on, only_with))
        trial = fault.trial if verdict.trials else None
        told_fault = ToldFault(fault.kind, message, trial, fault.step, location)
        if fault.kind == "gave-up" and cause:
            root_causes.append(told_fault)  # a neighbor never tried explains a wrong order too
        elif only_with:
            special.append(told_fault)
        else:
            plain.append(told_fault)
    return root_causes + plain + special


def advice_on(feature: str) -> str:
    advice = f"If the task has none, give --without {feature}."
    return f"This shows only on mazes with {FEATURES[feature]}. {advice}"


def pass_message(verdict: Verdict, search: str | None) -> str:
    role = f" as {NAMES[search]}" if search else ""
    parts = [f"Passed{role} on {counted(len(verdict.trials), 'maze')}."]
    if verdict.judged == "path":
        parts.append("Only its answers were judged, and not its order of visits.")
    elif verdict.judged == "order":
        parts.append("We saw it give no path, so only its order of visits was judged.")
    if not search and verdict.judged != "path":
        parts.append(f"It behaves like {listed(verdict.like) or 'none of the five searches'}.")
    return " ".join(parts)


def not_tried(trials: Sequence[Trial]) -> tuple[str, ...]:
    tried = set()
    for trial in trials:
        tried |= features_of(trial.reading.maze)
        if (trial.maze.width, trial.maze.height) != (trials[0].maze.width, trials[0].maze.height):
            tried.add("other-sizes")
        if not trial.reading.is_own_maze:
            tried.add("other-mazes")
        if trial.reading.is_own_maze:
            tried.discard("mud")
    return tuple(name for name in ALL_FEATURES if name not in tried)


def remarks_on(verdict: Verdict, exam: Examination) -> tuple[str, ...]:
    habits, first = verdict.habits, next(iter(verdict.trials), None)
    remarks = [note for trial in verdict.trials for note in harmless_failures(trial)]
    if verdict.doubt and verdict.doubt.trial:
        remarks += harmless_failures(verdict.doubt.trial)
    if first and first.reading.search:
        remarks.append(on_other_searches(first.reading.search))
    if len(exam.maze_names) > 1 and verdict.faults:
        remarks.append(on_the_users_mazes(verdict, exam))
    if exam.why_alone and verdict.faults:
        remarks.append(f"It was not tried on other mazes, because {exam.why_alone}.")
    if habits.moves.is_diagonal:
        remarks.append(on_eight_moves(habits.moves, exam.task.search))
    if habits.moves.goes_down_and_right:
        remarks.append("It moves only down and right, so its mazes needed no other move.")
    if habits.has_no_memory:
        remarks.append("It walks with no memory, so its mazes had a path and no loop.")
    for trial in verdict.trials:
        if trial.fewest is None and trial.answer.kind == "length":
            remarks.append(f"On a maze with no path, it {what_it_gave(trial.answer)}.")
            break
    if exam.runs.is_cut_short:
        remarks.append(f"Its checking was cut short at the limit of {MOST_SECONDS} s.")
    if not verdict.faults:
        slow = [trial for trial in verdict.trials if is_slow_by_right(trial, exam.task.search)]
        if slow:
            remarks.append(on_slowness(max(slow, key=lambda trial: len(trial.cells))))
    return tuple(dict.fromkeys(filter(None, remarks)))


def on_the_users_mazes(verdict: Verdict, exam: Examination) -> str:
    passed = trials_passed(verdict, exam.task.search)
    named = zip(exam.maze_names, verdict.trials)
    failed = [os.path.basename(name) for name, trial in named if trial not in passed]
    return f"It passed {len(passed)} of {len(verdict.trials)} mazes. Not passed: {listed(failed)}."


def on_other_searches(search: Search) -> str:
    flags = dict.fromkeys(
        f"--line {each.flag}" for each in search.others if each.flag != search.known.flag
    )
    if not flags:
        return ""
    return (
        f"We judged the search at {search.location.place}. For another, give {' or '.join(flags)}."
    )


def on_eight_moves(moves: Moves, search: str | None) -> str:
    corners = ("cut no corner", "pass one wall at a corner", "cut corners")[moves.walls_at_a_corner]
    text = f"It moves diagonally, so it was judged with eight moves that {corners}"
    if search in ("dijkstra", "astar"):
        text += f", where a diagonal costs {'√2' if moves.diagonal_costs_more else 1}"
    return f"{text}."


def on_slowness(trial: Trial) -> str:
    steps = counted(len(trial.cells), "step")
    if rule_on(trial).outcome == "limit":
        steps += " or more"
    size = f"{trial.maze.width}x{trial.maze.height}"
    return f"It visits cells again by other ways, which is slow: {steps} on a {size} maze."
