"""The flags of `watch` and `check` that say how to run a script, and where its search is."""

import json
import os
import re
from typing import NamedTuple

import click

from mazerun.cli.options import Command
from mazerun.core.maze.model import MazeError
from mazerun.core.settings import Settings
from mazerun.formats.bundled import LESSONS
from mazerun.formats.opening import open_maze
from mazerun.homework.record.grids import SeenGrid, grid_of
from mazerun.homework.record.tracks import Hints
from mazerun.homework.source.notebook import code_cells, is_notebook


def script_options(command: Command) -> Command:
    """The command gets these as keywords, which make a ScriptFlags."""
    for option in (
        click.option("--input", metavar="FILE", help="What input() reads."),
        click.option("--grid", metavar="NAME", help="The variable with the maze, or a maze file."),
        click.option("--cell", metavar="EXPR", help='That cell, column first: "c, r".'),
        click.option("--line", metavar="N|FILE:N", help="The line that takes a cell."),
    ):
        command = option(command)
    return command


class ScriptFlags(NamedTuple):
    line: str | None = None
    cell: str | None = None
    grid: str | None = None
    input: str | None = None

    def hints(self, script: str, settings: Settings, is_shown: bool) -> Hints:
        """Raises MazeError if a flag is bad."""
        if self.cell is not None and not is_expression(self.cell):
            raise MazeError(f'--cell {self.cell}: give a Python expression, such as --cell "c, r"')
        file, line = ("", None) if self.line is None else file_and_line(self.line, script)
        grid = self._grid(settings)
        return Hints(file, line, self.cell, grid, settings.wall, settings.goal, is_shown=is_shown)

    def input_text(self) -> bytes | None:
        if self.input is None:
            return None
        try:
            with open(self.input, "rb") as file:
                data = file.read()
        except OSError as error:
            raise MazeError(f"--input {self.input}: {error.strerror}") from None
        return data.decode(json.detect_encoding(data), "replace").encode()

    def _grid(self, settings: Settings) -> str | SeenGrid | None:
        # A bundled maze needs its .txt here, since `maze` is more often a variable.
        if self.grid and (os.path.isfile(self.grid) or self.grid in LESSONS):
            return grid_of(open_maze(self.grid, settings._replace(goal=())), self.grid)
        if self.grid and not is_expression(self.grid):
            raise MazeError(f"--grid {self.grid}: this is not a file, and not a name in Python")
        return self.grid


def file_and_line(flag: str, script: str) -> tuple[str, int]:
    match = re.fullmatch(r"(?:(.+):)?(\d{1,9})", flag)
    if not match:
        raise MazeError(f"--line takes N or FILE:N, not {flag!r}")
    name, line = match[1], int(match[2])
    if not name:
        return os.path.abspath(script), line
    if name.isdecimal() and is_notebook(script):
        return os.path.abspath(script), line_of_notebook(script, int(name), line)
    for file in (os.path.join(os.path.dirname(script), name), name):
        if os.path.isfile(file):
            return os.path.abspath(file), line
    raise MazeError(f"--line {flag}: there is no such file beside the script")


def line_of_notebook(path: str, code_cell: int, line: int) -> int:
    for cell in code_cells(path):
        if cell.number == code_cell:
            return cell.lines_above + line
    raise MazeError(f"--line {code_cell}:{line}: {path} has no code cell {code_cell}")


def is_expression(text: str) -> bool:
    try:
        compile(text.strip(), "", "eval")
    except (SyntaxError, ValueError):
        return False
    return True
