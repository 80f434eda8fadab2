"""Split rows into cells of one symbol each."""

import re
from collections import Counter
from functools import lru_cache

from mazerun.core.maze import check_size
from mazerun.core.words import counted, shortened
from mazerun.formats.source import Grid, Row, Source


def split_cells(source: Source, rows: list[Row], margins: bool) -> Grid:
    """`margins`: whether a common indent and trailing whitespace are no part of the maze."""
    for separator in (",", ";", "\t", None):
        if cells := separated(source, rows, separator):
            return even_grid(source, cells)
    if margins or len({len(row.text) for row in rows}) > 1:
        rows = without_margins(rows)
    return padded_grid(source, rows)


def separated(source: Source, rows: list[Row], separator: str | None) -> list[Row] | None:
    """The rows split at a separator (None is any whitespace), if that leaves single symbols."""
    if separator and not all(separator in row.text.strip(" ") for row in rows):
        return None
    first = rows[0].text.split(separator)
    if 2 * sum(len(symbol(piece)) > 1 for piece in first) >= len(first):
        return None
    check_size(len(first) - 1, len(rows))
    cells = []
    for row in rows:
        pieces = row.text.split(separator)
        text = "".join(pieces)
        if len(text) != len(pieces) or "" in pieces:
            text = "".join(map(symbol, pieces))
        if len(text) > len(pieces):
            refuse_long_cell(source, rows, row, separator)
            return None
        cells.append(Row(text, row.offset))
    if separator:
        return without_spare_separators(cells)
    if len({len(row.text) for row in cells}) == 1:
        return cells
    # Spaces are floor too. They may still stand in every other column.
    rows = without_margins(rows)
    if not any(row.text[1::2].strip() for row in rows):
        return padded_grid(source, [Row(row.text[::2], row.offset) for row in rows]).rows
    return cells if all(re.fullmatch(r"[\dA-Za-z]+", row.text) for row in cells) else None


@lru_cache(maxsize=256)
def symbol(piece: str) -> str:
    """A cell as programs write it: bare, in quotes, as a truth value or as a float."""
    piece = piece.strip()
    if len(piece) > 1 and piece[0] == piece[-1] and piece[0] in "\"'":
        piece = piece[1:-1]
    if re.fullmatch(r"\d(\.0*)?([eE]\+00)?", piece):
        return piece[0]
    return {"true": "1", "false": "0"}.get(piece.lower(), piece or " ")


def refuse_long_cell(source: Source, rows: list[Row], row: Row, separator: str | None) -> None:
    """A table with a cell such as 10 or -1 must not be read a character at a time."""
    pieces = row.text.split(separator)
    if separator in (",", ";") or all(len(r.text.split(separator)) == len(pieces) for r in rows):
        long = next(piece.strip() for piece in pieces if len(symbol(piece)) > 1)
        cause = f"{shortened(long, 20)!r} is more than one symbol: write each cell as one"
        raise source.error(row.offset + row.text.index(long), cause)


def without_spare_separators(cells: list[Row]) -> list[Row]:
    """Drop a separator that ends the rows, and a spreadsheet's empty rows."""
    trimmed = [Row(row.text.rstrip(), row.offset) for row in cells if row.text.strip()]
    if len({len(row.text) for row in trimmed}) != 1:
        return cells
    uses_empty_cells = any(" " in row.text for row in trimmed)
    if uses_empty_cells and len(trimmed) < len(cells):
        return cells
    return trimmed


def without_margins(rows: list[Row]) -> list[Row]:
    indent = min(len(row.text) - len(row.text.lstrip()) for row in rows)
    return [Row(row.text[indent:].rstrip(), row.offset + indent) for row in rows]


def padded_grid(source: Source, rows: list[Row]) -> Grid:
    """Where spaces are floor, an editor may have trimmed them from the ends of the rows."""
    width = max(len(row.text) for row in rows)
    check_size(width, len(rows))
    if any(" " in row.text for row in rows):
        rows = [Row(row.text.ljust(width), row.offset) for row in rows]
    return even_grid(source, rows)


def even_grid(source: Source, rows: list[Row]) -> Grid:
    [(usual, _)] = Counter(len(row.text) for row in rows).most_common(1)
    for row in rows:
        if len(row.text) != usual or not usual:
            cells = counted(len(row.text), "cell")
            raise source.error(row.offset, f"this row has {cells}, where most have {usual}")
    return Grid(source, rows)
