"""The text being read, the flags that steer the reading, and the notes that it makes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mazerun.core.maze import Cell, MazeError, check_size, named

Mark = Cell | str  # a start or a goal, as a flag gives it: a cell or a symbol
Goal = Mark | Sequence[Mark] | None


class NotAMaze(MazeError):
    """The file is plainly something else, such as a picture or a letter."""


class Row(NamedTuple):
    text: str
    offset: int  # where it begins in the source


@dataclass
class Source:
    text: str
    start: Mark | None
    goals: list[Mark]
    wall: str
    row_col: bool
    notes: list[str] = field(default_factory=list)

    def named(self, cell: Cell) -> str:
        return named(cell, self.row_col)

    def line(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def error(self, offset: int, cause: str) -> MazeError:
        column = offset - self.text.rfind("\n", 0, offset)
        return MazeError(f"line {self.line(offset)}, column {column}: {cause}")


class Grid:
    """Equally long rows of one symbol a cell."""

    def __init__(self, source: Source, rows: list[Row]) -> None:
        self.source, self.rows = source, rows
        self.width, self.height = len(rows[0].text), len(rows)
        check_size(self.width, self.height)
        self.text = "".join(row.text for row in rows)
        self.symbols = symbols_in(self.text)

    def cell(self, index: int) -> Cell:
        return index % self.width, index // self.width

    def find(self, symbols: str) -> list[Cell]:
        found = re.finditer(f"[{re.escape(symbols)}]", self.text)
        return [self.cell(match.start()) for match in found]

    def count(self, symbols: str) -> int:
        return sum(map(self.text.count, self.symbols.intersection(symbols)))

    def border(self) -> list[int]:
        """The places of the outermost cells, in reading order."""
        width, size = self.width, len(self.text)
        sides = (range(0, size, width), range(width - 1, size, width))
        return sorted({*range(width), *range(size - width, size), *sides[0], *sides[1]})

    def error(self, index: int, cause: str) -> MazeError:
        """An error at a cell. Its symbol is counted off in the source, past any separators."""
        x, y = self.cell(index)
        row = self.rows[y]
        offset = row.offset - 1
        for _ in range(row.text.count(row.text[x], 0, x + 1)):
            offset = self.source.text.find(row.text[x], offset + 1)
        return self.source.error(max(offset, row.offset), cause)


def symbols_in(text: str) -> set[str]:
    # Looking for each of 128 characters is many times faster than set() on a large maze.
    return {chr(code) for code in range(128) if chr(code) in text} if text.isascii() else set(text)


def quoted(symbols: set[str] | str) -> str:
    return " ".join(map(repr, sorted(symbols)[:8]))
