"""Look inside a program's values, and call none of its code.

Not even a __repr__ is called: it could be slow, or change things. Even isinstance() can call the
program's code, so only types are asked.
"""

from collections import deque
from contextlib import suppress
from itertools import islice
from types import GetSetDescriptorType, MemberDescriptorType, ModuleType
from typing import Any

from mazerun.core.maze.model import Maze
from mazerun.core.priority_queue import PriorityQueue

CONTAINERS: tuple[Any, ...] = (list, deque, set, frozenset, dict, PriorityQueue, tuple)
BRACKETS = {tuple: ("(", ")"), set: ("{", "}"), frozenset: ("{", "}"), dict: ("{", "}")}


def brief(value: Any, depth: int = 2) -> str:
    """A value in a few characters."""
    if issubclass(type(value), float):
        return str(float(f"{float.__float__(value):.4g}"))
    is_short_integer = type(value) is int and abs(value) < 2**63
    if value is None or type(value) is bool or is_short_integer:
        return str(value)
    if type(value) is str:
        return repr(value[:40])
    if kind := kind_of(value):
        items = ",".join(first_items(value, 4, depth - 1)) if depth else "..."
        opening, closing = BRACKETS.get(kind, ("[", "]"))
        return opening + items + closing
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
    """The kind of container that a value is, or None."""
    value_type = type(value)
    if not issubclass(value_type, CONTAINERS):
        return None
    for kind in CONTAINERS:
        if issubclass(value_type, kind):
            return kind


def fields_of(value: Any) -> list[tuple[str, Any]]:
    """The attributes of an object, in its __dict__ or its slots."""
    if callable(value) or issubclass(type(value), (Maze, ModuleType)):
        return []
    fields: dict[str, Any] = {}
    for kind in type(value).__mro__:
        slots = vars(kind).get("__slots__", ())
        names = [slots] if type(slots) is str else slots
        for name in ["__dict__", *names]:
            slot = vars(kind).get(name)
            with suppress(AttributeError):  # a slot that has no value yet
                if type(slot) is GetSetDescriptorType:
                    fields |= slot.__get__(value)
                elif type(slot) is MemberDescriptorType and name != "__dict__":
                    fields[name] = slot.__get__(value)
    if "not_empty" in fields and "queue" in fields:
        return [("queue", fields["queue"])]  # the standard queues, less their locks
    return list(fields.items())
