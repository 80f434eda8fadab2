"""What a child process tells us of a run, apart from its steps."""

from collections.abc import Generator, Iterable
from typing import Literal, NamedTuple

from mazerun.core.maze.model import Cell
from mazerun.core.steps import Location, Outcome, Step

# Why the code stopped before its end.
Cause = Literal[
    "crash",
    "raise",  # an exception of its own, which may be its way to say that there is no path
    "assert",  # which may be about its own maze alone
    "index",  # an IndexError
    "recursion",
    "steps",
    "time",
    "memory",
    "input",  # it asked for some
    "lacking",  # a library, a file, an argument or a window is missing: the code may be right
    "signature",  # its function cannot be called with a maze alone
    "no search",
    "other maze",  # it did not search the maze that we gave it
]
# What the text of a search, or its variables, suggest.
Mistake = Literal[
    "break", "return", "elif", "dropped result", "past the end", "list and tuple", "ring"
]

# Besides the names of its members, a guest may use our Maze in these ways.
AS_ROWS, ALL_GOALS = "as a list of rows", "all its goals"


class Answer(NamedTuple):
    """What the code says that it found. It is read first, and judged afterwards."""

    kind: Literal["path", "length", "yes", "no", "dead ends", "unread"] = "unread"
    verb: Literal["returned", "printed", "marked", "stored", "raised"] = "returned"
    text: str = ""  # as the code gave it, such as None
    path: list[Cell] | None = None  # it may come with a length, too
    length: float | None = None
    location: Location = Location()


class Search(NamedTuple):
    """What tracing has shown of a script's search."""

    location: Location
    line: int  # as --line takes it
    has_arrived: bool
    shows_goal: bool
    trail: list[Cell] | None = None  # where a walker or a recursion stood on its way to the goal
    moves: Literal["sides", "diagonal", "jumps"] = "sides"
    shape: Literal["plain", "guessed", "walker", "rounds", "two halves"] = "plain"
    is_cut_short: bool = False  # it tries every path, and only the first ones were recorded
    grid_text: str = ""  # the grid that we gave it, as Python


class Stopped(NamedTuple):
    """How the code stopped: with a failure, or with an answer, or with both."""

    location: Location = Location()
    failure: Outcome | None = None
    remark: str = ""
    cause: Cause | None = None
    answer: Answer = Answer()
    suspects: tuple[tuple[Mistake, Location], ...] = ()
    notes: tuple[str, ...] = ()
    search: Search | None = None  # only a script has this
    # For a function: what it asked of our Maze, and the steps that we traced if it yielded none.
    uses: frozenset[str] | None = None
    traced: Iterable[Step] = ()


GuestSteps = Generator[Step | None, None, Stopped]


def in_file(location: Location) -> str:
    return f", {location.file} {location.place}" if location.line else ""
