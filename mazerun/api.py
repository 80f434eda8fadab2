"""The Python API."""

import os
from collections.abc import Callable, Generator
from contextlib import closing
from typing import Any

from mazerun.core.maze.model import Maze, MazeError
from mazerun.core.maze.moves import with_moves
from mazerun.core.priority_queue import PriorityQueue
from mazerun.core.run.run import Result, Run
from mazerun.core.solvers.table import SOLVERS, built_in, usual_spelling
from mazerun.core.steps import Solver, Step, Steps
from mazerun.formats.common.source import Goal, Mark
from mazerun.formats.read import Flags, read_file, read_text

__all__ = ["Maze", "MazeError", "PriorityQueue", "Result", "load", "parse", "solve", "steps"]

Function = Callable[[Maze], Any]


def load(
    path: str | os.PathLike[str],
    *,
    start: Mark | None = None,
    goal: Goal = None,
    wall: str | None = None,
    order: str | None = None,
    diagonal: bool = False,
) -> Maze:
    """Read a maze file, or a bundled maze if no file here has that name.

    `start` and `goal` are cells or symbols; `wall` lists the wall symbols.
    """
    return with_moves(read_file(os.fspath(path), Flags(start, goal, wall)), order, diagonal)


def parse(
    text: str,
    *,
    start: Mark | None = None,
    goal: Goal = None,
    wall: str | None = None,
    order: str | None = None,
    diagonal: bool = False,
) -> Maze:
    """Read a maze from text, as `load` does from a file."""
    return with_moves(read_text(text, Flags(start, goal, wall)), order, diagonal)


def solve(maze: Maze, solver: str | Function = "astar") -> Result:
    """Run a solver to its end. A solver is a built-in's name, or a function of your own."""
    return Run(maze, as_solver(solver)).finish()


def steps(maze: Maze, solver: str | Function = "astar") -> Generator[Step, None, Result]:
    """A generator of the solver's steps, each with a `cell`. It returns the Result."""
    return only_steps(Run(maze, as_solver(solver)))


def only_steps(run: Run) -> Generator[Step, None, Result]:
    with closing(run.steps()) as source:
        yield from filter(None, source)
    return run.result


def as_solver(solver: str | Function) -> Solver:
    if not callable(solver):
        if not (found := isinstance(solver, str) and built_in(usual_spelling(solver))):
            raise ValueError(f"no solver {solver!r}: use {', '.join(SOLVERS)}, or a function")
        return found

    from mazerun.homework.child.function import by_its_contract, run_function
    from mazerun.homework.child.locator import Locator
    from mazerun.homework.runner.playback import played_live

    def run(maze: Maze) -> Steps:
        code = getattr(solver, "__code__", None)
        locator = Locator(code.co_filename if code else "", watched=False)
        catch = Exception, SystemExit  # but not Ctrl-C, which is meant for the caller
        return played_live(maze, run_function(solver, maze, locator, catch, by_its_contract))

    return Solver(getattr(solver, "__name__", type(solver).__name__), run, is_guest=True)
