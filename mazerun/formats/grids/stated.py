"""The start and the goal that a file states beside its grid, as in `"start": [1, 9]`."""

import re

from mazerun.core.maze import Cell, MazeError
from mazerun.formats.marks import Ends, Marks
from mazerun.formats.source import Grid

NAMES = ("start|entrance|entry|source|begin", "goal|end|exit|finish|target|destination|dest")
NUMBER = r"""(?:["']?([a-z]+)["']?\s*[:=]\s*)?(\d{1,4})\b"""
SUFFIX = r"(?:[_ ]?(?:pos\w*|point|cell|node))?"
PAIR = rf"""{SUFFIX}["']?\s*[:=]?\s*[\[({{]?\s*{NUMBER}\s*[, ]\s*{NUMBER}"""
STATEMENTS = [re.compile(rf"\b(?:{names}){PAIR}(?!\s*,\s*\d)", re.IGNORECASE) for names in NAMES]
NEAR_AN_END = 20_000  # characters; so a large grid is not searched


def stated_ends(grid: Grid, marks: Marks, costs: bytes, default: Ends) -> Marks:
    """Fill in the ends that no flag or mark gave. The floor tells which number is the row."""
    text = grid.source.text
    text = text if len(text) < 2 * NEAR_AN_END else text[:NEAR_AN_END] + text[-NEAR_AN_END:]
    found = {end: m for end in (0, 1) if not marks[end] and (m := STATEMENTS[end].search(text))}
    readings = {
        tuple(cell_in(match, row_first) for match in found.values()) for row_first in (False, True)
    }
    fitting = [
        cells
        for cells in sorted(readings)
        if all(x < grid.width and y < grid.height and costs[y * grid.width + x] for x, y in cells)
    ]
    usual = tuple((default.start, default.goals[0])[end] for end in found)
    fitting = [usual] if usual in fitting else fitting
    if len(fitting) == 1:
        ends = dict(zip(found, fitting[0]))
        if ends and not text.lstrip().startswith("{"):
            marks = marks._replace(
                note="Took the ends that the file states: see --start and --goal."
            )
        return marks._replace(
            start=ends.get(0, marks.start), goals=[ends[1]] if 1 in ends else marks.goals
        )
    if not text.lstrip().startswith("{"):
        return marks  # only JSON is sure to mean them
    if not fitting:
        raise MazeError("its start and goal are not on the floor: give --start and --goal")
    flags, named = ("--start", "--goal"), grid.source.named
    choices = (
        " ".join(f"{flags[end]} {named(cell).strip('()')}" for end, cell in zip(found, cells))
        for cells in fitting
    )
    raise MazeError(f"its ends could have the row first or last: give {', or '.join(choices)}")


def cell_in(match: re.Match[str], row_first: bool) -> Cell:
    if match[1]:
        row_first = match[1].lower() in ("y", "r", "row", "i")
    return (int(match[4]), int(match[2])) if row_first else (int(match[2]), int(match[4]))
