"""Find numbers and containers among a program's values, and call none of its code."""

from collections import deque
from collections.abc import Iterator, Mapping
from itertools import islice, pairwise
from numbers import Integral, Real
from typing import Any

from mazerun.homework.record.objects import fields_of, kind_of

Address = tuple[str | int, ...]  # a variable's name, then indexes and attributes
Pair = tuple[int, int]  # two integers, which may be a cell in either order
CellSource = tuple[Address, Address]  # where the two halves of a cell are

SEQUENCES = (tuple, list, deque)
FRONTIERS = (list, deque, set, dict)
MOST_PARTS = 6  # a longer sequence is a collection, and not a record such as (cost, x, y)
MOST_FIELDS = 30  # of an object. These two keep each look at the program quick
MOST_HOLDERS = 200


def follow(value: Any, address: Address) -> Any:
    """What is at the end of an address. Raises LookupError or TypeError if nothing is."""
    for step in address:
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
        size = kind.__len__(value)
        parts: list[tuple[str | int, Any]] = []
        if size and number(last := kind.__getitem__(value, -1)) is None:
            parts.append((-1, last))
        if size <= MOST_PARTS:
            parts += enumerate(kind.__iter__(value))
        return parts
    if kind is dict:
        return [(k, v) for k, v in islice(dict.items(value), MOST_PARTS) if type(k) is str]
    if is_array(value):
        return list(enumerate(value.tolist())) if value.shape == (2,) else []
    return [] if kind else [*fields_of(value)[:MOST_FIELDS]]


def numbers_in(value: Any, address: Address, depth: int = 4) -> Iterator[tuple[Address, float]]:
    if (found := number(value)) is not None:
        yield address, found
    elif depth and type(value) is not str:
        for step, part in parts_of(value):
            yield from numbers_in(part, (*address, step), depth - 1)


def number(value: Any) -> float | None:
    kind = type(value)
    if kind is int or kind is float:
        return value  # type: ignore[no-any-return]
    if kind.__module__ == "numpy" and issubclass(kind, Real):
        return int(value) if issubclass(kind, Integral) else float(value)
    return None


def numbers_among(variables: Mapping[str, Any]) -> list[tuple[Address, float]]:
    return [each for name, value in variables.items() for each in numbers_in(value, (name,))]


def cell_sources_in(variables: Mapping[str, Any]) -> list[CellSource]:
    """Every two integers that stand side by side."""
    integers = [address for address, value in numbers_among(variables) if type(value) is int]
    return side_by_side(integers)


def sources_in(value: Any) -> list[CellSource]:
    """The same inside one value, those nearest to its top first."""
    integers = [address for address, found in numbers_in(value, ()) if type(found) is int]
    return sorted(side_by_side(integers), key=lambda source: len(source[0]))


def side_by_side(addresses: list[Address]) -> list[CellSource]:
    families: dict[Address, list[Address]] = {}
    for address in addresses:
        families.setdefault(address[:-1], []).append(address)
    return [pair for family in families.values() for pair in pairwise(family)]


def held_in(variables: Mapping[str, Any], depth: int) -> Iterator[tuple[Address, Any]]:
    """The variables, and then what their objects hold, nearest first."""
    level: list[tuple[Address, Any]] = [((name,), value) for name, value in variables.items()]
    for _ in range(depth):
        yield from level
        level = [
            ((*address, step), part)
            for address, value in level[:MOST_HOLDERS]
            if kind_of(value) in (None, dict) or type(value).__name__ == "PriorityQueue"
            for step, part in parts_of(value)
        ]


def containers_in(variables: Mapping[str, Any]) -> dict[Address, list[Any]]:
    found = held_in(variables, 4)
    return {address: items_of(value) for address, value in found if kind_of(value) in FRONTIERS}


def items_of(container: Any) -> list[Any]:
    return list(kind_of(container).__iter__(container))


def is_pair(value: Any) -> bool:
    return type(value) is tuple and list(map(type, value)) == [int, int]


def is_array(value: Any) -> bool:
    return type(value).__name__ == "ndarray" and type(value).__module__ == "numpy"
