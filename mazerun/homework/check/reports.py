"""Put a verdict and its witnesses into words."""

from collections.abc import Sequence
from typing import NamedTuple

from mazerun.core.steps import Location
from mazerun.core.words import counted, listed
from mazerun.guests.process.link import GuestLink
from mazerun.homework.check.examination import Examination
from mazerun.homework.check.excuses import features_to_leave_out
from mazerun.homework.check.features import ALL_FEATURES, FEATURES, features_of
from mazerun.homework.check.mending import Mend, mend_for
from mazerun.homework.check.remarks import remarks_on
from mazerun.homework.check.shown_maze import ShownMaze, shown_maze
from mazerun.homework.check.shrinking import Witness, witnesses_of
from mazerun.homework.check.unchecked import why_not_checked
from mazerun.homework.judge.doubts import has_a_right_answer
from mazerun.homework.judge.explanations import explain
from mazerun.homework.judge.sentences import joined
from mazerun.homework.judge.slips import NAMES
from mazerun.homework.judge.trials import Trial
from mazerun.homework.judge.verdicts import Verdict, trials_passed


class ToldFault(NamedTuple):
    kind: str
    message: str
    trial: Trial | None = None  # None if there is no run to show
    step: int | None = None
    location: Location = Location()  # where it crashed or hung
    maze: ShownMaze | None = None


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
    not_tried: tuple[str, ...] = ALL_FEATURES
    remarks: tuple[str, ...] = ()
    link: GuestLink | None = None  # with what it printed
    mend: Mend | None = None


def not_checked(name: str, search: str | None, reason: str) -> CheckReport:
    """In JSON and CSV that has a fault too."""
    return CheckReport(name, search, "NOT CHECKED", reason, [ToldFault("error", reason)])


def report_on(verdict: Verdict, exam: Examination) -> CheckReport:
    """Code that has failed is run again here, to find a small maze and the line to mend."""
    task, mend = exam.task, None
    if verdict.doubt:
        faults = [ToldFault("error", why_not_checked(verdict, verdict.doubt, exam))]
        message = faults[0].message
    elif verdict.faults:
        witnesses = witnesses_of(verdict, exam)
        faults = told(witnesses, verdict, exam)
        advice = map(advice_on, features_to_leave_out(witnesses, exam))
        faults[0] = faults[0]._replace(message=joined(faults[0].message, *advice))
        mend = mend_for(verdict, witnesses, exam)
        message = joined(*(on_mend(mend) if mend else ()), faults[0].message)
    else:
        faults, message = [], pass_message(verdict, task.search)
    return CheckReport(
        solver=task.name,
        search=task.search,
        word=verdict.word,
        message=message,
        faults=faults,
        judged="nothing" if verdict.doubt else verdict.judged,
        like=verdict.like,
        obeys=verdict.obeys(task.search),
        mazes=len(verdict.trials),
        mazes_passed=len(trials_passed(verdict, task.search)),
        not_tried=not_tried(verdict.trials),
        remarks=remarks_on(verdict, exam),
        link=None if verdict.doubt else exam.runs.child.link,
        mend=mend,
    )


def told(witnesses: list[Witness], verdict: Verdict, exam: Examination) -> list[ToldFault]:
    """The fault to mend first comes first."""
    root_causes, plain, special = [], [], []
    for fault, only_with in witnesses:
        evidence, cause, location = explain(fault, verdict)
        message = joined(cause, evidence, on_its_answers(verdict))
        told_fault = ToldFault(fault.kind, message, None, fault.step, location)
        if verdict.trials:
            told_fault = told_fault._replace(trial=fault.trial, maze=shown_maze(fault.trial, exam))
        if only_with - {"open-edges"}:
            special.append(told_fault)
        elif fault.kind == "gave-up" and cause:
            root_causes.append(told_fault)  # a neighbor never tried explains a wrong order too
        else:
            plain.append(told_fault)
    return root_causes + plain + special


def on_its_answers(verdict: Verdict) -> str:
    """For code whose only fault is the work that it wastes."""
    for fault in verdict.faults:
        if not (fault.kind in ("repeats", "limit") and fault.trial.worst_repeat):
            return ""
    if len(verdict.trials) == 1 or any(trial.unclear for trial in verdict.trials):
        return ""
    solvable = [trial for trial in verdict.trials if trial.fewest is not None]
    if not any(map(has_a_right_answer, solvable)):
        return ""
    if any(trial.failure for trial in verdict.trials):
        return "Its answers were right on the mazes where it ended."
    return "Its answers were right."


def on_mend(mend: Mend) -> tuple[str, str]:
    """What comes before the line, and what comes after it. Neither gives the edit away."""
    proof = f"We tried one small change there, and then it passed on {counted(mend.mazes, 'maze')}."
    return f"Look at {mend.place}. {mend.edit.question}", proof


def advice_on(feature: str) -> str:
    return f"If your task {FEATURES[feature]}, give --without {feature}."


def pass_message(verdict: Verdict, search: str | None) -> str:
    role = f" as {NAMES[search]}" if search else ""
    parts = [f"Passed{role} on {counted(len(verdict.trials), 'maze')}."]
    if verdict.judged == "path":
        parts.append("Only its answers were judged, and not its order of visits.")
    elif verdict.judged == "order":
        parts.append("We found no path in what it printed or returned.")
        parts.append("So only its order of visits was judged.")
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
