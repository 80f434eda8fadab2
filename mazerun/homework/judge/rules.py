"""The rule of each search, as a check on an order of first visits.

Ties may be broken in many right ways, so no order is compared with ours. After each step, the next
cell need only be one that the rule allows.
"""

import math
from collections.abc import Callable, Sequence
from copy import copy
from heapq import heappop, heappush
from itertools import takewhile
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
DIAGONAL_SLACK = 0.3  # and some take 1.4 for √2, move after move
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
        group = []
        for neighbor in self.maze.neighbors(cell):
            is_new = neighbor not in self.cost
            if is_new or (neighbor in self.waiting and not self.variant.marks_early):
                group.append(neighbor)
                move = self.maze.move_cost(cell, neighbor) if self.variant.counts_mud else 1
                if is_new or self.cost[cell] + move < self.cost[neighbor]:
                    self._add(neighbor, self.cost[cell] + move)
        if not self.variant.key:
            self._groups.append(group)

    def _add(self, cell: Cell, cost: float) -> None:
        key = self.variant.key(cost, self.estimate(cell), cell) if self.variant.key else 0
        self.cost[cell], self.waiting[cell] = cost, key
        heappush(self._heap, (key, cell))

    def best(self) -> Cell:
        """One of the cells that the rule allows. Some must be waiting."""
        if self.variant.key:
            while self._heap[0][1] not in self.waiting:
                heappop(self._heap)
            return self._heap[0][1]
        while True:
            for cell in self._groups[-1]:
                if cell in self.waiting:
                    return cell
            self._groups.pop()

    def allows(self, cell: Cell) -> bool:
        if cell not in self.waiting:
            return False
        best = self.best()
        if self.variant.key:
            return self.waiting[cell] <= self.waiting[best] + (
                DIAGONAL_SLACK if self.maze.diagonal else SLACK
            )
        return cell in self._groups[-1]

    def would_add(self, cell: Cell) -> set[Cell]:
        return {neighbor for neighbor in self.maze.neighbors(cell) if neighbor not in self.cost}

    def fork(self) -> "Progress":
        twin = copy(self)
        twin.cost, twin.waiting = dict(self.cost), dict(self.waiting)
        twin._heap, twin._groups = self._heap[:], self._groups[:]
        return twin


def least_cost(maze: Maze) -> float | None:
    """Of a path to a goal, with whatever moves the maze has."""
    progress = Progress(maze, *variants_of("dijkstra", AS_TAKEN))
    goals, cell = maze.goal_set(), maze.start
    while cell not in goals:
        if not progress.waiting:
            return None
        progress.take(cell := progress.best())
    return progress.cost[cell]


def first_visits(maze: Maze, cells: Sequence[Cell]) -> list[Cell]:
    """Up to the first goal, since a search may stop there, run on, or go round it."""
    order, goals = list(dict.fromkeys([maze.start, *cells])), maze.goal_set()
    for place, cell in enumerate(order):
        if cell in goals:
            return order[: place + 1]
    return order


def breach(maze: Maze, order: list[Cell], variant: Variant) -> int | None:
    """The place of the first visit that this variant cannot explain, if there is one."""
    if variant.shows_added:
        return breach_as_added(maze, order, variant)
    return breach_as_taken(maze, order, variant)


def breach_as_taken(maze: Maze, order: list[Cell], variant: Variant) -> int | None:
    if len(order) > 1 and order[-1] in maze.goals and order[-1] in maze.neighbors(order[-2]):
        order = order[:-1]  # a search may stop as soon as it sees the goal
    progress = Progress(maze, variant)
    for place in range(1, len(order)):
        if not progress.waiting:
            return None  # it may go on through the cells that it cannot reach
        if not progress.allows(order[place]):
            return place
        progress.take(order[place])
    return None


def breach_as_added(maze: Maze, order: list[Cell], variant: Variant) -> int | None:
    """We do not see its takes, so we look for some that obey the rule and add these cells."""
    progress = Progress(maze, variant)
    explained = 1 + count_shown(set(progress.waiting), order, 1)
    guesses = [progress] if explained == len(progress.cost) else []
    forks, work_left = 0, LEAST_WORK + WORK_A_CELL * len(order)
    while guesses and explained < len(order):
        progress = guesses.pop()
        work_left -= len(progress.waiting)
        if not progress.waiting or forks > MOST_GUESSES or work_left < 0:
            return None
        fitting = []
        for cell in takes_worth_trying(progress):
            added, added_before = progress.would_add(cell), len(progress.cost)
            shown = count_shown(added, order, added_before)
            explained = max(explained, added_before + shown)
            if shown == len(added):
                fitting.append(cell)
        if len(fitting) > 1:
            forks += 1
            work_left -= len(fitting) * len(progress.cost)
        for cell in fitting:
            guess = progress if cell == fitting[-1] else progress.fork()
            guess.take(cell)
            guesses.append(guess)
    return explained if explained < len(order) else None


def takes_worth_trying(progress: Progress) -> list[Cell]:
    allowed = [cell for cell in progress.waiting if progress.allows(cell)]
    for cell in allowed:
        if progress.variant.key and not progress.would_add(cell):
            return [cell]  # by a key, to take a cell that adds nothing spoils no later choice
    return allowed


def count_shown(added: set[Cell], order: list[Cell], place: int) -> int:
    """How many of the added cells come next in the order, from this place on."""
    following = order[place : place + len(added)]
    return len(list(takewhile(lambda cell: cell in added, following)))


def variants_of(search: str | None, variants: list[Variant]) -> list[Variant]:
    return [variant for variant in variants if variant.search == search]


def likeness(maze: Maze, cells: Sequence[Cell]) -> list[str]:
    """The searches whose rule allows these takes."""
    order, like = first_visits(maze, cells), []
    for search in SEARCHES:
        if search == "dijkstra" and not has_mud(maze):
            obeys = "bfs" in like  # without mud the two have one rule
        else:
            obeys = any(not breach(maze, order, each) for each in variants_of(search, AS_TAKEN))
        if obeys:
            like.append(search)
    return like


def has_mud(maze: Maze) -> bool:
    return max(maze.costs) > 1
