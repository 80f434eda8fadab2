"""What a solver is: a generator of steps, each a cell, what changed there, and why."""

from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from mazerun.core.maze.model import Cell, Heading, Maze, Side

Rank = tuple[float, ...]

# The marks that a cell can have. They are bits, so that many cells can be merged with `|`.
VISITED, FROM_GOAL, DEAD_END, WAITING, PATH = 1, 2, 4, 8, 16


class Entry(NamedTuple):
    """A cell that waits in a frontier. The lowest rank leaves first, and no two ranks are equal."""

    cell: Cell
    came_from: Cell
    cost: float
    estimate: float
    rank: Rank
    is_from_goal: bool = False  # in a search from both ends, which half it is in


class Reason(NamedTuple):
    """Why a step was made. The words may use {cell} and {way}."""

    name: str
    words: str
    passed_over: str = ""  # what the panel says of this part of a rule, when a later one is used
    takes_lowest: bool = False  # whether it goes to the side with the lowest number


class FrontierPanel(NamedTuple):
    """How the panel shows the waiting entries: its title, and their numbers. The last decides."""

    kind: str  # such as "queue"
    order: str = ""  # such as "first in, first out"
    takes: str = ""  # why the next entry is the next
    numbers: tuple[str, ...] = ()
    ties: str = "the first added"  # the one that leaves first among equals
    has_halves: bool = False

    @property
    def is_ranked(self) -> bool:
        """Whether its numbers decide the order, and are not only shown."""
        return self.kind == "priority queue"

    @property
    def holds_calls(self) -> bool:
        """Whether its cells are the way back to the start, and do not wait for a visit."""
        return self.kind == "call stack"

    @property
    def title(self) -> str:
        return f"{self.kind}: {self.order}" if self.order else self.kind

    def numbers_of(self, entry: Entry) -> dict[str, float]:
        cost, estimate = entry.cost, entry.estimate
        known = {"cost": cost, "estimate": estimate, "distance": estimate, "sum": cost + estimate}
        known["depth"] = known["priority"] = cost  # where an entry has only one number
        return {name: known[name] for name in self.numbers}

    def priority(self, entry: Entry) -> float | None:
        """As a queue that gives the highest first would have it. A minus sign would make -0.0."""
        return 0 - self.numbers_of(entry)[self.numbers[-1]] if self.is_ranked else None


class Drawing(NamedTuple):
    """What a step changes on the board. None wipes something."""

    walls: Mapping[Side, object] = {}
    labels: Mapping[Cell, int | str | None] = {}
    colours: Mapping[Cell, str | None] = {}
    marks: Mapping[Cell, int] = {}
    meeting: Mapping[Cell, bool] = {}  # of the two halves of a search


class Location(NamedTuple):
    """Where a Python guest stands in its own code. Only play asks for the variables."""

    file: str = ""
    line: int = 0
    source: tuple[str, ...] = ()  # the lines around it, with it in the middle
    variables: tuple[tuple[str, str, str], ...] = ()  # name, kind and size, first items
    part: str = ""  # of the file, if `line` counts from the top of that

    @property
    def place(self) -> str:
        """Such as "line 7"."""
        return f"{self.part}, line {self.line}" if self.part else f"line {self.line}"


@dataclass
class Step:
    """A solver fills in what it has, and whoever watches asks for what they need."""

    cell: Cell
    removed: Sequence[Entry] = ()  # the entry that was taken, then any that were replaced
    added: Sequence[Entry] = ()
    heading: Heading | None = None
    entered: Sequence[Cell] = ()  # the cells that a body moved through
    reason: Reason | None = None
    remark: str = ""
    sees: Mapping[Heading, int] | None = None  # the number on each open side of a walker
    drawing: Drawing | None = None
    location: Location | None = None
    frontier: FrontierPanel | None = None  # where that changes, or is found only as it runs
    stats: Mapping[str, float] | None = None
    is_counted: bool = True  # a reset or the closing walk can be watched, but is not a step
    begins_round: bool = False  # the search starts again, on a clean board
    mark: int = VISITED  # what it leaves on its cell
    score: float | None = None  # a micromouse's best so far
    waiting: int | None = None  # the size of the frontier after this step
    # A searcher's first step may offer this. Its later steps then have only `cell` and `waiting`.
    skip_notes: Callable[[], None] | None = field(default=None, compare=False, repr=False)


Outcome = Literal["solved", "unreachable", "looping", "gave-up", "illegal", "error", "limit"]


class Ending(NamedTuple):
    """How a solver stopped. Guests have more to tell than the outcome and the path."""

    outcome: Outcome
    path: list[Cell] | None = None
    remark: str = ""
    walked: int | None = None
    mms: dict[str, float] | None = None
    culprit: Step | None = None
    failed: bool = False  # it failed, even if only after it had reached a goal
    broken_path: Sequence[Cell] = ()  # that it gave as its answer
    # If it has been given a grade, its remark says it all, in place of our own words.
    grade: Literal["right", "wrong", "in doubt"] | None = None


# None means "nothing yet": a guest is thinking, and whoever watches may do something else.
Steps = Generator[Step | None, None, Ending]


class OutOfSteps(Exception):
    """Thrown into a solver at its limit. A guest catches it, to say how far it had come."""


class Solver(NamedTuple):
    name: str
    run: Callable[[Maze], Steps]
    summary: str = ""
    frontier: FrontierPanel | None = None
    # With a body: its rule, the parts of that in the order that it tries them, and what it sees.
    title: str = ""
    rule: tuple[Reason, ...] = ()
    sees: str = ""
    is_micromouse: bool = False  # it must find the walls itself, and ends with a speed run
    label_width: int = 0  # the characters that it writes in a cell
    is_cheapest: bool = False  # whether its path always is
    overestimates: Callable[[Maze], bool] = lambda maze: False
    is_guest: bool = False
    most_cells: int | None = None  # of a maze, if it is too slow for a larger one

    @property
    def walks(self) -> bool:
        return bool(self.rule) or self.is_micromouse
