"""Which symbols of a grid are walls to the search that we lay on it."""

from collections import Counter
from typing import Any

from mazerun.homework.infer.search.fit import CLOSE_LOOK, Fit
from mazerun.homework.record.grids import beside
from mazerun.homework.record.tracks import Hints

PLAINLY_WALLS = set("#%█Xx*Ww■")
MAYBE_WALLS = {*PLAINLY_WALLS, 0, 1, "0", "1"}
# A grid with more kinds of symbol than this is a table of something else, such as distances.
MOST_FLOORS, MOST_WALLS = 2, 4
MOST_WALLS_BESIDE_A_PLAIN_ONE = 8
MOST_GOAL_MARKS = 4  # a symbol that stands more often than this is not a mark
MOST_GAPS = 4  # in an outer wall
LEAST_WALL_SHARE = 1 / 12  # of all cells; a rarer symbol may be a mark or a visit


def walls_of(fit: Fit, entered: set[Any], hints: Hints) -> frozenset[Any]:
    """`entered` has the symbols from which the search went on."""
    if fit.grid.maze:
        return frozenset([0])
    if hints.wall:
        return frozenset(symbol for symbol in fit.grid.counts if is_named(symbol, hints.wall))
    return frozenset(walls_kept_out_of(fit, entered) or walls_by_their_looks(fit))


def walls_kept_out_of(fit: Fit, entered: set[Any]) -> set[Any]:
    grid, cells = fit.grid, fit.cells[: fit.fault]
    if not any(grid.counts[symbol] > 1 for symbol in entered):
        return set()  # too short a run to tell
    never_entered = set(grid.counts) - entered
    # A lone symbol is a mark, unless there is no other wall and it looks like one.
    walls = {symbol for symbol in never_entered if grid.counts[symbol] > 1}
    if not walls and fit.track.is_pop_or_recursion:
        walls = (never_entered - {grid[cells[0]]}) & MAYBE_WALLS
    if has_walls_and_floor_mixed_up(fit, walls):
        return set()
    went = [cell for cell in dict.fromkeys(cells[:CLOSE_LOOK]) if grid[cell] in entered]
    passed = Counter(grid[neighbor] for cell in [cells[0], *went] for neighbor in beside(cell))
    main_wall = max(walls, key=lambda symbol: (passed[symbol], grid.counts[symbol]), default=None)
    if not passed[main_wall]:
        return walls & PLAINLY_WALLS  # it never came near any of them
    met = {grid[cell] for cell in {*cells, *fit.queued} - {cells[0]}}
    if main_wall not in met:
        return walls - met  # it looks before it adds, so all that it met is floor
    last = grid[cells[-1]]
    is_goal_mark = last != main_wall and grid.counts[last] <= MOST_GOAL_MARKS
    return walls - {last} if is_goal_mark else walls


def has_walls_and_floor_mixed_up(fit: Fit, kept_out_of: set[Any]) -> bool:
    """It keeps out of the commonest symbol, on which it begins, and which is no outer wall."""
    grid = fit.grid
    [(commonest, _)] = grid.counts.most_common(1)
    if len(grid.counts) != 2 or kept_out_of != {commonest}:
        return False
    edge = [*grid.rows[0], *grid.rows[-1], *(row[0] for row in grid.rows if row)]
    is_outer_wall = edge.count(commonest) >= len(edge) - MOST_GAPS
    return grid[fit.cells[0]] == grid.rows[-1][-1] == commonest and not is_outer_wall


def walls_by_their_looks(fit: Fit) -> set[Any]:
    """For a run that is too short to tell, or that went everywhere."""
    counts = fit.grid.counts
    common = [symbol for symbol, count in counts.most_common() if count > 1]
    for symbol in common:
        if symbol in PLAINLY_WALLS:
            return {symbol}
    if len(common) != 2 or counts[common[1]] < LEAST_WALL_SHARE * counts.total():
        return set()
    start = fit.grid[fit.cells[0]]
    return set(common) - {start} if start in common else set(common) & {1, "1"}


def looks_like_a_maze(fit: Fit, entered: set[Any]) -> bool:
    """Without walls a grid may be a table of visits, and with many floors one of distances."""
    counts = fit.grid.counts
    floors = [symbol for symbol in entered if counts[symbol] > 2]
    walls = [symbol for symbol in fit.walls if counts[symbol] > 1]
    if max(walls, key=counts.__getitem__, default="") in PLAINLY_WALLS:
        return len(walls) <= MOST_WALLS_BESIDE_A_PLAIN_ONE
    return bool(fit.walls) and len(floors) <= MOST_FLOORS and len(walls) <= MOST_WALLS


def is_named(symbol: Any, flag: str) -> bool:
    """`--wall 1` also names True and 1.0, and `--wall=-1` names that number."""
    spellings = {str(symbol)}
    if isinstance(symbol, int | float):
        spellings.add(f"{symbol:g}")
    characters = "" if flag == "-1" else flag
    return not spellings.isdisjoint([flag, *flag.split(","), *characters])
