"""The child process: import the guest's file, run its function, and report a JSON line a step."""

import json
import os
import pickle
import sys
import threading
from contextlib import suppress
from typing import Any

from mazerun.core.judge import Stopped
from mazerun.core.maze import Maze
from mazerun.guests.python.function import run_function
from mazerun.guests.python.importing import GUARD_ADVICE, import_solver
from mazerun.guests.python.locator import Locator

MOST_RECURSION = 100_000
STACK_BYTES = 255 * 2**20  # the most that Windows allows; only what is used takes memory


def main() -> None:
    Child().serve()


class Child:
    def __init__(self) -> None:
        # Keep the two pipes for ourselves: the guest's input is empty, and its output is the log.
        self.orders, self.reports = open(os.dup(0), "rb"), open(os.dup(1), "wb")  # noqa: SIM115
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self.log = sys.stdout = sys.stderr = open(2, "w", 1, "utf-8", "replace", closefd=False)  # noqa: SIM115
        self.maze: Maze
        self.maze, self.path, self.function, self.watched = pickle.load(self.orders)
        self.locator = Locator(os.path.abspath(self.path), self.watched)
        self.turns = threading.Semaphore(0)
        self.importing = True

    def serve(self) -> None:
        """Run the guest in a thread with room to recurse, and meanwhile take orders."""
        sys.setrecursionlimit(min(1000 + 3 * self.maze.width * self.maze.height, MOST_RECURSION))
        threading.stack_size(STACK_BYTES)
        guest = threading.Thread(target=self.run, daemon=True)
        self.report({})
        guest.start()
        for order in self.orders:
            if order != b"where\n":
                self.turns.release(int(order))
            elif frame := sys._current_frames().get(guest.ident or 0):
                advice = GUARD_ADVICE if self.importing else ""
                self.report({"location": self.locator.of_stack(frame), "advice": advice})

    def run(self) -> None:
        threading.stack_size(0)  # the usual size again, for any threads of its own
        self.await_turn()
        solve = import_solver(self.locator, self.function)
        self.importing = False
        if isinstance(solve, Stopped):
            return self.report(solve._asdict())
        steps = run_function(solve, self.maze, self.locator, catch=BaseException)
        try:
            while True:
                if step := next(steps):
                    self.report({"cell": step.cell, "location": step.location})
                    self.await_turn()
        except StopIteration as stop:
            self.report(stop.value._asdict())

    def await_turn(self) -> None:
        """In play the guest stands still between steps, so that a pause is a real one."""
        if self.watched:
            self.turns.acquire()

    def report(self, message: dict[str, Any]) -> None:
        with suppress(OSError, ValueError):
            self.log.flush()
        self.reports.write(json.dumps(message).encode() + b"\n")
        self.reports.flush()
