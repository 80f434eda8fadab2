"""mazerun watch"""

import json
from collections.abc import Generator

import click

from mazerun.check.scripts import Script
from mazerun.cli import output
from mazerun.cli.options import play_options, settings_options
from mazerun.core.judge.rules import likeness
from mazerun.core.maze.model import Cell
from mazerun.core.run.run import Run
from mazerun.core.settings import Settings
from mazerun.guests.process.process import awaited
from mazerun.guests.script.parent import Recording
from mazerun.tui.loop import play
from mazerun.tui.player import Player
from mazerun.tui.state.clock import Clock
from mazerun.view.screen.layout import Look
from mazerun.view.text.records import record_of


@click.command("watch", context_settings={"allow_interspersed_args": False})
@click.argument("argv", metavar="SCRIPT [ARG]...", nargs=-1, required=True)
@click.option("--line", metavar="N|FILE:N", help="The line that takes a cell.")
@click.option("--cell", metavar="EXPR", help='The cell just after it, column first: "c, r".')
@click.option("--grid", metavar="NAME", help="What holds the maze, or a maze file.")
@click.option("--input", metavar="FILE", help="What input() reads.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON, and play nothing.")
@play_options
@settings_options("wall", "goal", "max_steps", "timeout")
def command(
    argv: tuple[str, ...],
    as_json: bool,
    clock: Clock,
    look: Look,
    settings: Settings,
    **flags: str | None,
) -> int:
    """Run a Python script as it is, and watch its search on its own maze.

    The script needs no change. Our flags come before SCRIPT, and are needed only if the search is
    not found without them.
    """
    ours = {name for option in command.params for name in option.opts}
    for flag in dict.fromkeys(arg for arg in argv[1:] if arg.partition("=")[0] in ours - {"argv"}):
        output.note(f"{flag} goes to the script. For mazerun, put it before {argv[0]}.")
    script = Script(list(argv), **flags)
    recording = script.record(settings)
    if as_json:
        return report(awaited(recording), settings)

    def opening() -> Generator[None, None, Player]:
        made = yield from recording
        name, record = made.name, lambda: script.record(settings)
        return Player(name, made.maze, [name], settings, clock, look, made, record)

    play(opening(), f"Recording {argv[0]}...")
    return 0


def report(recording: Recording, settings: Settings) -> int:
    maze, cells = recording.maze, list[Cell]()
    run = Run(maze, recording.solver, settings.max_steps)
    result = run.finish(lambda step: cells.append(step.cell))
    for note in maze.notes:
        output.note(note)
    record = record_of(recording.name, maze, list(maze.notes), result)
    record |= {"line": recording.line, "order": list(dict.fromkeys(cells))}
    print(json.dumps(record | {"like": likeness(maze, cells)}))
    return 0 if result.outcome == "solved" else 1
