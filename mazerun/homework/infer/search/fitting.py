"""Lay a track on a grid. It fits if its cells lie on the floor and grow from the first."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import compress, product
from typing import Any

from mazerun.core.maze.model import HEADINGS, Cell, Heading, ahead, turn_back
from mazerun.homework.infer.search.arrival import moves_seen
from mazerun.homework.infer.search.fit import QUICK_LOOK, Fit
from mazerun.homework.infer.search.walls import PLAINLY_WALLS, looks_like_a_maze, walls_of
from mazerun.homework.record.addresses import Pair
from mazerun.homework.record.grids import OFF_THE_GRID, SeenGrid, around
from mazerun.homework.record.tracks import Binding, Hints, Track


def best_fit(track: Track, hints: Hints, leader: Fit | None) -> Fit | None:
    """`leader` was chosen early in a long run. It is kept unless the rest speaks against it."""
    if leader and leader.track is track:
        layout = Fit(track, leader.source, leader.grid, leader.row_first, leader.origin)
        kept = settled(layout, track.went_further(), hints)
        if kept and kept.fault is None:
            return kept
    fits = list(fits_of(track, hints))
    for question in QUESTIONS:
        if len(fits) > 1:
            best = max(map(question, fits))
            fits = [fit for fit in fits if question(fit) == best]
    return fits[0] if fits else None


def cells_explained(fit: Fit) -> int:
    return len(set(fit.cells)) if fit.is_in_a_wall else len(fit.order)


# Asked in this order. Only the fits with the best answer go on to the next question.
QUESTIONS: list[Callable[[Fit], int]] = [
    lambda fit: "#" in fit.walls or fit.grid[fit.cells[0]] != "#",  # Is `#` no floor to it?
    lambda fit: fit.has_moved,  # Did it leave its start?
    lambda fit: not fit.is_in_a_wall,  # Does it keep off the walls?
    lambda fit: not any(landings(fit)) or fit.jumps,  # Does it make no stray leap?
    lambda fit: fit.track.is_pop_or_recursion or not fit.jumps,  # If a guess, does it not jump?
    lambda fit: fit.origin == 0,  # Does it count from 0, as most programs do?
    lambda fit: bool(fit.walls),  # Does its grid have walls?
    lambda fit: fit.source[0][0] in fit.track.site.names,  # Is its cell set by this very line?
    cells_explained,  # How many cells does it account for?
    lambda fit: not fit.is_in_a_wall and fit.is_tight,  # Does its frontier confirm the walls?
    lambda fit: not fit.walls.isdisjoint(PLAINLY_WALLS),  # Is it the grid as it was drawn?
    lambda fit: fit.grid.counts[fit.grid[fit.cells[0]]] == 1,  # Does it begin on a mark?
    lambda fit: fit.row_first,  # Does it have the row first, as most programs do?
]


def fits_of(track: Track, hints: Hints) -> Iterator[Fit]:
    further = track.went_further()
    orders = (False,) if hints.cell else (True, False)  # --cell has the column first
    for source, pairs in list(track.pairs.items()):
        if not pairs or not (hints.cell or may_grow(pairs)):
            continue
        for grid, row_first, origin in product(track.grids, orders, (0, 1)):
            layout = Fit(track, source, grid, row_first, origin)
            fit = settled(layout, further, hints)
            # The line that --line names may see each cell before that is tested.
            if hints.line and not track.is_pop_or_recursion and not (fit and fit.fault is None):
                only_looking = settled(layout, [], hints)
                fit = only_looking if only_looking and is_connected(only_looking) else fit
            if fit:
                yield fit


def may_grow(pairs: list[Pair]) -> bool:
    """A quick look, with no grid: is each pair beside an earlier one, or in line with one?"""
    firsts, seconds, seen = {pairs[0][0]}, {pairs[0][1]}, {pairs[0]}
    for pair in pairs[:QUICK_LOOK]:
        is_in_line = pair[0] in firsts or pair[1] in seconds
        if not is_in_line and seen.isdisjoint(around(pair)):
            return False
        firsts.add(pair[0])
        seconds.add(pair[1])
        seen.add(pair)
    return True


def went_on_from(fit: Fit, further: list[bool]) -> list[int]:
    """The hits that were more than a look. A walker may end by stepping out of its maze."""
    hits, track = list(compress(range(len(fit.cells)), further)), fit.track
    has_left = track.is_over and fit.grid[fit.cells[-1]] is OFF_THE_GRID
    return hits[:-1] if has_left and not track.is_pop_or_recursion else hits


def settled(layout: Fit, further: list[bool], hints: Hints) -> Fit | None:
    """The layout with its walls and any fault, or None if it cannot be believed."""
    grid, start = layout.grid, layout.cell_of(layout.pairs[0])
    if grid[start] is OFF_THE_GRID:
        return None
    cells = layout.cells
    onward = went_on_from(layout, further)
    symbols = {hit: grid[cells[hit]] for hit in onward if cells[hit] != start}
    if (off := next((hit for hit in symbols if symbols[hit] is OFF_THE_GRID), None)) is not None:
        # Python lets an index below 0 pass. Any other would have stopped the program.
        is_possible = min(cells[off]) < 0 or off == len(cells) - 1 or grid.maze
        if layout.origin or not is_possible:
            return None
        layout = replace(layout, fault=off)
        symbols = {hit: symbol for hit, symbol in symbols.items() if hit < off}
    entered = set(symbols.values())
    walls = walls_of(layout, entered, hints)
    fault = next((hit for hit in symbols if symbols[hit] in walls), layout.fault)
    fit = replace(layout, walls=walls, fault=fault)
    if any(landings(fit)) and jumps_by_design(fit):
        fit = replace(fit, jumps=True)
    return fit if is_believable(fit, entered, hints) else None


def is_believable(fit: Fit, entered: set[Any], hints: Hints) -> bool:
    are_walls_told = bool(fit.grid.maze or hints.wall)
    if not fit.is_in_a_wall:
        are_cells_told = hints.line is not None and hints.cell
        if not (are_cells_told or is_connected(fit)):
            return False
        return bool(are_walls_told or hints.grid or looks_like_a_maze(fit, entered) or fit.is_tight)
    # To say that it went into a wall takes more.
    if fit.origin or not is_connected(fit):
        return False
    starts_on_floor = fit.grid[fit.cells[0]] not in fit.walls
    return are_walls_told or (
        starts_on_floor and not any(landings(fit)) and len(set(fit.cells)) > 2
    )


def landings(fit: Fit) -> Iterator[tuple[Cell, set[Cell]]]:
    """Each visit that touches no earlier one, even at a corner, with those earlier ones."""
    strays, seen = set(fit.strays), set[Cell]()
    for cell in fit.order if strays else []:
        if cell in strays and seen.isdisjoint(around(cell)):
            yield cell, seen
        seen.add(cell)


def jumps_by_design(fit: Fit) -> bool:
    """It always moves by two, or it rolls up to a wall. Any other leap is a slip."""
    x, y = fit.cells[0]
    if all((a - x) % 2 == (b - y) % 2 == 0 for a, b in fit.order):
        return True
    ways = [
        (cell, (sign(cell[0] - a), sign(cell[1] - b)))
        for (a, b), cell in moves_seen(fit)
        if (a, b) != cell
    ]
    return not any(fit.is_floor(cell) and fit.is_floor(ahead(cell, way)) for cell, way in ways)


def sign(number: int) -> int:
    return (number > 0) - (number < 0)


def is_connected(fit: Fit) -> bool:
    """Whether each new cell can be reached from an earlier one."""
    maze = fit.grid.maze
    if maze and maze.thin:
        places = {cell: place for place, cell in enumerate(fit.order)}
        return all(
            any(places.get(neighbor, place) < place for neighbor in maze.neighbors(cell))
            for place, cell in enumerate(fit.order[1:], 1)
        )
    if not fit.jumps:  # a slip may take it two cells at once
        return all(
            any(ahead(ahead(cell, way), way) in seen for way in HEADINGS)
            for cell, seen in landings(fit)
        )
    return all(any(slid(fit, cell, way, seen) for way in HEADINGS) for cell, seen in landings(fit))


def slid(fit: Fit, cell: Cell, way: Heading, seen: set[Cell]) -> bool:
    """Whether it came this way over open floor: by two cells, or like a ball, up to a wall."""
    is_at_a_wall = not fit.is_floor(ahead(cell, way))
    origin, moves = ahead(cell, turn_back(way)), 1
    while fit.is_floor(origin) and (is_at_a_wall or moves <= 2):
        if origin in seen:
            return True
        origin, moves = ahead(origin, turn_back(way)), moves + 1
    return False


def bound_fit(track: Track, binding: Binding, grid: SeenGrid, walls: frozenset[Any]) -> Fit | None:
    """The fit of a later run, for which nothing is left to guess."""
    if not track.pairs.get(binding.source):
        return None
    fit = Fit(track, binding.source, grid, binding.row_first, binding.origin, walls)
    if track.is_pop_or_recursion or fit.is_walk:  # any other line may see cells that it only tests
        for hit in went_on_from(fit, track.went_further()):
            if not fit.is_floor(fit.cells[hit]):
                return replace(fit, fault=hit)
    return fit
