"""Put a verdict and its witnesses into words."""

from collections.abc import Sequence
from typing import NamedTuple

from mazerun.core.steps import Location
from mazerun.core.words import counted, listed
from mazerun.guests.process.link import GuestLink
from mazerun.homework.check.examination import MOST_SECONDS, Examination, Task
from mazerun.homework.check.features import ALL_FEATURES, FEATURES, features_of
from mazerun.homework.check.shrinking import Witness
from mazerun.homework.judge.explanations import explain, on_failure
from mazerun.homework.judge.faults import is_slow_by_right
from mazerun.homework.judge.rulings import rule_on
from mazerun.homework.judge.sentences import harmless_failures, joined, sentence_on
from mazerun.homework.judge.slips import NAMES
from mazerun.homework.judge.trials import Trial
from mazerun.homework.judge.verdicts import Verdict
from mazerun.homework.reading import Failure, Reading
from mazerun.homework.source.signatures import call_advice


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
    mazes: int = 0
    not_tried: tuple[str, ...] = tuple(ALL_FEATURES)
    remarks: tuple[str, ...] = ()
    link: GuestLink | None = None  # with what it printed


def not_checked(task: Task, reason: str) -> CheckReport:
    """In JSON and CSV that has a fault too."""
    return CheckReport(task.name, task.search, "NOT CHECKED", reason, [ToldFault("error", reason)])


def report_on(verdict: Verdict, witnesses: list[Witness], exam: Examination) -> CheckReport:
    task = exam.task
    if verdict.obstacle:
        return not_checked(task, why_not_checked(verdict, exam))
    faults = told(witnesses, verdict)
    return CheckReport(
        solver=task.name,
        search=task.search,
        word=verdict.word,
        message=faults[0].message if faults else pass_message(verdict, task.search),
        faults=faults,
        judged=verdict.judged,
        like=verdict.like,
        mazes=len(verdict.trials),
        not_tried=not_tried(verdict.trials),
        remarks=remarks_on(verdict, exam),
        link=exam.child.link,
    )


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


def why_not_checked(verdict: Verdict, exam: Examination) -> str:
    if verdict.obstacle == "no runs":
        if exam.is_cut_short:
            return f"Its first runs took over {MOST_SECONDS} s."
        return "None of the mazes has a path, which --without promises."
    if verdict.obstacle == "no goal":
        return "We found no goal in the script: give --goal X,Y."
    if verdict.obstacle == "nothing read":
        reason = "We could read neither its answer nor its order of visits."
        return joined(reason, *remarks_on(verdict, exam))
    first = (exam.samples or exam.readings)[0]
    assert first.failure
    return why_it_did_not_run(first, first.failure, exam.task)


def why_it_did_not_run(first: Reading, failure: Failure, task: Task) -> str:
    reason, program = on_failure(failure), task.program
    if first.search:
        return sentence_on(Trial(first), rule_on(Trial(first)))
    if first.kind != "script":
        advice = "" if failure.cause == "lacking" else call_advice(program.file, program.function)
        return joined(reason, advice)
    if failure.cause == "no search":
        return call_advice(program.file, None) or f"{reason}."
    if failure.cause == "lacking":
        return f"{reason} If it needs arguments, give --args WORDS."
    return f"No search was found before it stopped. {reason}"


def pass_message(verdict: Verdict, search: str | None) -> str:
    role = f" as {NAMES[search]}" if search and verdict.judged != "path" else ""
    is_alone = "other-mazes" in not_tried(verdict.trials)
    mazes = "its own maze alone" if is_alone else counted(len(verdict.trials), "maze")
    parts = [f"Passed{role} on {mazes}."]
    if verdict.judged == "path":
        parts.append("Only its answers were judged, and not its order of visits.")
    elif verdict.judged == "order":
        parts.append("We read no path from it, so only its order of visits was judged.")
    if not search and verdict.judged != "path":
        parts.append(f"It behaves like {listed(verdict.like) or 'none of the five searches'}.")
    return " ".join(parts)


def not_tried(trials: Sequence[Trial]) -> tuple[str, ...]:
    tried = set()
    for trial in trials:
        tried |= features_of(trial.maze)
        if (trial.maze.width, trial.maze.height) != (trials[0].maze.width, trials[0].maze.height):
            tried.add("other-sizes")
        if not trial.reading.is_own_maze:
            tried.add("other-mazes")
        if trial.is_script:
            tried.discard("mud")
    return tuple(name for name in ALL_FEATURES if name not in tried)


def remarks_on(verdict: Verdict, exam: Examination) -> tuple[str, ...]:
    remarks = [note for reading in exam.readings for note in harmless_failures(Trial(reading))]
    remarks += exam.remarks
    if verdict.habits.is_diagonal and exam.task.program.is_script:
        remarks.append("It has other moves than ours, so it had only to find a path.")
    elif verdict.habits.is_diagonal:
        remarks.append("It moves diagonally, so it was judged only on finding a path.")
    if verdict.habits.goes_down_and_right:
        remarks.append("It moves only down and right, so its mazes needed no other move.")
    if exam.is_cut_short:
        remarks.append(f"Its checking was cut short at the limit of {MOST_SECONDS} s.")
    if not verdict.faults:
        slow = [trial for trial in verdict.trials if is_slow_by_right(trial, exam.task.search)]
        if slow:
            remarks.append(on_slowness(max(slow, key=lambda trial: len(trial.cells))))
    return tuple(dict.fromkeys(remarks))


def on_slowness(trial: Trial) -> str:
    steps = counted(len(trial.cells), "step")
    if rule_on(trial).outcome == "limit":
        steps += " or more"
    size = f"{trial.maze.width}x{trial.maze.height}"
    return f"It visits cells again by other ways, which is slow: {steps} on a {size} maze."
