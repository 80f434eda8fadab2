"""Cut printed lines into a row of symbols for each row of the maze."""

import re
from collections.abc import Iterator

COLOUR = re.compile(r"(\x1b\[[\d;?]*[A-Za-z])")
ITEM = re.compile(r"'[^']*'|[^\s,|'\[\]()]+")  # of a list that is printed as it is, or a word
PADDING = " \t|│,"
WIDEST_CELL = 4
WIDEST_MARGIN = 4  # for a frame, or the numbers of the rows
MOST_SPARE_ITEMS = 2  # in a row, for the same
MOST_LINES_BELOW = 2

Picture = list[list[str]]


def pictures_in(lines: list[str], width: int, height: int) -> Iterator[tuple[str, Picture]]:
    """Each way to read the last lines as a picture, with its name."""
    if len(symbols := items_of(lines[-1])) == width * height:
        table = [symbols[at : at + width] for at in range(0, len(symbols), width)]
        yield "as a table on one line", table
    for gap in (1, 2):  # there may be a rule between the rows
        for below in range(MOST_LINES_BELOW + 1):
            last = len(lines) - 1 - below
            first = last - gap * (height - 1)
            if first >= 0:
                for name, picture in cut(lines[first : last + 1 : gap], width):
                    yield f"as a picture (each {gap} lines, {below} below it, {name})", picture


def cut(rows: list[str], width: int) -> Iterator[tuple[str, Picture]]:
    longest = max(len(plain(row)) for row in rows)
    if longest < width:
        return
    items = [items_of(row) for row in rows]
    count = len(items[0])
    if count <= width + MOST_SPARE_ITEMS and all(len(row) == count for row in items):
        for margin in range(count - width + 1):
            yield f"items from {margin}", [row[margin : margin + width] for row in items]
    for size in range(1, WIDEST_CELL + 1):
        spare = longest - size * (width - 1) - 1  # the last cell may lack its spaces
        if spare >= size + WIDEST_MARGIN:
            continue
        for margin in range(spare + 1):
            spans = [(margin + size * x, margin + size * (x + 1)) for x in range(width)]
            yield f"{size} wide from {margin}", [symbols_at(spans, row) for row in rows]


def plain(line: str) -> str:
    return COLOUR.sub("", line)


def items_of(line: str) -> list[str]:
    symbols = symbols_at([item.span() for item in ITEM.finditer(plain(line))], line)
    return [symbol.replace("'", "") for symbol in symbols]


def symbols_at(spans: list[tuple[int, int]], line: str) -> list[str]:
    """A symbol has its colour too, since that may be all that marks the path."""
    text = plain(line)
    if text == line:
        return [text[first:end].strip(PADDING) for first, end in spans]
    colours, colour = list[str](), ""
    for piece in COLOUR.split(line):
        if COLOUR.fullmatch(piece):
            colour = piece[2:] if re.search("[1-9]", piece) else ""
        else:
            colours += [colour] * len(piece)
    return [
        text[first:end].strip(PADDING) + "".join(colours[first : first + 1]) for first, end in spans
    ]
