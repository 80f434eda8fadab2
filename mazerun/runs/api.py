"""The Python API."""

from collections.abc import Callable, Generator
from contextlib import closing
from typing import Any

from mazerun.core.judge import judge
from mazerun.core.maze import Maze, MazeError
from mazerun.core.priority_queue import PriorityQueue
from mazerun.core.solvers.table import SOLVERS
from mazerun.core.steps import Solver, Step, Steps
from mazerun.core.tally import Result, Run
from mazerun.formats.read import load, parse
from mazerun.guests.python.function import run_function
from mazerun.guests.python.locator import Locator

__all__ = ["Maze", "MazeError", "PriorityQueue", "Result", "load", "parse", "solve", "steps"]

Function = Callable[[Maze], Any]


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
        if solver not in SOLVERS:
            raise ValueError(f"no solver {solver!r}: use {', '.join(SOLVERS)}, or a function")
        return SOLVERS[solver]

    def run(maze: Maze) -> Steps:
        code = getattr(solver, "__code__", None)
        locator = Locator(code.co_filename if code else "", watched=False)
        return judge(maze, run_function(solver, maze, locator, catch=(Exception, SystemExit)))

    return Solver(getattr(solver, "__name__", type(solver).__name__), run, is_guest=True)
