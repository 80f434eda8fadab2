"""A text that is not in our own format: tell its form by its content, and pick the reader."""

import re
from itertools import islice

from mazerun.core.maze.model import Maze, MazeError
from mazerun.formats.common.lines import is_prose, lines_of, maze_rows, within_limits
from mazerun.formats.common.source import NotAMaze, Source, UnevenRows
from mazerun.formats.grids.cells import split_cells
from mazerun.formats.grids.literal import NO_GRID, literal_rows
from mazerun.formats.grids.weighing import read_blocks
from mazerun.formats.thin.cell_lines import read_cell_lines
from mazerun.formats.thin.drawing import read_drawing
from mazerun.formats.thin.hexadecimal import read_hex
from mazerun.formats.thin.underscores import read_underscores

EDGE = re.compile(r"\s*(\w+)[\s,:>-]+(\w+)([\s,]+[\d.]+)?\s*")
SCENARIOS = re.compile(r"\s*version [\d.]+\s+\d+\s+(\S+\.map)\s")
SETTING = re.compile(r"[A-Za-z] ?[=:] ?\w")


def read_detected(source: Source) -> Maze:
    if scenarios := SCENARIOS.match(source.text):
        raise NotAMaze(f"this lists Moving AI scenarios: open their map, {scenarios[1][-60:]!r}")
    try:
        return read_any_form(source)
    except MazeError as error:
        raise diagnosis(source, error) from None


def read_any_form(source: Source) -> Maze:
    # Only a grid has wall symbols, so --wall rules out the thin-wall forms.
    may_be_thin = not source.wall
    if may_be_thin and (maze := read_cell_lines(source)):
        return maze
    quoted_rows = literal_rows(source)
    rows = quoted_rows
    if not rows:
        lines = within_limits(lines_of(source.text))
        if may_be_thin and (maze := read_hex(source, lines)):
            return maze
        rows = maze_rows(source, lines)
    if may_be_thin and (maze := read_drawing(source, rows) or read_underscores(source, rows)):
        return maze
    return read_blocks(split_cells(source, rows, margins=not quoted_rows))


def diagnosis(source: Source, error: MazeError) -> MazeError:
    """A better name for the trouble, where the text is plainly something that we do not read."""
    text = source.text
    lines = [line.text[:200] for line in islice(lines_of(text[:20_000]), 100)]
    edges = [match for line in lines if (match := EDGE.fullmatch(line))]
    if len(edges) >= max(3, len(lines) - 1) and len({n for e in edges for n in e.group(1, 2)}) > 3:
        return MazeError("this looks like a list of edges, which is not supported: draw a grid")
    if isinstance(error, UnevenRows) and text.lstrip().startswith("{"):
        return MazeError(f"{error}. {NO_GRID}")
    if "[" not in text and 2 * sum(len(SETTING.findall(line)) > 2 for line in lines) > len(lines):
        return MazeError("a line for each cell or wall is not supported: draw a grid")
    if 2 * sum(map(is_prose, lines)) > len(lines):
        return NotAMaze(error if "[" in text else "this is ordinary text, not a maze")
    return error
