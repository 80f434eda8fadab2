"""Run a script in a child process, and keep its search to be played as often as is wanted."""

import json
import os
import pickle
from collections import deque
from collections.abc import Generator
from contextlib import closing
from typing import Any, NamedTuple

from mazerun.core.judge.endings import in_file
from mazerun.core.judge.repeats import remark_on_repeats
from mazerun.core.maze.model import Cell, Maze, MazeError
from mazerun.core.steps import Ending, Location, OutOfSteps, Solver, Step, Steps
from mazerun.guests.process.link import GuestLink
from mazerun.guests.python.messages import StepReader, as_stopped
from mazerun.guests.python.parent import SECONDS_TO_START, next_line, start_child


class Recording(NamedTuple):
    name: str
    maze: Maze
    batches: list[bytes]  # of steps, still as JSON, which takes a tenth of the memory
    summary: dict[str, Any]
    link: GuestLink

    @property
    def line(self) -> int:
        return Location(*self.summary["location"]).line

    @property
    def solver(self) -> Solver:
        return Solver(self.name, self.replay, is_guest=True)

    def replay(self, maze: Maze) -> Steps:
        if maze != self.maze:
            return Ending(
                "error",
                remark=f"{self.name} searches only its own maze: Tab runs ours, and r goes back.",
            )
        location, stopped = Location(*self.summary["location"]), as_stopped(self.summary["stopped"])
        reader, cells = StepReader(maze, "Visited"), list[Cell]()
        try:
            for batch in self.batches:
                for message in json.loads(batch)["steps"]:
                    yield (step := reader.step(message, location))
                    cells += [step.cell] * step.is_counted
        except OutOfSteps as limit:
            remark = f"{limit} (--max-steps). Does it repeat itself?"
            stopped = stopped._replace(location=location, failure="limit", remark=remark)
        repeats, cell = remark_on_repeats(maze, cells), (cells or [maze.start])[-1]
        if self.summary["arrived"] and not stopped.failure:
            remark = "Solved: it reached the goal." * (not stopped.path) + repeats
            return Ending("solved", stopped.path, remark.strip())
        where = stopped.location if stopped.failure and stopped.location.line else location
        when = f"After step {len(cells)} at {maze.named(cell)}{in_file(where)}"
        remark = f"{when}: {stopped.remark or 'its search ended short of the goal.'}{repeats}"
        x, y = self.summary["culprit"] or cell
        return Ending(
            stopped.failure or "gave-up", None, remark, culprit=Step((x, y), location=where)
        )


def record(
    argv: list[str], hints: dict[str, Any], answers: str | None, goals: list[str], link: GuestLink
) -> Generator[None, None, Recording]:
    """Yields while it waits. Raises MazeError if no search is found."""
    name, lines, batches = argv[0], deque[bytes](), []
    if not os.path.isfile(name):
        raise MazeError(f"{name}: no such script")
    with closing(start_child("script", link)) as process:
        process.send(pickle.dumps((argv, hints, answers, goals, link.timeout)))
        try:
            while True:
                line = yield from next_line(process, lines, link.timeout + SECONDS_TO_START)
                if line.startswith(b'{"steps"'):
                    batches.append(line)
                elif summary := json.loads(line):
                    break
                yield
        except TimeoutError:
            raise MazeError(f"{name}: it hung inside one long operation (--timeout)") from None
        except (EOFError, ValueError):
            raise MazeError(f"{name}: its process died (status {process.status})") from None
    if "refusal" in summary:
        raise MazeError(f"{name}: {summary['refusal']}")
    fields = summary.pop("maze")
    fields |= {key: bytes.fromhex(fields[key]) for key in ("costs", "sides")}
    fields |= {key: tuple(fields[key]) for key in ("start", "notes")}
    fields["goals"] = tuple(map(tuple, fields["goals"]))
    return Recording(name, Maze(**fields), batches, summary, link)
