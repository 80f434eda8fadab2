"""The child process: for each maze that comes, import the guest afresh, run it, and report."""

import os
import queue
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from inspect import isgeneratorfunction
from typing import Any

from mazerun.core.judge.endings import Stopped
from mazerun.core.maze.model import Cell, Maze
from mazerun.core.steps import Location
from mazerun.guests.python.child import allow_recursion, start_with_room
from mazerun.guests.python.function import run_function
from mazerun.guests.python.importing import GUARD_ADVICE, import_solver
from mazerun.guests.python.locator import Locator
from mazerun.guests.python.pipes import Pipes
from mazerun.guests.trials.plain_function import StepFinder

SECONDS_TO_IMPORT = 8  # the first time, when it may load a large library


def main() -> None:
    Child().serve()


class Child:
    def __init__(self) -> None:
        self.pipes = Pipes()
        path, self.function, self.timeout = self.pipes.order()
        self.locator = Locator(os.path.abspath(path), watched=False, has_source=True)
        self.mazes: queue.SimpleQueue[tuple[Maze, int, bool]] = queue.SimpleQueue()
        self.reports: queue.SimpleQueue[dict[str, Any]] = queue.SimpleQueue()
        self.finder = StepFinder()
        self.steps: list[tuple[Cell, int]] = []  # each with its number among the locations
        self.locations: dict[Location, int] = {}
        self.trials, self.importing = 0, True

    def serve(self) -> None:
        guest = start_with_room(self.run)
        while True:
            self.mazes.put(self.pipes.order())
            self.pipes.report(self.await_report(guest))

    def await_report(self, guest: threading.Thread) -> dict[str, Any]:
        seen, quiet = 0, 0.0
        while quiet < (
            max(SECONDS_TO_IMPORT, self.timeout)
            if self.importing and not self.trials
            else self.timeout
        ):
            with suppress(queue.Empty):
                return self.reports.get(timeout=0.1)
            self.pipes.report({})
            quiet = quiet + 0.1 if seen == len(self.steps) and not self.finder.is_busy else 0
            seen = len(self.steps)
        location = self.locator.of_stack(sys._current_frames()[guest.ident or 0])
        remark = f"no step for {self.timeout:g} s (--timeout). Is there a loop that never ends?"
        stopped = Stopped(location, "limit", remark + GUARD_ADVICE * self.importing)
        return self.report(stopped, is_last=True)

    def run(self) -> None:
        while True:
            maze, most_steps, is_sample = self.mazes.get()
            self.steps = []
            allow_recursion(maze)
            solve = self.fresh()
            stopped = solve if isinstance(solve, Stopped) else self.attempt(solve, maze, most_steps)
            report = self.report(stopped, is_last=isinstance(solve, Stopped))
            is_plain = not (self.steps or report["is_last"] or isgeneratorfunction(solve))
            if (
                is_plain
                and self.finder.may_tell(is_sample)
                and not isinstance(solve := self.fresh(), Stopped)
            ):
                for cell, site in self.finder.steps(solve, maze, most_steps, is_sample):
                    self.note(cell, self.locator.at(site.file, site.lines[0]))
                report = self.report(stopped, is_last=False) | {"is_recorded": True}
            self.trials += 1
            self.reports.put(report)

    def note(self, cell: Cell, location: Location) -> None:
        self.steps.append((cell, self.locations.setdefault(location, len(self.locations))))

    def report(self, stopped: Stopped, is_last: bool) -> dict[str, Any]:
        steps = {"steps": self.steps[:], "locations": [*self.locations]}
        return steps | {"stopped": stopped._asdict(), "is_last": is_last}

    def fresh(self) -> Callable[..., Any] | Stopped:
        self.importing = True
        solve = import_solver(self.locator, self.function, is_seeded=True)
        self.importing = False
        return solve

    def attempt(self, solve: Callable[..., Any], maze: Maze, most_steps: int) -> Stopped:
        self.locator.chain.clear()
        steps = run_function(solve, maze, self.locator, BaseException)
        try:
            while len(self.steps) <= most_steps:
                if step := next(steps):
                    self.note(step.cell, step.location or Location())
        except StopIteration as stop:
            stopped: Stopped = stop.value
            return stopped
        return Stopped()  # the parent will find it past the limit
