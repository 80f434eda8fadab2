"""The files that have a solver of the user's own: how they are named, and how to tell one."""

import ast
import os
import re

from mazerun.core.solvers.table import SolverError
from mazerun.homework.source.files import is_at_top_level, parsed
from mazerun.homework.source.notebook import is_notebook

PYTHON_FILE = re.compile(r"(?P<path>.+\.py)(?::(?P<function>\w+))?", re.IGNORECASE | re.DOTALL)


def python_file(spec: str) -> tuple[str, str]:
    """The path of a Python guest, and the name of its function."""
    if not (match := PYTHON_FILE.fullmatch(spec)):
        raise SolverError(
            f"{spec}: give a FILE.py, a FILE.py:FUNCTION, a notebook, a folder or a zip"
        )
    if not os.path.isfile(match["path"]):
        raise SolverError(f"{match['path']}: no such solver file")
    return match["path"], match["function"] or "solve"


def has_solve(path: str) -> bool:
    """A file that cannot be parsed is asked by its text, so that it still gets its rows."""
    if parsed(path):
        return bool(solves_in(path))
    try:
        with open(path, "rb") as file:
            return re.search(rb"\bdef\s+solve\b", file.read().replace(b"\0", b"")) is not None
    except OSError:
        return True  # its rows will say why it cannot be read


def is_solver_file(path: str) -> bool:
    """Whether its `solve` is of our kind. A script may have one for its own use."""
    if is_notebook(path) or not has_solve(path):
        return False
    if not parsed(path):
        return True
    return any(is_at_top_level(node, path) and may_take_a_maze(node) for node in solves_in(path))


def solves_in(path: str) -> list[ast.AST]:
    """Each place that defines `solve`, or imports it."""
    found: list[ast.AST] = []
    for node in parsed(path):
        match node:
            case ast.FunctionDef("solve"):
                found.append(node)
            case ast.Name("solve", ast.Store()) | ast.alias("solve", None) | ast.alias(_, "solve"):
                if is_at_top_level(node, path):
                    found.append(node)
    return found


def may_take_a_maze(node: ast.AST) -> bool:
    """Whether it can be called with one argument, as far as this file shows."""
    if not isinstance(node, ast.FunctionDef):
        return True
    parameters = len(node.args.posonlyargs) + len(node.args.args)
    required = parameters - len(node.args.defaults)
    return required <= 1 and (parameters > 0 or node.args.vararg is not None)
