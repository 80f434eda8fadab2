"""The text being read, the flags that steer the reading, and the notes that it makes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from mazerun.core.maze.many_cells import cells_in
from mazerun.core.maze.model import Cell, MazeError, check_size, named

Mark = Cell | str  # a start or a goal, as a flag gives it: a cell or a symbol
Goal = Mark | Sequence[Mark] | None


class NotAMaze(MazeError):
    """The file is plainly something else, such as a photograph or a letter."""


class UnevenRows(MazeError):
    """One row has more or fewer cells than the others."""


class Line(NamedTuple):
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
    skipped: list[str] = field(default_factory=list)  # the lines around the maze
    tokens: dict[str, str] = field(default_factory=dict)  # a cell such as -1, and its stand-in

    def named(self, cell: Cell) -> str:
        return named(cell, self.row_col)

    def spelt(self, symbols: Iterable[str]) -> list[str]:
        tokens = {symbol: token for token, symbol in self.tokens.items()}
        return [tokens.get(symbol, symbol) for symbol in symbols]

    def as_wall_flag(self, symbols: str) -> str:
        """As --wall takes them: `#X`, but with commas if a cell is longer, as in `-1,255`."""
        spellings = self.spelt(symbols)
        has_long_cell = any(len(spelling) > 1 for spelling in spellings)
        return ("," if has_long_cell else "").join(spellings)

    def quoted(self, symbols: Iterable[str]) -> str:
        return " ".join(map(repr, self.spelt(sorted(symbols)[:8])))

    def line(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def error(self, offset: int, cause: str) -> MazeError:
        column = offset - self.text.rfind("\n", 0, offset)
        return MazeError(f"line {self.line(offset)}, column {column}: {cause}")


class Grid:
    """Equally long rows of one symbol a cell."""

    def __init__(self, source: Source, rows: list[Line]) -> None:
        self.source, self.rows = source, rows
        self.width, self.height = len(rows[0].text), len(rows)
        check_size(self.width, self.height)
        self.text = text = "".join(row.text for row in rows)
        # Looking for each of 128 characters is many times faster than set() on a large maze.
        self.symbols = (
            {c for c in map(chr, range(128)) if c in text} if text.isascii() else set(text)
        )

    @cached_property
    def counts(self) -> dict[str, int]:
        return {symbol: self.text.count(symbol) for symbol in sorted(self.symbols)}

    def count(self, symbols: Iterable[str]) -> int:
        return sum(map(self.text.count, self.symbols.intersection(symbols)))

    def cell(self, index: int) -> Cell:
        return index % self.width, index // self.width

    def mask(self, symbols: Iterable[str]) -> bytes:
        """A 1 for each cell that has one of these."""
        wanted = set(symbols)
        return self.text.translate(
            {ord(each): int(each in wanted) for each in self.symbols}
        ).encode()

    def find(self, symbols: str) -> Sequence[Cell]:
        if self.count(symbols) == 1:
            return [self.cell(max(map(self.text.find, symbols)))]
        return cells_in(self.width, self.mask(symbols))

    @cached_property
    def border(self) -> list[int]:
        """The places of the outermost cells, in reading order."""
        width, size = self.width, len(self.text)
        sides = (range(0, size, width), range(width - 1, size, width))
        return sorted({*range(width), *range(size - width, size), *sides[0], *sides[1]})

    def error(self, index: int, cause: str) -> MazeError:
        """An error at a cell. Its symbol is counted off in the source, past any separators."""
        x, y = self.cell(index)
        row, [spelling] = self.rows[y], self.source.spelt(self.text[index])
        offset = row.offset - 1
        for _ in range(row.text.count(row.text[x], 0, x + 1)):
            offset = self.source.text.find(spelling, offset + 1)
        offset -= len(spelling) > 1 and self.source.text[offset - 1] in "\"'"
        return self.source.error(max(offset, row.offset), cause)
