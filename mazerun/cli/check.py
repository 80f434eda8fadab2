"""mazerun check"""

import json

import click

from mazerun.check.handins import check_all, find_handins
from mazerun.check.reports import as_lines, as_record, as_row
from mazerun.check.verdicts import Task, Verdict
from mazerun.cli import output
from mazerun.cli.options import jobs_option, settings_options
from mazerun.compare.pool import usable_cores
from mazerun.core.judge.rules import SEARCHES
from mazerun.core.settings import Settings
from mazerun.formats.opening import open_maze
from mazerun.view.text.csv_table import as_csv


@click.command("check")
@click.argument("specs", metavar="SOLVER|DIR...", nargs=-1, required=True)
@click.option(
    "--as",
    "search",
    type=click.Choice(SEARCHES, case_sensitive=False),
    metavar="NAME",
    help=f"The search that it should be: {', '.join(SEARCHES)}.",
)
@click.option("--json", "wants_json", is_flag=True, help="Print every verdict as JSON.")
@click.option("--csv", "wants_csv", is_flag=True, help="Print a row of CSV for each solver.")
@click.option("--play", "wants_play", is_flag=True, help="Open the first fault at its step.")
@click.option("--maze", "names", metavar="FILE", multiple=True, help="Use this maze. May repeat.")
@jobs_option
@settings_options("row_col", "timeout", timeout=2.0)
def command(
    specs: tuple[str, ...],
    search: str | None,
    wants_json: bool,
    wants_csv: bool,
    wants_play: bool,
    names: tuple[str, ...],
    jobs: int | None,
    settings: Settings,
) -> int:
    """Say what is wrong with a search, on the smallest maze that shows it.

    SOLVER is FILE.py or FILE.py:FUNCTION, and DIR a folder of hand-ins. Exits with 0 if all
    passed, 1 if some did not, and 2 on bad usage.
    """
    if wants_json + wants_csv + wants_play > 1:
        raise click.UsageError("choose one of --json, --csv and --play")
    handins = find_handins(specs, output.note)
    mazes = [open_maze(name, settings) for name in names]
    for name, maze in zip(names, mazes):
        for note in maze.notes:
            output.note(f"{name}: {note}")
    work = check_all(handins, Task("", search, mazes, settings), jobs or usable_cores())
    verdicts = output.with_progress(work, len(handins))
    failed = [verdict for verdict in verdicts if verdict.faults]

    if wants_json:
        print("[" + ",\n".join(json.dumps(as_record(verdict)) for verdict in verdicts) + "]")
    elif wants_csv:
        click.echo(as_csv([as_row(verdict) for verdict in verdicts]), nl=False)
    else:
        if wants_play and (playable := [verdict for verdict in failed if handins[verdict.solver]]):
            play_fault(playable[0], settings)
        for verdict in verdicts:
            output.say(*as_lines(verdict), *[""] * (len(verdicts) > 1))
        if len(verdicts) > 1:
            output.say(f"{len(verdicts) - len(failed)} of {len(verdicts)} passed.")
    return 1 if failed else 0


def play_fault(verdict: Verdict, settings: Settings) -> None:
    from dataclasses import replace

    from mazerun.tui.loop import play
    from mazerun.tui.player import Player
    from mazerun.tui.state.clock import Clock
    from mazerun.view.screen.layout import Look

    fault = verdict.faults[0]
    maze = replace(fault.maze, notes=(fault.message,))
    clock = Clock(0.5, True, fault.step or len(fault.cells) + 1)
    play(Player("", maze, [verdict.solver], settings._replace(is_seeded=True), clock, Look()))
