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
    # A grid such as one in 1, 0 and e has few kinds of digit, so then any flaw says that it is one.
    is_sure = given and len(set(digits)) > 4
    if not (given or (has_letter and not rest)) or (
        len({len(row.text) for row in rows}) > 1 and not is_sure
    ):
        return None

    width = even_grid(source, rows).width
    values = digits.encode().translate(HEX_VALUES)
    sides = (values.translate(bytes(not v & wall for v in range(256))) for wall in (1, 2, 4, 8))
    openings = Openings(width, *sides)
    if not is_sure and openings.disagreement():
        return None
    check_agreement(source, openings, lambda index: rows[index // width].offset + index % width)
    skip(source, titles, "above")
    return thin_maze(blank_grid(source, openings), openings, corner_ends, given)


def is_hex(line: Line) -> bool:
    return HEX_ROW.fullmatch(line.text) is not None


def listed_ends(lines: list[Line]) -> Ends | None:
    """Two pairs of numbers, however they are punctuated. A solution may follow them."""
    numbers = [int(n) for line in lines[:2] for n in re.findall(r"\d{1,9}", line.text[:200])]
    if len(numbers) != 4 or len(lines) > 6 or max(numbers) >= MAX_SIDE:
        return None
    return Ends((numbers[0], numbers[1]), ((numbers[2], numbers[3]),))
