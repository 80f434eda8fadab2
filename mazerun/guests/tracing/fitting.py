"""Lay a Track on a grid. It fits if its cells lie on the floor and grow from the first."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from mazerun.core.maze.model import HEADINGS, Cell, ahead
from mazerun.guests.tracing.indexing import Indexing
from mazerun.guests.tracing.record import OFF_THE_GRID, Pair, SeenGrid, Track
from mazerun.guests.tracing.values import CellSource

PLAINLY_WALLS = set("#%█Xx*Ww■")


class Clues(NamedTuple):
    indexing: Indexing
    wall: str | None = None
    # Which of the flags were given.
    has_line: bool = False
    has_cell: bool = False
    has_grid: bool = False


@dataclass(eq=False)
class Fit:
    track: Track
    reading: CellSource
    grid: SeenGrid
    row_first: bool
    origin: int  # 1 where cells are counted from 1
    walls: frozenset[Any] = frozenset()
    fault: int | None = None  # the hit that went into a wall, or round the edge
    jumps: bool = False
    vote: int = 0  # of the program's text, for this order of row and column

    def cell_of(self, pair: Pair) -> Cell:
        a, b = pair[0] - self.origin, pair[1] - self.origin
        return (b, a) if self.row_first else (a, b)

    @cached_property
    def cells(self) -> list[Cell]:
        return [self.cell_of(pair) for pair in self.track.readings[self.reading][: self.track.hits]]

    def is_floor(self, cell: Cell) -> bool:
        symbol = self.grid[cell]
        return cell == self.cells[0] or (symbol is not OFF_THE_GRID and symbol not in self.walls)

    @cached_property
    def order(self) -> list[Cell]:
        """The first visits, up to any fault."""
        return list(filter(self.is_floor, dict.fromkeys(self.cells[: self.fault])))

    @property
    def is_in_a_wall(self) -> bool:
        return self.fault is not None and self.grid[self.cells[self.fault]] is not OFF_THE_GRID

    @cached_property
    def item_places(self) -> tuple[int, int] | None:
        """Where the items of its frontier have their pair."""
        pairs = self.track.readings[self.reading][:1000]
        near = {*pairs, *(other for pair in set(pairs) for other in around(*pair))}
        return self.track.frontier.cell_places(near) if self.track.frontier else None

    def cell_in(self, item: tuple[Any, ...]) -> Cell:
        first, second = self.item_places or (0, 0)
        return self.cell_of((item[first], item[second]))

    @cached_property
    def queued(self) -> dict[Cell, int]:
        """For each cell that has waited, the hits that were over by then."""
        log, queued = self.track.frontier, dict[Cell, int]()
        if log and self.item_places and self.track.takes:
            for hits, (_, came) in enumerate(log.changes[:2000]):
                for arrival in came:
                    queued.setdefault(self.cell_in(log.items[arrival]), hits)
        return queued

    @cached_property
    def is_tight(self) -> bool:
        """Whether it added every open neighbor of its first cells, which confirms the walls."""
        early = list(enumerate(self.cells[: min(len(self.cells) // 2, 1000)]))
        return bool(early and self.queued) and all(
            self.queued.get(neighbor, hit + 2) <= hit + 1
            for hit, cell in early
            for neighbor in (ahead(cell, way) for way in HEADINGS)
            if self.is_floor(cell) and self.is_floor(neighbor)
        )


def best_fit(track: Track, clues: Clues) -> Fit | None:
    def merit(fit: Fit) -> tuple[Any, ...]:
        is_own = fit.reading[0][0] in track.site.names
        has_moved = len(fit.order) > 1 or fit.fault is not None
        soundness = has_moved, not fit.is_in_a_wall, not fit.origin, bool(fit.walls)
        if fit.is_in_a_wall:  # it has few cells to go by
            return *soundness, is_own, len(set(fit.cells)), fit.vote, fit.row_first
        return *soundness, is_own, len(fit.order), fit.vote, fit.is_tight, fit.row_first

    return max(fits_of(track, clues), key=merit, default=None)


def fits_of(track: Track, clues: Clues) -> Iterator[Fit]:
    further = track.went_further()
    for reading, pairs in list(track.readings.items()):
        if not pairs or not (clues.has_cell or may_grow(pairs[:200])):
            continue
        vote = clues.indexing.vote(*(str(path[-1]) for path in reading))
        for grid in track.grids:
            for row_first in (False,) if clues.has_cell else (True, False):
                for origin in (0, 1):
                    fit = Fit(track, reading, grid, row_first, origin)
                    fit.vote = (vote > 0) - (vote < 0) if row_first else (vote < 0) - (vote > 0)
                    looking, is_settled = replace(fit), settle(fit, further, clues)
                    # The line that was named may see each cell before it is checked.
                    may_look = (
                        clues.has_line and not track.is_pop_or_recursion and fit.fault is not None
                    )
                    if may_look and settle(looking, [], clues) and is_connected(looking):
                        yield looking
                    elif is_settled:
                        yield fit


def may_grow(pairs: list[Pair]) -> bool:
    """A quick look, with no grid: is each pair beside an earlier one, or in line with one?"""
    firsts, seconds = {pairs[0][0]}, {pairs[0][1]}
    seen = {pairs[0]}
    for pair in pairs:
        is_in_line = pair[0] in firsts or pair[1] in seconds
        if not is_in_line and seen.isdisjoint(around(*pair)):
            return False
        firsts.add(pair[0])
        seconds.add(pair[1])
        seen.add(pair)
    return True


def settle(fit: Fit, further: list[bool], clues: Clues) -> bool:
    """Work out the walls and any fault, and say whether the whole is believable."""
    grid, track = fit.grid, fit.track
    if grid[fit.cell_of(track.readings[fit.reading][0])] is OFF_THE_GRID:
        return False
    cells = fit.cells
    onward = [hit for hit, goes_on in enumerate(further[: len(cells)]) if goes_on]
    fit.fault = next((hit for hit in onward if grid[cells[hit]] is OFF_THE_GRID), None)
    if fit.fault is not None:
        is_last = fit.fault == len(cells) - 1
        if fit.origin or not (min(cells[fit.fault]) < 0 or is_last or grid.maze):
            return False
        onward = onward[: onward.index(fit.fault)]
    entered = {grid[cells[hit]] for hit in onward if cells[hit] != cells[0]}
    is_told = bool(grid.maze or clues.wall)
    if grid.maze:
        fit.walls = frozenset([0])
    elif clues.wall:
        fit.walls = frozenset(s for s in grid.counts if is_named(s, clues.wall))
    else:
        fit.walls = symbols_never_entered(fit, entered) or usual_walls(fit, entered)
    if entered & fit.walls:
        fit.fault = next(hit for hit in onward if not fit.is_floor(cells[hit]))
        if fit.origin or (clues.indexing.is_scaled and not is_told):
            return False
    if not (is_connected(fit) or (clues.has_line and clues.has_cell and not fit.is_in_a_wall)):
        return False
    if is_told or (clues.has_grid and not fit.is_in_a_wall):
        return True
    if fit.is_in_a_wall:
        return not fit.jumps and len(set(cells)) > 2
    # Without walls it may be a table of visits, and with many floors one of distances.
    floors = [symbol for symbol in entered if grid.counts[symbol] > 2]
    walls = [symbol for symbol in fit.walls if grid.counts[symbol] > 1]
    is_plain = max(walls, key=grid.counts.__getitem__, default="") in PLAINLY_WALLS
    is_simple = bool(fit.walls) and len(floors) < 3 and len(walls) < 5
    return (is_plain and len(walls) < 9) or is_simple or fit.is_tight


def symbols_never_entered(fit: Fit, entered: set[Any]) -> frozenset[Any]:
    """The symbols that it kept out of. A lone one is a mark, unless there is no other wall."""
    grid, cells = fit.grid, fit.cells[: fit.fault]
    never = set(grid.counts) - entered
    if not any(grid.counts[symbol] > 1 for symbol in entered):
        return frozenset()  # too short a run to tell
    went = [cell for cell in dict.fromkeys(cells[:2000]) if grid[cell] in entered]
    beside = Counter(grid[ahead(cell, way)] for cell in (cells[0], *went) for way in HEADINGS)
    lone = {symbol for symbol in never if grid.counts[symbol] == 1}
    only = lone - {grid[cells[0]]} if fit.track.is_pop_or_recursion else set()
    walls = never - lone or only & {*PLAINLY_WALLS, 0, 1, "0", "1"}
    main = max(walls, key=lambda symbol: (beside[symbol], grid.counts[symbol]), default=None)
    if not beside[main]:
        return frozenset(walls & PLAINLY_WALLS)
    met = {grid[cell] for cell in (*cells, *fit.queued) if cell != cells[0]}
    if main not in met:
        return frozenset(walls - met)  # it looks before it adds, so all that it met is floor
    last = grid[cells[-1]]
    return frozenset(walls - {last} if last != main and grid.counts[last] < 5 else walls)


def usual_walls(fit: Fit, entered: set[Any]) -> frozenset[Any]:
    """For a run that is too short to tell, or that went through everything."""
    counts = fit.grid.counts
    common = [symbol for symbol in counts if counts[symbol] > 1]
    if plain := [symbol for symbol in common if symbol in PLAINLY_WALLS]:
        return frozenset([max(plain, key=counts.__getitem__)])
    if len(common) != 2 or min(counts[s] for s in common) < counts.total() / 12:
        return frozenset()
    if (start := fit.grid[fit.cells[0]]) in common:
        return frozenset(common) - {start}
    return frozenset(symbol for symbol in common if symbol in (1, "1"))


def is_named(symbol: Any, wall: str) -> bool:
    """`--wall 1` also names True and 1.0, and `--wall=-1` names that number."""
    spellings = {str(symbol), f"{symbol:g}" if isinstance(symbol, int | float) else ""}
    return bool(spellings & {wall, *wall.split(","), *wall * (wall != "-1")})


def is_connected(fit: Fit) -> bool:
    maze, seen = fit.grid.maze, {fit.cells[0]}
    for cell in fit.order[1:]:
        if maze and maze.thin:
            if seen.isdisjoint(maze.neighbors(cell)):
                return False
        elif seen.isdisjoint(around(*cell)):
            fit.jumps = True
            if not any(slid(fit, cell, way, seen) for way in HEADINGS):
                return False
        seen.add(cell)
    return True


def around(x: int, y: int) -> tuple[Cell, ...]:
    sides = (x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)
    return *sides, (x - 1, y - 1), (x + 1, y - 1), (x - 1, y + 1), (x + 1, y + 1)


def slid(fit: Fit, cell: Cell, back: Cell, seen: set[Cell]) -> bool:
    """Whether it came over open floor: by two cells, or like a ball, until a wall stopped it."""
    is_stopped = not fit.is_floor((cell[0] - back[0], cell[1] - back[1]))
    moves = 0
    while fit.is_floor(cell := ahead(cell, back)) and (is_stopped or moves < 2):
        moves += 1
        if cell in seen:
            return True
    return False
