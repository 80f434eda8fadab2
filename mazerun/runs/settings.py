"""What the flags say, and what MAZE takes: a path, `-` for standard input, or a bundled maze."""

import sys
from typing import Any, NamedTuple

from mazerun.core.maze import Maze, MazeError
from mazerun.formats.bundled import bundled_path
from mazerun.formats.read import load, read


class Settings(NamedTuple):
    start: str | None = None
    goal: tuple[str, ...] = ()
    wall: str | None = None
    max_steps: int | None = None
    timeout: float = 10.0
    row_col: bool = False
    is_seeded: bool = False  # no flag: `check --play` must show the very run that was judged

    def open(self, name: str) -> Maze:
        flags: dict[str, Any] = {"start": self.start, "goal": self.goal or None, "wall": self.wall}
        if name != "-":
            return load(name, **flags)
        if sys.stdin is None:
            raise MazeError("standard input is closed")
        return read(sys.stdin.buffer, title_of(name), **flags)


def title_of(name: str) -> str:
    nameless = {"-": "standard input", "": "counter-example"}
    return nameless.get(name) or name + " (bundled)" * bool(bundled_path(name))
