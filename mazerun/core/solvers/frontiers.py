"""The frontiers: a queue, a stack and a priority queue of waiting cells.

Each keeps the notes that the screen needs, so that a search has only to search. They are called
millions of times, so they are written for speed, and are not the place to begin reading.
"""

from collections import deque
from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import Any

from mazerun.core.maze.cell_maps import CellDict
from mazerun.core.maze.model import Cell, Maze
from mazerun.core.steps import Entry, Rank, Step

Item = tuple[Any, ...]  # in a Heap: a rank, an arrival, and then (cell, parent, cost)
new_tuple = tuple.__new__  # it makes an Entry in a third of the time that Entry() takes


def path_to(goal: Cell, came_from: CellDict | dict[Cell, Cell]) -> list[Cell]:
    """Walk back to the start, which came from itself, and reverse that walk."""
    path = [goal]
    while (before := came_from[path[-1]]) != path[-1]:
        path.append(before)
    return path[::-1]


class SearchStep(Step):
    """A Step that is quick to make, because it leaves all else to the defaults in its class."""

    def __init__(self, cell: Cell, removed: list[Entry], added: list[Entry], waiting: int) -> None:
        self.cell, self.removed, self.added, self.waiting = cell, removed, added, waiting


class Notes:
    """An Entry for each waiting cell, and what has come and gone since the last step.

    They take half of a search's time, so a run that nobody watches turns them off.
    """

    def __init__(self, first: Entry, arrivals: Iterator[int]) -> None:
        self.entries = {first.cell: first}
        self.arrivals = arrivals
        self.removed: list[Entry] = []  # the one that was taken comes first
        self.added: list[Entry] = []
        self.are_kept = True
        self.is_first_step = True

    def take(self, cell: Cell) -> None:
        self.removed = [self.entries.pop(cell)]

    def add(self, cell: Cell, cost: float, estimate: float, rank: Rank) -> None:
        taken, entries = self.removed[0], self.entries
        if cell in entries:
            self.removed.append(entries[cell])
        entry = entries[cell] = new_tuple(Entry, (cell, taken[0], cost, estimate, rank, taken[5]))
        self.added.append(entry)


class Frontier:
    """What the three have in common. Each is also a container, whose length is quick to ask."""

    __slots__ = ()
    __len__: Callable[[], int]
    _maze: Maze
    _notes: Notes
    _bare_step: SearchStep  # for when there are no notes; it is used again and again

    def begin(self, maze: Maze, first: Entry, arrivals: Iterator[int]) -> None:
        bare_step = SearchStep(first.cell, [], [], 0)
        self._maze, self._notes, self._bare_step = maze, Notes(first, arrivals), bare_step  # type: ignore[misc]

    def step(self) -> Step:
        """The cell that was taken last, and the cells that were added since then."""
        notes, step = self._notes, self._bare_step
        if not notes.are_kept:
            step.waiting = len(self)
            return step
        step = SearchStep(step.cell, notes.removed, notes.added, len(self))
        notes.added = []
        if notes.is_first_step:
            notes.is_first_step, step.skip_notes = False, self.skip_notes
        return step

    def skip_notes(self) -> None:
        self._notes.are_kept = False


class Queue(deque[Cell], Frontier):
    """First in, first out."""

    def __init__(self, maze: Maze) -> None:
        super().__init__([maze.start])
        self.begin(maze, Entry(maze.start, maze.start, 0, 0, (0,)), count(1))

    def take(self) -> Cell:
        cell = self._bare_step.cell = self.popleft()
        if self._notes.are_kept:
            self._notes.take(cell)
        return cell

    def add(self, cell: Cell) -> None:
        self.append(cell)
        notes = self._notes
        taken = notes.removed[0]
        notes.add(cell, taken[2] + self._maze.move_cost(taken[0], cell), 0, (next(notes.arrivals),))

    def skip_notes(self) -> None:
        super().skip_notes()
        vars(self)["add"] = self.append

    def twin_from(self, goals: list[Cell]) -> "Queue":
        """A second queue that holds the goals. They show with this queue's first step."""
        twin, notes = Queue(self._maze), self._notes
        twin.clear()
        twin.extend(goals)
        entries = [Entry(goal, goal, 0, 0, (next(notes.arrivals),), True) for goal in goals]
        twin._notes.entries, twin._notes.arrivals = dict(zip(goals, entries)), notes.arrivals
        notes.added += entries
        return twin


class Stack(dict[Cell, None], Frontier):
    """Last in, first out. A dict keeps its order, and can drop a cell from its middle."""

    def __init__(self, maze: Maze, counts_moves: bool = False) -> None:
        super().__init__({maze.start: None})
        self.begin(maze, Entry(maze.start, maze.start, 0, 0, (0,)), count(-1, -1))
        self._counts_moves = counts_moves

    def take(self) -> Cell:
        cell = self._bare_step.cell = self.popitem()[0]
        if self._notes.are_kept:
            self._notes.take(cell)
        return cell

    def add(self, cell: Cell) -> None:
        self.pop(cell, None)
        self[cell] = None
        notes = self._notes
        if notes.are_kept:
            taken = notes.removed[0]
            cost = 1 if self._counts_moves else self._maze.move_cost(taken[0], cell)
            notes.add(cell, taken[2] + cost, 0, (next(notes.arrivals),))


class Heap(dict[Cell, Item], Frontier):
    """The lowest rank first, and among equals the first added. The dict has each cell's best."""

    __slots__ = ("_arrival", "_bare_step", "_estimate_of", "_heap", "_maze", "_notes", "_rank_of")

    def __init__(
        self,
        maze: Maze,
        estimate_of: Callable[[Cell], float],
        rank_of: Callable[[float, float], Rank],
    ) -> None:
        start, estimate = maze.start, estimate_of(maze.start)
        rank = (*rank_of(0, estimate), 0)
        super().__init__({start: (*rank, (start, start, 0))})
        self.begin(maze, Entry(start, start, 0, estimate, rank), count())
        self._estimate_of, self._rank_of = estimate_of, rank_of
        self._heap, self._arrival = list(self.values()), 0

    def take(self) -> tuple[Cell, Cell, float]:
        """The next cell, the cell that it was reached from, and its cost so far."""
        while True:
            taken: tuple[Cell, Cell, float] = heappop(self._heap)[-1]
            cell = taken[0]
            if self.pop(cell, None):  # or else a better item for this cell has left before it
                break
        self._bare_step.cell = cell
        if self._notes.are_kept:
            self._notes.take(cell)
        return taken

    def add_if_better(self, cell: Cell, parent: Cell, cost: float) -> None:
        """Add a cell, unless it is waiting already with a rank that is as good."""
        estimate = self._estimate_of(cell)
        self._arrival += 1
        item: Item = self._rank_of(cost, estimate) + (self._arrival, (cell, parent, cost))  # noqa: RUF005
        best = self.setdefault(cell, item)
        if best is not item:
            if best < item:
                return
            self[cell] = item
        heappush(self._heap, item)
        if self._notes.are_kept:
            self._notes.add(cell, cost, estimate, item[:-1])
