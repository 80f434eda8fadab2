"""Turn an exception in users' code into a sentence and a cause."""

import ast
from dataclasses import FrozenInstanceError
from traceback import walk_tb

from mazerun.core.steps import Outcome
from mazerun.core.words import shortened
from mazerun.homework.child.locator import Locator
from mazerun.homework.reading import Cause, Stopped
from mazerun.homework.source.files import is_theirs, statement_at
from mazerun.homework.source.notebook import DamagedNotebook

SPARE_MEMORY: list[bytes] = []  # given back, so that code which took all the rest can be told
LONGEST_ERROR = 160


class Enough(BaseException):
    """Ends a run of users' code, once we have all that we need from it."""


def failure(error: BaseException, locator: Locator) -> Stopped:
    SPARE_MEMORY.clear()
    if isinstance(error, SyntaxError) and error.lineno:
        location = locator.at(error.filename or locator.file, error.lineno, with_source=True)
        return Stopped(location, "error", f"{type(error).__name__}: {error.msg}.", "crash")
    if isinstance(error, RecursionError) and not locator.of_error(error).line:
        return Stopped(failure="error", remark="it is too deeply nested for Python.", cause="crash")
    cause = cause_of(error)
    outcome: Outcome = "limit" if cause == "memory" else "error"
    return Stopped(locator.of_error(error), outcome, explain(error), cause)


def cause_of(error: BaseException) -> Cause:
    *_, (frame, line) = walk_tb(error.__traceback__)
    file = frame.f_code.co_filename
    statement = statement_at(file, line) if is_theirs(file) else None
    match error:
        case MemoryError():
            return "memory"
        case RecursionError():
            return "recursion"
        case EOFError():
            return "input"
        case ModuleNotFoundError() | OSError() | DamagedNotebook():
            return "lacking"
        case IndexError() | ValueError() if statement and "argv" in ast.dump(statement):
            return "lacking"
        case AssertionError():
            return "assert"
        case NotImplementedError():
            return "crash"
    if isinstance(statement, ast.Raise):
        return "raise"
    if type(error).__module__ in ("_tkinter", "pygame", "_curses"):  # it has no window
        return "lacking"
    return "index" if isinstance(error, IndexError) else "crash"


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
        case DamagedNotebook():
            return f"{error}."
        case FrozenInstanceError():
            return "it tried to change the maze, which is read-only: change `maze.grid()` instead."
    try:
        text = shortened(" ".join(str(error).split()), LONGEST_ERROR)
    except Exception:  # its __str__ is the guest's code too
        text = ""
    return f"{type(error).__name__}{': ' if text else ''}{text.rstrip('.')}."
