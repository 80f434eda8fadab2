"""Describe a guest's variables, at a cost that does not grow with their size.

None of the guest's own code is called, not even a __repr__: it could be slow, or change things.
Even isinstance() can call it, so only types are asked.
"""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from types import FrameType, GeneratorType, GetSetDescriptorType, MemberDescriptorType, ModuleType
from typing import Any

from mazerun.core.maze.model import Maze
from mazerun.core.priority_queue import PriorityQueue
from mazerun.core.words import shortened

MOST_VARIABLES = 12
FIRST_ITEMS = 8
CONTAINERS: tuple[Any, ...] = (list, deque, set, frozenset, dict, PriorityQueue, tuple)
BRACKETS = {tuple: "()", set: "{}", frozenset: "{}", dict: "{}"}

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
    if kind and not (kind is tuple and kind.__len__(value) <= 4):
        items = " ".join(first_items(value, FIRST_ITEMS, 3))
        yield name, f"{type(value).__name__} of {kind.__len__(value):,}", shortened(items, 120)
    elif not kind and depth and (fields := fields_of(value)):
        for field, inner in fields[:6]:
            yield from describe(f"{name}.{field}", inner, depth - 1)
    else:
        yield name, "", shortened(brief(value), 60)


def brief(value: Any, depth: int = 2) -> str:
    if issubclass(type(value), float):
        return str(float(f"{float.__float__(value):.4g}"))
    if value is None or type(value) is bool or (type(value) is int and abs(value) < 2**63):
        return str(value)
    if type(value) is str:
        return repr(value[:40])
    if kind := kind_of(value):
        items = ",".join(first_items(value, 4, depth - 1)) if depth else "..."
        return items.join(BRACKETS.get(kind, "[]"))
    fields = [brief(inner, depth - 1) for _, inner in fields_of(value)[:3]] if depth else []
    return f"{type(value).__name__}({','.join(fields)})"


def first_items(value: Any, most: int, depth: int) -> list[str]:
    kind = kind_of(value)
    if kind is dict:
        pairs = islice(dict.items(value), most)
        items = [f"{brief(key, depth)}:{brief(item, depth)}" for key, item in pairs]
    else:
        items = [brief(item, depth) for item in islice(kind.__iter__(value), most)]
    return [*items, "..."] if kind.__len__(value) > most else items


def kind_of(value: object) -> Any:
    return next((kind for kind in CONTAINERS if issubclass(type(value), kind)), None)


def fields_of(value: Any) -> list[tuple[str, Any]]:
    """The attributes of an object, in its __dict__ or its slots."""
    if callable(value) or issubclass(type(value), (Maze, ModuleType)):
        return []
    fields: dict[str, Any] = {}
    for kind in type(value).__mro__:
        names = vars(kind).get("__slots__", ())
        for name in ("__dict__", *([names] if type(names) is str else names)):
            slot = vars(kind).get(name)
            with suppress(AttributeError):  # a slot that has no value yet
                if type(slot) is GetSetDescriptorType:
                    fields |= slot.__get__(value)
                elif type(slot) is MemberDescriptorType and name != "__dict__":
                    fields[name] = slot.__get__(value)
    if "not_empty" in fields and "queue" in fields:
        return [("queue", fields["queue"])]  # the standard queues, less their locks
    return list(fields.items())
