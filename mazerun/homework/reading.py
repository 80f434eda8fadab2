"""A reading: what we make of one run of users' code. It is all that the judge is told."""

from collections.abc import Generator, Mapping, Sequence
from typing import Literal, NamedTuple, TypedDict

from mazerun.core.maze.model import Cell, Heading, Maze
from mazerun.core.maze.sides import block_sides
from mazerun.core.steps import Location, Rank, Step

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
    "version",  # it asked a library for something that this version lacks
    "waits",  # for a key or a window, or it goes on with an animation
    "too slow",  # it used up the time of the whole check, which does not show that it hangs
    "ours",  # an error in mazerun
    "signature",  # its function cannot be called with a maze alone
    "no search",
]
# Besides the names of its members, a function may use our Maze in these ways.
AS_ROWS, ALL_GOALS = "as a list of rows", "all its goals"

# It stands in where a script stopped before we saw its maze.
NO_MAZE = Maze(2, 1, (0, 0), ((1, 0),), b"\1\1", block_sides(2, b"\1\1"), False, "#")


class Basis(NamedTuple):
    """Whether a part of a reading is sure or guessed, and where it was found."""

    is_sure: bool = True
    words: str = ""


def sure(words: str) -> Basis:
    return Basis(True, words)


def guessed(words: str) -> Basis:
    return Basis(False, words)


class Failure(NamedTuple):
    cause: Cause
    remark: str = ""
    location: Location = Location()

    @property
    def is_limit(self) -> bool:
        return self.cause in ("steps", "time", "memory")

    @property
    def is_surely_a_fault(self) -> bool:
        """Other causes may be its way to end, or may not be its doing."""
        return self.cause in ("crash", "index", "memory")

    @property
    def may_work_elsewhere(self) -> bool:
        return self.cause in ("lacking", "version")


class LaterFailure(NamedTuple):
    """That of a notebook's cell which comes after the cell that ran the search."""

    code_cell: int
    failure: Failure
    uses_the_search: bool  # the cell names a variable that the search has set


# "length" is also for steps or a distance, and "visits" for a frontier, a count or a time.
Name = Literal["path", "length", "path length", "cost", "visits"]


class Answer(NamedTuple):
    """Something that the code gave, read in one way. "marks" are those that make no path."""

    kind: Literal["path", "marks", "length", "yes", "no", "not cells", "unread"] = "unread"
    verb: Literal["returned", "printed"] = "returned"
    text: str = ""  # as the code gave it. For "marks" and "not cells", what is wrong with it
    path: list[Cell] | None = None
    length: float | None = None
    location: Location = Location()
    basis: Basis = Basis()  # it is sure if it can hardly be meant in another way
    names: frozenset[Name] = frozenset()  # what the code calls it
    wording: str = ""  # of a print: its words, without its cells, moves and numbers
    is_picture: bool = False  # or a table, with its cells marked
    is_moves: bool = False  # such as DDRR
    is_on_the_way: bool = False  # it was printed again and again during the search


# All that the code gave: for each place that prints or returns, each way to read that. One run
# seldom shows which is its answer, so the judge chooses, and keeps to its choice on every maze.
Ways = dict[str, Answer]
Claims = dict[str, Ways]
AS_WORDS, AS_A_NUMBER = "as words", "as a number"

SearchKey = tuple[tuple[str, int, str], int]  # its site, and how many began there before it


class KnownSearch(NamedTuple):
    """One of the searches that a script ran."""

    key: SearchKey
    flag: str  # its line, as --line takes it
    names: tuple[str, ...]  # of its function, its class and its callers, the nearest first
    is_sure: bool = True  # it pops or recurses. Another loop may only draw a path

    @property
    def file(self) -> str:
        (file, _, _), _ = self.key
        return file

    @property
    def line(self) -> int:
        (_, line, _), _ = self.key
        return line


class Search(NamedTuple):
    """What tracing has shown of a script's search."""

    location: Location = Location()
    known: KnownSearch = KnownSearch((("", 0, ""), 0), "", ())
    basis: Basis = Basis()
    shape: Literal["plain", "walker", "rounds", "two halves"] = "plain"
    moves: Literal["sides", "diagonal", "jumps"] = "sides"
    ways: frozenset[Heading] = frozenset()  # in which it added a cell, or made a call
    has_arrived: bool = False
    trail: list[Cell] | None = None  # a path that it went along, or left in a variable
    is_over: bool = True  # its loop, or its first call, has ended
    is_ending_unseen: bool = False  # we cut it, or could not keep all that it printed
    arrivals: int = 0  # how often it came to a goal
    shares_its_output: bool = False  # nothing was printed between it and another search
    is_one_of_many: bool = False  # it is over, and its pop or its recursion made other searches
    others: Sequence[KnownSearch] = ()
    is_cut_short: bool = False  # it tries every path, and only the first ones were recorded
    how_it_was_watched: str = ""


class Candidate(NamedTuple):
    """A line that we considered as the place of a script's search."""

    location: Location
    flag: str  # its line, as --line takes it
    hits: int
    role: Literal["chosen", "another search", "dropped"]
    reason: str


class Reading(NamedTuple):
    kind: Literal["script", "solve", "call"]  # a whole file, solve(maze), or what --call names
    maze: Maze = NO_MAZE
    maze_basis: Basis = Basis()
    goal_basis: Basis | None = Basis()  # None if it shows no goal, and the maze has a stand-in
    yielded: Sequence[Cell] = ()
    traced: Sequence[Cell] = ()
    locations: Sequence[Location] = ()  # of the steps. The last stands for all later steps too
    answer: Answer = Answer()  # of solve(maze), by its contract
    claims: Mapping[str, Ways] = {}
    failure: Failure | None = None
    other_failures: Sequence[Failure] = ()  # after which the run went on
    replay: Sequence[bytes] = ()  # the traced steps for the screen, packed
    # For a script.
    search: Search | None = None
    candidates: Sequence[Candidate] = ()  # only `watch` asks for these
    is_own_maze: bool = False
    terrain: Literal["plain", "costs", "unknown"] = "plain"  # its kinds of floor
    later_failures: Sequence[LaterFailure] = ()
    grid_text: str = ""  # the grid that we gave it, as Python
    # For a function.
    uses: frozenset[str] | None = None  # what it asked of our Maze, if it ran to its end
    unrun_generator: str = ""  # a sentence, if it calls a generator that nothing runs

    @property
    def cells(self) -> Sequence[Cell]:
        return self.yielded or self.traced

    def location_of(self, step: int) -> Location:
        """Steps count from 1."""
        if not self.locations:
            return Location()
        return self.locations[min(step, len(self.locations)) - 1]


# The steps of a function as it runs. None means "nothing yet".
LiveSteps = Generator[Step | None, None, Reading]


class StepMessage(TypedDict, total=False):
    """A step on its way from the child to the screen. An entry of a frontier has a number."""

    cell: Cell
    frontier: str  # its kind, such as "queue"
    removed: list[int]
    added: list[tuple[int, Cell, float, Rank]]  # the number, the cell, its priority and its rank
    waiting: int  # the size of the frontier, where its entries are not known
    came_from: Cell  # of the added cells, if that is not `cell`
    dead_end: Cell  # whose call has returned to `cell`


def in_file(location: Location) -> str:
    return f", {location.file} {location.place}" if location.line else ""
