"""What the flags say, and what MAZE takes: a path, `-` for standard input, or a bundled maze."""

import sys
from dataclasses import replace
from typing import NamedTuple

from mazerun.core.maze import Maze, MazeError
from mazerun.core.moves import with_moves
from mazerun.formats.bundled import bundled_path
from mazerun.formats.read import Flags, read, read_file


class Settings(NamedTuple):
    start: str | None = None
    goal: tuple[str, ...] = ()
    wall: str | None = None
    max_steps: int | None = None
    timeout: float = 10.0
    order: str | None = None
    diagonal: bool = False
    row_col: bool = False
    is_seeded: bool = False  # no flag: `check --play` must show the very run that was judged

    def open(self, name: str) -> Maze:
        flags = Flags(self.start, self.goal or None, self.wall, self.row_col)
        if name != "-":
            maze = read_file(name, flags)
        elif sys.stdin is None:
            raise MazeError("standard input is closed")
        else:
            maze = read(sys.stdin.buffer, title_of(name), flags)
        return self.with_conventions(maze)

    def with_conventions(self, maze: Maze) -> Maze:
        return with_moves(replace(maze, row_col=self.row_col), self.order, self.diagonal)


def title_of(name: str) -> str:
    nameless = {"-": "standard input", "": "counter-example"}
    return nameless.get(name) or name + " (bundled)" * bool(bundled_path(name))
