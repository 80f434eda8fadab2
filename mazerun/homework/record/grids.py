"""Find the grids among a program's variables: anything that may be its maze."""

from collections.abc import Iterable, Iterator, Mapping
from enum import Enum
from itertools import chain
from numbers import Real
from types import ModuleType
from typing import Any

from mazerun.core.maze.model import MAX_SIDE
from mazerun.homework.record.addresses import MOST_PARTS, SEQUENCES, held_in, is_array, items_of
from mazerun.homework.record.objects import fields_of, kind_of
from mazerun.homework.source.files import is_theirs

Rows = tuple[tuple[Any, ...], ...]

SYMBOLS = (int, float, str, type(None))
MOST_OBJECTS = 5000  # in a grid, as they are slow to read
MOST_KINDS_OF_OBJECT = 4  # wall, floor, start and goal; an attribute with more is something else
MOST_MEMBERS = 100  # of a module or a class
GRID_DEPTH = 3  # as in game.maze.rows


def grids_in(variables: Mapping[str, Any]) -> Iterator[tuple[str, Rows]]:
    for path, value in held_in({**variables, **dict(tucked_away(variables))}, GRID_DEPTH):
        name = ".".join(map(str, path))
        if rows := as_rows(value):
            yield name, rows
        else:
            yield from ((f"{name}[][].{field}", rows) for field, rows in by_attribute(value))


def tucked_away(variables: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """What is in the program's own modules and classes, and in a short list of mazes."""
    for name, value in variables.items():
        is_own = type(value) is ModuleType and is_theirs(vars(value).get("__file__") or "<")
        if is_own or type(value) is type:
            inside = list(vars(value).items())[:MOST_MEMBERS]
            yield from ((f"{name}.{key}", each) for key, each in inside if not key.startswith("__"))
        elif type(value) is list and len(value) <= MOST_PARTS:
            yield from (
                (f"{name}[{n}]", each) for n, each in enumerate(value) if type(each) is list
            )


def by_attribute(value: Any) -> Iterator[tuple[str, Rows]]:
    """For rows of objects, a grid for each attribute that could tell wall from floor."""
    rows = items_of(value) if kind_of(value) is list else []
    if not rows or {*map(type, rows)} != {list} or sum(map(len, rows)) > MOST_OBJECTS:
        return
    cells = [[dict(fields_of(cell)) for cell in row] for row in rows]
    for field in cells[0][0] if cells[0] else ():
        grid = [[cell.get(field) for cell in row] for row in cells]
        if (copied := as_rows(grid)) and 1 < len({*chain(*copied)}) <= MOST_KINDS_OF_OBJECT:
            yield field, copied


def as_rows(value: Any) -> Rows | None:
    """A copy of a list of rows, of an array, or of a text of several lines."""
    if is_array(value):
        value = value.tolist() if value.ndim == 2 else None
    elif type(value) is str and "\n" in value:
        value = value.strip("\n").split("\n")
    elif kind_of(value) is dict:
        value = rows_by_key(value)
    if kind_of(value) not in SEQUENCES or not 0 < len(rows := items_of(value)) <= MAX_SIDE:
        return None
    copied = []
    for row in rows:
        if type(row) is str:
            row = row.rstrip("\r\n")
        elif is_array(row) and row.ndim == 1:
            row = row.tolist()
        elif kind_of(row) not in SEQUENCES:
            return None
        cells = tuple(row if type(row) is str else items_of(row))
        if not are_symbols(cells):
            return None
        copied.append(cells[:-1] if cells[-1:] == ("\n",) else cells)
    while copied and not copied[-1]:
        copied.pop()
    return tuple(copied) if 1 < max(map(len, copied), default=0) <= MAX_SIDE else None


def rows_by_key(table: dict[Any, Any]) -> list[list[Any]] | None:
    """The rows of a dict that was filled a row at a time, with a key for each cell."""
    keys = [*dict.keys(table)]
    if len(keys) < 4 or any(
        type(key) is not tuple or [*map(type, key)] != [int, int] for key in keys
    ):
        return None
    cells = keys if keys[1] == (1, 0) else [key[::-1] for key in keys]
    width, symbols = cells[-1][0] + 1, [*dict.values(table)]
    if width < 2 or cells != [(place % width, place // width) for place in range(len(cells))]:
        return None
    return [symbols[left : left + width] for left in range(0, len(symbols), width)]


def are_symbols(cells: Iterable[Any]) -> bool:
    kinds = set(map(type, cells))
    return all(issubclass(kind, (*SYMBOLS, Enum, Real)) for kind in kinds)
