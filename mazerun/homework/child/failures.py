"""Turn an exception in users' code, or a limit that it met, into a Failure."""

import ast
import os
import sys
from dataclasses import FrozenInstanceError
from traceback import walk_tb
from types import ModuleType

from mazerun.core.words import counted, shortened
from mazerun.homework.child.locator import Locator
from mazerun.homework.child.not_run import ONLY_IN_IPYTHON, needs_ipython, reason_for_missing
from mazerun.homework.reading import Cause, Failure
from mazerun.homework.source.files import is_installed, is_theirs, statement_at
from mazerun.homework.source.locations import location_at
from mazerun.homework.source.notebook import DamagedNotebook

SPARE_MEMORY: list[bytes] = []  # given back, so that code which took all the rest can be told
LONGEST_ERROR = 160
NOT_A_NO = (NotImplementedError, OSError, ImportError)  # to raise one does not say "no path"


class Enough(BaseException):
    """Ends a run of users' code, once we have all that we need from it."""


def failure_of(error: BaseException, locator: Locator) -> Failure:
    SPARE_MEMORY.clear()
    if isinstance(error, SyntaxError) and error.lineno:
        location = location_at(error.filename or locator.file, error.lineno)
        if needs_ipython(error, locator.file):
            return Failure("lacking", ONLY_IN_IPYTHON, location)
        return Failure("crash", f"{type(error).__name__}: {error.msg}.", location)
    location = locator.of_error(error)
    if type(error) is NameError and error.name:
        if reason := reason_for_missing(error.name):
            return reason
        if needs_ipython(error, locator.file):
            return Failure("lacking", ONLY_IN_IPYTHON, location)
    if isinstance(error, RecursionError) and not location.line:
        return Failure("crash", "it is too deeply nested for Python.")
    return Failure(cause_of(error), remark_on(error), location)


def at_step_limit(steps: int, purpose: str) -> Failure:
    flag = "" if purpose == "check" else " (--max-steps)"
    return Failure("steps", f"Stopped at the limit of {counted(steps, 'step')}{flag}.")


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
        case _ if isinstance(statement, ast.Raise) and not isinstance(error, NOT_A_NO):
            return "raise"
        case ModuleNotFoundError() | OSError() | DamagedNotebook():
            return "lacking"
        case ImportError(path=path) if not (path and is_theirs(path)):
            return "version"
        case AttributeError() if is_about_a_library(error, file):
            return "version"
        case IndexError() | ValueError() if statement and "argv" in ast.dump(statement):
            return "lacking"
        case AssertionError():
            return "assert"
    is_in_tkinter = os.path.basename(file) == "turtle.py" or f"{os.sep}tkinter{os.sep}" in file
    if is_in_tkinter or type(error).__module__ in (
        "_tkinter",
        "pygame",
        "_curses",
    ):  # it has no window
        return "lacking"
    return "index" if isinstance(error, IndexError) else "crash"


def is_about_a_library(error: AttributeError, raised_in: str) -> bool:
    """Whether another version of a library may have what the code asked for."""
    if isinstance(error.obj, ModuleType):
        return not is_theirs(vars(error.obj).get("__file__") or "<built in>")
    module = sys.modules.get(type(error.obj).__module__)
    if error.name is None:  # a library has raised it in its own words
        return is_installed(raised_in)
    return is_installed(getattr(module, "__file__", None) or "")


def remark_on(error: BaseException) -> str:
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
