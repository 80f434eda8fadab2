"""Write a maze in our own format, and write a file whole or not at all."""

import errno
import os
import shutil
from contextlib import suppress
from itertools import count

from mazerun.core.maze.model import DOWN, RIGHT, Maze, MazeError
from mazerun.formats.read import MAX_BYTES, TOO_LONG

SYMBOLS = bytes.maketrans(bytes(range(10)), b"# 23456789")


def as_text(maze: Maze) -> str:
    symbols = bytearray(maze.costs.translate(SYMBOLS))
    for goal in maze.goals:
        symbols[maze.index(goal)] = ord("G")
    symbols[maze.index(maze.start)] = ord("S")
    text = symbols.decode()
    rows = [text[left : left + maze.width] for left in range(0, len(text), maze.width)]
    return "\n".join(drawing(maze, rows) if maze.thin else rows) + "\n"


def dotted(maze: Maze) -> str:
    """With dots for floor. Spaces are lost in copying, and outside a wall they are a margin."""
    return as_text(maze) if maze.thin else as_text(maze).replace(" ", ".")


def write_edited(maze: Maze, original: str, folder: str = "") -> str:
    """To a new file in the current folder. Returns its name."""
    if maze.start in maze.goals:
        raise MazeError("a file cannot have the start on a goal")
    if maze.thin:
        check_drawing_size(maze.width, maze.height)
    if not all(map(maze.is_open, (maze.start, *maze.goals))):  # as a faulty script may have them
        raise MazeError("its start or a goal is not on the floor. Move that first")
    stem = os.path.splitext(os.path.basename(original))[0].lstrip("-") or "maze"
    for number in count(1):
        name = f"{stem}-edited.txt" if number == 1 else f"{stem}-edited-{number}.txt"
        name = os.path.join(folder, name)
        with suppress(FileExistsError), open(name, "x"):  # takes the name, unless it is taken
            break
    try:
        write_whole(name, dotted(maze).encode())
    except OSError:
        os.remove(name)
        raise
    return name


def drawing(maze: Maze, rows: list[str]) -> list[str]:
    lines = ["o" + "---o" * maze.width]
    for y, row in enumerate(rows):
        cells = [(x, y) for x in range(maze.width)]
        inside = (f" {row[x]} {' ' if maze.can_go((x, y), RIGHT) else '|'}" for x, _ in cells)
        lines.append("|" + "".join(inside))
        lines.append("o" + "".join("   o" if maze.can_go(c, DOWN) else "---o" for c in cells))
    return lines


def check_drawing_size(width: int, height: int) -> None:
    """What we write, we must be able to read."""
    if (4 * width + 2) * (2 * height + 1) > MAX_BYTES:
        raise MazeError(f"{TOO_LONG} for a file, and a thin-wall maze takes 8 bytes a cell")


def write_whole(path: str, data: bytes) -> None:
    """Write beside the file and then rename, so that a full disk leaves the old one as it was."""
    if not os.path.basename(path):
        raise OSError(errno.EISDIR, "this names a folder: add a file's name", path)
    if os.path.exists(path) and not os.path.isfile(path):
        with open(path, "wb") as device:  # a pipe or a device, which a rename would replace
            device.write(data)
        return
    target = os.path.realpath(path)
    draft = f"{target}.{os.getpid()}.part"
    try:
        with open(draft, "xb") as file:
            file.write(data)
        with suppress(FileNotFoundError):
            shutil.copymode(target, draft)
        os.replace(draft, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from None
    finally:
        with suppress(OSError):
            os.remove(draft)
