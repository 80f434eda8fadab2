"""Call a guest's function, and turn what it yields, returns or raises into plain data."""

import inspect
import linecache
import operator
import re
from collections.abc import Callable, Iterator, Mapping, Set
from dataclasses import FrozenInstanceError
from itertools import islice
from traceback import walk_tb
from typing import Any

from mazerun.core.judge.endings import GuestSteps, Stopped
from mazerun.core.maze.model import Cell, Maze
from mazerun.core.steps import Location, Outcome, Step
from mazerun.core.words import shortened
from mazerun.guests.python.locator import Locator, is_theirs
from mazerun.guests.python.unrun_generators import unrun_generator
from mazerun.guests.python.variables import brief

SPARE_MEMORY: list[bytes] = []  # given back, so that a guest that took all the rest can be told
Catch = type[BaseException] | tuple[type[BaseException], ...]


class UnreadMaze(Maze):
    """Turns into a plain Maze as soon as anything is read from it."""

    def __getattribute__(self, name: str) -> Any:
        object.__setattr__(self, "__class__", Maze)
        return getattr(self, name)


def run_function(
    solve: Callable[..., Any], maze: Maze, locator: Locator, catch: Catch
) -> GuestSteps:
    location = locator.of_function(solve)
    copy = UnreadMaze(**vars(maze))  # its own, whatever it does to it
    try:
        returned = solve(copy)
        if isinstance(returned, Iterator) and not is_path_iterator(returned):
            steps, frame = returned, getattr(returned, "gi_frame", None)
            try:
                while True:
                    value = next(steps)
                    location = locator.of_generator(steps) or location
                    if (cell := as_cell(value)) is None:
                        return Stopped(
                            location, "illegal", no_cell("yielded", value, "a cell (x, y)")
                        )
                    yield Step(cell, location=location)
            except StopIteration as stop:
                returned = stop.value
                location = locator.of_stack(frame) if frame else location
        stopped = as_stopped(returned, maze, location)
        if not (stopped.path or stopped.failure):
            suspicion = unrun_generator(locator.file, getattr(solve, "__name__", ""))
            stopped = stopped._replace(remark=suspicion, read_maze=type(copy) is Maze)
        return stopped
    except GeneratorExit:
        raise
    except catch as error:
        stopped = failure(error, locator)
        location = stopped.location if stopped.location.line else location
        return stopped._replace(location=location, remark=stopped.remark + no_path_hint(error))


def failure(error: BaseException, locator: Locator) -> Stopped:
    SPARE_MEMORY.clear()
    outcome: Outcome = "limit" if isinstance(error, MemoryError) else "error"
    return Stopped(locator.of_error(error), outcome, explain(error))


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


def as_stopped(returned: Any, maze: Maze, location: Location) -> Stopped:
    wanted = "a list of cells (x, y)"
    if returned is None or isinstance(returned, bool):
        return Stopped(location, says=returned)
    if (
        is_unrun(returned)
        or isinstance(returned, str | Mapping | Set)
        or not hasattr(returned, "__iter__")
    ):
        return Stopped(location, "illegal", no_cell("returned", returned, wanted))
    path = []
    for value in islice(returned, 100 * maze.width * maze.height + 10_000):
        if (cell := as_cell(value)) is None:
            return Stopped(location, "illegal", no_cell("returned", returned, wanted))
        path.append(cell)
    return Stopped(location, path=path)


def is_unrun(value: Any) -> bool:
    return inspect.isgenerator(value) and value.gi_code.co_name != "<genexpr>"


def no_cell(verb: str, value: Any, wanted: str) -> str:
    if is_unrun(value):
        call = f"{value.gi_code.co_name}(...)"
        advice = f"`yield from {call}` shows its cells, and `list({call})` collects them"
        return f"it {verb} the generator {call} without running it: {advice}."
    text = shortened(brief(value), 40)
    hint = ": x and y must be integers" if re.search(r"[(\[][-\d,]+\.\d", text) else ""
    return f"it {verb} {text}, which is not {wanted}{hint}."


def explain(error: BaseException) -> str:
    match error:
        case EOFError():
            return "it asked for input(), but nobody can answer: take what you need from `maze`."
        case SystemExit():
            return "it called sys.exit(): return the path instead."
        case RecursionError():
            return "RecursionError: the recursion went too deep. Is each cell marked as visited?"
        case MemoryError():
            return "it ran out of memory. Does a list or a queue grow for ever?"
        case FrozenInstanceError():
            return "it tried to change the maze, which is read-only: change `maze.grid()` instead."
    try:
        text = shortened(" ".join(str(error).split()), 160)
    except Exception:  # its __str__ is the guest's code too
        text = ""
    return f"{type(error).__name__}{': ' if text else ''}{text.rstrip('.')}."


def no_path_hint(error: BaseException) -> str:
    """Many courses raise an exception to say that there is no solution."""
    *_, (frame, line) = walk_tb(error.__traceback__)
    file = frame.f_code.co_filename
    is_raised = is_theirs(file) and re.search(r"\braise\b", linecache.getline(file, line))
    if not is_raised or isinstance(error, NotImplementedError):
        return ""
    return " If that means that there is no path, return None instead."
