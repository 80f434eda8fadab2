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
from mazerun.homework.child.protocol import (
    Order,
    Program,
    Ready,
    Report,
    Yielded,
    as_line,
    from_line,
)
from mazerun.homework.reading import Failure, LiveSteps, Reading
from mazerun.homework.runner.step_reader import StepReader

# The current folder leaves the path before any import: it may hold a student's `queue.py`.
LAUNCH = (
    "import sys; sys.path[:] = [sys.argv.pop(), *filter(None, sys.path)];"
    "from mazerun.homework.child.main import main; del sys.path[0]; main()"
)
HURRIED_TURNS = 500  # asking for each step costs more than making it, so in a hurry ask for many
SECONDS_TO_START = 30
SECONDS_OF_GRACE = 2  # beyond the timeout, for the child's own watchdog to speak


class Child:
    """Its generators yield None while they wait, so that play can look at the keys."""

    def __init__(self, program: Program, link: GuestLink) -> None:
        self.program, self.link = program, link
        self._process: Process | None = None
        self._lines = deque[bytes]()

    def run(self, order: Order) -> Generator[None, None, Report]:
        """One whole run of its program."""
        yielded, replay = list[Yielded](), list[bytes]()
        yield from self.begin(order)
        while not isinstance(message := (yield from self.hear()), Report):
            if isinstance(message, Yielded):
                yielded.append(message)
            else:
                replay.append(message)
                yield
        reading = message.reading._replace(
            maze=order.maze or message.reading.maze,
            yielded=[each.step["cell"] for each in yielded],
            locations=[each.location for each in yielded] or message.reading.locations,
            replay=replay,
        )
        return message._replace(reading=reading)

    def begin(self, order: Order) -> Generator[None, None, None]:
        """Give an order. If the last run has cost us the process, start another."""
        if self._process and not isinstance((yield from self.hear()), Ready):
            self.close()
        if not self._process:
            self._start()
            yield from self.hear(SECONDS_TO_START)
        self.say(order)

    def say(self, message: object) -> None:
        if self._process:
            self._process.send(as_line(message))

    def hear(self, seconds: float = 0) -> Generator[None, None, Any]:
        """The next message. For a child that has died or hung, we make the Report."""
        if not self._process:
            return self._lost(Failure("lacking", "Python could not be started."))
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
                return self._lost(Failure("crash", remark))
            self._lines += received
            if not received:
                if countdown.is_spent():
                    remark = "it hung inside one long operation (--timeout)."
                    return self._lost(Failure("time", remark))._replace(seconds=seconds)
                yield None

    def close(self) -> None:
        if self._process:
            self._process.close()
        self._process = None
        self._lines.clear()

    def _lost(self, failure: Failure) -> Report:
        self.close()
        return Report(Reading(self.program.kind, failure=failure))

    def _start(self) -> None:
        our_place = os.path.dirname(os.path.dirname(mazerun.__file__))
        command = [sys.executable, "-u", "-c", LAUNCH, our_place]  # -u: prints come at once
        self._process = Process(command, self.link, limits_memory=True)
        self.say(self.program)


def run_live(maze: Maze, path: str, function: str, link: GuestLink) -> LiveSteps:
    """Pass on a function's steps as it yields them."""
    program = Program(
        path, "play" if link.watched else "solve", link.timeout, function, is_seeded=link.is_seeded
    )
    reader, replay, turns = StepReader(maze, "Yielded"), list[bytes](), 0
    with closing(Child(program, link)) as child:
        yield from child.begin(Order(maze))
        while True:
            if link.watched and not turns:
                turns = HURRIED_TURNS if link.hurried else 1
                child.say(turns)
            message = yield from child.hear()
            if isinstance(message, Report):
                return message.reading._replace(replay=replay)
            if isinstance(message, Yielded):
                turns -= 1
                yield reader.step(message.step, message.location)
            else:
                replay.append(message)
