"""mazerun generate"""

import os
import random
import re

import click

from mazerun.cli.options import Number
from mazerun.cli.output import note
from mazerun.core.maze.generate import ALGORITHMS, generate
from mazerun.formats.write import as_text, check_drawing_size, write_whole

FRACTION = Number(0, 1)


@click.command("generate")
@click.option("--size", metavar="WxH", help="In cells.  [default: 23x19, or 16x16 with --thin]")
@click.option("--seed", type=click.IntRange(min=0), metavar="N", help="Makes the same maze again.")
@click.option(
    "--algorithm",
    type=click.Choice(list(ALGORITHMS)),
    default="backtracker",
    metavar="NAME",
    help=f"{', '.join(ALGORITHMS)}.  [default: backtracker]",
)
@click.option("--loops", type=FRACTION, default=0, metavar="F", help="Inner walls to remove.")
@click.option("--mud", type=FRACTION, default=0, metavar="F", help="Floor to turn into mud.")
@click.option("--thin", is_flag=True, help="Thin walls, with the goal in the centre.")
@click.option("-o", "--output", "path", metavar="FILE", help="Write to this file.")
@click.option("--force", is_flag=True, help="Let -o replace a file.")
def command(
    size: str | None,
    seed: int | None,
    algorithm: str,
    loops: float,
    mud: float,
    thin: bool,
    path: str | None,
    force: bool,
) -> None:
    """Make a random maze that has a path.

    --loops and --mud are fractions, such as 0.1.

    To watch one: mazerun generate | mazerun play -
    """
    match = re.fullmatch(r"(\d{1,9})[xX](\d{1,9})", size or ("16x16" if thin else "23x19"))
    if not match:
        raise click.UsageError(f"--size takes WxH, such as 31x21, not {size!r}")
    if path and path != "-" and os.path.lexists(path) and not (force or os.path.isdir(path)):
        raise click.UsageError(f"{path} exists: --force replaces it")
    width, height = asked = int(match[1]), int(match[2])
    if thin:
        check_drawing_size(width, height)
    else:
        width, height = (length - 1 + length % 2 for length in asked)
    chosen = random.randrange(1_000_000) if seed is None else seed
    data = as_text(generate(width, height, chosen, algorithm, loops, mud, thin)).encode()
    if (width, height) != asked:
        note(f"A block maze has odd sides, so the size is {width}x{height}.")
    if seed is None:
        note(f"--seed {chosen} makes this maze again.")
    if path and path != "-":
        write_whole(path, data)
    else:
        click.echo(data, nl=False)
