"""Read what solve(maze) gives by its contract: a list of cells, None, True or False."""

import inspect
import operator
import re
from collections.abc import Mapping, Set
from itertools import islice
from typing import Any

from mazerun.core.maze.model import Cell, Maze
from mazerun.core.words import shortened
from mazerun.homework.reading import Answer
from mazerun.homework.record.objects import brief

MOST_ITEMS_A_CELL, LEAST_ITEMS = 100, 10_000  # of a returned path, which could be endless
A_PATH = "a list of cells (x, y)"


def read_strictly(returned: Any, maze: Maze) -> Answer:
    if returned is None:
        return Answer(text="None")
    if isinstance(returned, bool):
        return Answer("yes" if returned else "no", text=str(returned))
    is_in_order = hasattr(returned, "__iter__") and not isinstance(returned, str | Mapping | Set)
    if is_unrun(returned) or not is_in_order:
        return not_cells("returned", returned, A_PATH)
    path = []
    for value in islice(returned, MOST_ITEMS_A_CELL * len(maze.costs) + LEAST_ITEMS):
        if (cell := as_cell(value)) is None:
            return not_cells("returned", returned, A_PATH)
        path.append(cell)
    return Answer("path", path=path) if path else Answer(text="an empty path")


def as_cell(value: Any) -> Cell | None:
    """A cell is any sequence that begins with two integers."""
    if isinstance(value, Mapping | bytes):
        return None
    try:
        x, y = operator.index(value[0]), operator.index(value[1])
    except (TypeError, LookupError):
        return None
    return (int(x), int(y)) if max(abs(x), abs(y)) < 2**63 else None


def is_unrun(value: Any) -> bool:
    return inspect.isgenerator(value) and value.gi_code.co_name != "<genexpr>"


def not_cells(verb: str, value: Any, wanted: str) -> Answer:
    if is_unrun(value):
        call = f"{value.gi_code.co_name}(...)"
        advice = f"`yield from {call}` shows its cells, and `list({call})` collects them"
        text = f"it {verb} the generator {call} without running it: {advice}."
        return Answer("not cells", text=text)
    text = shortened(brief(value), 40)
    hint = ": x and y must be integers" if re.search(r"[(\[][-\d,]+\.\d", text) else ""
    return Answer("not cells", text=f"it {verb} {text}, which is not {wanted}{hint}.")
