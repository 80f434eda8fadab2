"""The record of a program's run. It is plain data, so deciding on it needs no process."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from mazerun.core.maze.model import Cell, Maze
from mazerun.homework.reading import Failure
from mazerun.homework.record.addresses import Address, CellSource, Pair
from mazerun.homework.record.frontier_log import FrontierLog
from mazerun.homework.record.grids import Rows
from mazerun.homework.record.samples import Sample
from mazerun.homework.source.sites import Site, SiteKey

OFF_THE_GRID = object()


@dataclass(eq=False)
class SeenGrid:
    """A copy of one of the program's grids."""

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

    def cells(self) -> list[Cell]:
        return [(x, y) for y, row in enumerate(self.rows) for x in range(len(row))]

    def cells_with(self, symbols: set[Any]) -> list[Cell]:
        if not symbols:
            return []
        rows = enumerate(self.rows)
        return [(x, y) for y, row in rows for x, symbol in enumerate(row) if symbol in symbols]


def grid_of(maze: Maze, name: str) -> SeenGrid:
    rows = (maze.costs[left : left + maze.width] for left in range(0, len(maze.costs), maze.width))
    return SeenGrid(name, tuple(map(tuple, rows)), maze)


class Binding(NamedTuple):
    """What a first run has taught us of a search, so that later runs need no guessing."""

    site: SiteKey
    source: CellSource
    row_first: bool
    origin: int = 0  # 1 where cells are counted from 1
    # The rest is for a script.
    later_sites: frozenset[SiteKey] = frozenset()  # of its other searches, where a run may stop
    own_maze: Maze | None = None
    grid_name: str = ""
    wall_example: Cell | None = None  # cells of its own maze, which give us its symbols
    floor_example: Cell | None = None
    returns_needed: int | None = None  # if its answer is a returned value: until that is known
    plants_early: bool = True  # as soon as its grid is made, or else when its search begins


class Hints(NamedTuple):
    """What the user's flags have settled, or what we know already."""

    file: str = ""
    line: int | None = None
    cell: str | None = None
    grid: str | SeenGrid | None = None
    wall: str | None = None
    goals: tuple[str, ...] = ()
    max_steps: int | None = None
    binding: Binding | None = None


class Return(NamedTuple):
    """A function of the program that has returned: the search's own, or one of its callers."""

    value: Any
    variables: dict[str, Any]
    file: str
    line: int
    caller: tuple[str, int]  # its file and line
    clock: int


@dataclass(eq=False)
class Track:
    """What one site saw during one search, if it was one. Each time it was passed is a *hit*."""

    site: Site
    began: int  # by a clock that all tracks share
    ended: int = 0
    hits: int = 0
    pairs: dict[CellSource, list[Pair]] = field(default_factory=dict)  # one for each hit
    grids: list[SeenGrid] = field(default_factory=list)  # as they were at the first hit
    depths: list[int] = field(default_factory=list)  # of each hit, in a recursion
    last_hit: int = 0
    goal_candidates: list[tuple[Address, Address, Pair]] = field(default_factory=list)
    is_cut_short: bool = False  # another was the search, so this one was followed no further
    takes: bool = False  # whether a container shrank here
    frontier: FrontierLog | None = None
    calls: int = 1  # of its function. Some take only one cell each time
    restarts: set[int] = field(default_factory=set)  # the hits with which it began again
    ran_dry: bool = False  # whether its loop ended because a container was empty
    is_unfinished: bool = False  # it is the search, but went on for longer than we followed it
    is_over: bool = False  # whether its loop or its first call has ended
    returns: list[Return] = field(default_factory=list)  # the innermost first

    @property
    def is_pop_or_recursion(self) -> bool:
        """A pop or a recursive call is a visit for sure. Any other site is a guess."""
        return self.takes or self.site.recurses

    def went_further(self) -> list[bool]:
        """For each hit, whether more cells came of it. A look at a wall is not a visit."""
        if self.depths:
            return [*(b > a for a, b in zip(self.depths, self.depths[1:])), False]
        if self.takes and self.frontier:
            sizes = [*self.frontier.sizes, -1, -1]
            return [
                hit + 1 not in self.restarts and sizes[hit + 1] >= sizes[hit]
                for hit in range(self.hits)
            ]
        return [True] * self.hits


class Record(NamedTuple):
    """All that was written down of one run of a script."""

    file: str
    hints: Hints
    tracks: list[Track]
    samples: list[Sample]
    printed: list[tuple[int, bytes]]  # each with the clock at which it came
    variables: dict[str, Any]  # its globals at the end
    failure: Failure | None
    stuck_with: list[Any]  # the values in its open calls, if it hung
    cell_error: str  # why --cell could not be read

    def printed_between(self, first: int, end: float) -> str:
        writes = [data for clock, data in self.printed if first <= clock < end]
        return b"".join(writes).decode(errors="replace")
