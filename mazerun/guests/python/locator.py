"""Find where a guest stands in its own code: never in ours, nor in a library's."""

import inspect
import linecache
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
from mazerun.guests.python.variables import variables_in

OUR_FOLDER = os.path.abspath(os.path.join(__file__, *[os.pardir] * 3)) + os.sep
LIBRARIES = (OUR_FOLDER, os.path.dirname(os.__file__), "<")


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

    def at(self, file: str, line: int) -> Location:
        return Location(
            os.path.basename(file), line, source_at(file, line) if self.has_source else ()
        )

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
def source_at(file: str, line: int) -> tuple[str, ...]:
    lines = (linecache.getline(file, number).rstrip() for number in range(line - 2, line + 3))
    text = dedent("\n".join(each.expandtabs(4) for each in lines)).replace("    ", " ")
    return tuple(shortened(each, 100) for each in text.split("\n"))


def is_theirs(file: str) -> bool:
    return not (file.startswith(LIBRARIES) or "-packages" in file)
