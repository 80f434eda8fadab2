"""Find where a guest stands in its own code: never in ours, nor in a library's."""

import inspect
import os
from collections.abc import Callable, Iterable
from functools import cache
from itertools import islice
from textwrap import dedent
from traceback import walk_stack, walk_tb
from types import FrameType, GeneratorType
from typing import Any

from mazerun.core.steps import Location
from mazerun.core.words import shortened
from mazerun.homework.child.variables import variables_in
from mazerun.homework.source.files import is_theirs, lines_in
from mazerun.homework.source.notebook import is_notebook, read_notebook

LINES_AROUND = 2
LONGEST_LINE = 100


class Locator:
    def __init__(self, file: str, watched: bool, has_source: bool = False) -> None:
        self.file = file
        self.watched, self.has_source = watched, watched or has_source
        self.chain: list[Any] = []  # the generators that the latest yield passed through

    @property
    def is_recursing(self) -> bool:
        """Whether the latest yield came from a generator that calls itself."""
        code = self.chain[-1].gi_code if self.chain else None
        return code is not None and code.co_name in (*code.co_names, *code.co_freevars)

    def at(self, file: str, line: int, with_source: bool = False) -> Location:
        return location_at(file, line, self.has_source or with_source)

    def of_generator(self, generator: object) -> Location | None:
        """Where it is paused, at the far end of any `yield from`."""
        if not isinstance(generator, GeneratorType):
            return None
        # The chain is kept from step to step, as deep recursion would make it slow to walk.
        chain = self.chain
        while chain and chain[-1].gi_frame is None:
            chain.pop()
        if not chain:
            chain.append(generator)
        while inspect.isgenerator(inner := chain[-1].gi_yieldfrom):
            chain.append(inner)
        frames = [each.gi_frame for each in (*chain[:-3:-1], *chain[1::-1])]
        return self._first_of_theirs((frame, frame.f_lineno) for frame in frames)

    def of_stack(self, frame: FrameType) -> Location:
        return self._first_of_theirs(walk_stack(frame))

    def of_error(self, error: BaseException) -> Location:
        return self._first_of_theirs(reversed(list(walk_tb(error.__traceback__))))

    def of_function(self, function: Callable[..., Any]) -> Location:
        code = getattr(function, "__code__", None)
        return (
            Location(os.path.basename(code.co_filename), code.co_firstlineno)
            if code
            else Location()
        )

    def _first_of_theirs(self, frames: Iterable[tuple[FrameType, int]]) -> Location:
        """The innermost frame that is the guest's, with variables from those around it too."""
        theirs = (pair for pair in frames if self._is_theirs(pair[0].f_code.co_filename))
        frame, line = next(theirs, (None, 0))
        if not frame:
            return Location()
        location = self.at(frame.f_code.co_filename, line)
        if not self.watched:
            return location
        around = [frame, *(outer for outer, _ in islice(theirs, 3))]
        return location._replace(variables=variables_in(around))

    def _is_theirs(self, file: str) -> bool:
        return file == self.file or is_theirs(file)


@cache
def location_at(file: str, line: int, with_source: bool) -> Location:
    source = source_at(file, line) if with_source else ()
    code_cell = 0
    if is_notebook(file):
        code_cell, line = read_notebook(file).place_of(line)
    return Location(os.path.basename(file), line, source, code_cell=code_cell)


def source_at(file: str, line: int) -> tuple[str, ...]:
    """The line and those around it, with a single space for each level of indent."""
    margin = [""] * LINES_AROUND
    try:
        lines = [*margin, *lines_in(file), *margin][line - 1 : line + 2 * LINES_AROUND]
    except (SyntaxError, ValueError):  # it is not text in the encoding that it claims
        return ()
    text = dedent("\n".join(each.rstrip().expandtabs(4) for each in lines)).replace("    ", " ")
    return tuple(shortened(each, LONGEST_LINE) for each in text.split("\n"))
