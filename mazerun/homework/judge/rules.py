"""The rule of each search, as a check on an order of first visits.

Ties may be broken in many right ways, so no order is compared with ours. After each step, the next
cell need only be one that the rule allows.
"""

import math
from collections.abc import Callable, Sequence
from copy import copy
from heapq import heappop, heappush
from typing import Literal, NamedTuple

from mazerun.core.maze.distances import (
    Measure,
    chebyshev,
    distance_to_nearest,
    manhattan,
    octile,
    straight_line,
)
from mazerun.core.maze.model import Cell, Maze

SEARCHES = ("bfs", "dfs", "greedy", "dijkstra", "astar")
SLACK = 0.02  # some books break ties by making the estimate a thousandth larger
MOST_GUESSES = 2000  # at what was taken; past that, a solver gets the benefit of the doubt
LEAST_WORK, WORK_A_CELL = 200_000, 10  # likewise: the cells that those guesses may look at

ESTIMATES: dict[str, Measure] = {
    "Manhattan": manhattan,
    "straight-line": straight_line,
    "Chebyshev": chebyshev,
    "octile": octile,
    "rounded-down straight-line": lambda dx, dy: int(straight_line(dx, dy)),
    "rounded straight-line": lambda dx, dy: round(straight_line(dx, dy)),
    "rounded-up straight-line": lambda dx, dy: math.ceil(straight_line(dx, dy)),
    "10-and-14 octile": lambda dx, dy: max(abs(dx), abs(dy)) + 0.4 * min(abs(dx), abs(dy)),
}


class Variant(NamedTuple):
    """One way to take a solver's steps for a search."""

    search: str
    key: Callable[[float, float, Cell], float] | None = None  # of cost, estimate and cell
    estimate: str = "Manhattan"
    counts_mud: bool = True
    marks_early: bool = False  # a waiting cell keeps its first place, and its first cost
    toward: Literal["goal", "start", "swapped goal"] = "goal"  # what its estimate measures to
    shows_added: bool = False  # its steps are the cells that it adds, not those that it takes


AS_TAKEN = [
    Variant("bfs", lambda cost, estimate, cell: cost, counts_mud=False),
    Variant("dfs"),
    Variant("dfs", marks_early=True),
    *(Variant("greedy", lambda cost, estimate, cell: estimate, name) for name in ESTIMATES),
    Variant("dijkstra", lambda cost, estimate, cell: cost),
    *(Variant("astar", lambda cost, estimate, cell: cost + estimate, name) for name in ESTIMATES),
]
VARIANTS = [*AS_TAKEN, *(variant._replace(shows_added=True) for variant in AS_TAKEN)]


class Progress:
    """What has been taken and what waits, and so what a rule allows next."""

    def __init__(self, maze: Maze, variant: Variant) -> None:
        self.maze, self.variant = maze, variant
        targets = maze.goals
        if variant.toward == "start":
            targets = [maze.start]
        elif variant.toward == "swapped goal":
            targets = [(y, x) for x, y in maze.goals]
        self.estimate = distance_to_nearest(targets, ESTIMATES[variant.estimate])
        self.cost: dict[Cell, float] = {maze.start: 0}  # the least through taken cells
        self.waiting: dict[Cell, float] = {maze.start: 0}  # and its key
        self._heap: list[tuple[float, Cell]] = []
        self._groups: list[list[Cell]] = []  # without a key: what each take put on the stack
        self.take(maze.start)

    def take(self, cell: Cell) -> None:
        del self.waiting[cell]
        variant, group = self.variant, []
        for neighbor in self.maze.neighbors(cell):
            is_new = neighbor not in self.cost
            if is_new or (neighbor in self.waiting and not variant.marks_early):
                group.append(neighbor)
                cost = self.cost[cell] + (self.maze.cost(neighbor) if variant.counts_mud else 1)
                if is_new or cost < self.cost[neighbor]:
                    key = variant.key(cost, self.estimate(neighbor), neighbor) if variant.key else 0
                    self.cost[neighbor], self.waiting[neighbor] = cost, key
                    heappush(self._heap, (key, neighbor))
        if not variant.key:
            self._groups.append(group)

    def best(self) -> Cell:
        """One of the cells that the rule allows. Some must be waiting."""
        if self.variant.key:
            while self._heap[0][1] not in self.waiting:
                heappop(self._heap)
            return self._heap[0][1]
        while not (group := [cell for cell in self._groups[-1] if cell in self.waiting]):
            self._groups.pop()
        return group[0]

    def allows(self, cell: Cell) -> bool:
        if cell not in self.waiting:
            return False
        best = self.best()
        if self.variant.key:
            return self.waiting[cell] <= self.waiting[best] + SLACK
        return cell in self._groups[-1]

    def would_add(self, cell: Cell) -> set[Cell]:
        return {neighbor for neighbor in self.maze.neighbors(cell) if neighbor not in self.cost}

    def fork(self) -> "Progress":
        twin = copy(self)
        twin.cost, twin.waiting = dict(self.cost), dict(self.waiting)
        twin._heap, twin._groups = self._heap[:], self._groups[:]
        return twin


class Breach(NamedTuple):
    place: int  # in the order of first visits
    progress: Progress  # just before it


def first_visits(maze: Maze, cells: Sequence[Cell]) -> list[Cell]:
    """Up to the first goal, since a search may stop there, run on, or go round it."""
    order, goals = list(dict.fromkeys([maze.start, *cells])), maze.goal_set()
    return order[: next((n + 1 for n, cell in enumerate(order) if cell in goals), len(order))]


def breach(maze: Maze, order: list[Cell], variant: Variant) -> Breach | None:
    """The first visit that this variant cannot explain, if there is one."""
    return (breach_as_added if variant.shows_added else breach_as_taken)(maze, order, variant)


def breach_as_taken(maze: Maze, order: list[Cell], variant: Variant) -> Breach | None:
    progress = Progress(maze, variant)
    for place in range(1, len(order)):
        cell = order[place]
        is_sighting = place == len(order) - 1 and cell in maze.goals
        # With nothing left to take, a search may go through the cells that it cannot reach.
        if not progress.waiting or (is_sighting and cell in maze.neighbors(order[place - 1])):
            break
        if not progress.allows(cell):
            return Breach(place, progress)
        progress.take(cell)
    return None


def breach_as_added(maze: Maze, order: list[Cell], variant: Variant) -> Breach | None:
    """Look for takes that obey the rule, and that add the cells in this order."""

    def explained(added: set[Cell], first: int) -> int:
        shown = order[first : first + len(added)]
        return first + next((n for n, cell in enumerate(shown) if cell not in added), len(shown))

    progress = Progress(maze, variant)
    furthest = Breach(explained(set(progress.waiting), 1), progress.fork())
    guesses = [progress] if furthest.place == min(len(progress.cost), len(order)) else []
    forks, work_left = 0, LEAST_WORK + WORK_A_CELL * len(order)
    while guesses and furthest.place < len(order):
        progress = guesses.pop()
        work_left -= len(progress.waiting)
        if not progress.waiting or forks > MOST_GUESSES or work_left < 0:
            return None
        allowed = [cell for cell in progress.waiting if progress.allows(cell)]
        silent = [cell for cell in allowed if not progress.would_add(cell)]
        fitting = []
        # By a key, to take a cell that adds nothing can never spoil a later choice.
        for cell in silent[:1] if silent and variant.key else allowed:
            added, first = progress.would_add(cell), len(progress.cost)
            place = explained(added, first)
            if place == first + len(added):
                fitting.append(cell)
            if place > furthest.place:
                furthest = Breach(place, furthest.progress)
        if len(fitting) > 1:
            forks += 1
            work_left -= len(fitting) * len(progress.cost)
        for cell in fitting:
            guesses.append(progress if cell == fitting[-1] else progress.fork())
            guesses[-1].take(cell)
    return furthest if furthest.place < len(order) else None


def likeness(maze: Maze, cells: Sequence[Cell]) -> list[str]:
    """The searches whose rule allows these takes."""
    order = first_visits(maze, cells)
    return [
        search
        for search in SEARCHES
        if any(not breach(maze, order, r) for r in AS_TAKEN if r.search == search)
    ]
