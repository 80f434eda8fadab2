"""A line of users' code as people are shown it."""

import os
from functools import cache
from textwrap import dedent

from mazerun.core.steps import Location
from mazerun.core.words import shortened
from mazerun.homework.source.files import lines_in
from mazerun.homework.source.notebook import cell_at, is_notebook

LINES_AROUND = 2
LONGEST_LINE = 100


@cache
def location_at(file: str, line: int, with_source: bool = True) -> Location:
    source = source_at(file, line) if with_source else ()
    if is_notebook(file):
        cell = cell_at(file, line)
        part = f"code cell {cell.number}"
        return Location(os.path.basename(file), line - cell.lines_above, source, part=part)
    return Location(os.path.basename(file), line, source)


def source_at(file: str, line: int) -> tuple[str, ...]:
    """The line and those around it, with a single space for each level of indent."""
    margin = [""] * LINES_AROUND
    try:
        lines = [*margin, *lines_in(file), *margin][line - 1 : line + 2 * LINES_AROUND]
    except (SyntaxError, ValueError):  # it is not text in the encoding that it claims
        return ()
    text = dedent("\n".join(each.rstrip().expandtabs(4) for each in lines)).replace("    ", " ")
    return tuple(shortened(each, LONGEST_LINE) for each in text.split("\n"))
