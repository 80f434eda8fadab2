"""mazerun watch"""

import json
from collections.abc import Generator

import click

from mazerun.cli import output
from mazerun.cli.options import play_options, settings_options
from mazerun.cli.script_flags import ScriptFlags, script_options
from mazerun.core.run.run import Run
from mazerun.core.settings import Settings
from mazerun.core.words import as_typed
from mazerun.guests.process.link import GuestLink
from mazerun.guests.process.process import awaited
from mazerun.homework.child.protocol import Program
from mazerun.homework.judge.rules import likeness
from mazerun.homework.judge.rulings import rule_on
from mazerun.homework.runner.explaining import explanation_of
from mazerun.homework.runner.playback import Playback
from mazerun.homework.runner.watching import run_script, watch_script
from mazerun.tui.loop import play
from mazerun.tui.player import Player
from mazerun.tui.state.clock import Clock
from mazerun.tui.state.shelf import MazeFile
from mazerun.view.screen.layout import Look
from mazerun.view.text.records import record_of


@click.command("watch", context_settings={"allow_interspersed_args": False})
@click.argument("argv", metavar="SCRIPT|NOTEBOOK [ARG]...", nargs=-1, required=True)
@script_options
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON, and play nothing.")
@click.option("--explain", is_flag=True, help="Print how its search was found, and play nothing.")
@play_options
@settings_options("wall", "goal", "max_steps", "timeout")
def command(
    argv: tuple[str, ...],
    as_json: bool,
    explain: bool,
    clock: Clock,
    look: Look,
    settings: Settings,
    **flags: str | None,
) -> int:
    """Watch your own script search its maze.

    The script or notebook needs no change. Our flags come before SCRIPT. You need them only if
    its search is not found without them.
    """
    if as_json and explain:
        raise click.UsageError("choose one of --json and --explain")
    ours = {name for option in command.params for name in option.opts} - {"argv"}
    for argument in dict.fromkeys(argv[1:]):
        if argument.partition("=")[0] in ours:
            output.note(f"{argument} goes to the script. For mazerun, put it before {argv[0]}.")
    script_flags = ScriptFlags(**flags)
    if explain:
        program = program_of(argv, script_flags, settings, is_shown=False)
        link = GuestLink(settings.timeout, watched=False)
        reading = awaited(run_script(program, settings.max_steps, link)).reading
        output.say(*explanation_of(reading))
        return 0 if reading.search else 1
    if as_json:
        return report(awaited(playback_of(argv, script_flags, settings, is_shown=False)), settings)
    play(player_of(argv, script_flags, settings, clock, look), f"Running {argv[0]}...")
    return 0


def program_of(
    argv: tuple[str, ...], flags: ScriptFlags, settings: Settings, is_shown: bool
) -> Program:
    hints = flags.hints(argv[0], settings, is_shown)
    return Program(
        argv[0],
        "watch",
        settings.timeout,
        arguments=argv[1:],
        input=flags.input_text(),
        hints=hints,
    )


def playback_of(
    argv: tuple[str, ...], flags: ScriptFlags, settings: Settings, is_shown: bool
) -> Generator[None, None, Playback]:
    program = program_of(argv, flags, settings, is_shown)
    return (
        yield from watch_script(program, settings.max_steps, check_command(argv, flags, settings))
    )


def check_command(argv: tuple[str, ...], flags: ScriptFlags, settings: Settings) -> str:
    """The command that checks the script with the same flags."""
    given = [*flags._asdict().items(), ("wall", settings.wall), ("args", " ".join(argv[1:]))]
    given += [("goal", goal) for goal in settings.goal]
    words = ["mazerun", "check", argv[0]]
    for name, value in given:
        if value:
            words += [f"--{name}", value]
    return as_typed(*words)


def player_of(
    argv: tuple[str, ...], flags: ScriptFlags, settings: Settings, clock: Clock, look: Look
) -> Generator[None, None, Player]:
    def record() -> Generator[None, None, Playback]:
        return playback_of(argv, flags, settings, is_shown=True)

    playback = yield from record()
    file = MazeFile(argv[0], argv[0], settings, kept=playback.maze)
    return Player(file, playback.maze, [argv[0]], clock, look, playback, record)


def report(playback: Playback, settings: Settings) -> int:
    maze, trial, search = playback.maze, playback.trial, playback.trial.reading.search
    result = Run(maze, playback.solver, settings.max_steps).finish()
    notes = [*playback.how_it_was_watched, *maze.notes]
    for note in notes:
        output.note(note)
    record = record_of(playback.name, maze, notes, result) | {
        "line": search.known.line if search else None,
        "order": list(dict.fromkeys(trial.cells)),
        "like": likeness(maze, trial.cells),
        "answer": rule_on(trial).answer,
    }
    print(json.dumps(record))
    return 0 if result.outcome == "solved" else 1
