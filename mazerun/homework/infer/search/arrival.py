"""How a search moved, and how far it came, by its visits alone."""

import math

from mazerun.core.maze.model import DIAGONAL_BITS, HEADINGS, Cell, Heading, Maze, heading_to
from mazerun.core.maze.paths import are_diagonal, is_joined, without_pauses
from mazerun.homework.infer.search.fit import CLOSE_LOOK, Fit
from mazerun.homework.record.grids import around


def moves_seen(fit: Fit) -> list[tuple[Cell, Cell]]:
    """From a cell to one that it called or added."""
    cells, moves = fit.cells[:CLOSE_LOOK], []
    callers: dict[int, Cell] = {}
    for cell, depth in zip(cells, fit.track.depths):
        callers[depth] = cell
        if depth - 1 in callers:
            moves.append((callers[depth - 1], cell))
    # A recursion that passes its queue down calls for cells that lie anywhere.
    if any(a != x and b != y and math.dist((a, b), (x, y)) > 2 for (a, b), (x, y) in moves):
        moves = []
    for cell, hits in fit.queued.items():
        if 0 < hits <= len(cells):
            moves.append((cells[hits - 1], cell))
    return moves


def ways_seen(fit: Fit) -> frozenset[Heading]:
    return frozenset(heading_to(a, b) for a, b in moves_seen(fit)) & {*HEADINGS, *DIAGONAL_BITS}


def moves_diagonally(fit: Fit) -> bool:
    """Whether a cell was reached over a corner: by a call, an addition or a visit."""
    if fit.strays and not fit.jumps:
        places = {cell: place for place, cell in enumerate(fit.order)}
        for cell in fit.strays:
            if any(places.get(near, math.inf) < places[cell] for near in around(cell)):
                return True
    return any(are_diagonal(a, b) for a, b in moves_seen(fit))


def in_sight(fit: Fit, maze: Maze) -> list[Cell]:
    """Its last cell, and the new ones beside that: some searches stop on seeing the goal."""
    last = fit.order[-1]
    near = around(last) if moves_diagonally(fit) else maze.neighbors(last)
    return [last, *(cell for cell in near if cell not in fit.order)]


def stopped_early(fit: Fit) -> bool:
    """Whether the search ended by its own choice, with more left to try."""
    track = fit.track
    if fit.fault is not None or not track.is_over:
        return False
    if track.depths:  # one that runs out ends among the neighbors of its start
        return track.result is True or track.depths[-1] > 1
    return not track.ran_dry


def has_arrived(fit: Fit, maze: Maze) -> bool:
    """Whether it took a goal, or stopped on sight of one."""
    goals = set(maze.goals)
    if not goals.isdisjoint(fit.order):
        return True
    sees_a_goal = not goals.isdisjoint(in_sight(fit, maze))
    return sees_a_goal and stopped_early(fit) and fit.track.result is not False


def have_met(fit: Fit, partner: Fit, maze: Maze) -> bool:
    """Whether the two halves of a search came within sight of the same cell."""

    def seen_by(half: Fit) -> set[Cell]:
        return set(half.order).union(*map(maze.neighbors, half.order))

    return partner.cells[0] in maze.goals and bool(seen_by(fit) & seen_by(partner))


def trail_of(fit: Fit, maze: Maze) -> list[Cell] | None:
    """Where a walker or a recursion stood on its way to a goal, if that is a path."""
    if fit.track.takes or fit.track.is_unfinished:
        return None
    trail: dict[Cell, None] = {}  # a stack that is quick to look into
    further, depths, last_hit = fit.track.went_further(), fit.track.depths, len(fit.cells) - 1
    for hit, cell in enumerate(fit.cells):
        if not (further[hit] or cell in maze.goals or hit == last_hit):
            continue  # a call that only looked
        while cell in trail or (depths and len(trail) > depths[hit]):
            trail.popitem()
        trail[cell] = None
        if cell in maze.goals:
            path = without_pauses([maze.start, *trail])
            return path if is_joined(maze, path) else None
    return None
