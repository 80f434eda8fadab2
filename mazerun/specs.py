"""What `-s` takes: a built-in's name, FILE.py, FILE.py:FUNCTION, or mms:COMMAND.

The guests' machinery is imported only for a guest, so that play starts quickly.
"""

import os

from mazerun.core.maze.model import Maze
from mazerun.core.run.run import Cheapest, Run
from mazerun.core.settings import Settings
from mazerun.core.solvers.table import SOLVERS, SolverError, built_in
from mazerun.core.steps import Solver, Steps
from mazerun.formats.programs import command_for, is_mms_mouse
from mazerun.guests.process.link import GuestLink


def make_run(
    spec: str,
    maze: Maze,
    settings: Settings,
    watched: bool = False,
    cheapest: Cheapest | None = None,
) -> tuple[Run, GuestLink]:
    """A run that has not begun, and the way to its guest's log and Reset button."""
    link = GuestLink(settings.timeout, watched, settings.is_seeded)
    return Run(maze, solver_for(spec, link), settings.max_steps, cheapest), link


def solver_for(spec: str, link: GuestLink) -> Solver:
    if solver := built_in(spec):
        return solver
    if is_mms(spec):
        from mazerun.guests.mms.program import mms_solver

        try:
            return mms_solver(spec, link)
        except ValueError as error:
            raise SolverError(f"{spec}: {error}") from None
    from mazerun.homework.source.solver_files import PYTHON_FILE, has_solve, python_file

    if PYTHON_FILE.fullmatch(spec):
        from mazerun.homework.runner.parent import run_live
        from mazerun.homework.runner.playback import played_live

        path, function = python_file(spec)
        if spec == path and is_mms_mouse(path) and not has_solve(path):
            raise SolverError(f"{path} is a mouse for mms: run it with `{command_for(path)}`")

        def run(maze: Maze) -> Steps:
            return played_live(maze, run_live(maze, path, function, link))

        return Solver(spec, run, is_guest=True)
    if os.path.isdir(spec):
        raise SolverError(
            f"{spec} is a folder, which only compare and check take: name a .py file in it"
        )
    raise SolverError(f"no solver {spec!r}: use {', '.join(SOLVERS)}, FILE.py or mms:COMMAND")


def notes_on(maze: Maze, specs: list[str]) -> list[str]:
    """The maze's notes for these solvers. Raises MazeError if one of them cannot run on it."""
    if not any(map(is_mms, specs)):
        return list(maze.notes)
    from mazerun.guests.mms.program import check_maze

    return [*maze.notes, *check_maze(maze)]


def is_mms(spec: str) -> bool:
    return spec.startswith("mms:")
