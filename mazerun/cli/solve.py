"""mazerun solve"""

import json
import os
import shutil
from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from mazerun.cli import output
from mazerun.cli.options import SOLVER_HELP, ascii_option, run_options
from mazerun.core.maze import Maze
from mazerun.core.run import Run
from mazerun.core.steps import Step
from mazerun.core.words import reading, shortened
from mazerun.formats.write import write_whole
from mazerun.runs.records import record_of
from mazerun.runs.sources import MazeSource
from mazerun.runs.specs import Limits, make_run, notes_on
from mazerun.view.cells import ASCII, UNICODE
from mazerun.view.rows import table
from mazerun.view.still import figures_of, solved_maze
from mazerun.view.trace import Trace

if TYPE_CHECKING:
    from mazerun.view.film import Film

WIDTH_OF_A_PIPE = 400
LOG_LINES = 10


@click.command("solve")
@click.argument("name", metavar="MAZE")
@click.option(
    "-s", "--solver", "spec", default="astar", show_default=True, metavar="SOLVER", help=SOLVER_HELP
)
@click.option("--trace", "traced", is_flag=True, help="Print a line for each step.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON; with --trace, JSON Lines.")
@click.option("--picture", metavar="FILE", help="Also draw the run as a .png or an animated .gif.")
@ascii_option
@run_options
def command(
    name: str,
    spec: str,
    traced: bool,
    as_json: bool,
    picture: str | None,
    ascii: bool,
    start: str | None,
    goal: tuple[str, ...],
    wall: str | None,
    max_steps: int | None,
    timeout: float,
) -> int:
    """Solve a maze, and print its path and figures.

    MAZE is a file, - for standard input, or a bundled maze. Exits with 0 if it was solved, 1 if
    not, and 2 on bad input.
    """
    source = MazeSource(name, start, goal, wall)
    maze = source.open()
    notes = notes_on(maze, [spec])
    run, console = make_run(spec, maze, Limits(max_steps, timeout))
    film = None if picture is None else film_for(picture, maze)
    for note in notes:
        output.note(note)

    trace = Trace(maze, run.solver)
    watchers: list[Callable[[Step], None]] = [film.watch] if film else []
    if traced and as_json:
        watchers.append(lambda step: print(json.dumps(trace.record(step))))
    elif traced:
        watchers.append(lambda step: print(trace.line(step)))
    result = run.finish(*watchers)

    if film and picture:
        draw = film.gif if picture.lower().endswith(".gif") else film.png
        write_whole(picture, draw(os.path.basename(name), result))
    if as_json:
        if source.is_bundled:
            output.note(f"Opened {source.title}.")
        print(json.dumps(record_of(name, maze, notes, result)))
    else:
        report(source.title, run, trace if traced else None, ascii)
        for line in console.last_lines(LOG_LINES) if result.outcome != "solved" else ():
            output.tell(f"output: {shortened(line, 200)}")
    return 0 if result.outcome == "solved" else 1


def film_for(picture: str, maze: Maze) -> "Film":
    if not picture.lower().endswith((".png", ".gif")):
        raise click.UsageError(f"--picture {picture}: the name must end in .png or .gif")
    try:
        from mazerun.view.film import Film
    except ImportError:
        raise click.UsageError(
            '--picture needs Pillow, the extra mazerun[pictures]: run `pip install ".[pictures]"` '
            "in mazerun's folder, or `pip install pillow`"
        ) from None
    return Film(maze)


def report(title: str, run: Run, trace: Trace | None, ascii: bool) -> None:
    maze, result = run.maze, run.result
    width = shutil.get_terminal_size().columns if output.is_terminal() else WIDTH_OF_A_PIPE
    # Without colour a wall cannot be a reversed space, and no block glyph is safe everywhere.
    glyphs = UNICODE if output.has_colour() and output.has_unicode() and not ascii else ASCII
    output.say(*[""] * bool(trace), f"{title} {maze.width}x{maze.height}: {reading(maze)}")
    output.say_styled(solved_maze(run, width, glyphs))
    output.say(f"{result.solver}: {result.message}", figures_of(result))
    if result.mms:
        output.say(*table([[stat, f"{value:g}"] for stat, value in result.mms.items()], words=1))
    if trace and (grid := trace.numbered_grid(width)):
        output.say("", "Order of visits:", *grid)
