"""The verdict on all the readings of one hand-in: PASSED, FAILED or NOT CHECKED."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from mazerun.homework.judge.doubts import (
    Doubt,
    Obstacle,
    doubt_in,
    is_answer_judged,
    is_order_judged,
)
from mazerun.homework.judge.faults import Fault, suspicions_in, wrong_order
from mazerun.homework.judge.habits import explains, trial_alone, trials_of
from mazerun.homework.judge.proofs import faults_in, guess_behind
from mazerun.homework.judge.rules import SEARCHES, variants_of
from mazerun.homework.judge.trials import Habits, Trial
from mazerun.homework.reading import Reading


class Verdict(NamedTuple):
    doubt: Doubt | None = None
    faults: Sequence[Fault] = ()  # each, on every maze that shows it
    trials: Sequence[Trial] = ()  # those that count
    like: tuple[str, ...] = ()  # the searches whose rule it obeys on every maze
    judged: Literal["nothing", "path", "order", "both"] = "nothing"
    takes_many_mazes: bool = False  # to show its one fault: no maze shows it alone

    @property
    def word(self) -> str:
        if self.doubt:
            return "NOT CHECKED"
        return "FAILED" if self.faults else "PASSED"

    def obeys(self, search: str | None) -> bool:
        """Whether it is the search that --as names, whatever else is wrong with it."""
        has_run_on_others = len(self.trials) > 1
        return self.word == "PASSED" or (search in self.like and has_run_on_others)

    @property
    def habits(self) -> Habits:
        return self.trials[0].habits if self.trials else Habits()


def verdict_on(
    readings: Sequence[Reading], search: str | None, samples: Sequence[Reading] = ()
) -> Verdict:
    """`search` is what --as names. A function's `samples` show its habits, and are not judged."""
    for first in (samples or readings)[:1]:
        if obstacle := obstacle_in(first):
            return Verdict(Doubt(obstacle, trial_alone(first)))
    if not readings:
        return Verdict(Doubt("no runs"))
    if readings[0].kind == "script" and not readings[0].search:  # it crashed before that began
        return Verdict(faults=faults_in(Trial(readings[0]), None), judged="path")
    return verdict_on_trials(trials_of(readings, search, samples), search)


def verdict_on_trials(every: list[Trial], search: str | None) -> Verdict:
    trials = [trial for trial in every if trial.is_fair]
    unfair = [trial for trial in every if not trial.is_fair]
    judged: Literal["path", "order", "both"] = "path"
    if is_order_judged(trials, search):
        judged = "both" if any(map(is_answer_judged, trials)) else "order"
    like = searches_obeyed(trials) if any(len(trial.order) > 1 for trial in trials) else ()
    verdict = Verdict(trials=trials, like=like, judged=judged)
    if faults := [fault for trial in trials for fault in faults_in(trial, search)]:
        return verdict._replace(faults=faults)
    joint_fault = change_of_rule(trials, search)
    if joint_fault and not guess_behind(joint_fault):
        return verdict._replace(faults=[joint_fault], takes_many_mazes=True)
    doubt = doubt_in(trials, unfair, search)
    if joint_fault and not doubt:
        doubt = Doubt("unproved", joint_fault.trial, joint_fault)
    return verdict._replace(doubt=doubt)


def obstacle_in(first: Reading) -> Obstacle | None:
    """What its first run shows to stand in the way. The code may be right for all that."""
    failure = trial_alone(first).failure
    cause = failure.cause if failure else None
    if first.kind != "script":
        is_no_fault = cause in ("lacking", "version", "signature", "no search", "ours")
        return "cannot run" if is_no_fault else None
    if not first.search:
        is_a_crash = cause in ("crash", "index", "assert", "recursion", "memory", "steps")
        return None if is_a_crash else "no search"
    return "cannot run" if cause in ("lacking", "input", "waits") else None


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


def trials_passed(verdict: Verdict, search: str | None) -> list[Trial]:
    """Those on which nothing looks wrong, whether we could prove it or not."""
    failed = {fault.trial for fault in verdict.faults}
    passed = []
    for trial in verdict.trials:
        could_not_run = trial.failure and trial.failure.may_work_elsewhere
        if not (trial in failed or could_not_run or suspicions_in(trial, search)):
            passed.append(trial)
    return passed
