"""The options that several commands share."""

import math
from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from mazerun.core.solvers.table import SOLVERS
from mazerun.core.tally import GUEST_STEPS, GUEST_STEPS_A_CELL
from mazerun.runs.settings import Settings

Command = Callable[..., Any]


class Number(click.FloatRange):
    """A FloatRange that refuses nan and inf."""

    name = "number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        if not math.isfinite(number):
            self.fail(f"{value} is not a finite number.", param, ctx)
        return number


def solver_option(more: str) -> Callable[[Command], Command]:
    kinds = f"{', '.join(SOLVERS)}; or FILE.py, FILE.py:FUNCTION, mms:COMMAND. {more}"
    return click.option("-s", "--solver", "specs", multiple=True, metavar="SOLVER", help=kinds)


ascii_option = click.option("--ascii", is_flag=True, help="Draw with plain ASCII characters.")


def run_options(command: Command) -> Command:
    """How to read the maze, and how long a solver may take. The command gets one Settings."""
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
            default=Settings().timeout,
            show_default=True,
            metavar="SECONDS",
            help="How long your own solver may think without a step.",
        ),
    )

    @wraps(command)
    def with_settings(**given: Any) -> Any:
        flags = {name: given.pop(name) for name in Settings._fields if name in given}
        return command(settings=Settings(**flags), **given)

    for option in reversed(options):
        option(with_settings)
    return with_settings
