"""What there is to see at one moment of a run. A change to it records what it overwrote."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from mazerun.core.maze import Cell, Heading, Maze, Side
from mazerun.core.run import Result
from mazerun.core.steps import Choice, Drove, Entry, Flooded, Searched, Step, Walked, Yielded

# A cell's mark. They are bits, so that the compact view can merge many cells with `|`.
VISITED, DEAD_END, WAITING, PATH = 1, 2, 4, 8


@dataclass(slots=True)
class Traced:
    """A move of the closing walk along the path. It is shown like a step, but is not one."""

    cell: Cell
    heading: Heading | None
    move: int


@dataclass(slots=True)
class Ended:
    """The last thing shown: the result, and the guest's step that is to blame for it."""

    result: Result
    culprit: Yielded | None


Frame = Step | Traced | Ended


class Moment(NamedTuple):
    """The small part of a scene, which is replaced whole for every frame."""

    frame: Frame | None
    step: Step | None  # the latest, which the panel still shows during the closing walk
    mouse: Cell
    heading: Heading | None = None
    steps: int = 0
    visited: int = 0
    walked: int = 0
    moved_up: tuple[Cell, ...] = ()  # cells that were already waiting when this step added them


Ranked = tuple[float, int, Entry]  # priority, minus the time of arrival, and the entry


class Waiting:
    """A searcher's frontier, rebuilt from its steps, and kept in the order that cells leave."""

    def __init__(self) -> None:
        self._by_cell: dict[Cell, Ranked] = {}
        self._ranked: list[Ranked] = []  # the next to leave is last, where a list is quick

    def __len__(self) -> int:
        return len(self._ranked)

    def __getitem__(self, cell: Cell) -> Ranked | None:
        return self._by_cell.get(cell)

    def __setitem__(self, cell: Cell, ranked: Ranked | None) -> None:
        if old := self._by_cell.pop(cell, None):
            del self._ranked[bisect_left(self._ranked, old)]
        if ranked:
            self._by_cell[cell] = ranked
            insort(self._ranked, ranked)

    def next_to_leave(self, most: int) -> list[Entry]:
        return [entry for _, _, entry in self._ranked[: -most - 1 : -1]]


Overwritten = list[tuple[Any, Any, Any]]  # a store, a key in it, and the value that it had


class Scene:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.goals = set(maze.goals)
        self.now = Moment(None, None, maze.start)
        self.marks = bytearray(maze.width * maze.height)
        self.waiting = Waiting()
        # What a micromouse knows or has drawn.
        self.walls: dict[Side, object] = defaultdict(type(None))
        self.labels: dict[Cell, int | str | None] = defaultdict(type(None))
        self.colours: dict[Cell, str | None] = defaultdict(type(None))
        self._overwritten: Overwritten = []

    def apply(self, frame: Frame) -> Overwritten:
        """Move on by one frame, and return what it takes to undo that."""
        self._overwritten = []
        if isinstance(frame, Traced):
            self._set(self.marks, self.maze.index(frame.cell), PATH)
            self.now = self.now._replace(frame=frame, mouse=frame.cell, heading=frame.heading)
        elif isinstance(frame, Ended):
            step = frame.culprit or self.now.step
            self.now = self.now._replace(frame=frame, step=step)
        elif isinstance(frame, Searched):
            self._search(frame)
        elif isinstance(frame, Drove):
            self._drive(frame)
        else:
            self._walk(frame)
        return self._overwritten

    def undo(self, before: Moment, overwritten: Overwritten) -> None:
        for store, key, value in reversed(overwritten):
            store[key] = value
        self.now = before

    def _search(self, step: Searched) -> None:
        steps = self.now.steps + 1
        self._set(self.waiting, step.cell, None)
        self._set(self.marks, self.maze.index(step.cell), VISITED)
        moved_up: tuple[Cell, ...] = ()
        for arrival, entry in enumerate(step.added, 4 * steps):
            if self.waiting[entry.cell]:
                moved_up += (entry.cell,)
            self._set(self.waiting, entry.cell, (entry.priority, -arrival, entry))
            self._set(self.marks, self.maze.index(entry.cell), WAITING)
        self.now = Moment(step, step, step.cell, None, steps, steps, 0, moved_up)

    def _walk(self, step: Walked | Yielded) -> None:
        now, heading = self.now, None
        if isinstance(step, Walked):
            heading = step.heading
            if step.choice is Choice.RETREAT:
                self._set(self.marks, self.maze.index(now.mouse), DEAD_END)
        if isinstance(step, Flooded):
            self._update(self.walls, dict.fromkeys(step.walls, True))
            self._update(self.labels, step.distances)
        visited = now.visited + self._visit(step.cell)
        self.now = Moment(step, step, step.cell, heading, now.steps + 1, visited, now.steps)

    def _drive(self, step: Drove) -> None:
        now = self.now
        for store, changes in zip((self.walls, self.labels, self.colours), step.drawing):
            self._update(store, changes)
        visited = now.visited + sum(map(self._visit, (self.maze.start, *step.entered)))
        steps, walked = now.steps + step.counts, now.walked + len(step.entered)
        self.now = Moment(step, step, step.cell, step.heading, steps, visited, walked)

    def _visit(self, cell: Cell) -> bool:
        """Mark the cell, and say whether it is new."""
        index = self.maze.index(cell)
        if self.marks[index]:
            return False
        self._set(self.marks, index, VISITED)
        return True

    def _update(self, store: Any, changes: Mapping[Any, Any]) -> None:
        for key, value in changes.items():
            self._set(store, key, value)

    def _set(self, store: Any, key: Any, value: Any) -> None:
        self._overwritten.append((store, key, store[key]))
        store[key] = value
