"""Run a solver file in a child process, and pass on its steps."""

import json
import os
import pickle
import sys
from collections import deque
from collections.abc import Generator
from contextlib import closing
from typing import Any

from mazerun.core.judge.endings import GuestSteps, Stopped
from mazerun.core.maze.model import Maze
from mazerun.core.steps import Location
from mazerun.guests.process.link import GuestLink
from mazerun.guests.process.process import Countdown, Process
from mazerun.guests.python.messages import StepReader, as_stopped

# The current folder leaves the path before any import: it may hold a student's `queue.py`.
LAUNCH = (
    "import sys; sys.path[:] = [sys.argv.pop(), *filter(None, sys.path)];"
    "from mazerun.guests.{}.child import main; del sys.path[0]; main()"
)
PACKAGE_FOLDER = os.path.abspath(os.path.join(__file__, *[os.pardir] * 4))
HURRIED_TURNS = 500
SECONDS_TO_START = 30
SECONDS_TO_SAY_WHERE = 0.5
SECONDS_TO_RETELL = 10


def start_child(package: str, link: GuestLink) -> Process:
    # -B: a cached import could hide an edit made within the same second. -u: prints come at once.
    command = [sys.executable, "-B", "-u", "-c", LAUNCH.format(package), PACKAGE_FOLDER]
    return Process(command, link, limits_memory=True)


def run_file(maze: Maze, path: str, function: str, link: GuestLink) -> GuestSteps:
    with closing(start_child("python", link)) as process:
        process.send(pickle.dumps((maze, path, function, link.watched, link.is_seeded)))
        lines, reader, turns = deque[bytes](), StepReader(maze, "Yielded"), 0
        try:
            yield from next_line(process, lines, SECONDS_TO_START)
            while True:
                if link.watched and not turns:
                    # Asking for each step costs more than making it, so in a hurry ask for many.
                    turns = HURRIED_TURNS if link.hurried else 1
                    process.send(b"%d\n" % turns)
                turns -= 1
                message = yield from next_message(process, lines, link)
                if "cell" not in message:
                    break
                yield reader.step(message, Location(*message["location"]))
        except (EOFError, ValueError, TimeoutError):
            return Stopped(failure="error", remark=f"its process died (status {process.status}).")
    reader, at = StepReader(maze, "Visited"), Location(*message.pop("at", ()))
    steps = (reader.step(each, at) for each in message.pop("recorded", ()))
    return as_stopped(message)._replace(recorded=steps)


def next_message(
    process: Process, lines: deque[bytes], link: GuestLink
) -> Generator[None, None, Any]:
    """A step or an ending. If neither comes in time, an ending that says where the guest is."""
    while True:
        try:
            return json.loads((yield from next_line(process, lines, link.timeout)))
        except TimeoutError:
            process.send(b"where\n")
        try:
            seconds = SECONDS_TO_RETELL if link.watched else SECONDS_TO_SAY_WHERE
            message = json.loads((yield from next_line(process, lines, seconds)))
        except (TimeoutError, EOFError):
            message = {"location": ()}
        if "busy" not in message:
            remark = (
                f"no step for {link.timeout:g} s (--timeout). Is there a loop that never yields?"
            )
            kept = {key: message[key] for key in ("location", "recorded", "at") if key in message}
            return kept | {"failure": "limit", "remark": remark + message.get("advice", "")}


def next_line(
    process: Process, lines: deque[bytes], seconds: float
) -> Generator[None, None, bytes]:
    countdown = Countdown(seconds)
    while not lines:
        received = process.receive()
        if received is None:
            raise EOFError
        lines += received
        if not lines:
            if countdown.is_spent():
                raise TimeoutError
            yield None
    return lines.popleft()
