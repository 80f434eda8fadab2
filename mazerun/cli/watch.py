"""mazerun watch"""

import json
from collections.abc import Generator

import click

from mazerun.cli import output
from mazerun.cli.options import play_options, settings_options
from mazerun.cli.script_flags import ScriptFlags, script_options
from mazerun.core.run.run import Run
from mazerun.core.settings import Settings
from mazerun.guests.process.process import awaited
from mazerun.homework.child.protocol import Program
from mazerun.homework.judge.rules import likeness
from mazerun.homework.judge.rulings import rule_on
from mazerun.homework.runner.playback import Playback
from mazerun.homework.runner.watching import watch_script
from mazerun.tui.loop import play
from mazerun.tui.player import Player
from mazerun.tui.state.clock import Clock
from mazerun.view.screen.layout import Look
from mazerun.view.text.records import record_of


@click.command("watch", context_settings={"allow_interspersed_args": False})
@click.argument("argv", metavar="SCRIPT|NOTEBOOK [ARG]...", nargs=-1, required=True)
@script_options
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
    """Watch your own script search its maze.

    The script or notebook needs no change. Our flags come before SCRIPT. You need them only if
    its search is not found without them.
    """
    ours = {name for option in command.params for name in option.opts}
    for flag in dict.fromkeys(arg for arg in argv[1:] if arg.partition("=")[0] in ours - {"argv"}):
        output.note(f"{flag} goes to the script. For mazerun, put it before {argv[0]}.")
    if as_json:
        return report(awaited(playback_of(argv, ScriptFlags(**flags), settings, False)), settings)
    play(player_of(argv, ScriptFlags(**flags), settings, clock, look), f"Running {argv[0]}...")
    return 0


def playback_of(
    argv: tuple[str, ...], flags: ScriptFlags, settings: Settings, is_shown: bool = True
) -> Generator[None, None, Playback]:
    script, arguments = argv[0], argv[1:]
    hints, text = flags.hints(script, settings)._replace(is_shown=is_shown), flags.input_text()
    program = Program(script, "watch", settings.timeout, None, None, arguments, text, hints)
    given = {**flags._asdict(), "wall": settings.wall, "args": " ".join(arguments)}
    words = ["mazerun", "check", script]
    for name, value in (*given.items(), *(("goal", goal) for goal in settings.goal)):
        if value:
            words += [f"--{name}", value]
    command = " ".join(f'"{word}"' if set(word) & set(" #*|()") else word for word in words)
    return (yield from watch_script(program, settings.max_steps, command))


def player_of(
    argv: tuple[str, ...], flags: ScriptFlags, settings: Settings, clock: Clock, look: Look
) -> Generator[None, None, Player]:
    def record() -> Generator[None, None, Playback]:
        return playback_of(argv, flags, settings)

    playback = yield from record()
    return Player(argv[0], playback.maze, [argv[0]], settings, clock, look, playback, record)


def report(playback: Playback, settings: Settings) -> int:
    maze, trial, search = playback.maze, playback.trial, playback.trial.reading.search
    result = Run(maze, playback.solver, settings.max_steps).finish()
    for note in maze.notes:
        output.note(note)
    record = record_of(playback.name, maze, list(maze.notes), result) | {
        "line": search.line if search else None,
        "order": list(dict.fromkeys(trial.cells)),
        "like": likeness(maze, trial.cells),
        "answer": rule_on(trial).answer,
    }
    print(json.dumps(record))
    return 0 if result.outcome == "solved" else 1
