"""What `-s` takes: a built-in's name, FILE.py, FILE.py:FUNCTION, or mms:COMMAND.

The guests' machinery is imported only for a guest, so that play starts quickly.
"""

import os
import re
from typing import NamedTuple

from mazerun.core.maze import Maze, MazeError
from mazerun.core.run import Run, Survey
from mazerun.core.solvers.table import SOLVERS, Kind, Solver
from mazerun.guests.console import Console

GUEST_TIMEOUT = 10.0
PYTHON_FILE = re.compile(r"(?P<path>.+\.py)(?::(?P<function>\w+))?", re.IGNORECASE | re.DOTALL)


class SolverError(MazeError):
    """There is no such solver."""


class Limits(NamedTuple):
    max_steps: int | None = None
    timeout: float = GUEST_TIMEOUT


def make_run(
    spec: str, maze: Maze, limits: Limits, watched: bool = False, survey: Survey | None = None
) -> tuple[Run, Console]:
    """A run that has not begun, and the way to its guest's log and Reset button."""
    console = Console(limits.timeout, watched)
    return Run(maze, solver_for(spec, console), limits.max_steps, survey), console


def solver_for(spec: str, console: Console) -> Solver:
    if spec in SOLVERS:
        return SOLVERS[spec]
    if is_mms(spec):
        from mazerun.guests.mms.program import run_program, split_command

        try:
            command = split_command(spec.removeprefix("mms:"))
        except ValueError as error:
            raise SolverError(f"{spec}: {error}") from None
        return Solver(spec, lambda maze: run_program(maze, command, console), Kind.MMS)
    if match := PYTHON_FILE.fullmatch(spec):
        from mazerun.core.judge import judge
        from mazerun.guests.python.parent import run_file

        path, function = match["path"], match["function"] or "solve"
        if not os.path.isfile(path):
            raise SolverError(f"{path}: no such solver file")
        return Solver(spec, lambda m: judge(m, run_file(m, path, function, console)), Kind.PYTHON)
    if os.path.isdir(spec):
        raise SolverError(f"{spec} is a folder, which only compare takes: name a .py file in it")
    raise SolverError(f"no solver {spec!r}: use {', '.join(SOLVERS)}, FILE.py or mms:COMMAND")


def notes_on(maze: Maze, specs: list[str]) -> list[str]:
    """The maze's notes for these solvers. Raises MazeError if one of them cannot run on it."""
    if not any(map(is_mms, specs)):
        return list(maze.notes)
    from mazerun.guests.mms.program import check_maze

    return [*maze.notes, *check_maze(maze)]


def is_mms(spec: str) -> bool:
    return spec.startswith("mms:")
