"""Find the grids among a program's variables: anything that may be its maze."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from itertools import chain, islice
from numbers import Real
from types import ModuleType
from typing import Any

from mazerun.core.maze.model import MAX_SIDE, Cell, Maze
from mazerun.homework.record.addresses import (
    MOST_PARTS,
    SEQUENCES,
    Address,
    held_in,
    is_array,
    is_pair,
    items_of,
)
from mazerun.homework.record.objects import fields_of, kind_of
from mazerun.homework.source.files import is_theirs

Rows = tuple[tuple[Any, ...], ...]

OFF_THE_GRID = object()
SYMBOLS = (int, float, str, type(None))
MOST_OBJECTS = 5000  # in a grid, as they are slow to read
MOST_KINDS_OF_OBJECT = 4  # wall, floor, start and goal; an attribute with more is something else
MOST_MEMBERS = 100  # of a module or a class
LEAST_WALLS = 6  # in a list of pairs; fewer may be its directions
MOST_SIDE_OF_PAIRS = 200  # larger numbers are pixels
GRID_DEPTH = 3  # as in game.maze.rows


@dataclass(eq=False)
class SeenGrid:
    """A copy of one of the program's grids."""

    name: str
    rows: Rows
    maze: Maze | None = None  # where we know what it means

    def __getitem__(self, cell: Cell) -> Any:
        x, y = cell
        try:
            return self.rows[y][x] if x >= 0 and y >= 0 else OFF_THE_GRID
        except IndexError:
            return OFF_THE_GRID

    @cached_property
    def counts(self) -> Counter[Any]:
        return Counter(chain.from_iterable(self.rows))

    def cells(self) -> list[Cell]:
        return [(x, y) for y, row in enumerate(self.rows) for x in range(len(row))]

    def cells_but_the_ends(self, maze: Maze) -> list[Cell]:
        ends = {maze.start, *maze.goals}
        return [cell for cell in self.cells() if cell not in ends]

    def cells_with(self, symbols: set[Any]) -> list[Cell]:
        if not symbols:
            return []
        rows = enumerate(self.rows)
        return [(x, y) for y, row in rows for x, symbol in enumerate(row) if symbol in symbols]


def grid_of(maze: Maze, name: str) -> SeenGrid:
    rows = (maze.costs[left : left + maze.width] for left in range(0, len(maze.costs), maze.width))
    return SeenGrid(name, tuple(map(tuple, rows)), maze)


def beside(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return (x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)


def around(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return *beside(cell), (x - 1, y - 1), (x + 1, y - 1), (x - 1, y + 1), (x + 1, y + 1)


def named_grid(expression: str, scope: dict[str, Any]) -> list[tuple[str, Rows]]:
    """The grid that --grid names, if this scope has it."""
    try:
        rows = as_rows(eval(expression, {}, scope))
    except Exception:  # it is the user's code, and may raise anything
        return []
    return [(expression, rows)] if rows else []


def grids_in(variables: Mapping[str, Any]) -> Iterator[tuple[str, Rows]]:
    for address, value in possible_grids(variables):
        name = ".".join(map(str, address))
        for attribute, rows in grids_of(value):
            yield f"{name}[][].{attribute}" if attribute else name, rows


def possible_grids(variables: Mapping[str, Any]) -> Iterator[tuple[Address, Any]]:
    """A maze may also be in the program's own modules and classes, or in a short list of mazes."""
    more = {}
    for name, value in variables.items():
        is_own_module = type(value) is ModuleType and is_theirs(vars(value).get("__file__") or "<")
        if is_own_module or type(value) is type:
            for key, member in list(vars(value).items())[:MOST_MEMBERS]:
                if not key.startswith("__"):
                    more[f"{name}.{key}"] = member
        elif type(value) is list and len(value) <= MOST_PARTS:
            more |= {f"{name}[{n}]": item for n, item in enumerate(value) if type(item) is list}
    return held_in({**variables, **more}, GRID_DEPTH)


def grids_of(value: Any) -> Iterator[tuple[str, Rows]]:
    """The value as a grid. For rows of objects, one for each attribute that may show the walls."""
    if rows := rows_from_walls(value) or as_rows(value):
        yield "", rows
        return
    lists = items_of(value) if kind_of(value) is list else []
    if set(map(type, lists)) != {list} or not lists[0] or sum(map(len, lists)) > MOST_OBJECTS:
        return
    objects = [[dict(fields_of(cell)) for cell in row] for row in lists]
    for attribute in objects[0][0]:
        rows = as_rows([[cell.get(attribute) for cell in row] for row in objects])
        if rows and 1 < len(set(chain.from_iterable(rows))) <= MOST_KINDS_OF_OBJECT:
            yield attribute, rows


def as_rows(value: Any) -> Rows | None:
    """A copy of a list of rows, of an array, of a text of several lines, or of a dict of cells."""
    if is_array(value):
        value = value.tolist() if value.ndim == 2 else None
    elif type(value) is str and "\n" in value:
        value = value.strip("\n").split("\n")
    elif kind_of(value) is dict:
        value = rows_by_key(value)
    if kind_of(value) not in SEQUENCES or not 0 < kind_of(value).__len__(value) <= MAX_SIDE:
        return None
    rows = []
    for item in items_of(value):
        if (row := as_row(item)) is None:
            return None
        rows.append(row)
    while rows and not rows[-1]:
        rows.pop()
    return tuple(rows) if rows and 1 < max(map(len, rows)) <= MAX_SIDE else None


def as_row(value: Any) -> tuple[Any, ...] | None:
    """Without the end of its line, which a row from a file may have."""
    if type(value) is str:
        return tuple(value.rstrip("\r\n"))
    if is_array(value) and value.ndim == 1:
        value = value.tolist()
    if kind_of(value) not in SEQUENCES or not are_symbols(cells := tuple(items_of(value))):
        return None
    return cells[:-1] if cells[-1:] == ("\n",) else cells


def rows_from_walls(value: Any) -> Rows | None:
    """From a set or a list that has a pair for each wall. It is as large as they reach."""
    if kind_of(value) not in (set, frozenset, list) or len(value) < LEAST_WALLS:
        return None
    if not all(
        is_pair(item) and 0 <= min(item) <= max(item) < MOST_SIDE_OF_PAIRS
        for item in kind_of(value).__iter__(value)
    ):
        return None
    walls = set(items_of(value))
    height, width = (max(numbers) + 1 for numbers in zip(*walls))
    return tuple(
        tuple("#" if (y, x) in walls else "." for x in range(width)) for y in range(height)
    )


def rows_by_key(table: dict[Any, Any]) -> list[list[Any]] | None:
    """The rows of a dict that was filled a row at a time, with a key for each cell."""
    first_keys = list(islice(dict.keys(table), 4))
    if len(first_keys) < 4 or not all(map(is_pair, first_keys)) or first_keys[0] != (0, 0):
        return None
    keys, symbols = list(dict.keys(table)), list(dict.values(table))
    if not are_symbols(symbols) or not all(map(is_pair, keys)):
        return None
    cells = keys if has_column_first(table) else [(x, y) for y, x in keys]
    width = cells[-1][0] + 1
    if width < 2 or cells != [(place % width, place // width) for place in range(len(cells))]:
        return None
    return [symbols[left : left + width] for left in range(0, len(symbols), width)]


def has_column_first(table: dict[Any, Any]) -> bool:
    _, second_key = islice(dict.keys(table), 2)
    return bool(second_key == (1, 0))


def are_symbols(cells: Iterable[Any]) -> bool:
    kinds = set(map(type, cells))
    return all(issubclass(kind, (*SYMBOLS, Enum, Real)) for kind in kinds)
