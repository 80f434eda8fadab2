"""Turn a notebook's cell into plain Python. Every line keeps its number."""

import ast
import re
import warnings
from textwrap import dedent

CELL_MAGIC = re.compile(r"%%(\w+)(.*)")
RUNS_ITS_CELL = ("time", "timeit", "capture", "prun")
WRITES_ITS_CELL = ("writefile", "file")
TIMED = re.compile(r"(\s*(?:[\w, ]+=\s*)?)%time\s+(.*)")  # `%time f()`, or `x = %time f()`
COMMAND = re.compile(r"\s*([\w, ]+=\s*)?(%[a-z]|!)")  # such as `%matplotlib` and `!pip`
ASKS_FOR_HELP = re.compile(r"\s*(\?+[\w.]*|[\w.]+\?+)\s*$")
BARE_COMMAND = re.compile(r"(pip|conda|cd) +[\w/.~\"'-].*")  # alone in a cell, it needs no `%`


def as_python(text: str) -> list[str]:
    """A line that only IPython can run becomes `pass`."""
    lines = dedent(text).split("\n")
    top = next((number for number, line in enumerate(lines) if line), 0)
    nothing = [""] * len(lines)
    if BARE_COMMAND.fullmatch(text.strip()):
        return nothing
    if magic := CELL_MAGIC.match(lines[top]):
        name, words = magic.groups()
        body = "\n".join(lines[top + 1 :])
        if name in RUNS_ITS_CELL and body:
            return nothing[: top + 1] + as_python(body)
        if name in WRITES_ITS_CELL:
            nothing[top] = writing(words, body)
        return nothing  # the rest are other languages, such as %%bash
    return without_commands(lines)


def writing(words: str, body: str) -> str:
    """The statement for `%%writefile NAME`, which has `-a` to append."""
    name, appends = re.subn(r"(^|\s)(-a|--append)(\s|$)", "", words)
    name, mode = name.strip().strip("\"'"), "a" if appends else "w"
    text = body.removesuffix("\n") + "\n"
    return f"with open({name!r}, {mode!r}, encoding='utf-8') as _file: _file.write({text!r})"


def without_commands(lines: list[str]) -> list[str]:
    """Only a line that is not Python changes, because a row of a maze may begin with `%` too."""
    while (number := line_of_error(lines)) is not None:
        line = lines[number]
        if timed := TIMED.match(line):
            lines[number] = timed[1] + timed[2]
        elif is_for_ipython(line):
            lines[number] = line.removesuffix(line.lstrip()) + "pass"
            while line.endswith("\\") and number + 1 < len(lines):
                number += 1
                line, lines[number] = lines[number], ""
        else:
            break  # a mistake, which is told when the cell runs
    return lines


def is_for_ipython(line: str) -> bool:
    return bool(COMMAND.match(line) or ASKS_FOR_HELP.match(line))


def line_of_error(lines: list[str]) -> int | None:
    """From 0. None if the lines are Python."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            ast.parse("\n".join(lines))
    except SyntaxError as error:
        return min(error.lineno or 1, len(lines)) - 1
    except (ValueError, RecursionError, MemoryError):
        return 0
    return None
