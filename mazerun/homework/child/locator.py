"""Find where a function stands in its own code: never in ours, nor in a library's."""

import inspect
import os
from collections.abc import Callable, Iterable
from itertools import islice
from traceback import walk_stack, walk_tb
from types import FrameType, GeneratorType
from typing import Any

from mazerun.core.steps import Location
from mazerun.homework.child.variables import variables_in
from mazerun.homework.source.files import function_at, is_recursive, is_theirs, while_at
from mazerun.homework.source.locations import location_at

FRAMES_SHOWN = 4  # whose variables play shows


class Locator:
    def __init__(self, file: str, watched: bool, has_source: bool = False) -> None:
        self.file = file
        self.watched, self.has_source = watched, watched or has_source
        self.chain: list[Any] = []  # the generators that the latest yield passed through

    @property
    def is_recursing(self) -> bool:
        """Whether the latest yield came from a generator that calls itself."""
        if not self.chain:
            return False
        file, line = self.chain[-1].gi_code.co_filename, self.chain[-1].gi_frame.f_lineno
        function = function_at(file, line)
        return function is not None and is_recursive(function, file)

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
        outermost, innermost = chain[:2], chain[-2:]  # the middle has nothing new
        frames = [each.gi_frame for each in reversed(outermost + innermost)]
        return self._first_of_theirs((frame, frame.f_lineno) for frame in frames)

    def of_stack(self, frame: FrameType) -> Location:
        return self._first_of_theirs(walk_stack(frame))

    def of_loop(self, frame: FrameType) -> Location | None:
        """The header of the innermost `while` that it is in."""
        for each, line in walk_stack(frame):
            if self._is_theirs(each) and (loop := while_at(each.f_code.co_filename, line)):
                return self._first_of_theirs([(each, loop.lineno)])
        return None

    def of_error(self, error: BaseException) -> Location:
        return self._first_of_theirs(reversed(list(walk_tb(error.__traceback__))))

    def of_function(self, function: Callable[..., Any]) -> Location:
        code = getattr(function, "__code__", None)
        if not code or not (code.co_filename == self.file or is_theirs(code.co_filename)):
            return Location()
        return Location(os.path.basename(code.co_filename), code.co_firstlineno)

    def _first_of_theirs(self, frames: Iterable[tuple[FrameType, int]]) -> Location:
        """The innermost frame of the user's own, with variables from those around it too."""
        theirs = ((frame, line) for frame, line in frames if self._is_theirs(frame))
        nearest = list(islice(theirs, FRAMES_SHOWN if self.watched else 1))
        if not nearest:
            return Location()
        frame, line = nearest[0]
        line = line or frame.f_code.co_firstlineno  # some jumps in a loop belong to no line
        location = location_at(frame.f_code.co_filename, line, self.has_source)
        if not self.watched:
            return location
        return location._replace(variables=variables_in([frame for frame, _ in nearest]))

    def _is_theirs(self, frame: FrameType) -> bool:
        file = frame.f_code.co_filename
        return file == self.file or is_theirs(file)
