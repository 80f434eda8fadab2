"""mazerun play"""

import click

from mazerun.cli.options import Number, ascii_option, run_options, solver_option
from mazerun.runs.settings import Settings
from mazerun.tui.clock import Clock
from mazerun.tui.loop import play
from mazerun.tui.player import Player
from mazerun.view.screen.layout import Look


@click.command("play")
@click.argument("maze", default="maze.txt")
@solver_option("Repeat it for a race.  [default: right-hand]")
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
    settings: Settings,
) -> None:
    """Watch solvers run, step by step.

    MAZE is a file, - for standard input, or a bundled maze (maze.txt by default). Press ? for the
    keys.
    """
    play(Player(maze, list(specs or ["right-hand"]), settings, Clock(delay, paused), Look(ascii)))
