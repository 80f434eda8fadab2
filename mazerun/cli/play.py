"""mazerun play"""

import click

from mazerun.cli.options import SOLVER_HELP, Number, ascii_option, run_options
from mazerun.runs.sources import MazeSource
from mazerun.runs.specs import Limits
from mazerun.tui.clock import Clock
from mazerun.tui.player import Player
from mazerun.view.layout import Look


@click.command("play")
@click.argument("maze", default="maze.txt")
@click.option(
    "-s",
    "--solver",
    "specs",
    multiple=True,
    default=["right-hand"],
    metavar="SOLVER",
    help=f"{SOLVER_HELP} Repeat it for a race.  [default: right-hand]",
)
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
@ascii_option
@run_options
def command(
    maze: str,
    specs: tuple[str, ...],
    delay: float,
    paused: bool,
    ascii: bool,
    start: str | None,
    goal: tuple[str, ...],
    wall: str | None,
    max_steps: int | None,
    timeout: float,
) -> None:
    """Watch solvers run, step by step.

    MAZE is a file, - for standard input, or a bundled maze (maze.txt by default). Press ? for the
    keys.
    """
    from mazerun.tui.loop import play  # only now, so that --help needs no curses

    source, limits = MazeSource(maze, start, goal, wall), Limits(max_steps, timeout)
    play(Player(source, list(specs), limits, Clock(delay, paused), Look(ascii)))
