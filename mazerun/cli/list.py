"""mazerun list"""

import click

from mazerun.cli.output import say
from mazerun.core.solvers.table import KEYS, SOLVERS
from mazerun.formats.bundled import LESSONS, Lesson
from mazerun.view.rows import table


@click.command("list")
def command() -> None:
    """List the solvers and the bundled mazes."""
    solvers = [[KEYS.get(name, ""), name, solver.summary] for name, solver in SOLVERS.items()]
    mazes = [[lesson.shows, command_of(name, lesson)] for name, lesson in LESSONS.items()]
    say("Solvers, with their keys in play:", *table(solvers, words=3), "")
    say("Bundled mazes, and what each shows:", *table(mazes, words=2))


def command_of(name: str, lesson: Lesson) -> str:
    flags = [f"-s {solver}" for solver in lesson.solvers]
    if lesson.begins_paused:
        flags.append("--paused")
    return " ".join(["mazerun play", name, *flags])
