"""One run of users' code in the child, whether it is a function or a script."""

import os
import sys
import threading
from types import FrameType

from mazerun.core.steps import Location
from mazerun.homework.child.failures import Enough
from mazerun.homework.child.locator import Locator
from mazerun.homework.child.pipes import Pipes
from mazerun.homework.child.protocol import Order, Program, Report
from mazerun.homework.child.streams import flush_output
from mazerun.homework.reading import NO_MAZE, Failure, Reading


class Job:
    def __init__(self, program: Program, path: str, order: Order, pipes: Pipes) -> None:
        self.program, self.path, self.order, self.pipes = program, path, order, pipes
        is_watched = program.purpose == "play"
        self.locator = Locator(path, is_watched, has_source=program.purpose != "solve")
        self.thread = threading.get_ident()
        self.is_ending = self.is_reported = False
        self._first_to_end = threading.Lock()

    def run(self) -> Failure | None:
        raise NotImplementedError

    def progress(self) -> int:
        """A number that grows with each step."""
        raise NotImplementedError

    def report(self, failure: Failure | None) -> Report:
        raise NotImplementedError

    def is_idle(self, quiet_seconds: float) -> bool:
        """Whether it has done all that we need, and will not end by itself."""
        return False

    def overrun(self, seconds: float, quiet_seconds: float) -> Failure | None:
        """The watchdog asks this several times a second."""
        if quiet_seconds <= self.program.timeout:
            return None
        remark = f"no step for {self.program.timeout:g} s (--timeout). Does a loop never end?"
        return Failure("time", remark, self.location())

    def frame(self) -> FrameType | None:
        return sys._current_frames().get(self.thread)

    def location(self) -> Location:
        frame = self.frame()
        return self.locator.of_stack(frame) if frame else Location()

    def end(self, failure: Failure | None, at_once: bool = True) -> None:
        """Any thread may call this. Only the first call counts."""
        if not self._first_to_end.acquire(blocking=False):
            return
        self.is_ending = True
        flush_output()
        try:
            report = self.report(failure)
        except Exception as error:  # of ours, for which the user's code must not be blamed
            remark = f"mazerun could not understand this run ({error!r})"
            report = Report(Reading(self.program.kind, failure=Failure("no search", remark)))
        for batch in report.reading.replay:
            self.pipes.send(batch, at_once=False)
        maze = NO_MAZE if self.order.maze else report.reading.maze  # the parent knows its own
        rest = report.reading._replace(maze=maze, replay=())
        self.pipes.send(report._replace(reading=rest), at_once)
        self.is_reported = True

    def stop(self, failure: Failure | None = None) -> None:
        """End the run from inside the user's code."""
        self.end(failure)
        if self.is_reported and self.program.purpose != "check":
            os._exit(0)
        raise Enough
