"""The frontiers: a queue, a stack and a priority queue of waiting cells.

Each also keeps the notes that the screen needs, so that a search has only to search.
"""

from collections import deque
from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count
from typing import Any

from mazerun.core.maze.cell_maps import CellDict
from mazerun.core.maze.model import Cell, Maze
from mazerun.core.steps import Entry, Rank, Step


def path_to(goal: Cell, came_from: CellDict | dict[Cell, Cell]) -> list[Cell]:
    """Walk back to the start, which came from itself, and reverse that walk."""
    path = [goal]
    while (before := came_from[path[-1]]) != path[-1]:
        path.append(before)
    return path[::-1]


class Notes:
    """An Entry for each waiting cell, and what has come and gone since the last step.

    They take half of a search's time, so a run that nobody watches turns them off.
    """

    def __init__(self, first: Entry) -> None:
        self.entries = {first.cell: first}
        self.taken = first
        self.removed: list[Entry] = []  # the one that was taken comes first
        self.added: list[Entry] = []
        self.are_kept = self.is_first_step = True
        self.bare_step = Step(first.cell)  # for when they are off. It is used again and again

    def take(self, cell: Cell) -> None:
        self.taken = self.entries.pop(cell)
        self.removed = [self.taken]

    def add(self, cell: Cell, cost: float, estimate: float, rank: Rank) -> None:
        if cell in self.entries:
            self.removed.append(self.entries[cell])
        entry = Entry(cell, self.taken.cell, cost, estimate, rank, self.taken.is_from_goal)
        self.entries[cell] = entry
        self.added.append(entry)

    def step(self, waiting: int) -> Step:
        step = Step(self.taken.cell, self.removed, self.added)
        step.waiting, self.added = waiting, []
        if self.is_first_step:
            step.skip_notes, self.is_first_step = self.turn_off, False
        return step

    def turn_off(self) -> None:
        self.are_kept = False


class Frontier:
    """What the three have in common."""

    cells: deque[Cell] | dict[Cell, Any]  # those that wait

    def __init__(self, maze: Maze, first: Entry) -> None:
        self.maze, self.notes = maze, Notes(first)
        self.taken = first.cell
        self.arrivals = count(1)  # it gives 1, 2, 3 and so on

    def __len__(self) -> int:
        return len(self.cells)

    def step(self) -> Step:
        """The cell that was taken last, and the cells that were added since then."""
        if self.notes.are_kept:
            return self.notes.step(len(self.cells))
        step = self.notes.bare_step
        step.cell, step.waiting = self.taken, len(self.cells)
        return step


class Queue(Frontier):
    """First in, first out."""

    cells: deque[Cell]

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze, Entry(maze.start, maze.start, 0, 0, (0,)))
        self.cells = deque([maze.start])

    def take(self) -> Cell:
        self.taken = self.cells.popleft()
        if self.notes.are_kept:
            self.notes.take(self.taken)
        return self.taken

    def add(self, cell: Cell) -> None:
        self.cells.append(cell)
        if self.notes.are_kept:
            cost = self.notes.taken.cost + self.maze.move_cost(self.taken, cell)
            self.notes.add(cell, cost, 0, (next(self.arrivals),))

    def twin_from(self, goals: list[Cell]) -> "Queue":
        """A second queue that holds the goals. They show with this queue's first step."""
        twin = Queue(self.maze)
        twin.cells, twin.arrivals = deque(goals), self.arrivals
        for goal in goals:
            entry = Entry(goal, goal, 0, 0, (next(self.arrivals),), is_from_goal=True)
            twin.notes.entries[goal] = entry
            self.notes.added.append(entry)
        del twin.notes.entries[self.maze.start]
        return twin


class Stack(Frontier):
    """Last in, first out."""

    cells: dict[Cell, None]  # a dict keeps its order, and can drop a cell from its middle

    def __init__(self, maze: Maze, counts_moves: bool = False) -> None:
        super().__init__(maze, Entry(maze.start, maze.start, 0, 0, (0,)))
        self.cells = {maze.start: None}
        self.counts_moves = counts_moves

    def take(self) -> Cell:
        self.taken, _ = self.cells.popitem()
        if self.notes.are_kept:
            self.notes.take(self.taken)
        return self.taken

    def add(self, cell: Cell) -> None:
        self.cells.pop(cell, None)
        self.cells[cell] = None
        if self.notes.are_kept:
            move = 1 if self.counts_moves else self.maze.move_cost(self.taken, cell)
            self.notes.add(cell, self.notes.taken.cost + move, 0, (-next(self.arrivals),))


class Heap(Frontier):
    """The lowest rank first, and among equals the first added."""

    cells: dict[Cell, Rank]  # the best rank of each

    def __init__(
        self,
        maze: Maze,
        estimate_of: Callable[[Cell], float],
        rank_of: Callable[[float, float], Rank],
    ) -> None:
        start, estimate = maze.start, estimate_of(maze.start)
        rank = rank_of(0, estimate)
        super().__init__(maze, Entry(start, start, 0, estimate, (*rank, 0)))
        self.estimate_of, self.rank_of = estimate_of, rank_of
        self.cells = {start: rank}
        # Tuples are compared item by item: by their ranks, and then by their arrivals.
        self.heap: list[tuple[Any, ...]] = [(*rank, 0, (start, start, 0))]

    def take(self) -> tuple[Cell, Cell, float]:
        """The next cell, the cell that it was reached from, and its cost so far."""
        while True:
            cell, parent, cost = heappop(self.heap)[-1]
            if self.cells.pop(cell, None):  # or else a better item for this cell has left before it
                break
        self.taken = cell
        if self.notes.are_kept:
            self.notes.take(cell)
        return cell, parent, cost

    def add_if_better(self, cell: Cell, parent: Cell, cost: float) -> None:
        """Add a cell, unless it is waiting already with a rank that is as good."""
        estimate = self.estimate_of(cell)
        rank = self.rank_of(cost, estimate)
        if cell in self.cells and self.cells[cell] <= rank:
            return
        self.cells[cell] = rank
        arrival = next(self.arrivals)
        details = arrival, (cell, parent, cost)
        heappush(self.heap, rank + details)
        if self.notes.are_kept:
            self.notes.add(cell, cost, estimate, (*rank, arrival))
