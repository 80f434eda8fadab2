"""A Jupyter notebook as one script: its code cells in order."""

import ast
import json
import re
import warnings
from bisect import bisect
from functools import cache
from typing import NamedTuple

from mazerun.core.maze.model import MazeError

MAGIC = re.compile(r"(\s*)(?:[\w, ]+=\s*)?[%!]")
OTHER_LANGUAGE = re.compile(r"%%(?!time|capture|prun)")  # such as %%bash


class DamagedNotebook(MazeError):
    """The file is not a notebook that we can read."""


class Notebook(NamedTuple):
    source: str
    first_lines: list[int]  # where each code cell begins in the source

    def place_of(self, line: int) -> tuple[int, int]:
        """The number of the code cell that has a line of the source, and of the line in it."""
        number = max(bisect(self.first_lines, line), 1)
        return number, line - self.first_lines[number - 1] + 1


def is_notebook(path: str) -> bool:
    return path.lower().endswith(".ipynb")


@cache
def read_notebook(path: str) -> Notebook:
    with open(path, "rb") as file:
        data = file.read()
    try:
        cells = json.loads(data)["cells"]
        texts = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError, RecursionError):
        advice = "open it in Jupyter and save it again"
        raise DamagedNotebook(f"this notebook is damaged, or is not a notebook: {advice}") from None
    if not texts:
        raise DamagedNotebook("this notebook has no code cells")
    lines: list[str] = []
    first_lines = []
    for text in texts:
        first_lines.append(len(lines) + 1)
        lines += without_magics(re.split(r"\r\n?|\n", text))
    return Notebook("\n".join(lines) + "\n", first_lines)


def without_magics(lines: list[str]) -> list[str]:
    """Put `pass` for each line such as `%time` or `!pip`, so that the others keep their numbers.

    Only a line that is not Python goes, because a row of a maze may begin with `%` too.
    """
    if OTHER_LANGUAGE.match(lines[0]):
        return [""] * len(lines)
    while (line := line_of_error(lines)) is not None:
        magic = MAGIC.match(lines[line])
        if not magic:
            break  # a mistake, which is told when the notebook runs
        lines[line] = f"{magic[1]}pass"
    return lines


def line_of_error(lines: list[str]) -> int | None:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            ast.parse("\n".join(lines))
    except SyntaxError as error:
        return min(error.lineno or 1, len(lines)) - 1
    except (ValueError, RecursionError, MemoryError):
        pass  # it is told when the notebook runs
    return None
