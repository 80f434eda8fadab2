"""Keep what a first run has taught us of a search, for the runs on other mazes."""

from mazerun.core.maze.model import Cell, Maze
from mazerun.homework.infer.search.choosing import Choice, Doubt, doubt_of
from mazerun.homework.reading import Reading
from mazerun.homework.record.grids import SeenGrid
from mazerun.homework.record.tracks import Binding


def binding_of(choice: Choice, reading: Reading, enough_pauses: int | None) -> Binding:
    fit, began = choice.fit, choice.fit.track.began
    later = [other.track for other in choice.others if other.track.began > began]
    return Binding(
        fit.track.site.key,
        fit.source,
        fit.row_first,
        fit.origin,
        earlier_runs=fit.track.earlier_runs,
        later_sites=frozenset(track.site.key for track in later),
        own_maze=None if fit.grid.maze else reading.maze,
        grid_name=fit.grid.name,
        examples=examples_in(reading.maze, fit.grid),
        enough_pauses=enough_pauses,
        ends_by_waiting=reading.failure is not None and reading.failure.cause == "waits",
    )


def sure_binding(choice: Choice) -> Binding | None:
    """For a function: only a pop or a recursion that is beyond doubt, and is its one search."""
    fit, is_alone = choice.fit, not (choice.others or choice.partner)
    is_plain = doubt_of(fit) == Doubt.SURE and fit.fault is None and not fit.origin
    shows_its_moves = bool(fit.track.depths or fit.queued)
    if is_alone and is_plain and shows_its_moves:
        return Binding(fit.track.site.key, fit.source, fit.row_first)
    return None


def examples_in(maze: Maze, grid: SeenGrid) -> tuple[tuple[int, Cell], ...]:
    """For each cost, a cell with the commonest symbol of that cost. A wall's cost is 0."""
    cells = sorted(grid.cells_but_the_ends(maze), key=lambda cell: grid.counts[grid[cell]])
    return tuple({maze.costs[maze.index(cell)]: cell for cell in cells}.items())
