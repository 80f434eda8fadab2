"""Two threads in the child: one says that we are alive, and one stops code that takes too long."""

import os
import threading
import time

from mazerun.homework.child.job import Job
from mazerun.homework.child.pipes import Pipes

TICK = 0.1  # seconds
LEAST_WORK = 0.002  # seconds of the processor in a tick. Code that uses less is waiting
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
        """It counts the processor's time, so that a busy machine is not held against the code."""
        never, used, late_ticks = threading.Event(), time.process_time(), 0
        while not never.wait(TICK):
            job, before, used = self.job, used, time.process_time()
            late_ticks = late_ticks + 1 if job and job.is_reported else 0
            if late_ticks > TICKS_TO_UNWIND:
                os._exit(0)
            if not job or job.is_ending or self.pipes.is_waiting:
                continue
            self.pipes.send(None)  # this waits while the parent is not listening
            if failure := job.charge(*charge_for(used - before)):
                job.end(failure)
                if job.is_reported:
                    os._exit(0)


def charge_for(worked: float) -> tuple[float, bool]:
    """The seconds of a tick that count against the code, and whether it only waited."""
    return (TICK, True) if worked < LEAST_WORK else (worked, False)
