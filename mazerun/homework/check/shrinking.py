"""Find the witness of a fault: the plainest and smallest maze that shows it."""

from collections.abc import Callable
from typing import NamedTuple

from mazerun.core.maze.model import Maze
from mazerun.homework.check.examination import Examination
from mazerun.homework.check.features import features_of
from mazerun.homework.judge.faults import KINDS, Fault
from mazerun.homework.judge.habits import explains
from mazerun.homework.judge.proofs import faults_in
from mazerun.homework.judge.rules import has_mud, variants_of
from mazerun.homework.judge.trials import Trial
from mazerun.homework.judge.verdicts import Verdict

MOST_TRIES = 300  # to shrink one maze


class Witness(NamedTuple):
    fault: Fault
    only_with: frozenset[str] = frozenset()  # the features that each maze had which showed it


def witnesses_of(verdict: Verdict, exam: Examination) -> list[Witness]:
    kinds = {fault.kind for fault in verdict.faults}
    return [witness_of(kind, verdict, exam) for kind in KINDS if kind in kinds]


def witness_of(kind: str, verdict: Verdict, exam: Examination) -> Witness:
    faults = [fault for fault in verdict.faults if fault.kind == kind]
    if verdict.takes_many_mazes or not verdict.trials:
        return Witness(faults[0])
    # A step is easier to explain as a take, so keep to the mazes where it can be.
    as_takes = [fault for fault in faults if not blames_an_addition(fault)]
    keeps_to_takes = kind == "wrong-order" and as_takes and shows_takes(verdict, exam.task.search)
    plainest, *others = sorted(as_takes if keeps_to_takes else faults, key=size_of)
    allowed = (features_of(plainest.trial.maze) | {"open-edges"}) - exam.task.without

    def will_do(fault: Fault) -> bool:
        if fault.kind != kind or (keeps_to_takes and blames_an_addition(fault)):
            return False
        return features_of(fault.trial.maze) <= allowed

    seeds = [plainest, *filter(will_do, others)][: exam.mazes_to_shrink]
    smallest = min((shrunk(seed, will_do, exam) for seed in seeds), key=size_of)
    return Witness(smallest, features_needed([*faults, smallest], exam))


def size_of(fault: Fault) -> tuple[int, int, int]:
    """A plain maze counts as smaller than any other."""
    maze = fault.trial.reading.maze
    return len(features_of(maze) - {"open-edges"}), len(maze.costs), sum(maze.costs)


def blames_an_addition(fault: Fault) -> bool:
    return fault.variant is not None and fault.variant.shows_added


def shows_takes(verdict: Verdict, search: str | None) -> bool:
    """Whether more of its runs can be read as takes than as additions."""
    as_takes = as_additions = 0
    for trial in verdict.trials[::4]:
        if not has_mud(trial.maze):
            variants = variants_of(search, trial.variants)
            fitting = [variant for variant in variants if explains(variant, [trial])]
            as_takes += any(not variant.shows_added for variant in fitting)
            as_additions += any(variant.shows_added for variant in fitting)
    return as_takes >= as_additions


def trial_on(maze: Maze, like: Trial, exam: Examination) -> Trial | None:
    """One more trial, with the habits that the verdict found."""
    reading = exam.attempt_in_time(maze)
    trial = Trial(reading, like.habits) if reading else None
    return trial if trial and trial.is_fair else None


def shrunk(fault: Fault, will_do: Callable[[Fault], bool], exam: Examination) -> Fault:
    if not exam.may_shrink:
        return fault
    options, steps = exam.smaller(fault.trial.reading.maze), 0
    for _ in range(MOST_TRIES):
        maze = next(options, None)
        if not maze or exam.has_hung or exam.runs.is_cut_short or steps > exam.enough_steps:
            break
        if trial := trial_on(maze, fault.trial, exam):
            steps += len(trial.cells)
            for smaller in filter(will_do, faults_in(trial, exam.task.search)):
                fault, options = smaller, exam.smaller(maze)
    return fault


def features_needed(faults: list[Fault], exam: Examination) -> frozenset[str]:
    """Not those that its task surely has, since a maze of the user's has them."""
    shared = set.intersection(*(features_of(fault.trial.maze) for fault in faults))
    for reading in exam.readings:
        if reading.is_own_maze or exam.task.mazes:
            shared -= features_of(reading.maze)
    return frozenset(shared - exam.task.without)
