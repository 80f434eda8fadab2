"""The verdict on all the readings of one hand-in: PASSED, FAILED or NOT CHECKED."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from mazerun.homework.judge.faults import Fault, faults_in, own_path, wrong_order
from mazerun.homework.judge.habits import explains, habits_of_function, habits_of_script
from mazerun.homework.judge.rules import SEARCHES, variants_of
from mazerun.homework.judge.rulings import rule_on
from mazerun.homework.judge.trials import Habits, Trial
from mazerun.homework.reading import Reading

# Why code could not be checked.
Obstacle = Literal["no runs", "cannot run", "no search", "no goal", "nothing read"]


class Verdict(NamedTuple):
    obstacle: Obstacle | None = None
    faults: Sequence[Fault] = ()  # each, on every maze that shows it
    trials: Sequence[Trial] = ()  # those that count
    habits: Habits = Habits()
    like: tuple[str, ...] = ()  # the searches whose rule it obeys on every maze
    judged: Literal["nothing", "path", "order", "both"] = "nothing"
    takes_many_mazes: bool = False  # to show its one fault: no maze shows it alone

    @property
    def word(self) -> str:
        if self.obstacle:
            return "NOT CHECKED"
        return "FAILED" if self.faults else "PASSED"


def verdict_on(
    readings: Sequence[Reading], search: str | None, samples: Sequence[Reading] = ()
) -> Verdict:
    """`search` is what --as names. A function's `samples` show its habits, and are not judged."""
    for first in (samples or readings)[:1]:
        if obstacle := obstacle_in(first, search):
            return Verdict(obstacle)
    if not readings:
        return Verdict("no runs")
    if readings[0].kind != "script":
        habits = habits_of_function(readings, samples)
    elif readings[0].search:
        habits = habits_of_script([each for each in readings if counts(Trial(each))], search)
    else:  # it crashed before its search began
        return Verdict(faults=faults_in(Trial(readings[0]), None), judged="path")
    trials = [Trial(reading, habits) for reading in readings]
    return verdict_on_trials([trial for trial in trials if counts(trial)], search)


def obstacle_in(first: Reading, search: str | None) -> Obstacle | None:
    """What its first run shows to stand in the way. The code may be right for all that."""
    failure = Trial(first).failure
    cause = failure.cause if failure else None
    if first.kind != "script":
        return "cannot run" if cause in ("lacking", "signature", "no search") else None
    if not first.search:
        return "no search" if cause in ("no search", "lacking", "input", "time") else None
    if cause in ("input", "lacking"):
        return "cannot run"
    # The rules of bfs and dfs need no goal.
    if not (first.goal_basis or failure or search in ("bfs", "dfs")):
        return "no goal"
    return None


def counts(trial: Trial) -> bool:
    """Whether a trial is fair. A script was not written for the mazes that we plant in it."""
    if not trial.is_script or trial.reading.is_own_maze:
        return True
    if not trial.reading.search:
        return False
    cause = trial.failure.cause if trial.failure else None
    if cause in ("input", "lacking", "assert"):
        return False
    if cause in ("recursion", "steps") and not trial.worst_repeat:
        return False  # our maze was too long for Python's stack, or we stopped it too soon
    return not (trial.habits.goes_down_and_right and trial.fewest is None)


def verdict_on_trials(trials: list[Trial], search: str | None) -> Verdict:
    faults = [fault for trial in trials for fault in faults_in(trial, search)]
    joint_fault = None if faults else change_of_rule(trials, search)
    if joint_fault:
        faults = [joint_fault]
    has_order = any(len(trial.order) > 1 for trial in trials)
    has_answer = any(map(is_answer_judged, trials))
    if not (faults or has_order or has_answer):
        return Verdict("nothing read", habits=trials[0].habits)
    judged: Literal["path", "order", "both"] = "path"
    if has_order:
        judged = "both" if has_answer else "order"
    like = searches_obeyed(trials) if has_order else ()
    return Verdict(None, faults, trials, trials[0].habits, like, judged, joint_fault is not None)


def change_of_rule(trials: list[Trial], search: str | None) -> Fault | None:
    """One variant must explain every trial. It is a fault to need one here and another there."""
    variants = variants_of(search, trials[0].variants)
    for trial in trials:
        left = [variant for variant in variants if explains(variant, [trial])]
        if not left:
            return wrong_order(trial, variants)
        variants = left
    return None


def searches_obeyed(trials: list[Trial]) -> tuple[str, ...]:
    return tuple(
        search
        for search in SEARCHES
        if any(explains(variant, trials) for variant in variants_of(search, trials[0].variants))
    )


def is_answer_judged(trial: Trial) -> bool:
    answer = trial.reading.answer
    if answer.kind in ("path", "yes", "no") and not trial.reading.yielded:
        return True
    if answer.length is not None and trial.habits.length_over_moves is not None:
        return True
    return own_path(trial, rule_on(trial)) is not None
