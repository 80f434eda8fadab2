"""Run one hand-in again and again, in a copy of its files and within its time."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager

from mazerun.guests.process.link import GuestLink
from mazerun.guests.process.process import awaited
from mazerun.homework.check.copies import Copy, copy_of
from mazerun.homework.check.own_files import Belongings
from mazerun.homework.child.protocol import Order, Program, Report
from mazerun.homework.runner.parent import Child

MOST_SECONDS = 30  # of work for one hand-in, its own and ours
SECONDS_TO_FINISH = 4  # of those, kept for the verdict


class OutOfTime(Exception):
    """The hand-in has had its share."""


class Budget:
    """It counts work and not the clock, so that a busy machine gives the same verdict."""

    def __init__(self) -> None:
        self._began = time.thread_time()
        self.used_by_the_code = 0.0

    @property
    def seconds_left(self) -> float:
        used = self.used_by_the_code + time.thread_time() - self._began
        return MOST_SECONDS - SECONDS_TO_FINISH - used


class Runs:
    def __init__(self, child: Child, copy: Copy, budget: Budget) -> None:
        self.child, self.copy, self.budget = child, copy, budget
        self.is_cut_short = False

    def run(self, order: Order) -> Report:
        seconds = self.budget.seconds_left
        if seconds > 0:
            self.copy.restore()
            report = awaited(self.child.run(order._replace(most_seconds=seconds)))
            self.budget.used_by_the_code += report.seconds
            failure = report.reading.failure
            if not failure:
                return report
            if failure.cause != "too slow":
                told = failure._replace(remark=self.copy.without_its_place(failure.remark))
                return report._replace(reading=report.reading._replace(failure=told))
        self.is_cut_short = True
        raise OutOfTime


@contextmanager
def runs_of(
    program: Program, belongings: Belongings, temporary: str | None, budget: Budget
) -> Iterator[Runs]:
    link = GuestLink(program.timeout, watched=False, is_seeded=True)
    with (
        copy_of(program, belongings, temporary) as copy,
        closing(Child(copy.moved(program), link)) as child,
    ):
        yield Runs(child, copy, budget)
