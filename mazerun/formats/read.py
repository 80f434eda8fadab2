"""Tell a maze's form by its content, and hand it to that form's reader."""

import json
import os
import re
from collections.abc import Sequence
from itertools import islice
from typing import BinaryIO

from mazerun.core.maze import MAX_SIDE, Maze, MazeError
from mazerun.formats.blocks import fills_border, read_blocks, with_wall
from mazerun.formats.bundled import bundled_path
from mazerun.formats.cells import padded_grid, split_cells, without_margins
from mazerun.formats.drawing import read_drawing
from mazerun.formats.hexadecimal import read_hex
from mazerun.formats.lines import is_prose, lines_of, maze_rows, within_limits
from mazerun.formats.listings import read_listing
from mazerun.formats.literal import literal_rows
from mazerun.formats.marks import find_marks
from mazerun.formats.source import Grid, Mark, Row, Source

MAX_BYTES = 64 * 2**20
TOO_LONG = f"too large: the limit is {MAX_BYTES >> 20} MB"
# Line ends, other spaces, and what is invisible: a BOM, an emoji's selector, DOS's end of file.
PLAIN = {"\r\n": "\n", "\r": "\n", "\xa0": " ", "\u3000": " "}
PLAIN |= dict.fromkeys("\ufeff\ufe0f\u200b\x1a", "")
EDGE = re.compile(r"\s*(\w+)[\s,:>-]+(\w+)([\s,]+[\d.]+)?\s*")

Goal = Mark | Sequence[Mark] | None


class NotAMaze(MazeError):
    """The file is plainly something else, such as a picture or a letter."""


def load(
    path: str | os.PathLike[str],
    *,
    start: Mark | None = None,
    goal: Goal = None,
    wall: str | None = None,
) -> Maze:
    """Read a maze file, or a bundled maze if no file here has that name.

    `start` and `goal` are cells or symbols; `wall` lists the wall symbols.
    """
    name = os.fspath(path)
    path = bundled_path(name) or name
    if os.path.isdir(name):
        raise MazeError(f"{name}: this is a folder, not a maze file")
    try:
        with open(path, "rb") as file:
            return read(file, name, start, goal, wall)
    except OSError as error:
        raise MazeError(f"{name}: {error.strerror}") from None


def read(file: BinaryIO, name: str, start: Mark | None, goal: Goal, wall: str | None) -> Maze:
    data = file.read(MAX_BYTES + 1)
    try:
        if len(data) > MAX_BYTES:
            raise MazeError(TOO_LONG)
        text = data.decode(json.detect_encoding(data), "replace")
        return parse(text, start=start, goal=goal, wall=wall)
    except MazeError as error:
        raise type(error)(f"{name}: {error}") from None


def parse(
    text: str, *, start: Mark | None = None, goal: Goal = None, wall: str | None = None
) -> Maze:
    """Read a maze from text, as `load` does from a file."""
    if len(text) > MAX_BYTES:
        raise MazeError(TOO_LONG)
    if "\0" in text:
        raise NotAMaze("this is a binary file, and only text is supported")
    for odd, plain in PLAIN.items():
        text = text.replace(odd, plain)
    if not text or text.isspace():
        raise MazeError("the maze is empty")
    several = goal is not None and not isinstance(goal, str) and not any(map(is_number, goal))
    goals = [] if goal is None else list(goal) if several else [goal]
    first = None if start is None else as_mark(start, "--start")
    source = Source(text, first, [as_mark(each, "--goal") for each in goals], wall or "")
    try:
        return read_any_form(source)
    except MazeError as error:
        raise diagnosis(text, error) from None


def read_any_form(source: Source) -> Maze:
    if grid := own_format(source):
        return with_wall(grid, find_marks(grid, source.wall or "#"), source.wall or "#")
    # Only a grid has wall symbols, so --wall rules out the thin-wall forms.
    may_be_thin = not source.wall
    if may_be_thin and (maze := read_listing(source)):
        return maze
    quoted_rows = literal_rows(source)
    rows = quoted_rows
    if not rows:
        lines = within_limits(lines_of(source.text))
        if may_be_thin and (maze := read_hex(source, lines)):
            return maze
        rows = maze_rows(source, lines)
    if may_be_thin and (maze := read_drawing(source, rows)):
        return maze
    return read_blocks(split_cells(source, rows, margins=not quoted_rows))


def own_format(source: Source) -> Grid | None:
    """Our own format is read as it stands: even a row of spaces is a row."""
    text = source.text.strip("\n")
    if text.count("S") != 1 or "G" not in text or (" " in text and "." in text):
        return None
    if text.count("\n") >= MAX_SIDE or len(text) > MAX_SIDE * (MAX_SIDE + 1):
        return None
    lines = text.split("\n")
    if len(set(map(len, lines))) > 1 or not re.fullmatch(r"[#. SG2-9\n]*", text):
        return None
    top = source.text.index(lines[0])
    rows = [Row(line, top + y * (len(line) + 1)) for y, line in enumerate(lines)]
    # But spaces outside a closed wall are an editor's, and would open a way round the maze.
    inner = without_margins([row for row in rows if row.text.strip()])
    if len(inner) > 2 and 2 < max(len(row.text) for row in inner) < len(lines[0]):
        walled = padded_grid(source, inner)
        if len(walled.text) > 12 and fills_border(walled, "#", set("SG")):
            return None
    return Grid(source, rows)


def is_number(value: object) -> bool:
    return isinstance(value, int)


def as_mark(given: object, flag: str) -> Mark:
    match given:
        case str(symbol) if len(symbol) == 1:
            return symbol
        case str(text) if pair := re.fullmatch(r"\(? *(-?\d{1,9}) *, *(-?\d{1,9}) *\)?", text):
            return int(pair[1]), int(pair[2])
        case [int(x), int(y)]:
            return x, y
    raise MazeError(f"{flag} takes X,Y or one symbol, not {given!r}")


def diagnosis(text: str, error: MazeError) -> MazeError:
    """A better name for the trouble, where the text is plainly no maze."""
    lines = [line.text[:200] for line in islice(lines_of(text[:20_000]), 100)]
    edges = [match for line in lines if (match := EDGE.fullmatch(line))]
    if len(edges) >= max(3, len(lines) - 1) and len({n for e in edges for n in e.group(1, 2)}) > 3:
        return MazeError("this looks like a list of edges, which is not supported: draw a grid")
    if 2 * sum(map(is_prose, lines)) > len(lines):
        return NotAMaze(error if "[" in text else "this is ordinary text, not a maze")
    return error
