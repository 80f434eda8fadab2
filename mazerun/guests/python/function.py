"""Call a guest's function, and turn what it yields, returns or raises into plain data."""

import inspect
import operator
from collections.abc import Callable, Iterator, Mapping, Set
from dataclasses import FrozenInstanceError, replace
from itertools import islice
from typing import Any

from mazerun.core.judge import GuestSteps, Stopped
from mazerun.core.maze import Cell, Maze
from mazerun.core.steps import Place, Yielded
from mazerun.core.words import shortened
from mazerun.guests.python.forgotten import forgotten_yield_from
from mazerun.guests.python.places import Places
from mazerun.guests.python.variables import brief

Catch = type[BaseException] | tuple[type[BaseException], ...]


def run_function(solve: Callable[..., Any], maze: Maze, places: Places, catch: Catch) -> GuestSteps:
    place = places.of_function(solve)
    try:
        returned = solve(replace(maze))  # a copy, whatever it does to it
        if isinstance(returned, Iterator) and not is_path_iterator(returned):
            steps, frame = returned, getattr(returned, "gi_frame", None)
            try:
                while True:
                    value = next(steps)
                    place = places.of_generator(steps) or place
                    if (cell := as_cell(value)) is None:
                        return Stopped(place, "illegal", no_cell("yielded", value, "a cell (x, y)"))
                    yield Yielded(cell, place)
            except StopIteration as stop:
                returned = stop.value
                place = places.of_stack(frame) if frame else place
        return as_stopped(returned, maze, place, places)
    except GeneratorExit:
        raise
    except catch as error:
        raised_at = places.of_error(error)
        return Stopped(raised_at if raised_at.line else place, "error", explain(error))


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


def as_stopped(returned: Any, maze: Maze, place: Place, places: Places) -> Stopped:
    wanted = "a list of cells (x, y)"
    if returned is None or isinstance(returned, bool):
        return Stopped(place, remark=forgotten_yield_from(places.file))
    generates = inspect.isgenerator(returned) and returned.gi_code.co_name != "<genexpr>"
    if generates or isinstance(returned, str | Mapping | Set) or not hasattr(returned, "__iter__"):
        return Stopped(place, "illegal", no_cell("returned", returned, wanted))
    path = []
    for value in islice(returned, 100 * maze.width * maze.height + 10_000):
        if (cell := as_cell(value)) is None:
            return Stopped(place, "illegal", no_cell("returned", returned, wanted))
        path.append(cell)
    return Stopped(place, remark="" if path else forgotten_yield_from(places.file), path=path)


def no_cell(verb: str, value: object, wanted: str) -> str:
    if inspect.isgenerator(value):
        call = f"{value.gi_code.co_name}(...)"
        return f"it {verb} the generator {call} without running it: write `yield from {call}`."
    return f"it {verb} {shortened(brief(value), 40)}, which is not {wanted}."


def explain(error: BaseException) -> str:
    match error:
        case EOFError():
            return "it asked for input(), but nobody can answer: take what you need from `maze`."
        case SystemExit():
            return "it called sys.exit(): return the path instead."
        case RecursionError():
            return "RecursionError: the recursion went too deep. Is each cell marked as visited?"
        case FrozenInstanceError():
            return "it tried to change the maze, which is read-only: change `maze.grid()` instead."
    try:
        text = shortened(" ".join(str(error).split()), 160)
    except Exception:  # its __str__ is the guest's code too
        text = ""
    return f"{type(error).__name__}{': ' if text else ''}{text.rstrip('.')}."
