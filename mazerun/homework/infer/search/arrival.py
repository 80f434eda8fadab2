"""How far a search came, by its visits alone."""

from itertools import groupby, pairwise

from mazerun.core.maze.model import HEADINGS, Cell, Heading, Maze, ahead, heading_to
from mazerun.core.maze.paths import are_diagonal
from mazerun.homework.infer.search.fitting import CLOSE_LOOK, Fit, around


def moves_diagonally(fit: Fit) -> bool:
    """Whether a cell was reached over a corner: by a call, an addition, a move or a visit."""
    if any(are_diagonal(a, b) for a, b in moves_seen(fit)):
        return True
    seen = {fit.order[0]}
    for cell in fit.order[1:]:
        if seen.isdisjoint(ahead(cell, way) for way in HEADINGS):
            return not fit.jumps
        seen.add(cell)
    return False


def ways_seen(fit: Fit) -> frozenset[Heading]:
    return frozenset(heading_to(a, b) for a, b in moves_seen(fit)).intersection(HEADINGS)


def moves_seen(fit: Fit) -> list[tuple[Cell, Cell]]:
    """From a cell to one that it called or added."""
    cells, moves = fit.cells[:CLOSE_LOOK], []
    callers: dict[int, Cell] = {}
    for cell, depth in zip(cells, fit.track.depths):
        callers[depth] = cell
        if depth - 1 in callers:
            moves.append((callers[depth - 1], cell))
    if fit.track.takes:
        moves += [
            (cells[hits - 1], cell) for cell, hits in fit.queued.items() if 0 < hits <= len(cells)
        ]
    return moves


def in_sight(fit: Fit, maze: Maze) -> list[Cell]:
    """Its last cell, and the new ones beside that: some searches stop on seeing the goal."""
    last, visited = fit.order[-1], set(fit.order)
    near = around(*last) if moves_diagonally(fit) else maze.neighbors(last)
    return [last, *(cell for cell in near if cell not in visited)]


def stopped_early(fit: Fit) -> bool:
    """Whether the search ended by its own choice, with more left to try."""
    track = fit.track
    if fit.fault is not None or not track.is_over:
        return False
    if track.depths:  # one that runs out ends among the neighbors of its start
        said_true = bool(track.returns) and track.returns[0].value is True
        return said_true or track.depths[-1] > 1
    return not track.ran_dry


def has_arrived(fit: Fit, maze: Maze) -> bool:
    """Whether it took a goal, or stopped on sight of one."""
    goals = set(maze.goals)
    if not goals.isdisjoint(fit.order):
        return True
    said_false = bool(fit.track.returns) and fit.track.returns[0].value is False
    return not goals.isdisjoint(in_sight(fit, maze)) and stopped_early(fit) and not said_false


def have_met(fit: Fit, partner: Fit, maze: Maze) -> bool:
    """Whether the two halves of a search came within sight of the same cell."""

    def seen_by(half: Fit) -> set[Cell]:
        return {near for cell in half.order for near in (cell, *maze.neighbors(cell))}

    return partner.cells[0] in maze.goals and bool(seen_by(fit) & seen_by(partner))


def trail_of(fit: Fit, maze: Maze) -> list[Cell] | None:
    """Where a walker or a recursion stood on its way to a goal, if that is a path."""
    if fit.track.takes or fit.track.is_unfinished:
        return None
    trail: dict[Cell, None] = {}
    further, depths = fit.track.went_further(), fit.track.depths
    for hit, cell in enumerate(fit.cells):
        if depths:
            if not (further[hit] or cell in maze.goals or hit == len(fit.cells) - 1):
                continue
            while len(trail) > depths[hit]:
                trail.popitem()
        while cell in trail:
            trail.popitem()
        trail[cell] = None
        if cell in maze.goals:
            path = [cell for cell, _ in groupby([maze.start, *trail])]
            return path if all(b in maze.neighbors(a) for a, b in pairwise(path)) else None
    return None
