"""Keep what a first run has taught us of a search, for the runs on other mazes."""

from mazerun.core.maze.model import Cell, Maze
from mazerun.homework.infer.search.choosing import Choice, Doubt, doubt_of
from mazerun.homework.reading import Answer, Reading
from mazerun.homework.record.grids import SeenGrid
from mazerun.homework.record.tracks import Binding, Track
from mazerun.homework.source.locations import location_at


def binding_of(choice: Choice, reading: Reading) -> Binding:
    fit = choice.fit
    return Binding(
        fit.track.site.key,
        fit.source,
        fit.row_first,
        fit.origin,
        later_sites=frozenset(other.track.site.key for other in choice.others),
        own_maze=None if fit.grid.maze else reading.maze,
        grid_name=fit.grid.name,
        wall_example=example_of(0, reading.maze, fit.grid),
        floor_example=example_of(1, reading.maze, fit.grid),
        returns_needed=returns_until(reading.answer, fit.track),
    )


def sure_binding(choice: Choice) -> Binding | None:
    """For a function: only a pop or a recursion that is beyond doubt, and is its one search."""
    fit, is_alone = choice.fit, not (choice.others or choice.partner)
    is_plain = doubt_of(fit) == Doubt.SURE and fit.fault is None and not fit.origin
    shows_its_moves = bool(fit.track.depths or fit.queued)
    if is_alone and is_plain and shows_its_moves:
        return Binding(fit.track.site.key, fit.source, fit.row_first)
    return None


def example_of(cost: int, maze: Maze, grid: SeenGrid) -> Cell | None:
    """A cell with the commonest symbol of this cost."""
    cells = [each for each in grid.cells_but_the_ends(maze) if maze.costs[maze.index(each)] == cost]
    return max(cells, key=lambda cell: grid.counts[grid[cell]], default=None)


def returns_until(answer: Answer, track: Track) -> int | None:
    """How many functions had returned by the time that one returned its answer."""
    if answer.kind not in ("path", "no") or track.calls > 1 or track.restarts:
        return None
    for count, returned in enumerate(track.returns, 1):
        if location_at(returned.file, returned.line) == answer.location:
            return count
    return None
