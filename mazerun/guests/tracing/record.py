"""The record of a program's run. It is plain data, so deciding on it needs no process."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from mazerun.core.maze.model import Cell, Maze
from mazerun.guests.tracing.frontier import FrontierLog
from mazerun.guests.tracing.sites import Site
from mazerun.guests.tracing.values import CellSource, Rows

Pair = tuple[int, int]  # two integers, which may be a cell in either order
OFF_THE_GRID = object()


@dataclass(eq=False)
class SeenGrid:
    name: str
    rows: Rows
    maze: Maze | None = None  # where we know what it means

    def __getitem__(self, cell: Cell) -> Any:
        x, y = cell
        inside = 0 <= y < len(self.rows) and 0 <= x < len(self.rows[y])
        return self.rows[y][x] if inside else OFF_THE_GRID

    @cached_property
    def counts(self) -> Counter[Any]:
        counts: Counter[Any] = Counter()
        for row in self.rows:
            counts.update(row)
        return counts


def grid_of(maze: Maze, name: str) -> SeenGrid:
    rows = (maze.costs[left : left + maze.width] for left in range(0, len(maze.costs), maze.width))
    return SeenGrid(name, tuple(map(tuple, rows)), maze)


@dataclass(eq=False)
class Track:
    """What one site saw during one search, if it was one. Each time it was passed is a *hit*."""

    site: Site
    began: int  # by a clock that all tracks share
    ended: int = 0
    hits: int = 0
    readings: dict[CellSource, list[Pair]] = field(default_factory=dict)  # a pair for each hit
    grids: list[SeenGrid] = field(default_factory=list)  # as they were at the first hit
    goal_candidates: dict[Pair, bool] = field(default_factory=dict)  # one of them may be the goal
    is_cut_short: bool = False  # another was the search, so this one was followed no further
    takes: bool = False  # whether a container shrank here
    frontier: FrontierLog | None = None
    depths: list[int] = field(default_factory=list)  # of each hit, in a recursion
    restarts: set[int] = field(default_factory=set)  # the hits with which it began again
    ran_dry: bool = False  # whether its loop ended because a container was empty
    results: list[Any] = field(default_factory=list)  # the values that it left; one may be a path

    @property
    def is_pop_or_recursion(self) -> bool:
        """A pop or a recursive call is a visit for sure. Any other site is a guess."""
        return self.takes or self.site.recurses

    def went_further(self) -> list[bool]:
        """For each hit, whether more cells came of it. A look at a wall is no visit."""
        if self.depths:
            return [*(b > a for a, b in zip(self.depths, self.depths[1:])), False]
        if self.takes and self.frontier:
            sizes = [*self.frontier.sizes, -1]
            return [
                hit + 1 not in self.restarts and sizes[hit + 1] >= sizes[hit]
                for hit in range(self.hits)
            ]
        return [True] * self.hits
