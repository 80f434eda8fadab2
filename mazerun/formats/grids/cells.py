"""Split rows into cells of one symbol each."""

import re
from collections import Counter

from mazerun.core.maze.model import check_size
from mazerun.core.words import counted
from mazerun.formats.common.source import Grid, Line, Source, UnevenRows

TOKEN = re.compile(r"-?[\d.]{1,6}|[A-Za-z_]{2,12}")
NUMBER = re.compile(r"-\d+|\d*\.\d+|[1-9]\d|255")
STAND_INS = "ⒶⒷⒸⒹⒺⒻⒼⒽⒾⒿⓀⓁⓂⓃⓄⓅⓆⓇⓈⓉ"


def split_cells(source: Source, rows: list[Line], margins: bool) -> Grid:
    """`margins`: whether a common indent and trailing whitespace are not part of the maze."""
    if len(rows) > 1 and all(re.fullmatch("[^;]* [^;]*; *", row.text) for row in rows[:-1]):
        rows = [Line(row.text.rstrip("; "), row.offset) for row in rows]  # as MATLAB ends a row
    ruling = [symbol for symbol in "|:-" if is_ruled_with(symbol, rows)][:1]
    if ruling:
        rows = [Line(row.text.strip().strip(*ruling), row.offset) for row in rows]
    for separator in (*ruling, ",", ";", "\t", None):
        if cells := separated(source, rows, separator):
            source.wall = with_stand_ins(source.wall, source.tokens)
            return even_grid(source, cells)
    if margins or len({len(row.text) for row in rows}) > 1:
        rows = without_margins(rows)
    return padded_grid(source, rows)


def with_stand_ins(wall: str, tokens: dict[str, str]) -> str:
    """--wall as a symbol for each cell. In a list, 255 is one cell even if the maze has none."""
    words = wall.split(",")
    for word in words:
        is_long_cell = len(words) > 1 and len(word) > 1 and TOKEN.fullmatch(word)
        if is_long_cell and len(tokens) < len(STAND_INS):
            tokens.setdefault(word, STAND_INS[len(tokens)])
    if not any(word in tokens for word in words):
        return wall
    return "".join(tokens.get(word, word) for word in words)


def is_ruled_with(symbol: str, rows: list[Line]) -> bool:
    """Whether it parts every two cells, which no wall would."""
    cell = f" ?[^ {symbol}] ?"
    ruled = re.compile(rf"\s*[{symbol}]?(?:{cell}[{symbol}]){{3,}}(?:{cell})?\s*")
    has_walls = len({each for row in rows[:20] for each in set(row.text)} - {" "}) > 2
    return has_walls and len(rows) > 2 and all(ruled.fullmatch(row.text) for row in rows)


def separated(source: Source, rows: list[Line], separator: str | None) -> list[Line] | None:
    """The rows split at a separator (None is any whitespace), if that leaves cells."""
    if separator and not all(separator in row.text.strip(" ") for row in rows):
        return None
    first = rows[0].text.split(separator)
    is_one_column = all(len(row.text.split(separator)) < 2 for row in rows[:9])
    odd = [each for each in map(spelling, first) if len(each) > 1 and not TOKEN.fullmatch(each)]
    if not first or is_one_column or (odd and (not separator or 2 * len(odd) >= len(first))):
        return None
    check_size(len(first) - 1, len(rows))
    cells, symbols = [], Symbols(source)
    for row in rows:
        pieces = row.text.split(separator)
        text = "".join(pieces)
        if len(text) != len(pieces) or "" in pieces:
            if not separator and len(pieces) != len(first):
                return None
            text = "".join(map(symbols.__getitem__, pieces))
        cells.append(Line(text, row.offset))
    if not (separator or all(map(NUMBER.fullmatch, symbols.tokens))):
        return None  # these are runs of wall, with spaces for floor
    source.tokens = symbols.tokens
    if separator:
        return without_spare_separators(cells)
    if len({len(row.text) for row in cells}) == 1:
        return cells
    # Spaces are floor too. They may still stand in every other column.
    rows = without_margins(rows)
    if not any(row.text[1::2].strip() for row in rows):
        return padded_grid(source, [Line(row.text[::2], row.offset) for row in rows]).rows
    return cells if all(re.fullmatch(r"[\dA-Za-z]{2,}", row.text) for row in cells) else None


def spelling(piece: str) -> str:
    """A cell as programs write it: bare, in quotes, as a truth value or as a float."""
    piece = piece.strip()
    if len(piece) > 1 and piece[0] == piece[-1] and piece[0] in "\"'":
        piece = piece[1:-1]
    if whole := re.fullmatch(r"(-?\d+)(\.0*)?([eE]\+00)?", piece):
        return whole[1]
    return {"true": "1", "false": "0"}.get(piece.lower(), piece or " ")


class Symbols(dict[str, str]):
    """A symbol for each piece of a row. A longer cell, such as -1, gets a stand-in."""

    def __init__(self, source: Source) -> None:
        self.source, self.tokens = source, dict[str, str]()

    def __missing__(self, piece: str) -> str:
        symbol = spelling(piece)
        if len(symbol) > 1:
            if len(self.tokens) == len(STAND_INS):
                raise self.source.error(self.source.text.index(piece), "too many kinds of cell")
            symbol = self.tokens.setdefault(symbol, STAND_INS[len(self.tokens)])
        self[piece] = symbol
        return symbol


def without_spare_separators(cells: list[Line]) -> list[Line]:
    """Drop a separator that ends the rows, and a spreadsheet's empty rows."""
    trimmed = [Line(row.text.rstrip(), row.offset) for row in cells if row.text.strip()]
    if len({len(row.text) for row in trimmed}) != 1:
        return cells
    uses_empty_cells = any(" " in row.text for row in trimmed)
    if uses_empty_cells and len(trimmed) < len(cells):
        return cells
    return trimmed


def without_margins(rows: list[Line]) -> list[Line]:
    indent = min(len(row.text) - len(row.text.lstrip()) for row in rows)
    return [Line(row.text[indent:].rstrip(), row.offset + indent) for row in rows]


def padded_grid(source: Source, rows: list[Line]) -> Grid:
    """Where spaces are floor, an editor may have trimmed them from the ends of the rows."""
    width = max(len(row.text) for row in rows)
    check_size(width, len(rows))
    if any(" " in row.text or not row.text for row in rows):
        rows = [Line(row.text.ljust(width), row.offset) for row in rows]
    return even_grid(source, rows)


def even_grid(source: Source, rows: list[Line]) -> Grid:
    [(usual, _)] = Counter(len(row.text) for row in rows).most_common(1)
    for row in rows:
        if len(row.text) != usual or not usual:
            cells = counted(len(row.text), "cell")
            cause = f"this row has {cells}, where most have {usual}"
            raise UnevenRows(source.error(row.offset, cause))
    return Grid(source, rows)
