"""Open what MAZE names: a path, `-` for standard input, or a bundled maze."""

import sys

from mazerun.core.maze.model import Maze, MazeError
from mazerun.core.settings import Settings
from mazerun.formats.bundled import bundled_path, full_name
from mazerun.formats.read import Flags, read, read_file


def open_maze(name: str, settings: Settings) -> Maze:
    flags = Flags(settings.start, settings.goal or None, settings.wall, settings.row_col)
    if name != "-":
        maze = read_file(name, flags)
    elif sys.stdin is None:
        raise MazeError("standard input is closed")
    else:
        maze = read(sys.stdin.buffer, title_of(name), flags)
    return settings.with_conventions(maze)


def title_of(name: str) -> str:
    """The name as people are shown it."""
    if name == "-":
        return "standard input"
    return f"{full_name(name)} (bundled)" if bundled_path(name) else full_name(name)
