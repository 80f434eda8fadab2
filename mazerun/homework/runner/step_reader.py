"""Turn a child's messages back into steps."""

import math
import pickle
from collections.abc import Iterator
from functools import cache

from mazerun.core.maze.model import Cell, Maze
from mazerun.core.steps import (
    DEAD_END,
    VISITED,
    Drawing,
    Entry,
    FrontierPanel,
    Location,
    Reason,
    Step,
)
from mazerun.homework.reading import Reading, StepMessage

ORDERS = {
    "queue": "first in, first out",
    "stack": "last in, first out",
    "call stack": "latest first",
}


class StepReader:
    def __init__(self, maze: Maze, verb: str) -> None:
        self.maze, self.reason = maze, Reason("", f"{verb} {{cell}}")
        self.waiting: dict[int, Entry] = {}
        self.dead_ends: set[Cell] = set()

    def step(self, message: StepMessage, location: Location) -> Step:
        cell, waiting = message["cell"], self.waiting
        removed = [waiting.pop(name) for name in message.get("removed", ()) if name in waiting]
        step = Step(cell, removed, self._added(message), reason=self.reason, location=location)
        step.waiting = message.get("waiting")
        if "frontier" in message:
            step.frontier = panel_for(message["frontier"])
        if dead_end := message.get("dead_end"):
            self.dead_ends.add(dead_end)
            words = f"{self.maze.named(dead_end)} is a dead end, so its call returned to {{cell}}."
            step.reason, step.drawing = Reason("", words), Drawing(marks={dead_end: DEAD_END})
            step.is_counted = False
            return step
        step.remark = f"at {location.place} of {location.file}."
        if cell in self.dead_ends:
            step.drawing = Drawing(marks={cell: VISITED})
        return step

    def _added(self, message: StepMessage) -> list[Entry]:
        parent, added = message.get("came_from", message["cell"]), []
        for name, cell, priority, rank in message.get("added", ()):
            # We see only when an entry came, so its parent is known only if that is beside it.
            came_from = parent if math.dist(cell, parent) < 2 else cell
            self.waiting[name] = Entry(cell, came_from, priority, 0, rank)
            added.append(self.waiting[name])
        return added


@cache
def panel_for(kind: str) -> FrontierPanel:
    numbers = ("priority",) if kind == "priority queue" else ()
    return FrontierPanel(kind, ORDERS.get(kind, ""), "", numbers)


def traced_steps(reading: Reading) -> Iterator[Step]:
    reader, location = StepReader(reading.maze, "Visited"), reading.location_of(1)
    for batch in reading.replay:
        for message in pickle.loads(batch):
            yield reader.step(message, location)


def yielded_steps(reading: Reading) -> Iterator[Step]:
    reader = StepReader(reading.maze, "Yielded")
    for cell, location in zip(reading.yielded, reading.locations):
        yield reader.step({"cell": cell}, location)
