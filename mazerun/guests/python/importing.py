"""Import a guest's file afresh, with the files beside it, and find its solver."""

import importlib
import importlib.util
import os
import re
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

from mazerun.core.judge import Stopped
from mazerun.core.steps import Place
from mazerun.guests.python.function import explain
from mazerun.guests.python.places import Places

GUARD_ADVICE = ' This ran on import: put test code under `if __name__ == "__main__":`.'


def import_solver(places: Places, function: str) -> Callable[..., Any] | Stopped:
    path, name = places.file, os.path.basename(places.file)
    module = sys.modules["guest"] = ModuleType("guest")
    module.__file__, sys.argv = path, [path]
    try:
        source = read(path)
        code = compile(source, path, "exec", dont_inherit=True)
        open_folder(os.path.dirname(path), source)
        exec(code, vars(module))
    except SyntaxError as error:
        place = Place(os.path.basename(error.filename or path), error.lineno or 1)
        return Stopped(place, "error", f"{type(error).__name__}: {error.msg}.")
    except BaseException as error:
        place = places.of_error(error)
        return Stopped(place, "error", explain(error) + (GUARD_ADVICE if place.line else ""))
    solve: object = getattr(module, function, None)
    if callable(solve):
        return solve
    remark = f"{name} has no `{function}` function: add `def {function}(maze):`."
    return Stopped(failure="error", remark=remark)


def open_folder(folder: str, source: bytes) -> None:
    """Let the guest import the files beside it.

    A class shares one folder, where one student's `queue.py` must not replace another's standard
    `queue`. So such a file wins only for a guest that uses a name which it alone defines.
    """
    used = set(re.findall(r"\w+", source.decode(errors="replace"))) - defined_in(source)
    for name in sorted(used):
        path = os.path.join(folder, f"{name}.py")
        if not os.path.isfile(path) or not (name in sys.modules or importlib.util.find_spec(name)):
            continue
        standard = importlib.import_module(name)
        offered = {*dir(standard), *(word for v in vars(standard).values() for word in dir(v))}
        if used & defined_in(read(path)) - offered:
            own = sys.modules[name] = ModuleType(name)
            exec(compile(read(path), path, "exec", dont_inherit=True), vars(own))
    sys.path.append(folder)


def defined_in(source: bytes) -> set[str]:
    return {name.decode() for name in re.findall(rb"\b(?:def|class) +(\w+)", source)}


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()
