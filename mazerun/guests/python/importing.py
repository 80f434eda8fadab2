"""Import a guest's file afresh, with the files beside it, and find its solver."""

import os
import random
import sys
from collections.abc import Callable
from functools import cache
from types import CodeType, ModuleType
from typing import Any

from mazerun.core.judge.endings import Stopped
from mazerun.guests.python.function import failure
from mazerun.guests.python.locator import Locator
from mazerun.guests.python.shadowed_modules import open_folder

GUARD_ADVICE = ' This ran on import: put test code under `if __name__ == "__main__":`.'


def import_solver(locator: Locator, function: str, is_seeded: bool) -> Callable[..., Any] | Stopped:
    path, name = locator.file, os.path.basename(locator.file)
    open_folder(os.path.dirname(path))
    if is_seeded:
        random.seed(0)
    module = sys.modules["guest"] = ModuleType("guest")
    module.__file__, sys.argv = path, [path]
    try:
        exec(compiled(path), vars(module))
    except SyntaxError as error:
        return syntax_failure(error, path)
    except BaseException as error:
        stopped = failure(error, locator)
        return stopped._replace(remark=stopped.remark + GUARD_ADVICE * bool(stopped.location.line))
    solve: object = getattr(module, function, None)
    if callable(solve):
        return solve
    remark = f"{name} has no `{function}` function: add `def {function}(maze):`."
    return Stopped(failure="error", remark=remark)


@cache
def compiled(path: str) -> CodeType:
    with open(path, "rb") as file:
        return compile(file.read(), path, "exec", dont_inherit=True)


def syntax_failure(error: SyntaxError, path: str) -> Stopped:
    location = Locator(path, watched=True).at(error.filename or path, error.lineno or 1)
    return Stopped(location, "error", f"{type(error).__name__}: {error.msg}.")
