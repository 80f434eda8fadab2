"""Call a guest's function, and turn what it yields, returns or raises into plain data.

The Python API uses this too, with no child process.
"""

import inspect
import operator
import re
from collections.abc import Callable, Iterator, Mapping, Set
from itertools import islice
from typing import Any

from mazerun.core.maze.model import Cell, Maze
from mazerun.core.steps import Location, Step
from mazerun.core.words import shortened
from mazerun.homework.child.failures import Enough, failure
from mazerun.homework.child.locator import Locator
from mazerun.homework.child.watched_maze import watched_maze
from mazerun.homework.reading import Answer, GuestSteps, Stopped
from mazerun.homework.record.objects import brief
from mazerun.homework.source.unrun_generators import unrun_generator

Catch = type[BaseException] | tuple[type[BaseException], ...]
Read = Callable[[Any, Maze, Location], Stopped]

RAISE_HINT = " If that means that there is no path, return None instead."
MOST_ITEMS_A_CELL, LEAST_ITEMS = 100, 10_000  # of a returned path, which could be endless


def run_function(
    solve: Callable[..., Any], maze: Maze, locator: Locator, catch: Catch, read: Read
) -> GuestSteps:
    """`read` turns the returned value into the way that the function stopped."""
    location, uses = locator.of_function(solve), set[str]()
    try:
        returned = solve(watched_maze(maze, uses))
        if isinstance(returned, Iterator) and not is_path_iterator(returned):
            steps, frame = returned, getattr(returned, "gi_frame", None)
            try:
                while True:
                    value = next(steps)
                    location = locator.of_generator(steps) or location
                    if (cell := as_cell(value)) is None:
                        remark = not_a_cell("yielded", value, "a cell (x, y)")
                        return Stopped(location, "illegal", remark, uses=frozenset(uses))
                    yield Step(cell, location=location)
            except StopIteration as stop:
                returned = stop.value
                if frame:
                    location = locator.of_stack(frame)
        stopped = read(returned, maze, location)
        if not (stopped.answer.path or stopped.failure):
            remark = unrun_generator(locator.file, getattr(solve, "__name__", ""))
            stopped = stopped._replace(remark=remark)
    except (GeneratorExit, Enough):
        raise
    except catch as error:
        stopped = failure(error, locator)
        if not stopped.location.line:
            stopped = stopped._replace(location=location)
        if stopped.cause == "raise":
            stopped = stopped._replace(remark=stopped.remark + RAISE_HINT)
    return stopped._replace(uses=frozenset(uses))


def is_path_iterator(returned: object) -> bool:
    """`return reversed(path)` hands over a path, and no steps."""
    return type(returned) in (reversed, type(reversed([])))


def as_cell(value: Any) -> Cell | None:
    """A cell is any sequence that begins with two integers."""
    if isinstance(value, Mapping | bytes):
        return None
    try:
        x, y = operator.index(value[0]), operator.index(value[1])
    except (TypeError, LookupError):
        return None
    return (int(x), int(y)) if max(abs(x), abs(y)) < 2**63 else None


def read_strictly(returned: Any, maze: Maze, location: Location) -> Stopped:
    """By the contract of `solve`: a list of cells, None, True or False."""
    wanted = "a list of cells (x, y)"
    if returned is None:
        return Stopped(location)
    if isinstance(returned, bool):
        return Stopped(location, answer=Answer("yes" if returned else "no", text=str(returned)))
    if (
        is_unrun(returned)
        or isinstance(returned, str | Mapping | Set)
        or not hasattr(returned, "__iter__")
    ):
        return Stopped(location, "illegal", not_a_cell("returned", returned, wanted))
    path = []
    for value in islice(returned, MOST_ITEMS_A_CELL * len(maze.costs) + LEAST_ITEMS):
        if (cell := as_cell(value)) is None:
            return Stopped(location, "illegal", not_a_cell("returned", returned, wanted))
        path.append(cell)
    return Stopped(location, answer=Answer("path", path=path) if path else Answer())


def is_unrun(value: Any) -> bool:
    return inspect.isgenerator(value) and value.gi_code.co_name != "<genexpr>"


def not_a_cell(verb: str, value: Any, wanted: str) -> str:
    if is_unrun(value):
        call = f"{value.gi_code.co_name}(...)"
        advice = f"`yield from {call}` shows its cells, and `list({call})` collects them"
        return f"it {verb} the generator {call} without running it: {advice}."
    text = shortened(brief(value), 40)
    hint = ": x and y must be integers" if re.search(r"[(\[][-\d,]+\.\d", text) else ""
    return f"it {verb} {text}, which is not {wanted}{hint}."
