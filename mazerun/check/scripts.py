"""What `watch` is told of a script, and the way to record it."""

import json
import os
import re
from collections.abc import Generator
from typing import Any, NamedTuple

from mazerun.core.maze.model import MazeError
from mazerun.core.settings import Settings
from mazerun.formats.bundled import bundled_path
from mazerun.formats.opening import open_maze
from mazerun.guests.process.link import GuestLink
from mazerun.guests.script.parent import Recording, record
from mazerun.guests.tracing.record import grid_of


class Script(NamedTuple):
    argv: list[str]
    line: str | None = None
    cell: str | None = None
    grid: str | None = None
    input: str | None = None

    def record(self, settings: Settings) -> Generator[None, None, Recording]:
        """Yields while it waits. Raises MazeError if a flag is bad or no search is found."""
        hints: dict[str, Any] = {"cell": self.cell, "grid": self.grid, "wall": settings.wall}
        hints["max_steps"] = settings.max_steps
        if self.line is not None:
            hints["file"], hints["line"] = self._file_and_line(self.line)
        if self.grid and (os.path.isfile(self.grid) or bundled_path(self.grid)):
            hints["grid"] = grid_of(open_maze(self.grid, settings._replace(goal=())), self.grid)
        elif self.grid and not is_expression(self.grid):
            raise MazeError(f"--grid {self.grid}: this is no file, and no name in Python")
        if self.cell is not None and not is_expression(self.cell):
            raise MazeError(f'--cell {self.cell}: give a Python expression, such as --cell "c, r"')
        link = GuestLink(settings.timeout, watched=True)
        return (yield from record(self.argv, hints, self._answers(), list(settings.goal), link))

    def _file_and_line(self, flag: str) -> tuple[str, int]:
        if not (match := re.fullmatch(r"(?:(.+):)?(\d{1,9})", flag)):
            raise MazeError(f"--line takes N or FILE:N, not {flag!r}")
        beside = os.path.join(os.path.dirname(self.argv[0]), match[1] or "")
        file = self.argv[0] if not match[1] else beside if os.path.isfile(beside) else match[1]
        if match[1] and not os.path.isfile(file):
            raise MazeError(f"--line {flag}: there is no such file beside the script")
        return os.path.abspath(file), int(match[2])

    def _answers(self) -> str | None:
        if self.input is None:
            return None
        try:
            with open(self.input, "rb") as file:
                data = file.read()
        except OSError as error:
            raise MazeError(f"--input {self.input}: {error.strerror}") from None
        return data.decode(json.detect_encoding(data), "replace")


def is_expression(text: str) -> bool:
    try:
        compile(text, "", "eval")
    except (SyntaxError, ValueError):
        return False
    return True
