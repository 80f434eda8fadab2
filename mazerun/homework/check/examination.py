"""Gather readings of one hand-in, within its time.

A subclass says on which mazes: function_exam.py for a function, and script_exam.py for a script.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from mazerun.core.maze.model import Maze
from mazerun.core.run.run import GUEST_STEPS_A_CELL
from mazerun.homework.check.own_files import Belongings
from mazerun.homework.check.runs import OutOfTime, Runs
from mazerun.homework.child.protocol import Order, Program, Report
from mazerun.homework.judge.trials import Trial
from mazerun.homework.judge.verdicts import Verdict, verdict_on
from mazerun.homework.reading import Reading

LEAST_STEPS = 2000  # that a run may take


class Task(NamedTuple):
    name: str  # as it was given
    program: Program
    search: str | None = None
    mazes: Mapping[str, Maze] = {}  # the user's by their names, in place of ours
    without: frozenset[str] = frozenset()
    row_col: bool = False
    temporary: str | None = None  # the folder for its copy, which outlasts a worker that is killed
    is_function_named: bool = False  # by the user, and not only found in the file
    belongings: Belongings = Belongings()
    problem: str = ""  # why there is nothing to run


def most_steps(maze: Maze) -> int:
    return max(LEAST_STEPS, GUEST_STEPS_A_CELL * len(maze.costs))


class Examination:
    enough_steps: int  # in runs that repeat cells: endless code has shown its faults by then
    mazes_to_shrink: int  # for each kind of fault. The smallest outcome is kept

    def __init__(self, task: Task, runs: Runs) -> None:
        self.task, self.runs = task, runs
        self.samples: list[Reading] = []
        self.readings: list[Reading] = []
        self.why_alone = ""  # why a script was tried on no other maze
        self.maze_names: list[str] = []  # of the user's mazes that were tried, in that order
        self.may_shrink = False
        self.has_hung = False  # then it is tried no further

    def gather(self) -> None:
        """Fill `readings`. It may raise OutOfTime."""
        raise NotImplementedError

    def gather_more(self) -> None:
        """Look for one maze that shows a fault which only several have shown."""

    def again(self, task: Task, runs: Runs) -> "Examination":
        """A new examination of the same search."""
        raise NotImplementedError

    def order_for(self, maze: Maze) -> Order:
        raise NotImplementedError

    def order_of(self, reading: Reading) -> Order:
        """To run it once more as for this reading."""
        return self.order_for(reading.maze)

    def smaller(self, maze: Maze) -> Iterator[Maze]:
        raise NotImplementedError

    def judged(self) -> Verdict:
        with suppress(OutOfTime):
            self.gather()
        verdict = verdict_on(self.readings, self.task.search, self.samples)
        if verdict.takes_many_mazes:
            with suppress(OutOfTime):
                self.gather_more()
            verdict = verdict_on(self.readings, self.task.search, self.samples)
        return verdict

    def attempt(self, maze: Maze) -> Reading:
        return self.run(self.order_for(maze)).reading

    def run(self, order: Order) -> Report:
        report = self.runs.run(order)
        failure = report.reading.failure
        if failure and failure.cause in ("time", "memory"):
            self.has_hung = True
        return report

    def try_all(self, mazes: Iterable[Maze]) -> None:
        repeated_steps = 0
        for maze in mazes:
            if self.has_hung or repeated_steps > self.enough_steps:
                return
            reading = self.attempt(maze)
            self.readings.append(reading)
            if Trial(reading).worst_repeat:
                repeated_steps += len(reading.cells)

    def attempt_in_time(self, maze: Maze) -> Reading | None:
        with suppress(OutOfTime):
            return self.attempt(maze)
        return None
