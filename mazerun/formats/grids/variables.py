"""A maze in source code whose rows are in variables, as in `top = [1, 1, 1]`."""

import re
from typing import NamedTuple

from mazerun.formats.common.lines import is_prose
from mazerun.formats.common.source import Line, Source

Candidate = tuple[int, list[Line]]  # about how many cells, and the rows

BEFORE_A_ROW = re.compile(r"""(\w*)(?:\[\w*\])? *= *[\[{("']$""")
LONGEST_NAME = 60
NAME = re.compile(r"\b[A-Za-z_]\w*\b(?! *(?:\[\w*\])? *=)")  # where it is used, and not set
LIST_OF_NAMES = re.compile(r"\s*(?!True|False|true|false)[A-Za-z_]\w*\s*(,|$)")
# All that stands between two rows of one maze, in a list, a sum or a series of appends.
JOINT = re.compile(r"""(?:[\s,;+()\[\]{}"']|\\n|\* *\w+)*""")
REPEAT = re.compile(r"[\s\])]*\*")
FEWEST_ROWS = 3


class Mention(NamedTuple):
    """A place where a row is named, or is written out."""

    start: int
    end: int
    row: Line


def rows_in_variables(source: Source, code: str, found: list[Candidate]) -> Candidate | None:
    """The longest rows that stand alone, in the order in which the code joins them."""
    widths = {rows[0]: cells for cells, rows in found if len(rows) == 1}
    names = {row: name for row in widths if (name := name_of(row, code)) is not None}
    width = max((widths[row] for row in names), default=0)
    longest = sorted((row for row in names if widths[row] == width), key=lambda row: row.offset)
    if width < 3 or any(is_prose(row.text) for row in longest):
        return None
    written_out = [row for cells, rows in found if cells == width * len(rows) for row in rows]
    mentions = mentions_in(code, names, [row for row in written_out if row not in names])
    has_one_name_each = len({names[row] for row in longest}) == len(longest)
    series = joined(code, mentions, set(longest)) if has_one_name_each else []
    largest_grid = max((cells for cells, others in found if len(others) > 1), default=0)
    if len(series) >= FEWEST_ROWS and width * len(series) > largest_grid:
        for mention in series:
            if REPEAT.match(code, mention.end):
                raise source.error(mention.start, "`*` repeats a row: write each row in the list")
        return width * len(series), [mention.row for mention in series]
    if len(longest) < FEWEST_ROWS or largest_grid:
        return None
    if any(mention.row in longest for mention in mentions):
        source.notes.append("Took the rows in the order of their lines: no plain list joins them.")
    return width * len(longest), longest


def name_of(row: Line, code: str) -> str | None:
    """The variable that is set to this row, if there is one."""
    before = BEFORE_A_ROW.search(code, max(row.offset - LONGEST_NAME, 0), row.offset)
    is_quoted = code[row.offset - 1] in "\"'"
    return before[1] if before and (is_quoted or not LIST_OF_NAMES.match(row.text)) else None


def mentions_in(code: str, names: dict[Line, str], written_out: list[Line]) -> list[Mention]:
    row_of = {name: row for row, name in names.items()}
    mentions = [Mention(*m.span(), row_of[m[0]]) for m in NAME.finditer(code) if m[0] in row_of]
    for row in written_out:
        if not LIST_OF_NAMES.match(row.text):
            mentions.append(Mention(row.offset, row.offset + len(row.text), row))
    return sorted(mentions)


def joined(code: str, mentions: list[Mention], variables: set[Line]) -> list[Mention]:
    """The longest series of rows that follow one another, with one of the variables among them."""
    series: list[list[Mention]] = []
    end = 0
    for mention in mentions:
        if not series or not JOINT.fullmatch(code, end, mention.start):
            series.append([])
        series[-1].append(mention)
        end = mention.end
    with_variables = [each for each in series if any(m.row in variables for m in each)]
    return max(with_variables, key=len, default=[])
