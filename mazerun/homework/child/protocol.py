"""What the parent and the child say to each other.

parent -> child   Program                  once
                  Order                    each time that the child is Ready
                  a number of steps        in play, where a function waits for its turn
child -> parent   Ready
                  None                     "I am alive", several times a second
                  Yielded                  for each step that a function yields
                  bytes                    a batch of traced steps, any number of times
                  Report                   last
"""

import math
import pickle
from binascii import a2b_base64, b2a_base64
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from mazerun.core.maze.model import Maze
from mazerun.core.steps import Location
from mazerun.homework.reading import Reading, SearchKey, StepMessage

if TYPE_CHECKING:  # slow to import, and most functions are never traced
    from mazerun.homework.record.line_count import LinesRun
    from mazerun.homework.record.tracks import Binding, Hints
    from mazerun.homework.source.edits.edit import Edit


class Program(NamedTuple):
    """With neither `function` nor `call`, the file is a script."""

    file: str
    purpose: Literal["solve", "play", "watch", "check"]
    timeout: float
    function: str | None = None
    call: str | None = None  # an expression that --call gave
    arguments: tuple[str, ...] = ()
    input: bytes | None = None
    hints: "Hints | None" = None
    folder: str | None = None  # to run in. If none is given, `check` chooses, and others stay
    copy: str | None = None  # the folder that has the copy in which it runs
    is_seeded: bool = False  # its dice, and the order of its sets, are the same in every run

    @property
    def kind(self) -> Literal["script", "solve", "call"]:
        if self.call is not None:
            return "call"
        return "script" if self.function is None else "solve"

    @property
    def is_script(self) -> bool:
        return self.kind == "script"


class Order(NamedTuple):
    maze: Maze | None = None  # None lets a script search its own
    max_steps: int | None = None
    binding: "Binding | None" = None
    wants_binding: bool = False
    wanted: SearchKey | None = None  # the one of a script's searches to follow
    most_seconds: float = math.inf  # of its own work
    edit: "Edit | None" = None  # to make in its code, for this run
    most_lines: int | None = None  # that it may execute. With None, they are not counted


class Ready(NamedTuple):
    """The child waits for an Order."""


class Yielded(NamedTuple):
    step: StepMessage
    location: Location


class Report(NamedTuple):
    reading: Reading  # the parent adds what it has heard before, and the maze that it gave
    binding: "Binding | None" = None  # None if we are not sure enough to rely on one
    has_branched: bool = True  # or else it may only have gone along a finished path
    seconds: float = 0  # that it worked or waited
    lines: "LinesRun | None" = None  # if they were counted


def as_line(message: object) -> bytes:
    return b2a_base64(pickle.dumps(message))


def from_line(line: bytes) -> Any:
    return pickle.loads(a2b_base64(line))
