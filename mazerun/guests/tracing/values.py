"""Find numbers, containers and grids among a program's values, and call none of its code."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from enum import Enum
from itertools import chain, islice, pairwise
from numbers import Integral, Real
from types import ModuleType
from typing import Any

from mazerun.core.maze.model import MAX_SIDE
from mazerun.guests.python.locator import is_theirs
from mazerun.guests.python.variables import fields_of, kind_of

Address = tuple[str | int, ...]  # a variable's name, then indexes and attributes
CellSource = tuple[Address, Address]  # where the two halves of a cell are
Rows = tuple[tuple[Any, ...], ...]

SEQUENCES = (tuple, list, deque)
FRONTIERS = (list, deque, set, dict)
SYMBOLS = (int, float, str, type(None))
MOST_PARTS = 6
MOST_OBJECTS = 5000  # in a grid, as they are slow to read


def follow(value: Any, path: Address) -> Any:
    """What is at the end of a path. Raises LookupError or TypeError if nothing is."""
    for step in path:
        if type(value) in (dict, tuple, list) or is_array(value):
            value = value[step]
        elif kind := kind_of(value):
            value = kind.__getitem__(value, step)
        else:
            value = dict(fields_of(value))[str(step)]
    return value


def parts_of(value: Any) -> list[tuple[str | int, Any]]:
    """The items of a record, the last cell of a path, or the attributes of a node."""
    kind = kind_of(value)
    if kind in SEQUENCES:
        size, items = kind.__len__(value), kind.__iter__(value)
        parts: list[tuple[str | int, Any]] = [*enumerate(items)] if size <= MOST_PARTS else []
        last: list[tuple[str | int, Any]] = [(-1, kind.__getitem__(value, -1))] if size else []
        return last + parts if last and number(last[0][1]) is None else parts
    if kind is dict:
        return [(k, v) for k, v in islice(dict.items(value), MOST_PARTS) if type(k) is str]
    if is_array(value):
        return list(enumerate(value.tolist())) if value.shape == (2,) else []
    return [] if kind else [*fields_of(value)[:30]]


def numbers_in(value: Any, path: Address, depth: int = 4) -> Iterator[tuple[Address, float]]:
    if (found := number(value)) is not None:
        yield path, found
    elif depth and type(value) is not str:
        for step, part in parts_of(value):
            yield from numbers_in(part, (*path, step), depth - 1)


def number(value: Any) -> float | None:
    kind = type(value)
    if kind is int or kind is float:
        return value  # type: ignore[no-any-return]
    if kind.__module__ == "numpy" and issubclass(kind, Real):
        return int(value) if issubclass(kind, Integral) else float(value)
    return None


def numbers_among(variables: Mapping[str, Any]) -> list[tuple[Address, float]]:
    return [each for name, value in variables.items() for each in numbers_in(value, (name,))]


def readings_in(variables: Mapping[str, Any]) -> list[CellSource]:
    """Every two integers that stand side by side."""
    return side_by_side([path for path, value in numbers_among(variables) if type(value) is int])


def side_by_side(paths: list[Address]) -> list[CellSource]:
    families: dict[Address, list[Address]] = {}
    for path in paths:
        families.setdefault(path[:-1], []).append(path)
    return [pair for family in families.values() for pair in pairwise(family)]


def held_in(variables: Mapping[str, Any], depth: int) -> Iterator[tuple[Address, Any]]:
    """The variables, and then what their objects hold, nearest first."""
    level: list[tuple[Address, Any]] = [((name,), value) for name, value in variables.items()]
    for _ in range(depth):
        yield from level
        level = [
            ((*path, step), part)
            for path, value in level[:200]
            if kind_of(value) in (None, dict) or type(value).__name__ == "PriorityQueue"
            for step, part in parts_of(value)
        ]


def containers_in(variables: Mapping[str, Any]) -> dict[Address, list[Any]]:
    found = held_in(variables, 4)
    return {path: items_of(value) for path, value in found if kind_of(value) in FRONTIERS}


def items_of(container: Any) -> list[Any]:
    return list(kind_of(container).__iter__(container))


def grids_in(variables: Mapping[str, Any]) -> Iterator[tuple[str, Rows]]:
    for path, value in held_in({**variables, **dict(tucked_away(variables))}, 3):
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
            inside = list(vars(value).items())[:100]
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
        if (copied := as_rows(grid)) and 1 < len({*chain(*copied)}) < 5:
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
    """Of a dict that was filled a row at a time, with a key for each cell."""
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


def is_array(value: Any) -> bool:
    return type(value).__name__ == "ndarray" and type(value).__module__ == "numpy"
