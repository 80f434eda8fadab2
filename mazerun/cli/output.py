"""Results go to standard output and the rest to standard error, and both only as plain text."""

import locale
import os
import sys
from collections.abc import Generator, Iterator
from contextlib import closing
from typing import TypeVar

import click

from mazerun.view.rows import PLAIN, Role, Row, printable

T = TypeVar("T")


def say(*lines: str) -> None:
    for line in lines:
        print(printable(line))


def tell(line: str) -> None:
    click.echo(printable(line), err=True)


def note(text: str) -> None:
    tell(f"note: {text}")


def with_progress(work: Generator[T, None, None], length: int) -> Iterator[T]:
    """Pass on the results of the work, with a bar where someone can see it."""
    with closing(work):
        if length < 2 or not sys.stderr.isatty():
            yield from work
            return
        with click.progressbar(work, length, file=sys.stderr) as progress:
            yield from progress


def say_styled(rows: list[Row]) -> None:
    for row in rows:
        if has_colour():
            click.echo("".join(styled(printable(text), role) for text, role in row))
        else:
            say("".join(text for text, _ in row).rstrip())


def styled(text: str, role: Role) -> str:
    if role == PLAIN:
        return text
    return click.style(text, role.colour, bold=role.bold or None, reverse=role.reverse or None)


def has_colour() -> bool:
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return is_terminal() and not plain


def has_unicode() -> bool:
    return sys.platform == "win32" or locale.nl_langinfo(locale.CODESET) == "UTF-8"


def is_terminal() -> bool:
    return sys.stdout is not None and sys.stdout.isatty()
