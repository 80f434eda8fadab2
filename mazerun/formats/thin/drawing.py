"""Thin walls drawn as lines between posts: `o---o`, `+--+` or `+-+`."""

import re

from mazerun.core.maze.model import Maze, check_size
from mazerun.formats.common.source import Grid, Line, Source
from mazerun.formats.grids.cells import without_margins
from mazerun.formats.thin.openings import Openings, contest_ends, openings_in, thin_maze

POSTS = "oO+."
FIRST_CELL = re.compile(rf"[{POSTS}][^{POSTS}|]+[{POSTS}]")
WRITING = re.compile(rf"[^{POSTS}| -]")


def read_drawing(source: Source, rows: list[Line]) -> Maze | None:
    """The maze, or None if the rows are not a drawing with posts on a regular pitch."""
    rows = without_margins(rows)
    top = rows[0].text
    first = FIRST_CELL.match(top)
    if not first or not any("-" in row.text for row in rows):
        return None
    across = first.end() - 1
    down = next((y for y, row in enumerate(rows) if y and row.text.startswith(top[0])), 0)
    if down < 2 or (len(top) - 1) % across or (len(rows) - 1) % down:
        return None
    width, height = len(top) // across, len(rows) // down
    check_size(width, height)
    if any(len(row.text) > len(top) for row in rows):
        return None
    lines = [row.text.ljust(len(top)) for row in rows]
    inside = [line for y, line in enumerate(lines) if y % down]
    if not all(is_post_line(line, across) for line in lines[::down]) or any(
        line.count("|") != line[::across].count("|") or "--" in line for line in inside
    ):
        return None

    level = [openings_in(line[across // 2 :: across], "-") for line in lines[::down]]
    upright = [openings_in(line[::across], "|") for line in lines[down // 2 :: down]]
    openings = Openings.between(width, level, upright)
    symbols = [[" "] * width for _ in range(height)]
    for y, line in enumerate(lines):
        # A mark in a gap of the border belongs to the cell beside it.
        for mark in WRITING.finditer(line):
            cells, x = symbols[min(y // down, height - 1)], min(mark.start() // across, width - 1)
            # Two symbols in a cell, such as a distance, must not pass for mud.
            is_same_letter = cells[x] == mark[0] and mark[0].isalpha()
            cells[x] = mark[0] if cells[x] == " " or is_same_letter else "?"
    grid = Grid(source, [Line("".join(r), rows[y * down].offset) for y, r in enumerate(symbols)])
    return thin_maze(grid, openings, contest_ends)


def is_post_line(line: str, across: int) -> bool:
    """Posts on the pitch, and between two posts a whole wall or none."""
    walls = line[across // 2 :: across].count("-")
    return not line[::across].strip(POSTS) and line.count("-") in (walls, walls * (across - 1))
