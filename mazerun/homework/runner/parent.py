"""Our end of the child process: start it, give it orders, and hear what it reports."""

import os
import pickle
import sys
from collections import deque
from collections.abc import Generator
from contextlib import closing
from typing import Any

import mazerun
from mazerun.core.maze.model import Maze
from mazerun.guests.process.link import GuestLink
from mazerun.guests.process.process import Countdown, Process
from mazerun.homework.child.protocol import Found, Order, Program, Ready, Steps, as_line, from_line
from mazerun.homework.reading import GuestSteps, Stopped
from mazerun.homework.runner.step_reader import StepReader, traced_steps

# The current folder leaves the path before any import: it may hold a student's `queue.py`.
LAUNCH = (
    "import sys; sys.path[:] = [sys.argv.pop(), *filter(None, sys.path)];"
    "from mazerun.homework.child.main import main; del sys.path[0]; main()"
)
HURRIED_TURNS = 500  # asking for each step costs more than making it, so in a hurry ask for many
SECONDS_TO_START = 30
SECONDS_OF_GRACE = 2  # beyond the timeout, for the child's own watchdog to speak
NOT_STARTED = Stopped(failure="error", remark="Python could not be started.", cause="lacking")


class Child:
    """Its generators yield None while they wait, so that play can look at the keys."""

    def __init__(self, program: Program, link: GuestLink) -> None:
        self.program, self.link = program, link
        self._process: Process | None = None
        self._lines = deque[bytes]()

    @property
    def is_running(self) -> bool:
        return self._process is not None

    def begin(self, order: Order) -> Generator[None, None, None]:
        """Give an order. If the last run has cost us the process, start another."""
        if self._process and not isinstance((yield from self.hear()), Ready):
            self.close()
        if not self._process:
            self._start()
            yield from self.hear(SECONDS_TO_START)
        if self._process:
            self.say(order)

    def say(self, message: object) -> None:
        assert self._process
        self._process.send(as_line(message))

    def hear(self, seconds: float = 0) -> Generator[None, None, Any]:
        """The next message. A child that has died or hung is heard as a Stopped."""
        assert self._process
        seconds = seconds or self.program.timeout + SECONDS_OF_GRACE
        countdown = Countdown(seconds)
        while True:
            while self._lines:
                try:
                    message = from_line(self._lines.popleft())
                except (pickle.UnpicklingError, ValueError, EOFError):
                    continue  # the code has written on our pipe
                if message is not None:
                    return message
                countdown = Countdown(seconds)
            received = self._process.receive()
            if received is None:
                remark = f"its process died (status {self._process.status})."
                self.close()
                return Stopped(failure="error", remark=remark, cause="crash")
            self._lines += received
            if not received:
                if countdown.is_spent():
                    self.close()
                    remark = "it hung inside one long operation (--timeout)."
                    return Stopped(failure="limit", remark=remark, cause="time")
                yield None

    def close(self) -> None:
        if self._process:
            self._process.close()
        self._process = None
        self._lines.clear()

    def _start(self) -> None:
        our_place = os.path.dirname(os.path.dirname(mazerun.__file__))
        command = [sys.executable, "-u", "-c", LAUNCH, our_place]  # -u: prints come at once
        self._process = Process(command, self.link, limits_memory=True)
        self.say(self.program)


def run_guest(maze: Maze, path: str, function: str, link: GuestLink) -> GuestSteps:
    """Pass on a guest's steps as it yields them."""
    program = Program(
        path, "play" if link.watched else "solve", link.timeout, function, is_seeded=link.is_seeded
    )
    reader, traced, turns = StepReader(maze, are_traced=False), list[Steps](), 0
    with closing(Child(program, link)) as child:
        yield from child.begin(Order(maze))
        while child.is_running:
            if link.watched and not turns:
                turns = HURRIED_TURNS if link.hurried else 1
                child.say(turns)
            message = yield from child.hear()
            if isinstance(message, Stopped):
                return message._replace(traced=traced_steps(maze, traced))
            if isinstance(message, Steps) and message.are_traced:
                traced.append(message)
            elif not isinstance(message, Found):
                turns -= 1
                yield reader.step(message.steps[0], message.location)
    return NOT_STARTED
