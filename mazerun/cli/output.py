"""Results go to standard output and the rest to standard error, and both only as plain text."""

import locale
import os
import sys
from collections.abc import Generator, Iterator
from contextlib import closing
from typing import TypeVar

import click

from mazerun.view.glyphs import ASCII, FILLED, UNICODE, Glyphs
from mazerun.view.palette import PLAIN, Role
from mazerun.view.rows import Row, printable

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


def say_styled(rows: list[Row], glyphs: Glyphs) -> None:
    for row in rows:
        if has_colour():
            spans = ((printable(text), role.as_shown(glyphs is FILLED)) for text, role in row)
            click.echo("".join(styled(*span) for span in spans))
        else:
            say("".join(text for text, _ in row).rstrip())


def styled(text: str, role: Role) -> str:
    if role == PLAIN:
        return text
    ink = role.ink or role.colour
    return click.style(text, ink, role.paper, role.bold or None, reverse=role.reverse or None)


def best_glyphs() -> Glyphs:
    """Without colour a wall cannot be a coloured space, and no block glyph is safe everywhere."""
    if not (has_colour() and has_unicode()):
        return ASCII
    # Terminals have no one way to say that they have 256 colours.
    is_said = "256" in os.environ.get("TERM", "") or "COLORTERM" in os.environ
    return FILLED if is_said or "WT_SESSION" in os.environ else UNICODE


def has_colour() -> bool:
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return is_terminal() and not plain


def has_unicode() -> bool:
    return sys.platform == "win32" or locale.nl_langinfo(locale.CODESET) == "UTF-8"


def is_terminal() -> bool:
    return sys.stdout is not None and sys.stdout.isatty()
