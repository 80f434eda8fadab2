"""A fit: one way to read a track as cells on a grid."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

from mazerun.core.maze.model import Cell
from mazerun.core.maze.paths import without_pauses
from mazerun.homework.infer.search.frontier_rules import Places, places_of_the_cell
from mazerun.homework.record.addresses import CellSource, Pair, is_pair
from mazerun.homework.record.grids import OFF_THE_GRID, SeenGrid, beside
from mazerun.homework.record.tracks import Track

# The beginning of a search tells as much as the whole, and is quicker to look through.
QUICK_LOOK, CLOSE_LOOK = 200, 2000  # hits


@dataclass(frozen=True, eq=False)
class Fit:
    track: Track
    source: CellSource
    grid: SeenGrid
    row_first: bool
    origin: int  # 1 where cells are counted from 1
    walls: frozenset[Any] = frozenset()
    fault: int | None = None  # the hit that went into a wall, or round the edge
    jumps: bool = False  # whether it moves by more than one cell at a time

    def cell_of(self, pair: Pair) -> Cell:
        a, b = pair[0] - self.origin, pair[1] - self.origin
        return (b, a) if self.row_first else (a, b)

    @property
    def pairs(self) -> list[Pair]:
        return self.track.pairs[self.source]

    @cached_property
    def cells(self) -> list[Cell]:
        """One for each hit."""
        return list(map(self.cell_of, self.pairs[: self.track.hits]))

    def is_floor(self, cell: Cell) -> bool:
        symbol = self.grid[cell]
        return (symbol is not OFF_THE_GRID and symbol not in self.walls) or cell == self.cells[0]

    @cached_property
    def order(self) -> list[Cell]:
        """The first visits, up to any fault."""
        return list(filter(self.is_floor, dict.fromkeys(self.cells[: self.fault])))

    @property
    def has_moved(self) -> bool:
        return len(self.order) > 1 or self.fault is not None

    @property
    def is_in_a_wall(self) -> bool:
        return self.fault is not None and self.grid[self.cells[self.fault]] is not OFF_THE_GRID

    @cached_property
    def strays(self) -> list[Cell]:
        """The visits that share no side with an earlier one."""
        strays, seen = [], {self.cells[0]}
        for cell in self.order[1:]:
            if seen.isdisjoint(beside(cell)):
                strays.append(cell)
            seen.add(cell)
        return strays

    @cached_property
    def is_walk(self) -> bool:
        """Whether each new cell touches the cell just before it."""
        seen = {self.cells[0]}
        for before, cell in pairwise(self.cells):
            if cell not in seen and math.dist(before, cell) >= 2:
                return False
            seen.add(cell)
        return True

    @property
    def is_one_line(self) -> bool:
        """Whether it never branched or came back, as when a finished path is walked or printed."""
        return self.is_walk and len(without_pauses(self.cells)) == len(self.order)

    @cached_property
    def item_places(self) -> Places | None:
        """Where the items of its frontier have their pair."""
        log, taken = self.track.frontier, frozenset(self.pairs[:CLOSE_LOOK])
        return places_of_the_cell(log, len(log.changes), taken) if log else None

    def cell_in(self, item: tuple[Any, ...]) -> Cell | None:
        """An item may have none, such as a mark for the end of a level."""
        first, second = self.item_places or (0, 0)
        pair = item[first], item[second]
        return self.cell_of(pair) if is_pair(pair) else None

    @cached_property
    def queued(self) -> dict[Cell, int]:
        """For each cell that has waited, the hits that were over by then."""
        log, queued = self.track.frontier, dict[Cell, int]()
        if log and self.track.takes and self.item_places:
            for hits, (_, came) in enumerate(log.changes[:CLOSE_LOOK]):
                for arrival in came:
                    if cell := self.cell_in(log.items[arrival]):
                        queued.setdefault(cell, hits)
        return queued

    @cached_property
    def is_tight(self) -> bool:
        """Whether it added every open neighbor of its first cells, which confirms the walls."""
        early = self.cells[: min(len(self.cells), CLOSE_LOOK) // 2]
        for hits, cell in enumerate(early, 1):
            neighbors = filter(self.is_floor, beside(cell)) if self.is_floor(cell) else []
            if any(self.queued.get(neighbor, math.inf) > hits for neighbor in neighbors):
                return False
        return bool(early and self.queued)
