"""mazerun list"""

import click

from mazerun.cli.output import say
from mazerun.core.solvers.table import KEYS, SOLVERS
from mazerun.formats.bundled import LESSONS
from mazerun.view.rows import table


@click.command("list")
def command() -> None:
    """List the solvers and the bundled mazes."""
    solvers = [[KEYS.get(name, ""), name, solver.summary] for name, solver in SOLVERS.items()]
    mazes = [[lesson, f"mazerun play {name} {flags}"] for name, (lesson, flags) in LESSONS.items()]
    say("Solvers, with their keys in play:", *table(solvers, words=3), "")
    say("Bundled mazes, and what each shows:", *table(mazes, words=2))
