"""The screen as data: rows of spans, each a text and the role that it plays."""

import textwrap
from collections.abc import Sequence
from functools import cache
from unicodedata import combining, east_asian_width

from mazerun.view.palette import FAINT, PLAIN, TITLE, Role

Span = tuple[str, Role]
Row = list[Span]


def printable(text: str) -> str:
    """Users' text stays text: nothing in it can steer a terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else "?" for char in text)


@cache
def char_width(char: str) -> int:
    # Korean file names from macOS come as separate letters, which join the first of a syllable.
    if combining(char) or "\u1160" <= char <= "\u11ff":
        return 0
    return 2 if east_asian_width(char) in "WF" else 1


def width_of(text: str) -> int:
    return len(text) if text.isascii() else sum(map(char_width, text))


def clipped(text: str, width: int) -> str:
    text = text[: 4 * max(width, 0)]
    while (excess := width_of(text) - max(width, 0)) > 0:
        text = text[: -((excess + 1) // 2)]
    return text


def end_of(text: str, width: int) -> str:
    """Of a long path or command, the end says the most."""
    return text if width_of(text) <= width else "..." + clipped(text[::-1], width - 3)[::-1]


def fitted(row: Row, width: int) -> Row:
    """The row, safe to show, and cut or padded to exactly this width."""
    whole = "".join([text for text, _ in row])
    if whole.isprintable() and (spare := width - width_of(whole)) >= 0:  # as nearly all rows are
        return [*row, (" " * spare, PLAIN)]
    spans = []
    for text, role in row:
        text = printable(text)
        room = width - width_of(text)
        if room < 0:
            spans.append((clipped(text, width), role))
            width -= width_of(spans[-1][0])
            break
        spans.append((text, role))
        width = room
    return [*spans, (" " * width, PLAIN)]


def merged(row: Row) -> Row:
    """The same row in as few spans as can be."""
    spans: Row = []
    for text, role in row:
        if not text:
            continue
        if spans and spans[-1][1] == role:
            spans[-1] = spans[-1][0] + text, role
        else:
            spans.append((text, role))
    return spans


def wrapped(text: str, width: int, role: Role = PLAIN) -> list[Row]:
    text = printable(text)
    # textwrap counts characters, so leave room for the double-wide ones.
    room = max(width - (width_of(text) - len(text)), width // 2, 1)
    return [[(line, role)] for line in textwrap.wrap(text, room, break_on_hyphens=False)]


def flowed(items: list[Row], width: int) -> list[Row]:
    """The items one after another, like words: each is kept in one row."""
    rows: list[Row] = []
    used = width
    for item in items:
        size = sum(width_of(text) for text, _ in item)
        if used + 2 + size > width:
            rows.append([*item])
            used = size
        else:
            rows[-1] += [("  ", PLAIN), *item]
            used += 2 + size
    return rows


def side_by_side(blocks: Sequence[tuple[list[Row], int]], height: int) -> list[Row]:
    """Join blocks of rows, each with its width."""
    return [
        [span for rows, width in blocks for span in fitted(rows[y] if y < len(rows) else [], width)]
        for y in range(height)
    ]


def indented(rows: list[Row], by: int = 1) -> list[Row]:
    return [[(" " * by, PLAIN), *row] for row in rows]


def padded(rows: list[Row], height: int) -> list[Row]:
    """Exactly this many rows."""
    return [*rows, *[[]] * height][: max(height, 0)]


def in_the_middle(rows: list[Row], rows_width: int, width: int, height: int) -> list[Row]:
    """The rows in the middle of a rectangle, which has `height` rows."""
    above: list[Row] = [[]] * ((height - len(rows)) // 2)
    return padded(above + indented(rows, (width - rows_width) // 2), height)


def heading(title: str, width: int, rule: str, role: Role = TITLE) -> Row:
    """A title, and a line from there to the right."""
    return [(title, role), (f" {rule * (width - width_of(title) - 1)}", FAINT)]


def table(cells: Sequence[Sequence[str]], words: int, gap: str = "  ") -> list[str]:
    """Line up columns: the first few hold words and go left, the rest go right."""
    widths = [max(map(width_of, column)) for column in zip(*cells)]
    lines = []
    for row in cells:
        spaces = [" " * (width - width_of(text)) for text, width in zip(row, widths)]
        padded = (t + s if x < words else s + t for x, (t, s) in enumerate(zip(row, spaces)))
        lines.append(gap.join(padded).rstrip())
    return lines
