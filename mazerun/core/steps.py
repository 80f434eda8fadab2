"""What a solver yields, and what it returns. A step is a cell and what changed there."""

from collections.abc import Generator
from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal, NamedTuple

from mazerun.core.maze import Cell, Heading, Side


@dataclass(slots=True)
class Entry:
    """A cell waiting its turn, and the way we reached it."""

    cell: Cell
    came_from: Cell
    cost: int
    priority: float


@dataclass(slots=True)
class Searched:
    """One turn of a search. An added entry replaces any other for its cell."""

    cell: Cell
    taken: Entry
    added: list[Entry]
    waiting: int


class Choice(Enum):
    """The part of a walker's rule that decided a move."""

    START = auto()
    # The wall followers
    SEEK_WALL = auto()
    MEET_WALL = auto()
    RIGHT = auto()
    AHEAD = auto()
    LEFT = auto()
    BACK = auto()
    # Tremaux
    REFUSE_LOOP = auto()
    NEW_PASSAGE = auto()
    RETREAT = auto()
    # Flood fill
    EXPLORING = auto()
    RETURNING = auto()
    SPEED_RUN = auto()


@dataclass(slots=True)
class Walked:
    """One move of a walker."""

    cell: Cell
    heading: Heading
    choice: Choice


@dataclass(slots=True)
class Flooded(Walked):
    """A move of flood fill: the walls that it saw, and the distances that changed."""

    walls: list[Side]
    distances: dict[Cell, int | None]


class Place(NamedTuple):
    """Where a Python guest stands in its own code. Only play asks for the last two."""

    file: str = ""
    line: int = 0
    code: str = ""
    variables: tuple[tuple[str, str, str], ...] = ()  # name, kind and size, first items


@dataclass(slots=True)
class Yielded:
    """A cell from a Python guest."""

    cell: Cell
    place: Place


class Action(Enum):
    """What an mms mouse did."""

    MOVE = auto()
    CRASH = auto()
    TURN = auto()
    RESET = auto()
    DRAW = auto()


class Drawing(NamedTuple):
    """An mms mouse's marks on the board. None wipes one."""

    walls: dict[Side, str | None]
    texts: dict[Cell, str | None]
    colours: dict[Cell, str | None]


@dataclass(slots=True)
class Drove:
    """An action of an mms mouse, the cells that it entered, and what it drew beforehand."""

    cell: Cell
    heading: Heading
    action: Action
    entered: list[Cell]
    drawing: Drawing
    stats: dict[str, float]

    @property
    def counts(self) -> bool:
        """A reset or a drawing can be watched, but is no step."""
        return self.action not in (Action.RESET, Action.DRAW)


Step = Searched | Walked | Yielded | Drove
Outcome = Literal["solved", "unreachable", "looping", "gave-up", "illegal", "error", "limit"]


class Ending(NamedTuple):
    """How a solver stopped. Guests have more to tell than the outcome and the path."""

    outcome: Outcome
    path: list[Cell] | None = None
    remark: str = ""
    walked: int | None = None
    mms: dict[str, float] | None = None
    culprit: Yielded | None = None


# None means "nothing yet": a guest is thinking, and whoever watches may do something else.
Steps = Generator[Step | None, None, Ending]


class OutOfSteps(Exception):
    """Thrown into a solver at its limit. A guest catches it, to say how far it had come."""
