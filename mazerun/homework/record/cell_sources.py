"""Where the cell of a site may be, and how it is read there."""

from types import CodeType, FrameType
from typing import Any

from mazerun.homework.record.addresses import CellSource, Pair, cell_sources_in, number
from mazerun.homework.record.frames import locals_of, value_at, variables
from mazerun.homework.record.grids import as_rows
from mazerun.homework.source.sites import Site

MOST_SOURCES = 40  # of one track
BY_FLAG: CellSource = (("--cell", 0), ("--cell", 1))


def sources_at(site: Site, frame: FrameType, takes: bool, is_flagged: bool) -> list[CellSource]:
    """In what the site sets, or else in what was set just before it."""
    groups = [site.names]
    if len(site.names) == 1 and site.kind == "statement":
        groups = [site.earlier[-1:] + site.names]  # each half of a cell may have its own line
    # A walker may count its moves with a `for`. A `for` inside another has its own cell.
    is_outer_for = site.kind == "for" and (site.is_in_a_while or not site.is_in_an_inner_loop)
    if takes or is_flagged or is_outer_for:
        groups.append(site.earlier + site.names)
    if is_flagged:
        groups.append(list(locals_of(frame)))
    sources = []
    for names in groups:
        values = variables(frame, names).items()
        sources += cell_sources_in({name: value for name, value in values if not is_table(value)})
    return sources[:MOST_SOURCES]


def is_table(value: Any) -> bool:
    """Whether it is a grid, whose numbers are symbols and not the halves of a cell."""
    rows = as_rows(value)
    return rows is not None and min(len(rows), len(rows[0])) > 2


def is_set_to_none(site: Site, frame: FrameType) -> bool:
    return all(value is None for value in variables(frame, site.names).values())


def read_pair(source: CellSource, frame: FrameType, flag: CodeType | None) -> Pair:
    """`flag` is the expression of --cell, which may raise anything."""
    own, shared = locals_of(frame), frame.f_globals
    if flag:
        first, second = eval(flag, shared, own)
    else:
        first, second = value_at(source[0], own, shared), value_at(source[1], own, shared)
    if type(first) is int and type(second) is int:
        return first, second
    first, second = number(first), number(second)
    if first is None or second is None or first % 1 or second % 1:
        raise TypeError("a cell is two integers")
    return int(first), int(second)
