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
from mazerun.core.steps import Place, Yielded
from mazerun.guests.console import Console
from mazerun.guests.process import Patience, Process

# The current folder leaves the path before any import: it may hold a student's `queue.py`.
LAUNCH = (
    "import sys; sys.path[:] = [sys.argv.pop(), *filter(None, sys.path)];"
    "from mazerun.guests.python.child import main; del sys.path[0]; main()"
)
PACKAGE_FOLDER = os.path.abspath(os.path.join(__file__, *[os.pardir] * 4))
SECONDS_TO_START = 30
SECONDS_TO_SAY_WHERE = 0.5


def run_file(maze: Maze, path: str, function: str, console: Console) -> GuestSteps:
    # -B: a cached import could hide an edit made within the same second. -u: prints come at once.
    command = [sys.executable, "-B", "-u", "-c", LAUNCH, PACKAGE_FOLDER]
    with closing(Process(command, console)) as process:
        process.send(pickle.dumps((maze, path, function, console.watched)))
        lines: deque[bytes] = deque()
        try:
            yield from next_message(process, lines, SECONDS_TO_START)
            while True:
                if console.watched:
                    process.send(b"next\n")
                message = yield from next_message(process, lines, console.timeout)
                if "cell" not in message:
                    return as_stopped(message)
                x, y = message["cell"]
                yield Yielded((x, y), Place(*message["place"]))
        except TimeoutError:
            return (yield from timed_out(process, lines, console.timeout))
        except (EOFError, ValueError):
            return Stopped(failure="error", remark=f"its process died (status {process.status}).")


def next_message(
    process: Process, lines: deque[bytes], seconds: float
) -> Generator[None, None, Any]:
    patience = Patience(seconds)
    while not lines:
        received = process.receive()
        if received is None:
            raise EOFError
        lines += received
        if not lines:
            if patience.is_spent():
                raise TimeoutError
            yield None
    return json.loads(lines.popleft())


def timed_out(process: Process, lines: deque[bytes], seconds: float) -> GuestSteps:
    process.send(b"where\n")
    try:
        message = yield from next_message(process, lines, SECONDS_TO_SAY_WHERE)
    except (TimeoutError, EOFError, ValueError):
        message = {"place": ()}
    remark = f"no step for {seconds:g} s (--timeout). Is there a loop that never yields?"
    return Stopped(Place(*message["place"]), "limit", remark + message.get("advice", ""))


def as_stopped(message: dict[str, Any]) -> Stopped:
    path = message["path"] and [(x, y) for x, y in message["path"]]
    return Stopped(Place(*message["place"]), message["failure"], message["remark"], path)
