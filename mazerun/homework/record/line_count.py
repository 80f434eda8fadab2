"""Count the lines that a run executes. Unlike its time, that is the same on every machine."""

from collections import Counter
from collections.abc import Callable
from types import FrameType
from typing import Any, NamedTuple

from mazerun.homework.record.addresses import is_pair
from mazerun.homework.record.frames import locals_of, without_dunders
from mazerun.homework.record.objects import fields_of, kind_of
from mazerun.homework.source.files import is_theirs

LOOKS_AT_A_LINE = 3  # for the kinds of its variables


class LinesRun(NamedTuple):
    total: int
    # The rest is noted only in a run with no edit.
    times: Counter[tuple[str, int]]  # by file and line, in the order in which they first ran
    kinds: dict[str, str]  # of value, by the name that last held one. An attribute's has a dot


class LineCount:
    def __init__(self, most: int, notes_each: bool, at_limit: Callable[[], None]) -> None:
        self.most, self.notes_each, self.at_limit = most, notes_each, at_limit
        self.total = 0
        self.times = Counter[tuple[str, int]]()
        self.kinds: dict[str, str] = {}

    def so_far(self) -> LinesRun:
        return LinesRun(self.total, self.times, self.kinds)

    def on_call(self, frame: FrameType, event: str, _: Any) -> Any:
        """For where no Tracer follows the code."""
        return self.on_event if is_theirs(frame.f_code.co_filename) else None

    def on_event(self, frame: FrameType, event: str, _: Any) -> Any:
        if event == "line":
            self.note(frame)
        return self.on_event

    def note(self, frame: FrameType) -> None:
        if self.notes_each:
            place = frame.f_code.co_filename, frame.f_lineno
            self.times[place] += 1
            if self.times[place] <= LOOKS_AT_A_LINE:
                self._note_kinds(frame)
        self.total += 1
        if self.total == self.most:
            self.at_limit()

    def _note_kinds(self, frame: FrameType) -> None:
        for name, value in without_dunders(locals_of(frame)).items():
            fields = [] if kind_of(value) else fields_of(value)
            for each, held in [(name, value), *((f".{field}", held) for field, held in fields)]:
                if held is not None and not callable(held):
                    self.kinds[each] = name_of_kind(held)


def name_of_kind(value: object) -> str:
    if type(value) in (int, float) or type(value).__name__ in ("int64", "float64"):
        return "number"
    if type(value) is list and len(value) > 2 and all(type(row) in (list, str) for row in value):
        return "rows"  # so that a maze is not taken for a path
    return "pair" if is_pair(value) else type(value).__name__
