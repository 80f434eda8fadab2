"""One run of users' code in the child, whether it is a function or a script."""

import os
import sys
import threading
import time
from types import FrameType

from mazerun.core.steps import Location
from mazerun.homework.child.failures import Enough
from mazerun.homework.child.libraries import is_importing_a_library
from mazerun.homework.child.locator import Locator
from mazerun.homework.child.pipes import Pipes
from mazerun.homework.child.protocol import Order, Program, Report
from mazerun.homework.child.streams import flush_output
from mazerun.homework.reading import NO_MAZE, Failure, Reading
from mazerun.homework.record.line_count import LineCount

CALLS_TO_REPORT = 200  # a run may be stopped where its recursion has used up the stack


class Job:
    def __init__(self, program: Program, path: str, order: Order, pipes: Pipes) -> None:
        self.program, self.path, self.order, self.pipes = program, path, order, pipes
        is_watched = program.purpose == "play"
        self.locator = Locator(path, is_watched, has_source=program.purpose != "solve")
        self.thread = threading.get_ident()
        self.is_ending = self.is_reported = False
        self._first_to_end = threading.Lock()
        self._began, self._waited = time.process_time(), 0.0
        self._last_progress, self.quiet_seconds = 0, 0.0
        self.line_count: LineCount | None = None
        if order.most_lines:
            self.line_count = LineCount(order.most_lines, not order.edit, self._at_line_limit)

    @property
    def seconds(self) -> float:
        """Its own work and its own waits. Other programs on the machine add nothing to it."""
        return time.process_time() - self._began + self._waited

    def run(self) -> Failure | None:
        raise NotImplementedError

    def progress(self) -> int:
        """A number that grows with each step."""
        raise NotImplementedError

    def report(self, failure: Failure | None) -> Report:
        raise NotImplementedError

    def charge(self, seconds: float, is_waiting: bool) -> Failure | None:
        """The watchdog calls this several times a second. Gives a reason to end the run."""
        if is_waiting:
            self._waited += seconds
        if self.seconds > self.order.most_seconds:
            return Failure("too slow", "it used up its time.", self.location())
        before, self._last_progress = self._last_progress, self.progress()
        if before != self._last_progress:
            self.quiet_seconds = 0
        elif not self.is_library_busy():
            self.quiet_seconds += seconds
        try:
            return self.overrun(is_waiting)
        except Exception as error:  # or the watchdog would die, and the run never end
            return our_failure(error)

    def is_library_busy(self) -> bool:
        """Such time does not show that the user's code hangs."""
        return is_importing_a_library(self.frame())

    def overrun(self, is_waiting: bool) -> Failure | None:
        if self.quiet_seconds <= self.program.timeout:
            return None
        remark = (
            f"we saw no step for {self.program.timeout:g} s (--timeout). Does a loop never end?"
        )
        frame = self.frame()
        # A report must name the same line each time.
        loop = self.locator.of_loop(frame) if frame and self.program.purpose == "check" else None
        return Failure("time", remark, loop or self.location())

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
        sys.setrecursionlimit(sys.getrecursionlimit() + CALLS_TO_REPORT)
        flush_output()
        try:
            report = self.report(failure)
        except Exception as error:
            report = Report(Reading(self.program.kind, failure=our_failure(error)))
        lines = self.line_count.so_far() if self.line_count else None
        report = report._replace(seconds=self.seconds, lines=lines)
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

    def _at_line_limit(self) -> None:
        self.stop(Failure("steps", "it passed the limit on lines.", self.location()))


def our_failure(error: Exception) -> Failure:
    """The user's code must not be blamed for it."""
    return Failure("ours", f"mazerun could not understand this run ({error!r}).")
