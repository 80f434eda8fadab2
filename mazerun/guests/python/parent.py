"""Run a solver file in a child process, and turn its messages back into steps."""

import json
import os
import pickle
import sys
from collections import deque
from collections.abc import Generator
from contextlib import closing
from typing import Any

from mazerun.core.judge import GuestSteps, Stopped
from mazerun.core.maze import Maze
from mazerun.core.steps import Location, Step
from mazerun.guests.link import GuestLink
from mazerun.guests.process import Countdown, Process

# The current folder leaves the path before any import: it may hold a student's `queue.py`.
LAUNCH = (
    "import sys; sys.path[:] = [sys.argv.pop(), *filter(None, sys.path)];"
    "from mazerun.guests.python.child import main; del sys.path[0]; main()"
)
PACKAGE_FOLDER = os.path.abspath(os.path.join(__file__, *[os.pardir] * 4))
HURRIED_TURNS = 500
SECONDS_TO_START = 30
SECONDS_TO_SAY_WHERE = 0.5


def run_file(maze: Maze, path: str, function: str, link: GuestLink) -> GuestSteps:
    # -B: a cached import could hide an edit made within the same second. -u: prints come at once.
    command = [sys.executable, "-B", "-u", "-c", LAUNCH, PACKAGE_FOLDER]
    with closing(Process(command, link)) as process:
        process.send(pickle.dumps((maze, path, function, link.watched)))
        lines: deque[bytes] = deque()
        turns = 0
        try:
            yield from next_message(process, lines, SECONDS_TO_START)
            while True:
                if link.watched and not turns:
                    # Asking for each step costs more than making it, so in a hurry ask for many.
                    turns = HURRIED_TURNS if link.hurried else 1
                    process.send(b"%d\n" % turns)
                turns -= 1
                message = yield from next_message(process, lines, link.timeout)
                if "cell" not in message:
                    return as_stopped(message)
                x, y = message["cell"]
                yield Step((x, y), location=Location(*message["location"]))
        except TimeoutError:
            return (yield from timed_out(process, lines, link.timeout))
        except (EOFError, ValueError):
            return Stopped(failure="error", remark=f"its process died (status {process.status}).")


def next_message(
    process: Process, lines: deque[bytes], seconds: float
) -> Generator[None, None, Any]:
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
    return json.loads(lines.popleft())


def timed_out(process: Process, lines: deque[bytes], seconds: float) -> GuestSteps:
    process.send(b"where\n")
    try:
        message = yield from next_message(process, lines, SECONDS_TO_SAY_WHERE)
    except (TimeoutError, EOFError, ValueError):
        message = {"location": ()}
    remark = f"no step for {seconds:g} s (--timeout). Is there a loop that never yields?"
    return Stopped(Location(*message["location"]), "limit", remark + message.get("advice", ""))


def as_stopped(message: dict[str, Any]) -> Stopped:
    message["path"] = message["path"] and [(x, y) for x, y in message["path"]]
    return Stopped(Location(*message.pop("location")), **message)
