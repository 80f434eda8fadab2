"""One run of users' code in the child, whether it is a function or a script."""

import os
import sys
import threading
from types import FrameType

from mazerun.core.steps import Location
from mazerun.homework.child.failures import Enough
from mazerun.homework.child.locator import Locator
from mazerun.homework.child.pipes import Pipes
from mazerun.homework.child.protocol import Order, Program
from mazerun.homework.child.streams import flush_output
from mazerun.homework.reading import Stopped


class Job:
    def __init__(self, program: Program, path: str, order: Order, pipes: Pipes) -> None:
        self.program, self.path, self.order, self.pipes = program, path, order, pipes
        is_watched = program.purpose == "play"
        self.locator = Locator(path, is_watched, has_source=program.purpose != "solve")
        self.thread = threading.get_ident()
        self.is_ending = self.is_reported = False
        self._first_to_end = threading.Lock()

    def run(self) -> Stopped:
        raise NotImplementedError

    def progress(self) -> int:
        """A number that grows with each step."""
        raise NotImplementedError

    def report(self, stopped: Stopped) -> Stopped:
        """Send what has not been sent yet, and complete the account of how it stopped."""
        raise NotImplementedError

    def reason_to_stop(self, seconds: float, quiet_seconds: float) -> Stopped | None:
        """The watchdog asks this several times a second."""
        if quiet_seconds <= self.program.timeout:
            return None
        remark = f"no step for {self.program.timeout:g} s (--timeout). Does a loop never end?"
        return Stopped(self.location(), "limit", remark, "time")

    def frame(self) -> FrameType | None:
        return sys._current_frames().get(self.thread)

    def location(self) -> Location:
        frame = self.frame()
        return self.locator.of_stack(frame) if frame else Location()

    def end(self, stopped: Stopped, at_once: bool = True) -> None:
        """Any thread may call this. Only the first call counts."""
        if self._first_to_end.acquire(blocking=False):
            self.is_ending = True
            flush_output()
            try:
                stopped = self.report(stopped)
            except Exception as error:  # of ours, for which the user's code must not be blamed
                remark = f"mazerun could not understand this run ({error!r})"
                stopped = Stopped(failure="error", remark=remark, cause="no search")
            self.pipes.send(stopped, at_once)
            self.is_reported = True

    def stop(self, stopped: Stopped) -> None:
        """End the run from inside the user's code."""
        self.end(stopped)
        if self.is_reported and self.program.purpose != "check":
            os._exit(0)
        raise Enough
