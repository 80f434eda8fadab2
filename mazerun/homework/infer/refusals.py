"""Say why no search was found in a script, and which flag would help."""

from mazerun.homework.infer.search.choosing import HITS_AT_A_CLOSED_START, seems_to_take_cells
from mazerun.homework.reading import Failure
from mazerun.homework.record.grids import OFF_THE_GRID
from mazerun.homework.record.tracks import Record, Track
from mazerun.homework.source.locations import location_at

FLAGS = (
    'give the line that takes a cell with --line N, that cell with --cell "column, row", and the '
    "maze with --grid NAME"
)


def why_not_found(record: Record) -> Failure:
    """A script that has failed keeps its failure, since that is the likely reason."""
    hints, tracks = record.hints, record.tracks
    takers = [track for track in tracks if track.is_pop_or_recursion]
    gridless = [track for track in takers if seems_to_take_cells(track)]
    if hints.cell and record.cell_error and not any(track.pairs for track in tracks):
        remark = f"--cell could not be read ({record.cell_error}): {FLAGS}"
    elif record.failure and record.failure.cause in ("crash", "index", "recursion"):
        return record.failure
    elif gridless:
        remark = (
            f"{gridless[0].site.location.place} takes cells, but they do not fit any grid. "
            "Does it test for walls? If so, name the maze with --grid NAME, or give its file to "
            "--grid, and its walls with --wall"
        )
    elif record.failure:
        return record.failure
    elif start := next(filter(None, map(start_off_the_grid, takers)), None):
        remark = f"its search begins at {start}, which is off the grid, and so ends at once"
    elif hints.line and not tracks:
        place = location_at(hints.file, hints.line).place
        remark = f"{place} never ran, or has no pair of integers: {FLAGS}"
    else:
        remark = f"no search was found: {FLAGS}"
    return Failure("no search", remark)


def start_off_the_grid(track: Track) -> str | None:
    """The first pair of a pop or a recursion that ended at once, if no grid has such a cell."""
    pairs = next(iter(track.pairs.values()), [])
    if not (track.grids and 0 < len(pairs) <= HITS_AT_A_CLOSED_START):
        return None
    a, b = pairs[0]
    is_off = all(grid[a, b] is OFF_THE_GRID or grid[b, a] is OFF_THE_GRID for grid in track.grids)
    return f"({a},{b})" if is_off else None
