"""What MAZE takes: a path, `-` for standard input, or the name of a bundled maze."""

import sys
from typing import NamedTuple

from mazerun.core.maze import Maze, MazeError
from mazerun.formats.bundled import bundled_path
from mazerun.formats.read import load, read


class MazeSource(NamedTuple):
    """A maze's name, and the flags for reading it."""

    name: str
    start: str | None = None
    goals: tuple[str, ...] = ()
    wall: str | None = None

    @property
    def is_bundled(self) -> bool:
        return bundled_path(self.name) is not None

    @property
    def title(self) -> str:
        if self.name == "-":
            return "standard input"
        return f"{self.name} (bundled)" if self.is_bundled else self.name

    def open(self) -> Maze:
        if self.name != "-":
            return load(self.name, start=self.start, goal=self.goals or None, wall=self.wall)
        if sys.stdin is None:
            raise MazeError("standard input is closed")
        return read(sys.stdin.buffer, self.title, self.start, self.goals or None, self.wall)
