"""mazerun play"""

import click

from mazerun.cli.options import play_options, settings_options, solver_option
from mazerun.core.settings import Settings
from mazerun.formats.opening import open_maze
from mazerun.tui.keys import press
from mazerun.tui.loop import play
from mazerun.tui.player import Player
from mazerun.tui.state.clock import Clock
from mazerun.view.screen.layout import Look


@click.command("play")
@click.argument("name", metavar="[MAZE]", default="maze.txt")
@solver_option("Repeat it for a race.  [default: right-hand]")
@click.option("--quiz", is_flag=True, help="Guess each step before it is shown.")
@play_options
@settings_options()
def command(
    name: str, specs: tuple[str, ...], quiz: bool, clock: Clock, look: Look, settings: Settings
) -> None:
    """Watch solvers run, step by step.

    MAZE is a file, - for standard input, or a bundled maze (maze.txt by default). Press ? for the
    keys.
    """
    maze = open_maze(name, settings)
    player = Player(name, maze, list(specs or ["right-hand"]), settings, clock, look)
    if quiz:
        press(player, "g")
    play(player)
