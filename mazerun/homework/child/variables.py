"""Describe a guest's variables, at a cost that does not grow with their size."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from types import FrameType, GeneratorType, ModuleType
from typing import Any

from mazerun.core.maze.model import Maze
from mazerun.core.words import shortened
from mazerun.homework.record.objects import brief, fields_of, first_items, kind_of

MOST_VARIABLES = 12
FIRST_ITEMS = 8

Variable = tuple[str, str, str]  # name, kind and size, first items


def variables_in(frames: list[FrameType]) -> tuple[Variable, ...]:
    """Containers first. An inner frame's name hides an outer one's."""
    values: dict[str, object] = {}
    for frame in frames:
        # Homework often keeps its state in globals.
        used = ((name, frame.f_globals.get(name)) for name in frame.f_code.co_names)
        shared = ((name, value) for name, value in used if kind_of(value))
        for name, value in islice(chain(frame.f_locals.items(), shared), 4 * MOST_VARIABLES):
            if not name.startswith(("__", ".")):
                values.setdefault(name, value)
    found: list[Variable] = []
    for name, value in values.items():
        with suppress(Exception):  # as when another thread changes it meanwhile
            found += describe(name, value, 2)
    found.sort(key=lambda variable: not variable[1])
    return tuple(found[:MOST_VARIABLES])


def describe(name: str, value: Any, depth: int) -> Iterator[Variable]:
    if callable(value) or issubclass(type(value), (Maze, ModuleType, GeneratorType)):
        return
    kind = kind_of(value)
    is_record = kind is tuple and kind.__len__(value) <= 4  # such as a cell
    if kind and not is_record:
        items = " ".join(first_items(value, FIRST_ITEMS, 3))
        yield name, f"{type(value).__name__} of {kind.__len__(value):,}", shortened(items, 120)
    elif not kind and depth and (fields := fields_of(value)):
        for field, inner in fields[:6]:
            yield from describe(f"{name}.{field}", inner, depth - 1)
    else:
        yield name, "", shortened(brief(value), 60)
