"""What there is to see at one moment of a run, and how a step changes that and is undone."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import Any

from mazerun.core.maze.model import Cell, Heading, Maze, Side
from mazerun.core.steps import Entry, Rank, Step

MOST_DETAILED_CELLS = 250_000  # the details take 200 bytes a cell


@dataclass(slots=True)
class Frame:
    """A step, and the tally after it."""

    step: Step
    steps: int = 0
    visited: int = 0
    walked: int = 0


class Waiting:
    """A solver's waiting entries, rebuilt from its steps."""

    def __init__(self, maze: Maze) -> None:
        self._width = maze.width
        self._entries: dict[Rank, Entry] = {}
        self._heap: list[Rank] = []  # it keeps ranks that have left, until they come to the top
        self._new: list[Rank] = []  # not in the heap yet: in a hurry most leave before a look
        self.copies = bytearray(maze.width * maze.height)  # of each cell, modulo 256

    def __len__(self) -> int:
        return len(self._entries)

    def change(self, removed: Sequence[Entry], added: Sequence[Entry]) -> None:
        copies, width = self.copies, self._width
        for entry in removed:
            if self._entries.pop(entry.rank, None):  # the start may never have been added
                x, y = entry.cell
                index = y * width + x
                copies[index] = copies[index] - 1 & 255
        for entry in added:
            self._entries[entry.rank] = entry
            self._new.append(entry.rank)
            x, y = entry.cell
            index = y * width + x
            copies[index] = copies[index] + 1 & 255

    def next_to_leave(self, most: int) -> list[Entry]:
        for rank in filter(self._entries.__contains__, self._new):
            heappush(self._heap, rank)
        self._new.clear()
        found: dict[Rank, Entry] = {}
        while self._heap and len(found) < most:
            if (rank := heappop(self._heap)) in self._entries:
                found[rank] = self._entries[rank]
        for rank in found:
            heappush(self._heap, rank)
        return list(found.values())

    def by_arrival(self) -> list[Entry]:
        """The oldest first. A rank ends with the time of arrival, or with minus that."""
        return sorted(self._entries.values(), key=lambda entry: abs(entry.rank[-1]))


Overwritten = list[tuple[Any, Any, Any]]  # a store, a key in it, and the value that it had


class Scene:
    def __init__(self, maze: Maze, order: Sequence[int] = ()) -> None:
        """`order` is the Run's, and may already have visits that are still to be shown."""
        self.maze, self.goals, self.order = maze, maze.goal_set(), order
        self.now = Frame(Step(maze.start, is_counted=False))
        self.marks = bytearray(maze.width * maze.height)
        self.waiting = Waiting(maze)
        self.path: list[Cell] = []  # once it is known; its cells are marked as they are walked
        self.path_places: dict[Cell, int] = {}
        # For each cell, how it was reached.
        self.has_details = len(self.marks) <= MOST_DETAILED_CELLS
        self.entries: dict[Cell, Entry | None] = defaultdict(type(None))
        self.meeting: dict[Cell, bool] = defaultdict(bool)
        # What a micromouse knows or has drawn.
        self.walls: dict[Side, object] = defaultdict(type(None))
        self.labels: dict[Cell, int | str | None] = defaultdict(type(None))
        self.colours: dict[Cell, str | None] = defaultdict(type(None))

    @property
    def mouse(self) -> Cell:
        return self.now.step.cell

    @property
    def heading(self) -> Heading | None:
        return self.now.step.heading

    def order_of(self, cell: Cell) -> int:
        """Which visit it was, or 0 if it has had none yet."""
        order = self.order[self.maze.index(cell)]
        return order if order <= self.now.visited else 0

    def apply(self, frame: Frame) -> Overwritten:
        """Move on by one frame, and return what it takes to undo that."""
        step, marks, width = frame.step, self.marks, self.maze.width
        overwritten: Overwritten = []
        if step.begins_round:
            self._wipe_marks(overwritten)
        if step.is_counted:
            for x, y in (self.maze.start, *step.entered) if step.entered else (step.cell,):
                if not marks[index := y * width + x]:
                    overwritten.append((marks, index, 0))
                    marks[index] = step.mark
        self.waiting.change(step.removed, step.added)
        if self.has_details:
            self._note_details(frame, overwritten)
        if drawing := step.drawing:
            indexed = {y * width + x: mark for (x, y), mark in drawing.marks.items()}
            layers: Any = drawing.walls, drawing.labels, drawing.colours, indexed, drawing.meeting
            stores: Any = self.walls, self.labels, self.colours, marks, self.meeting
            for store, changes in zip(stores, layers):
                for key, value in changes.items():
                    overwritten.append((store, key, store[key]))
                    store[key] = value
        self.now = frame
        return overwritten

    def _wipe_marks(self, overwritten: Overwritten) -> None:
        for index, mark in enumerate(self.marks):
            if mark:
                overwritten.append((self.marks, index, mark))
                self.marks[index] = 0

    def _note_details(self, frame: Frame, overwritten: Overwritten) -> None:
        step = frame.step
        # A visited cell keeps the entry that it was taken with, unless a new round has wiped it.
        marks, index = self.marks, self.maze.index
        entries = [e for e in step.added if not marks[index(e.cell)] or e.cell == step.cell]
        if frame.visited > self.now.visited:
            if step.entered:
                entries.append(Entry(step.cell, self.mouse, 0, 0, ()))
            elif step.removed and not self.entries[step.cell] and step.removed[0].cell == step.cell:
                entries.append(step.removed[0])  # the start
        for entry in entries:
            overwritten.append((self.entries, entry.cell, self.entries[entry.cell]))
            self.entries[entry.cell] = entry

    def undo(self, before: Frame, overwritten: Overwritten) -> None:
        for store, key, value in reversed(overwritten):
            store[key] = value
        step = self.now.step
        if step.begins_round:
            self.waiting.change(step.added, ())  # nothing waits between two rounds
        else:
            self.waiting.change(step.added, step.removed)
        self.now = before


def empty_scene(maze: Maze) -> Scene:
    """A scene with no mouse in it."""
    scene = Scene(maze)
    scene.now.step.cell = -1, -1
    return scene
