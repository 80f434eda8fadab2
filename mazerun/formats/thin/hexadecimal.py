"""Thin walls as a hex digit a cell (N=1, E=2, S=4, W=8), then perhaps the start and the goal."""

import re
from itertools import takewhile

from mazerun.core.maze.model import MAX_SIDE, Maze, check_size
from mazerun.formats.common.lines import has_word, skip
from mazerun.formats.common.marks import Ends
from mazerun.formats.common.source import Line, Source
from mazerun.formats.grids.cells import even_grid
from mazerun.formats.thin.openings import (
    Openings,
    blank_grid,
    check_agreement,
    corner_ends,
    thin_maze,
)

WALLS = NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
HEX_ROW = re.compile(r"\s*[0-9a-fA-F]+\s*")
HEX_VALUES = bytes.maketrans(b"0123456789abcdefABCDEF", bytes([*range(16), *range(10, 16)]))


def read_hex(source: Source, lines: list[Line]) -> Maze | None:
    titles = list(takewhile(lambda line: has_word(line.text) and not is_hex(line), lines))
    rows = [Line(r.text.strip(), r.offset) for r in takewhile(is_hex, lines[len(titles) :])]
    if not rows:
        return None
    check_size(len(rows[0].text), len(rows))
    rest = lines[len(titles) + len(rows) :]
    digits = "".join(row.text for row in rows)
    given = listed_ends(rest) if any(digit in digits for digit in "456789abcdefABCDEF") else None
    has_letter = any(letter in digits for letter in "abcdefABCDEF")
    if not (given or (has_letter and not rest)):
        return None
    # Unless it is surely hex, any flaw says that it is a grid, such as one in 1, 0 and e.
    is_sure = (given and len(set(digits)) > 4) or has_outer_wall(rows)
    if len({len(row.text) for row in rows}) > 1 and not is_sure:
        return None

    width = even_grid(source, rows).width
    values = digits.encode().translate(HEX_VALUES)
    sides = (values.translate(bytes(not v & wall for v in range(256))) for wall in WALLS)
    openings = Openings(width, *sides)
    if not is_sure and openings.disagreement():
        return None
    check_agreement(source, openings, lambda index: rows[index // width].offset + index % width)
    skip(source, titles, "above")
    return thin_maze(blank_grid(source, openings), openings, corner_ends, given)


def has_outer_wall(rows: list[Line]) -> bool:
    """Whether the digits draw a wall round the maze. One may be wrong, if three are right."""
    right = wrong = 0
    for y, row in enumerate(rows):
        last = len(row.text) - 1
        level = (NORTH if y == 0 else 0) | (SOUTH if y == len(rows) - 1 else 0)
        for x in range(last + 1) if level else {0, last}:
            needed = level | (WEST if x == 0 else 0) | (EAST if x == last else 0)
            walls = int(row.text[x], 16)
            # An F fits anywhere, so it shows nothing: it may be the wall of a grid.
            if walls & needed == needed and walls != 0xF:
                right += 1
            else:
                wrong += 1
    return wrong <= 1 and right >= 3


def is_hex(line: Line) -> bool:
    return HEX_ROW.fullmatch(line.text) is not None


def listed_ends(lines: list[Line]) -> Ends | None:
    """Two pairs of numbers, however they are punctuated. A solution may follow them."""
    numbers = [int(n) for line in lines[:2] for n in re.findall(r"\d{1,9}", line.text[:200])]
    if len(numbers) != 4 or len(lines) > 6 or max(numbers) >= MAX_SIDE:
        return None
    return Ends((numbers[0], numbers[1]), ((numbers[2], numbers[3]),))
