"""A text that is not in our own format: tell its form by its content, and pick the reader."""

import re
from itertools import islice

from mazerun.core.maze import Maze, MazeError
from mazerun.formats.grids.blocks import read_blocks
from mazerun.formats.grids.cells import split_cells
from mazerun.formats.grids.literal import literal_rows
from mazerun.formats.lines import is_prose, lines_of, maze_rows, within_limits
from mazerun.formats.source import NotAMaze, Source
from mazerun.formats.thin.cell_lines import read_cell_lines
from mazerun.formats.thin.drawing import read_drawing
from mazerun.formats.thin.hexadecimal import read_hex

EDGE = re.compile(r"\s*(\w+)[\s,:>-]+(\w+)([\s,]+[\d.]+)?\s*")


def read_detected(source: Source) -> Maze:
    try:
        return read_any_form(source)
    except MazeError as error:
        raise diagnosis(source.text, error) from None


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
    if may_be_thin and (maze := read_drawing(source, rows)):
        return maze
    return read_blocks(split_cells(source, rows, margins=not quoted_rows))


def diagnosis(text: str, error: MazeError) -> MazeError:
    """A better name for the trouble, where the text is plainly no maze."""
    lines = [line.text[:200] for line in islice(lines_of(text[:20_000]), 100)]
    edges = [match for line in lines if (match := EDGE.fullmatch(line))]
    if len(edges) >= max(3, len(lines) - 1) and len({n for e in edges for n in e.group(1, 2)}) > 3:
        return MazeError("this looks like a list of edges, which is not supported: draw a grid")
    if 2 * sum(map(is_prose, lines)) > len(lines):
        return NotAMaze(error if "[" in text else "this is ordinary text, not a maze")
    return error
