"""The child process: import the guest's file, run its function, and report a JSON line a step."""

import os
import sys
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

from mazerun.core.judge.endings import Stopped
from mazerun.core.maze.model import Maze
from mazerun.guests.python.function import run_function
from mazerun.guests.python.importing import GUARD_ADVICE, import_solver
from mazerun.guests.python.locator import Locator
from mazerun.guests.python.pipes import Pipes

if TYPE_CHECKING:
    from mazerun.guests.python.live_frontier import Onlooker

MOST_RECURSION = 100_000
STACK_BYTES = 255 * 2**20  # the most that Windows allows; only what is used takes memory


def main() -> None:
    Child().serve()


def start_with_room(job: Callable[[], None]) -> threading.Thread:
    """In a thread with room to recurse."""

    def run() -> None:
        threading.stack_size(0)  # the usual size again, for any threads of the guest's own
        job()

    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    return thread


def allow_recursion(maze: Maze) -> None:
    sys.setrecursionlimit(min(1000 + 3 * maze.width * maze.height, MOST_RECURSION))


class Child:
    def __init__(self) -> None:
        self.pipes = Pipes()
        self.maze: Maze
        self.maze, self.path, self.function, self.watched, self.is_seeded = self.pipes.order()
        self.locator = Locator(os.path.abspath(self.path), self.watched)
        self.onlooker: Onlooker | None = None
        if self.watched:  # only then, as it is slow to import and to run
            from mazerun.guests.python import live_frontier

            self.onlooker = live_frontier.Onlooker(self.maze, self.locator)
        self.turns = threading.Semaphore(0)
        self.importing = True

    def serve(self) -> None:
        """Run the guest, and meanwhile take orders."""
        allow_recursion(self.maze)
        self.pipes.report({})
        guest = start_with_room(self.run)
        hits = 0
        for order in self.pipes.orders:
            if order != b"where\n":
                self.turns.release(int(order))
            elif self.onlooker and self.onlooker.recorder.hits > hits + 10_000:
                hits = self.onlooker.recorder.hits
                self.pipes.report({"busy": True})  # it is our recording that makes it slow
            elif frame := sys._current_frames().get(guest.ident or 0):
                location = self.locator.of_stack(frame)
                self.pipes.report(
                    {
                        "location": location,
                        "advice": GUARD_ADVICE * self.importing,
                        **(self.onlooker.recorded() if self.onlooker else {}),
                    }
                )

    def run(self) -> None:
        self.await_turn()
        solve = import_solver(self.locator, self.function, self.is_seeded)
        self.importing = False
        if isinstance(solve, Stopped):
            return self.pipes.report(solve._asdict())
        steps, onlooker = run_function(solve, self.maze, self.locator, BaseException), self.onlooker
        if onlooker:
            onlooker.tracer.start()
        try:
            while step := next(steps):
                for message in onlooker.at_yield(step.cell) if onlooker else [{"cell": step.cell}]:
                    self.pipes.report({**message, "location": step.location})
                    self.await_turn()
        except StopIteration as stop:
            self.pipes.report(stop.value._asdict() | (onlooker.recorded() if onlooker else {}))

    def await_turn(self) -> None:
        """In play the guest stands still between steps, so that a pause is a real one."""
        if self.watched:
            self.turns.acquire()
