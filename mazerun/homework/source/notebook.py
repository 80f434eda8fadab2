"""Read a Jupyter notebook's code cells.

The rest of mazerun sees one file, whose lines are numbered on from cell to cell. People are told
the cell, and the line in it.
"""

import json
import re
from functools import cache
from typing import NamedTuple

from mazerun.core.maze.model import MazeError
from mazerun.homework.source.magics import as_python, line_of_error

SAVE_AGAIN = "open it in Jupyter and save it again"


class DamagedNotebook(MazeError):
    """The file is not a notebook that we can read."""


class CodeCell(NamedTuple):
    number: int  # from 1, among the code cells
    lines_above: int  # in the code cells before it
    written: list[str]  # its lines, as its author wrote them
    python: list[str]  # the same lines, as they run


def is_notebook(path: str) -> bool:
    return path.lower().endswith((".ipynb", ".ipynb.txt"))


@cache
def code_cells(path: str) -> list[CodeCell]:
    """Raises OSError, or DamagedNotebook."""
    cells: list[CodeCell] = []
    lines_above = 0
    for number, text in enumerate(texts_in(path), 1):
        written = re.split(r"\r\n?|\n", text)
        cells.append(CodeCell(number, lines_above, written, as_python("\n".join(written))))
        lines_above += len(written)
    if not cells:
        raise DamagedNotebook("this notebook has no code cells")
    return cells


def texts_in(path: str) -> list[str]:
    with open(path, "rb") as file:
        data = file.read()
    try:
        notebook = json.loads(data)
        if "worksheets" not in notebook:
            cells = notebook["cells"]
            return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
        problem = "this notebook is in an old format"
    except (ValueError, LookupError, TypeError, RecursionError):
        problem = "this notebook is damaged, or is not a notebook"
    raise DamagedNotebook(f"{problem}: {SAVE_AGAIN}")


def python_in(path: str) -> str:
    """All its cells as one text. A cell that is not Python is blank there."""
    lines = []
    for cell in code_cells(path):
        is_python = line_of_error(cell.python) is None
        lines += cell.python if is_python else [""] * len(cell.python)
    return "\n".join(lines) + "\n"


def cell_at(path: str, line: int) -> CodeCell:
    return [cell for cell in code_cells(path) if cell.lines_above < max(line, 1)][-1]
