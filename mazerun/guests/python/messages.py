"""Turn a child's messages back into steps."""

import math
from typing import Any

from mazerun.core.judge.endings import Stopped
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

TITLES = {
    "queue": "first in, first out",
    "stack": "last in, first out",
    "call stack": "latest first",
}


class StepReader:
    def __init__(self, maze: Maze, verb: str) -> None:
        self.maze, self.verb = maze, verb
        self.waiting: dict[int, Entry] = {}
        self.dead_ends: set[tuple[int, int]] = set()

    def step(self, message: dict[str, Any], location: Location) -> Step:
        x, y = message["cell"]
        step = Step((x, y), location=location)
        step.removed = [
            self.waiting.pop(name) for name in message.get("left", ()) if name in self.waiting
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
            step.frontier = FrontierPanel(
                kind, TITLES.get(kind, ""), "", ("priority",) * (kind == "priority queue")
            )
        step.reason = Reason("", f"{self.verb} {{cell}}")
        step.remark = f"at line {location.line} of {location.file}."
        if "dead_end" in message:
            a, b = message["dead_end"]
            self.dead_ends.add((a, b))
            step.drawing, step.is_counted = Drawing(marks={(a, b): DEAD_END}), False
            step.reason = Reason(
                "", f"Nothing came of {self.maze.named((a, b))}, so that call returned to {{cell}}."
            )
            step.remark = ""
        elif step.cell in self.dead_ends:
            step.drawing = Drawing(marks={step.cell: VISITED})
        return step


def as_stopped(message: dict[str, Any]) -> Stopped:
    fields = {name: message[name] for name in Stopped._fields if name in message}
    fields["path"] = fields.get("path") and [(x, y) for x, y in fields["path"]]
    return Stopped(Location(*fields.pop("location")), **fields)
