"""Thin walls listed a cell to a line: mms `.num` files and pyamaze CSV."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice

from mazerun.core.maze import Cell, Maze, MazeError, check_size
from mazerun.formats.lines import has_word, lines_of, skip
from mazerun.formats.source import Row, Source
from mazerun.formats.thin.openings import (
    Openings,
    blank_grid,
    check_agreement,
    contest_ends,
    pyamaze_ends,
    thin_maze,
)

GAP = r"""[\s,;"()]"""
CELL_LINE = re.compile(rf"{GAP}*(\d{{1,9}}){GAP}+(\d{{1,9}})" + rf"{GAP}+([01])" * 4 + f"{GAP}*")
PYAMAZE_COLUMNS = ("cell", "n", "e", "s", "w")
MOST_TITLES = 8

Listed = dict[Cell, tuple[str, int]]  # its digits for N, E, S and W, and the offset of its line


def read_cell_lines(source: Source) -> Maze | None:
    lines = lines_of(source.text)
    top = list(islice(lines, MOST_TITLES))
    for index, line in enumerate(top):
        if len(line.text) > 200:
            return None
        if set(PYAMAZE_COLUMNS) <= set(re.split(GAP, line.text.lower())):
            skip(source, top[:index], "above")
            rows = in_column_order(line.text, chain(top[index + 1 :], lines))
            return read_pyamaze(source, list_cells(source, rows, 1))
        if CELL_LINE.fullmatch(line.text) and all(has_word(title.text) for title in top[:index]):
            if not begins_as_num(top[index:]):
                return None
            skip(source, top[:index], "above")
            return read_num(source, list_cells(source, chain(top[index:], lines), 0))
    return None


def begins_as_num(lines: list[Row]) -> bool:
    """A grid of six columns looks the same, but soon begins two rows alike."""
    matches = [CELL_LINE.fullmatch(line.text) for line in lines]
    cells = {(int(match[1]), int(match[2])) for match in matches if match}
    if len(cells) != len(lines):
        return False
    columns, rows = (max(axis) + 1 for axis in zip(*cells))
    return len(cells) > 6 or 1 < len(cells) == columns * rows


def in_column_order(header: str, lines: Iterator[Row]) -> Iterator[Row]:
    """pyamaze's own columns, whatever a spreadsheet or pandas has added or moved."""
    separator = next((each for each in ",;\t" if each in header), " ")

    def fields(text: str) -> list[str]:
        # The comma in (row, column) separates no fields, quoted or not.
        text = re.sub(r"\( *(\d+)[, ]+", r"(\1)(", text[:200].strip(" "))
        return next(csv.reader([text], delimiter=separator, skipinitialspace=True))

    names = [name.strip(' "') for name in fields(header.lower())]
    for line in lines:
        row = dict(zip(names, fields(line.text)))
        yield Row(" ".join(row.get(name, "") for name in PYAMAZE_COLUMNS), line.offset)


def list_cells(source: Source, lines: Iterator[Row], counted_from: int) -> Listed:
    # The last line is usually the far corner, so a maze that is too large is refused at once.
    if last := CELL_LINE.fullmatch(source.text[-200:].rstrip().rpartition("\n")[2]):
        check_size(int(last[1]) + 1 - counted_from, int(last[2]) + 1 - counted_from)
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
    openings = gather(source, [look_up(listed, name) for name in names], width, "0")
    return thin_maze(blank_grid(source, openings), openings, contest_ends)


def read_pyamaze(source: Source, listed: Listed) -> Maze:
    """`"(row, column)"` from 1, where 1 is open."""
    height, width = (max(axis) for axis in zip(*listed))
    check_size(width, height)
    for name, (_, offset) in listed.items():
        if 0 in name:
            raise source.error(offset, "pyamaze counts rows and columns from 1")
    names = ((y + 1, x + 1) for y in range(height) for x in range(width))
    openings = gather(source, [look_up(listed, name) for name in names], width, "1")
    return thin_maze(blank_grid(source, openings), openings, pyamaze_ends)


def look_up(listed: Listed, name: Cell) -> tuple[str, int]:
    if name not in listed:
        raise MazeError(f"cell {name[0]}, {name[1]} is missing: every cell needs a line")
    return listed[name]


def gather(source: Source, cells: list[tuple[str, int]], width: int, opening: str) -> Openings:
    digits = "".join(four for four, _ in cells).encode()
    opened = digits.translate(bytes(chr(code) == opening for code in range(256)))
    openings = Openings(width, *(opened[side::4] for side in range(4)))
    check_agreement(source, openings, lambda index: cells[index][1])
    return openings
