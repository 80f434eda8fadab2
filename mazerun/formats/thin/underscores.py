"""Thin walls drawn in `_` and `|`: a line for each row, with `_` for a wall on the south side."""

import re
from math import gcd

from mazerun.core.maze.model import Maze, check_size
from mazerun.formats.common.source import Grid, Line, Source
from mazerun.formats.grids.cells import without_margins
from mazerun.formats.thin.openings import Openings, corner_ends, openings_in, thin_maze


def read_underscores(source: Source, rows: list[Line]) -> Maze | None:
    top, *body = (row.text for row in without_margins(rows))
    if not (re.fullmatch(r"[ .,]*_[_ .,A-Za-z]*", top) and body) or any(
        "-" in line for line in body
    ):
        return None
    uprights = {bar.start() for line in body[:50] for bar in re.finditer(r"\|", line)}
    # Few uprights may all miss the odd columns, so the top wall has a say in a cell's width.
    dashes = re.search(r"(_+)[ .,]_", top)
    across = gcd(*uprights, len(dashes[1]) + 1 if dashes else 0)
    across = 2 if across > 4 and across % 2 == 0 else across
    if across < 2 or len(uprights) < 2:
        return None
    # Taller cells have lines with no south wall, and then the line that has it.
    down = (
        2
        if across > 2 and len(body) % 2 == 0 and len(body) > 2 and "_" not in "".join(body[::2])
        else 1
    )
    width = max(line.rfind("|") for line in body) // across
    check_size(width, len(body) // down)
    top, *body = (line.ljust(width * across + 1)[: width * across + 1] for line in (top, *body))
    level = [
        openings_in(line[across // 2 :: across], "_") for line in (top, *body[down - 1 :: down])
    ]
    upright = [openings_in(line[::across], "|") for line in body[down - 1 :: down]]
    symbols = [bytearray(b" " * width) for _ in upright]
    for y, line in enumerate((top, *body), -1):
        for mark in re.finditer(r"[!-+/-^a-z]", line):
            symbols[max(y, 0) // down][min(mark.start() // across, width - 1)] = ord(mark[0])
    grid = Grid(
        source, [Line(cells.decode(), rows[1 + y * down].offset) for y, cells in enumerate(symbols)]
    )
    return thin_maze(grid, Openings.between(width, level, upright), corner_ends)
