"""The options that several commands share."""

import math
import os
from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from mazerun.core.maze.moves import headings_in
from mazerun.core.run.run import GUEST_STEPS, GUEST_STEPS_A_CELL
from mazerun.core.settings import Settings
from mazerun.core.solvers.table import SOLVERS, usual_spelling

Command = Callable[..., Any]
Decorator = Callable[[Command], Command]


class Number(click.FloatRange):
    """A FloatRange that refuses nan and inf."""

    name = "number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        if not math.isfinite(number):
            self.fail(f"{value} is not a finite number.", param, ctx)
        return number


COUNT = click.IntRange(min=0)
SETTINGS: dict[str, dict[str, Any]] = {
    "start": {"metavar": "X,Y|SYMBOL", "help": "The start: column,row from 0."},
    "goal": {"metavar": "X,Y|SYMBOL", "multiple": True, "help": "A goal. May repeat."},
    "wall": {"metavar": "CHARS", "help": "All the symbols that are walls."},
    "order": {"metavar": "SIDES", "help": "The order of neighbors, such as NESW.  [default: UDLR]"},
    "diagonal": {"is_flag": True, "help": "Let searchers move diagonally too."},
    "row_col": {"is_flag": True, "help": "Read and write cells as (row, column)."},
    "max_steps": {
        "type": COUNT,
        "metavar": "N",
        "help": f"Stop a solver after N steps. Your own gets {GUEST_STEPS_A_CELL} a cell, "
        f"and at least {GUEST_STEPS:,}.",
    },
    "timeout": {
        "type": Number(min=0, min_open=True),
        "default": Settings().timeout,
        "show_default": True,
        "metavar": "SECONDS",
        "help": "How long your own solver may think without a step.",
    },
}
jobs_option = click.option(
    "--jobs",
    type=click.IntRange(min=1),
    metavar="N",
    help="Processes to use.  [default: all cores, if there is much work]",
)
ascii_option = click.option("--ascii", is_flag=True, help="Draw with plain ASCII characters.")


def solver_option(more: str) -> Decorator:
    kinds = f"{', '.join(SOLVERS)}; astar:HEURISTIC[:WEIGHT], greedy:HEURISTIC; "
    kinds += f"or FILE.py, FILE.py:FUNCTION, mms:COMMAND. {more}"
    return click.option(
        "-s", "--solver", "specs", type=solver_name, multiple=True, metavar="SOLVER", help=kinds
    )


def solver_name(given: str) -> str:
    """A folder of hand-ins may be named BFS."""
    return given if os.path.isdir(given) else usual_spelling(given)


def settings_options(*names: str, **defaults: float) -> Decorator:
    """These flags, or else all of them. The command gets them as one Settings."""
    names = names or tuple(SETTINGS)

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_settings(**given: Any) -> Any:
            settings = Settings(**{name: given.pop(name) for name in names})
            if settings.order is not None:
                headings_in(settings.order)  # now, or compare would blame each maze for it
            return command(settings=settings, **given)

        for name in reversed(names):
            options = SETTINGS[name].copy()
            if name in defaults:
                options["default"] = defaults[name]
            click.option(f"--{name.replace('_', '-')}", **options)(with_settings)
        return with_settings

    return decorate


def play_options(command: Command) -> Command:
    """The command gets these as a Clock and a Look."""
    from mazerun.tui.state.clock import Clock
    from mazerun.view.glyphs import ASCII
    from mazerun.view.screen.layout import Look

    @click.option(
        "-d",
        "--delay",
        type=Number(min=0),
        default=0.1,
        show_default=True,
        metavar="SECONDS",
        help="The time for a step; 0 is as fast as possible.",
    )
    @click.option("--paused", is_flag=True, help="Wait before the first step.")
    @click.option("--at", type=COUNT, metavar="STEP", help="Begin paused at this step.")
    @ascii_option
    @wraps(command)
    def with_clock(delay: float, paused: bool, at: int | None, ascii: bool, **given: Any) -> Any:
        look = Look(ASCII) if ascii else Look()
        return command(clock=Clock(delay, paused, at), look=look, **given)

    return with_clock
