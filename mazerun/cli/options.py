"""The options that several commands share."""

import math
from collections.abc import Callable
from typing import Any, TypeVar

import click

from mazerun.core.run import GUEST_STEPS, GUEST_STEPS_A_CELL
from mazerun.core.solvers.table import SOLVERS
from mazerun.runs.specs import GUEST_TIMEOUT

F = TypeVar("F", bound=Callable[..., Any])

SOLVER_HELP = f"{', '.join(SOLVERS)}; or FILE.py, FILE.py:FUNCTION, mms:COMMAND."


class Number(click.FloatRange):
    """A FloatRange that refuses nan and inf."""

    name = "number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        if not math.isfinite(number):
            self.fail(f"{value} is not a finite number.", param, ctx)
        return number


ascii_option = click.option("--ascii", is_flag=True, help="Draw with plain ASCII characters.")


def run_options(command: F) -> F:
    """How to read the maze, and how long a solver may take."""
    options = (
        click.option("--start", metavar="X,Y|SYMBOL", help="The start: column,row from 0."),
        click.option("--goal", metavar="X,Y|SYMBOL", multiple=True, help="A goal. May repeat."),
        click.option("--wall", metavar="CHARS", help="All the symbols that are walls."),
        click.option(
            "--max-steps",
            type=click.IntRange(min=0),
            metavar="N",
            help=f"Stop a solver after N steps. Your own gets {GUEST_STEPS_A_CELL} a cell, "
            f"and at least {GUEST_STEPS:,}.",
        ),
        click.option(
            "--timeout",
            type=Number(min=0, min_open=True),
            default=GUEST_TIMEOUT,
            show_default=True,
            metavar="SECONDS",
            help="How long your own solver may think without a step.",
        ),
    )
    for option in reversed(options):
        command = option(command)
    return command
