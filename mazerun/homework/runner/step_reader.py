"""Turn a child's messages back into steps."""

import math
from collections.abc import Iterable, Iterator
from typing import Any

from mazerun.core.maze.model import Maze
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
from mazerun.homework.child.protocol import Steps

ORDERS = {
    "queue": "first in, first out",
    "stack": "last in, first out",
    "call stack": "latest first",
}


class StepReader:
    def __init__(self, maze: Maze, are_traced: bool) -> None:
        self.maze, self.verb = maze, "Visited" if are_traced else "Yielded"
        self.waiting: dict[int, Entry] = {}
        self.dead_ends: set[tuple[int, int]] = set()

    def step(self, message: dict[str, Any], location: Location) -> Step:
        x, y = message["cell"]
        step = Step((x, y), location=location)
        step.removed = [
            self.waiting.pop(name) for name in message.get("removed", ()) if name in self.waiting
        ]
        a, b = message.get("from", step.cell)
        step.added = added = []
        for name, cell, priority, rank in message.get("added", ()):
            if self.maze.is_open(cell):
                # We see only when an entry came, so its parent is known only if that is beside it.
                came_from = (a, b) if math.dist(cell, (a, b)) < 2 else (cell[0], cell[1])
                self.waiting[name] = Entry(
                    (int(cell[0]), int(cell[1])), came_from, priority, 0, tuple(rank)
                )
                added.append(self.waiting[name])
        if kind := message.get("frontier"):
            numbers = ("priority",) if kind == "priority queue" else ()
            step.frontier = FrontierPanel(kind, ORDERS.get(kind, ""), "", numbers)
        step.reason = Reason("", f"{self.verb} {{cell}}")
        step.remark = f"at {location.place} of {location.file}."
        if "dead_end" in message:
            a, b = message["dead_end"]
            self.dead_ends.add((a, b))
            step.drawing, step.is_counted = Drawing(marks={(a, b): DEAD_END}), False
            step.reason = Reason(
                "", f"{self.maze.named((a, b))} is a dead end, so its call returned to {{cell}}."
            )
            step.remark = ""
        elif step.cell in self.dead_ends:
            step.drawing = Drawing(marks={step.cell: VISITED})
        return step


def traced_steps(maze: Maze, batches: Iterable[Steps]) -> Iterator[Step]:
    reader = StepReader(maze, are_traced=True)
    for batch in batches:
        for message in batch.steps:
            yield reader.step(message, batch.location)
