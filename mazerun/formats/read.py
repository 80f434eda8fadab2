"""From a file to text, and from text to a Maze. Our own format is read here."""

import json
import os
import re
from typing import BinaryIO, NamedTuple

from mazerun.core.maze.model import MAX_SIDE, Maze, MazeError
from mazerun.formats.bundled import bundled_path, full_name
from mazerun.formats.common.marks import find_marks
from mazerun.formats.common.source import Goal, Grid, Line, Mark, NotAMaze, Source
from mazerun.formats.grids.blocks import fills_border, with_wall
from mazerun.formats.grids.cells import padded_grid, without_margins
from mazerun.formats.programs import command_for

MAX_BYTES = 64 * 2**20
NEEDS_PILLOW = (
    'needs Pillow, the extra mazerun[pictures]: run `pip install ".[pictures]"` in mazerun\'s '
    "folder, or `pip install pillow`"
)
TOO_LONG = f"too large: the limit is {MAX_BYTES >> 20} MB"
# Line ends, other spaces and digits, and the invisible: a BOM, an emoji's selector, DOS's end.
PLAIN = {"\r\n": "\n", "\r": "\n", "\xa0": " ", "\u3000": " "}
PLAIN |= dict(zip(map(chr, range(0xFF10, 0xFF1A)), "0123456789"))
PLAIN |= dict.fromkeys("\ufeff\ufe0f\u200b\x1a", "")
PICTURE = re.compile(rb"\x89PNG\r\n|GIF8[79]a|BM.{4}\0\0\0\0|\xff\xd8\xff", re.DOTALL)
MARKDOWN_FENCE = re.compile(r"^ *```\w* *$", re.MULTILINE)


class Flags(NamedTuple):
    """How to read a maze."""

    start: Mark | None = None
    goal: Goal = None
    wall: str | None = None
    row_col: bool = False  # whether cells in these flags, and in messages, have the row first


def read_file(name: str, flags: Flags) -> Maze:
    """The maze in this file. If there is no such file, the bundled maze of that name."""
    if os.path.isdir(name):
        raise MazeError(f"{name}: this is a folder, not a maze file")
    try:
        with open(bundled_path(name) or full_name(name), "rb") as file:
            return read(file, name, flags)
    except OSError as error:
        raise MazeError(f"{name}: {error.strerror}") from None
    except MazeError as error:
        if command := command_for(name):
            cause = str(error).removeprefix(f"{name}: ")
            advice = f"this is a program: run it with `{command}`. No maze can be read from it"
            raise type(error)(f"{name}: {advice}: {cause}") from None
        raise


def read(file: BinaryIO, name: str, flags: Flags) -> Maze:
    data = file.read(MAX_BYTES + 1)
    try:
        if len(data) > MAX_BYTES:
            raise MazeError(TOO_LONG)
        if PICTURE.match(data):
            return read_picture(data, source_for("", flags))
        text = data.decode(json.detect_encoding(data), "replace")
        del data
        return read_text(text, flags)
    except MazeError as error:
        raise type(error)(f"{name}: {error}") from None


def read_text(text: str, flags: Flags) -> Maze:
    if len(text) > MAX_BYTES:
        raise MazeError(TOO_LONG)
    if "\0" in text:
        raise NotAMaze("this is a binary file, and only text, PNG, GIF and BMP are supported")
    for odd, plain in PLAIN.items():
        text = text.replace(odd, plain)
    if "```" in text:
        text = MARKDOWN_FENCE.sub("", text)
    if not text or text.isspace():
        raise MazeError("the maze is empty")
    source = source_for(text, flags)
    if grid := own_format(source):
        return with_wall(grid, find_marks(grid, source.wall or "#"), source.wall or "#")
    from mazerun.formats.detect import read_detected  # most of this package, so only if needed

    return read_detected(source)


def read_picture(data: bytes, source: Source) -> Maze:
    try:
        from mazerun.formats.pictures import picture
    except ImportError:
        raise NotAMaze(f"a picture {NEEDS_PILLOW}") from None
    return picture.read(data, source)


def source_for(text: str, flags: Flags) -> Source:
    start, goal, wall, row_col = flags
    several = (
        goal is not None
        and not isinstance(goal, str)
        and not any(isinstance(each, int) for each in goal)
    )
    goals = [] if goal is None else list(goal) if several else [goal]
    first = None if start is None else as_mark(start, "--start", row_col)
    return Source(text, first, [as_mark(g, "--goal", row_col) for g in goals], wall or "", row_col)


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
    if len(lines) > 2 and "# #" in lines[0] and not any(line[1::2].strip() for line in lines):
        return None  # the spaces part the cells
    top = source.text.index(lines[0])
    rows = [Line(line, top + y * (len(line) + 1)) for y, line in enumerate(lines)]
    # But spaces outside a closed wall are an editor's, and would open a way round the maze.
    inner = without_margins([row for row in rows if row.text.strip()])
    if len(inner) > 2 and 2 < max(len(row.text) for row in inner) < len(lines[0]):
        walled = padded_grid(source, inner)
        if len(walled.text) > 12 and fills_border(walled, "#", set("SG")):
            return None
    return Grid(source, rows)


def as_mark(given: object, flag: str, row_col: bool) -> Mark:
    match given:
        case str(symbol) if len(symbol) == 1:
            return symbol
        case str(text) if pair := re.fullmatch(r"\(? *(-?\d{1,9}) *, *(-?\d{1,9}) *\)?", text):
            return (int(pair[2]), int(pair[1])) if row_col else (int(pair[1]), int(pair[2]))
        case [int(x), int(y)]:
            return x, y
    raise MazeError(f"{flag} takes X,Y or one symbol, not {given!r}")
