"""Thin walls listed a cell to a line: mms `.num` files and pyamaze CSV."""

import re
from collections.abc import Iterator
from itertools import islice

from mazerun.core.maze.model import MAX_SIDE, Cell, Maze, MazeError, check_size
from mazerun.formats.common.lines import has_word, lines_of, skip
from mazerun.formats.common.source import Line, Source
from mazerun.formats.thin.openings import (
    Convention,
    Openings,
    blank_grid,
    check_agreement,
    contest_ends,
    pyamaze_ends,
    thin_maze,
)

GAP = r"""[ \t,;"()]"""
COLUMNS = {"cell": rf"(?P<a>\d{{1,9}}){GAP}+(?P<b>\d{{1,9}})"} | {
    side: rf"(?P<{side}>[01])(?:\.0+)?(?:[eE]\+00)?" for side in "nesw"
}
NUM_LINE = f"{GAP}*{f'{GAP}+'.join(COLUMNS.values())}{GAP}*"
MOST_TITLES = 8
STRIDE = MAX_SIDE + 1
BITS = {tuple(f"{bits:04b}"): 16 + bits for bits in range(16)}  # of N, E, S and W; 0 is unlisted


def read_cell_lines(source: Source) -> Maze | None:
    top = list(islice(lines_of(source.text[:5000]), MOST_TITLES))
    for index, line in enumerate(top):
        if len(line.text) > 200:
            return None
        missing = [side for side in "anesw" if f"?P<{side}>" not in line_under(line.text)]
        if len(missing) == 1 and missing != ["a"]:
            raise source.error(line.offset, f"pyamaze's column {missing[0].upper()} is missing")
        if not missing:
            skip(source, top[:index], "above")
            return Listing(source, line_under(line.text), line.offset + len(line.text)).as_pyamaze()
        if re.fullmatch(NUM_LINE, line.text) and all(has_word(each.text) for each in top[:index]):
            if not begins_as_num(top[index:]):
                return None
            skip(source, top[:index], "above")
            return Listing(source, NUM_LINE, line.offset).as_num()
    return None


def begins_as_num(lines: list[Line]) -> bool:
    """A grid of six columns looks the same, but soon begins two rows alike."""
    matches = [re.fullmatch(NUM_LINE, line.text) for line in lines]
    cells = {(int(match["a"]), int(match["b"])) for match in matches if match}
    if len(cells) != len(lines):
        return False
    columns, rows = (max(axis) + 1 for axis in zip(*cells))
    return len(cells) > 6 or 1 < len(cells) == columns * rows


def line_under(header: str) -> str:
    """The pattern of pyamaze's columns, whatever a spreadsheet or pandas has added or moved."""
    separator = next((each for each in ",;\t" if each in header), None)
    names = dict.fromkeys(
        name.strip(' "') or str(n) for n, name in enumerate(header.lower().split(separator))
    )
    other = rf"""(?:"[^"\n]*"|[^\n{separator or " "}]*)"""
    fields = (rf"""[ "(]*{COLUMNS[name]}[ ")]*""" if name in COLUMNS else other for name in names)
    return " *" + (separator or " +").join(fields) + f"{GAP}*"


class Listing:
    """A byte for each cell that is listed, at the place of its two numbers."""

    def __init__(self, source: Source, line: str, offset: int) -> None:
        self.source, self.offset = source, offset
        self.pattern = re.compile(rf"^(?:{line}|{GAP}*|(?P<bad>.+))$", re.MULTILINE)
        self.cells, self.last = bytearray(STRIDE * STRIDE), [0, 0]
        for match in self._lines():
            a, b = int(match["a"]), int(match["b"])
            if a > self.last[0] or b > self.last[1]:
                self.last = [max(a, self.last[0]), max(b, self.last[1])]
                check_size(*self.last)
            if self.cells[a * STRIDE + b]:
                raise source.error(match.start(), f"cell {a}, {b} is listed twice: remove one")
            self.cells[a * STRIDE + b] = BITS[match.group("n", "e", "s", "w")]

    def _lines(self) -> Iterator[re.Match[str]]:
        for match in self.pattern.finditer(self.source.text, self.offset):
            if match["bad"]:
                raise self.source.error(
                    match.start(), "expected a cell's two numbers, then four of 0 or 1"
                )
            if match["a"]:
                yield match

    def as_num(self) -> Maze:
        """`X Y N E S W`, where 1 is a wall and y counts up from the bottom."""
        width, height = (last + 1 for last in self.last)
        firsts = reversed(range(height))
        return self._maze([range(y, width * STRIDE, STRIDE) for y in firsts], 0, contest_ends)

    def as_pyamaze(self) -> Maze:
        """`"(row, column)"` from 1, where 1 is open."""
        height, width = self.last
        if any(self.cells[:STRIDE]) or any(self.cells[::STRIDE]) or not height:
            raise MazeError(
                "pyamaze needs a line for each cell, and counts rows and columns from 1"
            )
        firsts = range(STRIDE + 1, (height + 1) * STRIDE, STRIDE)
        return self._maze([range(first, first + width) for first in firsts], 1, pyamaze_ends)

    def _maze(self, rows: list[range], opening: int, convention: Convention) -> Maze:
        width = len(rows[0])
        check_size(width, len(rows))
        cells = b"".join(self.cells[row.start : row.stop : row.step] for row in rows)

        def name(index: int) -> Cell:
            return divmod(rows[index // width][index % width], STRIDE)

        def offset_of(index: int) -> int:
            return next(
                m.start() for m in self._lines() if (int(m["a"]), int(m["b"])) == name(index)
            )

        if 0 in cells:
            raise MazeError(
                "cell {}, {} is missing: every cell needs a line".format(*name(cells.index(0)))
            )
        tables = (bytes(bool(code & bit) == opening for code in range(256)) for bit in (8, 4, 2, 1))
        openings = Openings(width, *map(cells.translate, tables))
        check_agreement(self.source, openings, offset_of)
        return thin_maze(blank_grid(self.source, openings), openings, convention)
