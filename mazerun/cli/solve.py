"""mazerun solve"""

import json
import os
import shutil
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from mazerun.cli import output
from mazerun.cli.options import ascii_option, settings_options, solver_option
from mazerun.core.maze.model import Maze
from mazerun.core.run.run import Run
from mazerun.core.settings import Settings
from mazerun.core.steps import Step
from mazerun.core.words import amount, how_it_was_read, shortened
from mazerun.formats.bundled import bundled_path
from mazerun.formats.opening import open_maze, title_of
from mazerun.formats.read import NEEDS_PILLOW
from mazerun.formats.write import write_whole
from mazerun.specs import make_run, notes_on
from mazerun.view.glyphs import ASCII
from mazerun.view.rows import table
from mazerun.view.text.records import as_json_line, record_of
from mazerun.view.text.solved import figures_of, solved_maze
from mazerun.view.text.trace import Trace, numbered_grid

if TYPE_CHECKING:
    from mazerun.view.pictures.replay import Replay

WIDTH_OF_A_PIPE = 400
LOG_LINES = 10


@click.command("solve")
@click.argument("name", metavar="MAZE")
@solver_option("[default: astar]")
@click.option("--trace", "traced", is_flag=True, help="Print a line for each step.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON; with --trace, JSON Lines.")
@click.option("--picture", metavar="FILE", help="Also draw the run as a .png or an animated .gif.")
@click.option("--blank", is_flag=True, help="Leave the run out of the .png: a worksheet.")
@ascii_option
@settings_options()
def command(
    name: str,
    specs: tuple[str, ...],
    traced: bool,
    as_json: bool,
    picture: str | None,
    blank: bool,
    ascii: bool,
    settings: Settings,
) -> int:
    """Solve a maze, and print its path and figures.

    MAZE is a file, - for standard input, or a bundled maze. Exits with 0 if it was solved, 1 if
    not, and 2 on bad input.
    """
    if blank and not (picture or "").lower().endswith(".png"):
        raise click.UsageError("--blank needs --picture FILE.png")
    if picture and is_same_file(picture, name):
        raise click.UsageError(f"--picture {picture} would replace the maze: choose another name")
    maze, spec = open_maze(name, settings), specs[-1] if specs else "astar"
    notes = notes_on(maze, [spec])
    run, link = make_run(spec, maze, settings)
    replay = None if picture is None else replay_for(picture, maze)
    if len(specs) > 1:
        output.note(f"solve runs one solver, so only {spec}: compare and play take several.")
    for note in notes:
        output.note(note)

    trace = Trace(maze, run.solver)
    watchers: list[Callable[[Step], None]] = [replay.watch] if replay else []
    if traced and as_json:
        watchers.append(lambda step: print(json.dumps(trace.record(step))))
    elif traced:
        watchers.append(lambda step: print(trace.line(step)))
    result = run.finish(*watchers)

    if replay and picture:
        draw = replay.gif if picture.lower().endswith(".gif") else replay.png
        draw = replay.worksheet if blank else draw
        write_whole(picture, draw(os.path.basename(name), result))
    if as_json:
        if bundled_path(name):
            output.note(f"Opened {title_of(name)}.")
        sys.stdout.writelines(as_json_line(record_of(name, maze, notes, result)))
    else:
        report(title_of(name), run, trace if traced else None, ascii)
        failed = result.outcome != "solved" or run.ending.failed
        for line in link.last_lines(LOG_LINES) if failed else ():
            output.tell(f"output: {shortened(line, 200)}")
    return 0 if result.outcome == "solved" else 1


def is_same_file(first: str, second: str) -> bool:
    return os.path.exists(first) and os.path.exists(second) and os.path.samefile(first, second)


def replay_for(picture: str, maze: Maze) -> "Replay":
    if not picture.lower().endswith((".png", ".gif")):
        raise click.UsageError(f"--picture {picture}: the name must end in .png or .gif")
    try:
        from mazerun.view.pictures.replay import Replay
    except ImportError:
        raise click.UsageError(f"--picture {NEEDS_PILLOW}") from None
    return Replay(maze)


def report(title: str, run: Run, trace: Trace | None, ascii: bool) -> None:
    maze, result = run.maze, run.result
    width = shutil.get_terminal_size().columns if output.is_terminal() else WIDTH_OF_A_PIPE
    glyphs = ASCII if ascii else output.best_glyphs()
    if trace:
        output.say("")
    output.say(f"{title} {maze.width}x{maze.height}: {how_it_was_read(maze)}")
    output.say_styled(solved_maze(run, width, glyphs), glyphs)
    is_beaten = result.cost and not run.is_cheapest
    cheaper = f" The cheapest costs {amount(run.cheapest.cost or 0)}." if is_beaten else ""
    output.say(f"{result.solver}: {result.message}{cheaper}", figures_of(result))
    if result.mms:
        output.say(*table([[stat, f"{value:g}"] for stat, value in result.mms.items()], words=1))
    if trace and (grid := numbered_grid(maze, trace.order, width)):
        output.say("", "Order of visits:", *grid)
