"""Keep what a script prints, a line at a time, with when and where it was printed."""

import io
import os
import sys
from collections import deque
from collections.abc import Callable
from types import FrameType
from typing import Any

from mazerun.homework.record.tracks import PrintedLine, Stack
from mazerun.homework.source.files import is_theirs

MOST_LINES = 50_000  # the latest are kept, since the answer comes last
LONGEST_LINE = 2**20  # in bytes
CALLS_KEPT = 3  # enough to tell two uses of one helper apart


class Output(io.RawIOBase):
    def __init__(self, clock: Callable[[], int], is_logged: bool) -> None:
        self._clock, self._is_logged = clock, is_logged
        self._lines: deque[PrintedLine] = deque(maxlen=MOST_LINES)
        self.count = 0  # of all its lines
        self.printers: set[Stack] = set()
        self._latest: Stack = ()
        self._begin_a_line()

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        """A picture is printed a symbol at a time, so this does as little as it can."""
        data, frame = bytes(data), sys._getframe(1)
        place = id(frame.f_code), frame.f_lineno
        if place not in self._stacks:
            if not self._stacks:
                self._began = self._clock()
            self._stacks[place] = their_calls(frame)
            self.printers.add(self._stacks[place])
        self._latest = self._stacks[place]
        if len(self._text) < LONGEST_LINE or b"\n" in data:
            self._text += data
        if b"\n" in data:
            self._end_lines(place)
        return os.write(2, data) if self._is_logged else len(data)

    def lines(self) -> list[PrintedLine]:
        return [*self._lines, self._line_of(self._text)] if self._text else list(self._lines)

    def _begin_a_line(self) -> None:
        self._text, self._began = bytearray(), self._clock()
        self._stacks: dict[tuple[int, int], Stack] = {}  # of the places that have written on it

    def _end_lines(self, place: tuple[int, int]) -> None:
        *ended, rest = self._text.split(b"\n")
        for text in ended:
            self._lines.append(self._line_of(text + b"\n"))
            self.count += 1
        self._begin_a_line()
        if rest:
            self._text, self._stacks = rest, {place: self._latest}

    def _line_of(self, text: bytearray) -> PrintedLine:
        times, stacks = (self._began, self._clock()), tuple(self._stacks.values())
        return PrintedLine(text.decode(errors="replace"), *times, self._latest, stacks, self.count)


def their_calls(frame: FrameType | None) -> Stack:
    calls: list[tuple[str, int]] = []
    while frame and len(calls) < CALLS_KEPT:
        if is_theirs(file := frame.f_code.co_filename) and frame.f_lineno:
            calls.append((file, frame.f_lineno))
        frame = frame.f_back
    return tuple(calls)
