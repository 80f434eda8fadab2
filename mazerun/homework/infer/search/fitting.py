"""Lay a Track on a grid. It fits if its cells lie on the floor and grow from the first."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import pairwise, product
from typing import Any

from mazerun.core.maze.model import HEADINGS, Cell, ahead
from mazerun.homework.record.addresses import CellSource, Pair
from mazerun.homework.record.frontier_log import FrontierLog
from mazerun.homework.record.tracks import OFF_THE_GRID, Binding, Hints, SeenGrid, Track

PLAINLY_WALLS = set("#%█Xx*Ww■")
# The beginning of a search tells as much as the whole, and is quicker to look through.
QUICK_LOOK, CLOSE_LOOK = 200, 2000  # hits
# A grid with more kinds of symbol than this is a table of something else, such as distances.
MOST_FLOORS, MOST_WALLS = 2, 4
MOST_WALLS_BESIDE_A_PLAIN_ONE = 8
MOST_GOAL_MARKS = 4  # a symbol that stands more often than this is not a mark
LEAST_WALL_SHARE = 1 / 12  # of all cells; a rarer symbol may be a mark or a visit


@dataclass(eq=False)
class Fit:
    """One way to read a Track as cells on a grid."""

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

    @cached_property
    def cells(self) -> list[Cell]:
        return [self.cell_of(pair) for pair in self.track.pairs[self.source][: self.track.hits]]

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
        log = self.track.frontier
        pairs = frozenset(self.track.pairs[self.source][:CLOSE_LOOK])
        return places_in_items(log, len(log.changes), pairs) if log else None

    def cell_in(self, item: tuple[Any, ...]) -> Cell:
        first, second = self.item_places or (0, 0)
        return self.cell_of((item[first], item[second]))

    @cached_property
    def queued(self) -> dict[Cell, int]:
        """For each cell that has waited, the hits that were over by then."""
        log, queued = self.track.frontier, dict[Cell, int]()
        if log and self.item_places and self.track.takes:
            for hits, (_, came) in enumerate(log.changes[:CLOSE_LOOK]):
                for arrival in came:
                    queued.setdefault(self.cell_in(log.items[arrival]), hits)
        return queued

    @cached_property
    def is_tight(self) -> bool:
        """Whether it added every open neighbor of its first cells, which confirms the walls."""
        early = list(enumerate(self.cells[: min(len(self.cells) // 2, CLOSE_LOOK // 2)]))
        return bool(early and self.queued) and all(
            self.queued.get(neighbor, hit + 2) <= hit + 1
            for hit, cell in early
            for neighbor in (ahead(cell, way) for way in HEADINGS)
            if self.is_floor(cell) and self.is_floor(neighbor)
        )


@lru_cache(maxsize=16)
def places_in_items(log: FrontierLog, looks: int, pairs: frozenset[Pair]) -> tuple[int, int] | None:
    """It is slow, and the same for each grid and order. `looks` keeps an old answer from use."""
    near = {*pairs, *(other for pair in pairs for other in around(*pair))}
    return log.cell_places(near, pairs)


def best_fit(track: Track, hints: Hints) -> Fit | None:
    return max(fits_of(track, hints), key=merit, default=None)


def merit(fit: Fit) -> tuple[int, ...]:
    """What makes one fit better than another, the weightiest first."""
    has_moved = len(fit.order) > 1 or fit.fault is not None
    is_set_by_its_site = fit.source[0][0] in fit.track.site.names
    return (
        has_moved,
        not fit.is_in_a_wall,
        not fit.origin,
        bool(fit.walls),
        is_set_by_its_site,
        len(set(fit.cells)) if fit.is_in_a_wall else 0,
        len(fit.order),
        not fit.is_in_a_wall and fit.is_tight,
        not fit.walls.isdisjoint(PLAINLY_WALLS),  # the grid as its author drew it
        fit.row_first,
    )


def fits_of(track: Track, hints: Hints) -> Iterator[Fit]:
    further = track.went_further()
    orders = (False,) if hints.cell else (True, False)  # --cell has the column first
    for source, pairs in list(track.pairs.items()):
        if not pairs or not (hints.cell or may_grow(pairs[:QUICK_LOOK])):
            continue
        for grid, row_first, origin in product(track.grids, orders, (0, 1)):
            fit = Fit(track, source, grid, row_first, origin)
            only_looking = replace(fit)
            is_settled = settle(fit, further, hints)
            # The line that was named may see each cell before it is checked.
            may_look = hints.line and not track.is_pop_or_recursion and fit.fault is not None
            if may_look and settle(only_looking, [], hints) and is_connected(only_looking):
                yield only_looking
            elif is_settled:
                yield fit


def bound_fit(track: Track, binding: Binding, grid: SeenGrid, walls: frozenset[Any]) -> Fit | None:
    """The fit of a later run, for which nothing is left to guess."""
    if not track.pairs.get(binding.source):
        return None
    fit = Fit(track, binding.source, grid, binding.row_first, binding.origin, walls)
    went_on = zip(fit.cells, track.went_further())
    faults = (hit for hit, (cell, on) in enumerate(went_on) if on and not fit.is_floor(cell))
    fit.fault = next(faults, None) if track.is_pop_or_recursion or is_walk(fit) else None
    return fit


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


def settle(fit: Fit, further: list[bool], hints: Hints) -> bool:
    """Work out the walls and any fault, and say whether the whole is believable."""
    grid = fit.grid
    if grid[fit.cell_of(fit.track.pairs[fit.source][0])] is OFF_THE_GRID:
        return False
    cells = fit.cells
    onward = [hit for hit, goes_on in enumerate(further[: len(cells)]) if goes_on]
    fit.fault = next((hit for hit in onward if grid[cells[hit]] is OFF_THE_GRID), None)
    if fit.fault is not None:
        # Python lets an index below 0 pass. Any other would have stopped the program.
        is_possible = min(cells[fit.fault]) < 0 or fit.fault == len(cells) - 1 or grid.maze
        if fit.origin or not is_possible:
            return False
        onward = onward[: onward.index(fit.fault)]
    entered = {grid[cells[hit]] for hit in onward if cells[hit] != cells[0]}
    are_walls_told = bool(grid.maze or hints.wall)
    fit.walls = walls_of(fit, entered, hints)
    if entered & fit.walls:
        fit.fault = next(hit for hit in onward if not fit.is_floor(cells[hit]))
        # If even its start is a wall, its cells are more likely not those of this grid.
        if fit.origin or (grid[cells[0]] in fit.walls and not are_walls_told):
            return False
    are_cells_told = hints.line is not None and hints.cell and not fit.is_in_a_wall
    if not (is_connected(fit) or are_cells_told):
        return False
    if are_walls_told or (hints.grid and not fit.is_in_a_wall):
        return True
    if fit.is_in_a_wall:
        return not fit.jumps and len(set(cells)) > 2
    return looks_like_a_maze(fit, entered) or fit.is_tight


def walls_of(fit: Fit, entered: set[Any], hints: Hints) -> frozenset[Any]:
    if fit.grid.maze:
        return frozenset([0])
    if hints.wall:
        return frozenset(symbol for symbol in fit.grid.counts if is_named(symbol, hints.wall))
    return symbols_never_entered(fit, entered) or usual_walls(fit)


def looks_like_a_maze(fit: Fit, entered: set[Any]) -> bool:
    """Without walls a grid may be a table of visits, and with many floors one of distances."""
    counts = fit.grid.counts
    floors = [symbol for symbol in entered if counts[symbol] > 2]
    walls = [symbol for symbol in fit.walls if counts[symbol] > 1]
    if max(walls, key=counts.__getitem__, default="") in PLAINLY_WALLS:
        return len(walls) <= MOST_WALLS_BESIDE_A_PLAIN_ONE
    return bool(fit.walls) and len(floors) <= MOST_FLOORS and len(walls) <= MOST_WALLS


def symbols_never_entered(fit: Fit, entered: set[Any]) -> frozenset[Any]:
    """The symbols that it kept out of. A lone one is a mark, unless there is no other wall."""
    grid, cells = fit.grid, fit.cells[: fit.fault]
    never = set(grid.counts) - entered
    if not any(grid.counts[symbol] > 1 for symbol in entered):
        return frozenset()  # too short a run to tell
    went = [cell for cell in dict.fromkeys(cells[:CLOSE_LOOK]) if grid[cell] in entered]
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
    return frozenset(
        walls - {last} if last != main and grid.counts[last] <= MOST_GOAL_MARKS else walls
    )


def usual_walls(fit: Fit) -> frozenset[Any]:
    """The wall by its looks, for a run that is too short to tell, or that went everywhere."""
    counts = fit.grid.counts
    common = [symbol for symbol in counts if counts[symbol] > 1]
    if plain := [symbol for symbol in common if symbol in PLAINLY_WALLS]:
        return frozenset([max(plain, key=counts.__getitem__)])
    if len(common) != 2 or min(counts[s] for s in common) < LEAST_WALL_SHARE * counts.total():
        return frozenset()
    if (start := fit.grid[fit.cells[0]]) in common:
        return frozenset(common) - {start}
    return frozenset(symbol for symbol in common if symbol in (1, "1"))


def is_named(symbol: Any, wall: str) -> bool:
    """`--wall 1` also names True and 1.0, and `--wall=-1` names that number."""
    spellings = {str(symbol), f"{symbol:g}" if isinstance(symbol, int | float) else ""}
    characters = "" if wall == "-1" else wall
    return bool(spellings & {wall, *wall.split(","), *characters})


def is_connected(fit: Fit) -> bool:
    """Whether each new cell can be reached from an earlier one."""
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


def is_walk(fit: Fit) -> bool:
    """Whether each new cell is beside the cell just before it."""
    seen = {fit.cells[0]}
    for before, cell in pairwise(fit.cells):
        if cell not in seen and math.dist(before, cell) >= 2:
            return False
        seen.add(cell)
    return True
