"""mazerun play"""

import click

from mazerun.cli.options import play_options, settings_options, solver_option
from mazerun.core.settings import Settings
from mazerun.tui.keys import press
from mazerun.tui.loop import play
from mazerun.tui.player import Player
from mazerun.tui.state.clock import Clock
from mazerun.tui.state.shelf import files_named, first_that_opens
from mazerun.view.screen.layout import Look


@click.command("play")
@click.argument("names", metavar="[MAZE|DIR]...", nargs=-1)
@solver_option("Repeat it for a race.  [default: right-hand]")
@click.option("--quiz", is_flag=True, help="Guess each step before it is shown.")
@play_options
@settings_options()
def command(
    names: tuple[str, ...],
    specs: tuple[str, ...],
    quiz: bool,
    clock: Clock,
    look: Look,
    settings: Settings,
) -> None:
    """Watch solvers run, step by step.

    MAZE is a file, - for standard input, or a bundled maze (maze.txt by default). Of several mazes
    or a folder, the first is played, and m lists them all. Press ? for the keys.
    """
    files = files_named(names or ["maze.txt"], settings)
    if not files:
        raise click.UsageError(f"no maze was found in {', '.join(names)}")
    file, maze = first_that_opens(files)
    player = Player(file, maze, list(specs or ["right-hand"]), clock, look, given=files)
    if quiz:
        press(player, "g")
    if file is not files[0]:
        player.dialog.say(f"{files[0].title} cannot be read. Press m to see why.")
    play(player)
