"""Two threads in the child: one says that we are alive, and one stops code that takes too long."""

import os
import threading
from traceback import walk_stack
from types import FrameType

from mazerun.homework.child.job import Job
from mazerun.homework.child.pipes import Pipes
from mazerun.homework.source.files import is_theirs

TICK = 0.1  # seconds
TICKS_TO_UNWIND = 5  # for code that has been told to stop, and may have caught that


class Watchdog:
    def __init__(self, pipes: Pipes) -> None:
        self.pipes = pipes
        self.job: Job | None = None
        for duty in (self._beat, self._watch):
            threading.Thread(target=duty, daemon=True).start()

    def _beat(self) -> None:
        never = threading.Event()  # time.sleep may have been made to return at once
        while not never.wait(TICK):
            if not self.pipes.is_waiting:
                self.pipes.send(None)

    def _watch(self) -> None:
        """It counts ticks and not time, so that a busy machine is not held against the code."""
        never, watched = threading.Event(), None
        progress = ticks = quiet_ticks = late_ticks = 0
        while not never.wait(TICK):
            job = self.job
            if job is not watched:
                watched = job
                ticks = quiet_ticks = late_ticks = 0
            if not job or self.pipes.is_waiting or is_importing_a_library(job.frame()):
                continue
            if job.is_reported:
                late_ticks += 1
                if late_ticks > TICKS_TO_UNWIND:
                    os._exit(0)
            elif not job.is_ending:
                self.pipes.send(None)  # this waits while the parent is not listening
                before, progress = progress, job.progress()
                ticks += 1
                quiet_ticks = quiet_ticks + 1 if progress == before else 0
                failure = job.overrun(ticks * TICK, quiet_ticks * TICK)
                if failure or job.is_idle(quiet_ticks * TICK):
                    job.end(failure)
                    if job.is_reported:
                        os._exit(0)


def is_importing_a_library(frame: FrameType | None) -> bool:
    """Whether an import has begun since the last line of the user's own code."""
    for each, _ in walk_stack(frame) if frame else ():
        if each.f_code.co_filename == "<frozen importlib._bootstrap>":
            return True
        if is_theirs(each.f_code.co_filename):
            break
    return False
