"""Thin walls listed a cell to a line: mms `.num` files and pyamaze CSV."""

import re
from itertools import chain, islice

from mazerun.core.maze import Cell, Maze, MazeError, check_size
from mazerun.formats.lines import has_word, lines_of, skip
from mazerun.formats.source import Row, Source
from mazerun.formats.thin import (
    Openings,
    blank_grid,
    check_agreement,
    contest_ends,
    pyamaze_ends,
    thin_maze,
)

GAP = r"""[\s,;"()]"""
CELL_LINE = re.compile(rf"{GAP}*(\d{{1,9}}){GAP}+(\d{{1,9}})" + rf"{GAP}+([01])" * 4 + f"{GAP}*")
PYAMAZE_HEADER = re.compile(rf"{GAP}*cell" + rf"{GAP}+([EWNS])" * 4 + f"{GAP}*", re.IGNORECASE)
MOST_TITLES = 8

Listed = dict[Cell, tuple[str, int]]  # a cell's four digits, and the offset of its line


def read_listing(source: Source) -> Maze | None:
    lines = lines_of(source.text)
    top = list(islice(lines, MOST_TITLES))
    for index, line in enumerate(top):
        if len(line.text) > 200:
            return None
        header = PYAMAZE_HEADER.fullmatch(line.text)
        if header and set(order := "".join(header.groups()).upper()) == set("NESW"):
            skip(source, top[:index], "above")
            return read_pyamaze(source, list_cells(source, chain(top[index + 1 :], lines)), order)
        if CELL_LINE.fullmatch(line.text) and all(has_word(title.text) for title in top[:index]):
            if not begins_as_num(top[index:]):
                return None
            skip(source, top[:index], "above")
            return read_num(source, list_cells(source, chain(top[index:], lines)))
    return None


def begins_as_num(lines: list[Row]) -> bool:
    """A grid of six columns looks the same, but soon begins two rows alike."""
    matches = [CELL_LINE.fullmatch(line.text) for line in lines]
    cells = {(int(match[1]), int(match[2])) for match in matches if match}
    if len(cells) != len(lines):
        return False
    columns, rows = (max(axis) + 1 for axis in zip(*cells))
    return len(cells) > 6 or 1 < len(cells) == columns * rows


def list_cells(source: Source, lines: "chain[Row]") -> Listed:
    listed: Listed = {}
    for line in lines:
        if not line.text.strip(',; \t"'):
            continue  # a spreadsheet's empty row
        match = CELL_LINE.fullmatch(line.text)
        if not match:
            raise source.error(line.offset, "expected a cell's two numbers, then four of 0 or 1")
        a, b, *digits = match.groups()
        cell = int(a), int(b)
        check_size(*cell)
        if cell in listed:
            raise source.error(line.offset, f"cell {a}, {b} is listed twice: remove one")
        listed[cell] = "".join(digits), line.offset
    if not listed:
        raise MazeError("no cells follow the header")
    return listed


def read_num(source: Source, listed: Listed) -> Maze:
    """`X Y N E S W`, where 1 is a wall and y counts up from the bottom."""
    width, height = (max(axis) + 1 for axis in zip(*listed))
    check_size(width, height)
    names = ((x, y) for y in reversed(range(height)) for x in range(width))
    openings = gather(source, [look_up(listed, name) for name in names], width, "NESW", "0")
    return thin_maze(blank_grid(source, openings), openings, contest_ends)


def read_pyamaze(source: Source, listed: Listed, order: str) -> Maze:
    """`"(row, column)"` from 1, where 1 is open."""
    height, width = (max(axis) for axis in zip(*listed))
    check_size(width, height)
    for name, (_, offset) in listed.items():
        if 0 in name:
            raise source.error(offset, "pyamaze counts rows and columns from 1")
    names = ((y + 1, x + 1) for y in range(height) for x in range(width))
    openings = gather(source, [look_up(listed, name) for name in names], width, order, "1")
    return thin_maze(blank_grid(source, openings), openings, pyamaze_ends)


def look_up(listed: Listed, name: Cell) -> tuple[str, int]:
    if name not in listed:
        raise MazeError(f"cell {name[0]}, {name[1]} is missing: every cell needs a line")
    return listed[name]


def gather(
    source: Source, cells: list[tuple[str, int]], width: int, order: str, opening: str
) -> Openings:
    digits = "".join(four for four, _ in cells).encode()
    opened = digits.translate(bytes(chr(code) == opening for code in range(256)))
    openings = Openings(width, *(opened[order.index(side) :: 4] for side in "NESW"))
    check_agreement(source, openings, lambda index: cells[index][1])
    return openings
