"""mazerun check"""

import json
import os
import shlex
from dataclasses import replace

import click

from mazerun.cli import output
from mazerun.cli.options import jobs_option, settings_options
from mazerun.cli.script_flags import ScriptFlags, is_expression, script_options
from mazerun.compare.pool import map_in_pool, usable_cores
from mazerun.core.maze.model import Maze
from mazerun.core.settings import Settings
from mazerun.core.solvers.table import usual_spelling
from mazerun.formats.opening import open_maze
from mazerun.homework.check.checking import check
from mazerun.homework.check.examination import Task
from mazerun.homework.check.features import FEATURES
from mazerun.homework.check.handins import HandIn, find_handins
from mazerun.homework.check.printing import as_lines, as_record, as_row, summary
from mazerun.homework.check.reports import CheckReport
from mazerun.homework.child.protocol import Program
from mazerun.homework.judge.rules import SEARCHES
from mazerun.homework.runner.playback import Playback, ending_of
from mazerun.view.text.csv_table import as_csv


def search_name(given: str) -> str:
    return click.Choice(SEARCHES).convert(usual_spelling(given), None, None)


@click.command("check")
@click.argument("specs", metavar="FILE|DIR...", nargs=-1, required=True)
@click.option(
    "--as",
    "search",
    type=search_name,
    metavar="NAME",
    help=f"The search that it should be: {', '.join(SEARCHES)}.",
)
@click.option("--call", metavar="EXPR", help='Call this in each file: "bfs(grid, start, goal)".')
@click.option(
    "--without",
    type=click.Choice(list(FEATURES), case_sensitive=False),
    multiple=True,
    metavar="WHAT",
    help=f"What the task leaves out: {', '.join(FEATURES)}. May repeat.",
)
@click.option("--json", "wants_json", is_flag=True, help="Print every verdict as JSON.")
@click.option("--csv", "wants_csv", is_flag=True, help="Print a row of CSV for each file.")
@click.option("--play", "wants_play", is_flag=True, help="Open the first fault at its step.")
@click.option("--maze", "names", metavar="FILE", multiple=True, help="Use this maze. May repeat.")
@click.option("--args", "words", metavar="WORDS", default="", help="A script's own arguments.")
@script_options
@jobs_option
@settings_options("wall", "goal", "row_col", "timeout", timeout=2.0)
def command(
    specs: tuple[str, ...],
    search: str | None,
    call: str | None,
    without: tuple[str, ...],
    wants_json: bool,
    wants_csv: bool,
    wants_play: bool,
    names: tuple[str, ...],
    words: str,
    jobs: int | None,
    settings: Settings,
    **flags: str | None,
) -> int:
    """Find the fault in a search, or grade a class.

    FILE is a script, a notebook, a file with solve(maze), or FILE.py:FUNCTION. DIR is a folder of
    hand-ins, and they are all run. Exits with 0 if all passed, 1 if not, and 2 on bad usage.
    """
    if wants_json + wants_csv + wants_play > 1:
        raise click.UsageError("choose one of --json, --csv and --play")
    if call is not None and not is_expression(call):
        raise click.UsageError('--call takes a Python expression, such as "bfs(grid, start, goal)"')
    handins = find_handins(specs, output.note)
    mazes = open_mazes(names, settings, handins, call)
    tasks = []
    for handin in handins:
        program = program_of(handin, call, words, ScriptFlags(**flags), settings, wants_play)
        tasks.append(
            Task(handin.name, program, search, mazes, frozenset(without), settings.row_col)
        )

    verdicts: list[CheckReport] = []
    try:
        work = map_in_pool(check, tasks, jobs or usable_cores(), 1)
        for verdict in output.with_progress(work, len(tasks)):
            verdicts.append(verdict)
    finally:  # after Ctrl-C too, since a class takes a while
        if verdicts and len(verdicts) < len(tasks):
            output.note(f"Stopped after {len(verdicts)} of {len(tasks)} files.")
            report(verdicts, wants_json, wants_csv)
    if wants_play:
        play_first_fault(verdicts, settings)
    report(verdicts, wants_json, wants_csv)
    return 1 if any(verdict.word != "PASSED" for verdict in verdicts) else 0


def open_mazes(
    names: tuple[str, ...], settings: Settings, handins: list[HandIn], call: str | None
) -> tuple[Maze, ...]:
    for handin in handins:
        if names and not (call or handin.function or handin.is_in_a_folder):
            advice = "--maze is for a file with solve(maze), and for --call"
            raise click.UsageError(f"{handin.name} is a script, which has its own maze: {advice}")
    mazes = tuple(open_maze(name, settings) for name in names)
    for name, maze in zip(names, mazes):
        if maze.thin and call and "grid" in call:
            raise click.UsageError(f"{name} has thin walls, so --call can have no `grid` of it")
        for note in maze.notes:
            output.note(f"{name}: {note}")
    return mazes


def program_of(
    handin: HandIn,
    call: str | None,
    words: str,
    flags: ScriptFlags,
    settings: Settings,
    is_shown: bool,
) -> Program:
    try:
        arguments = tuple(shlex.split(words.replace("\\", "\\\\")))  # a backslash is not an escape
    except ValueError:
        raise click.UsageError("--args has a quotation mark that is not closed") from None
    return Program(
        handin.file,
        "check",
        settings.timeout,
        None if call else handin.function,
        call,
        arguments,
        flags.input_text(),
        flags.hints(handin.file, settings, is_shown),
        os.path.dirname(handin.file) if handin.is_in_a_folder else None,
        is_seeded=True,
    )


def report(verdicts: list[CheckReport], wants_json: bool, wants_csv: bool) -> None:
    if wants_json:
        print("[" + ",\n".join(json.dumps(as_record(verdict)) for verdict in verdicts) + "]")
    elif wants_csv:
        click.echo(as_csv([as_row(verdict) for verdict in verdicts]), nl=False)
    elif len(verdicts) == 1:
        output.say(*as_lines(verdicts[0]))
    else:
        for verdict in verdicts:
            output.say(*as_lines(verdict), "")
        output.say(*summary(verdicts))


def play_first_fault(verdicts: list[CheckReport], settings: Settings) -> None:
    for verdict in verdicts:
        if verdict.faults and verdict.faults[0].trial:
            return play_fault(verdict, settings)


def play_fault(verdict: CheckReport, settings: Settings) -> None:
    from mazerun.tui.loop import play
    from mazerun.tui.player import Player
    from mazerun.tui.state.clock import Clock
    from mazerun.tui.state.shelf import MazeFile
    from mazerun.view.screen.layout import Look

    fault, name = verdict.faults[0], verdict.solver
    trial = fault.trial
    assert trial and verdict.link
    maze = replace(trial.reading.maze, notes=(fault.message,))
    clock = Clock(0.5, True, fault.step or len(trial.cells) + 1)
    settings = settings._replace(is_seeded=True)
    # solve(maze) runs again, so that its variables show. Other code is played from its reading.
    runs_again = trial.reading.kind == "solve" and not trial.reading.claims
    playback = None if runs_again else Playback(name, trial, ending_of(trial), verdict.link)
    file = MazeFile("", "counter-example", settings, kept=maze)
    play(Player(file, maze, [name], clock, Look(), playback))
