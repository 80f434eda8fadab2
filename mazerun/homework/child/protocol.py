"""What the parent and the child say to each other.

parent -> child   Program                  once
                  Order                    each time that the child is Ready
                  a number of steps        in play, where a guest waits for its turn
child -> parent   Ready
                  None                     "I am alive", several times a second
                  Found                    if a search was found by tracing
                  Steps                    any number of times
                  Stopped                  last
"""

import pickle
from binascii import a2b_base64, b2a_base64
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from mazerun.core.maze.model import Maze
from mazerun.core.steps import Location

if TYPE_CHECKING:  # slow to import, and most guests are never traced
    from mazerun.homework.record.tracks import Binding, Hints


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
    folder: str | None = None  # to run in, if not the current one
    is_seeded: bool = False  # its dice, and the order of its sets, are the same in every run

    @property
    def is_script(self) -> bool:
        return self.function is None and self.call is None


class Order(NamedTuple):
    maze: Maze | None = None  # None lets a script search its own
    max_steps: int | None = None
    binding: "Binding | None" = None
    finds_search: bool = False  # whether to trace a function that has no binding yet


class Ready(NamedTuple):
    """The child waits for an Order."""


class Found(NamedTuple):
    maze: Maze
    binding: "Binding | None"  # None if we are not sure enough to rely on it
    has_branched: bool = True  # or else it may only have gone along a finished path


class Steps(NamedTuple):
    steps: list[dict[str, Any]]
    location: Location
    are_traced: bool = False  # or else they were yielded


def as_line(message: object) -> bytes:
    return b2a_base64(pickle.dumps(message))


def from_line(line: bytes) -> Any:
    return pickle.loads(a2b_base64(line))
