"""The record of a program's run. It has all that may be a search, with nothing chosen."""

from array import array
from bisect import bisect_right
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

from mazerun.core.maze.model import Cell, Maze
from mazerun.homework.reading import Failure, SearchKey
from mazerun.homework.record.addresses import Address, CellSource, Pair
from mazerun.homework.record.frontier_log import FrontierLog
from mazerun.homework.record.grids import SeenGrid
from mazerun.homework.record.samples import Sample
from mazerun.homework.source.sites import Site, SiteKey


class Binding(NamedTuple):
    """What a first run has taught us of a search, so that later runs need no guessing."""

    site: SiteKey
    source: CellSource
    row_first: bool
    origin: int = 0  # 1 where cells are counted from 1
    # The rest is for a script.
    earlier_runs: int = 0  # of its site, which are other searches
    later_sites: frozenset[SiteKey] = frozenset()  # of its other searches, where a run may stop
    own_maze: Maze | None = None
    grid_name: str = ""
    examples: tuple[tuple[int, Cell], ...] = ()  # for each cost, a cell that has its symbol
    enough_pauses: int | None = None  # in a row, after which only an animation is left
    ends_by_waiting: bool = False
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
    wanted: SearchKey | None = None  # among its searches
    is_shown: bool = True  # or else nobody will look at its frontier


Stack = tuple[tuple[str, int], ...]  # the file and line of the nearest calls that led to a print


class PrintedLine(NamedTuple):
    text: str  # with its line break, unless it is the last and has none
    began: int  # by the clock of the tracks
    ended: int
    ended_by: Stack
    stacks: tuple[Stack, ...]  # of all that wrote on it
    number: int  # from 0. Only the latest lines are kept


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
    review_at: int  # the hits at which it is asked whether to follow it further
    earlier_runs: int = 0  # of its site
    callers: tuple[str, ...] = ()  # the names of its function and of those that called it
    ended: int = 0
    hits: int = 0
    pairs: dict[CellSource, list[Pair]] = field(default_factory=dict)  # one for each hit
    grids: list[SeenGrid] = field(default_factory=list)  # as they were at the first hit
    depths: list[int] = field(default_factory=list)  # of each hit, in a recursion
    clocks: "array[int]" = field(default_factory=lambda: array("q"))  # of each hit
    goal_candidates: list[tuple[Address, Address, Pair]] = field(default_factory=list)
    is_dropped: bool = False  # another was the search, so this one was followed no further
    takes: bool = False  # whether a container shrank here
    frontier: FrontierLog | None = None
    calls: int = 1  # of its function. Some take only one cell each time
    restarts: set[int] = field(default_factory=set)  # the hits with which it began again
    ran_dry: bool = False  # whether its loop ended because a container was empty
    is_unfinished: bool = False  # it is the search, but went on for longer than we followed it
    is_over: bool = False  # whether its loop or its first call has ended
    returns: list[Return] = field(default_factory=list)  # the innermost first

    @property
    def last_hit(self) -> int:
        return self.clocks[-1] if self.clocks else 0

    def hits_by(self, clock: int) -> int:
        return bisect_right(self.clocks, clock)

    @property
    def key(self) -> SearchKey:
        return self.site.key, self.earlier_runs

    @property
    def is_pop_or_recursion(self) -> bool:
        """A pop or a recursive call is a visit for sure. Any other site is a guess."""
        return self.takes or self.site.recurses

    @property
    def result(self) -> Any:
        """What its own function returned."""
        return self.returns[0].value if self.returns else None

    def is_still_at(self, pairs: dict[CellSource, Pair]) -> bool:
        return self.hits > 0 and all(self.pairs[source][-1] == pairs[source] for source in pairs)

    def went_further(self) -> list[bool]:
        """For each hit, whether more cells came of it. A look at a wall is not a visit."""
        if self.depths:
            return [after > before for before, after in pairwise(self.depths)] + [False]
        if not (self.takes and self.frontier):
            return [True] * self.hits
        # A take makes it one smaller, so it is as large again only if a cell was added.
        further = [after >= before for before, after in pairwise(self.frontier.sizes)]
        further += [False] * (self.hits - len(further))  # we have had no look since
        for first_hit in self.restarts:
            further[first_hit - 1] = False
        return further[: self.hits]


class FailedCell(NamedTuple):
    """A code cell of a notebook. The run went on after it."""

    number: int
    failure: Failure  # which is that of an earlier cell, if it only lacked a name from there
    began: int  # by the clock of the tracks
    ended: int


class Record(NamedTuple):
    """All that was written down of one run of a script."""

    file: str
    hints: Hints
    tracks: list[Track]
    samples: list[Sample]
    printed: list[PrintedLine]
    cut_at_line: float  # its ending was cut, so a place that printed from here on had more to say
    variables: dict[str, Any]  # its globals at the end
    failure: Failure | None
    failed_cells: list[FailedCell]
    cell_error: str  # why --cell could not be read

    def printed_between(self, first: int, end: float) -> list[PrintedLine]:
        return [line for line in self.printed if first <= line.ended < end]
