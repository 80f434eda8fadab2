"""The files that have a solver of the user's own: how they are named, and how to tell one."""

import os
import re

from mazerun.core.solvers.table import SolverError

PYTHON_FILE = re.compile(r"(?P<path>.+\.py)(?::(?P<function>\w+))?", re.IGNORECASE | re.DOTALL)


def python_file(spec: str) -> tuple[str, str]:
    """The path of a Python guest, and the name of its function."""
    if not (match := PYTHON_FILE.fullmatch(spec)):
        raise SolverError(f"{spec}: give a FILE.py, a FILE.py:FUNCTION, a notebook or a folder")
    if not os.path.isfile(match["path"]):
        raise SolverError(f"{match['path']}: no such solver file")
    return match["path"], match["function"] or "solve"


def defines_solve(path: str) -> bool:
    """By its text, so that a hand-in with a syntax error still gets its rows."""
    try:
        with open(path, "rb") as file:
            return re.search(rb"\bdef\s+solve\b", file.read().replace(b"\0", b"")) is not None
    except OSError:
        return True  # its rows will say why it cannot be read
