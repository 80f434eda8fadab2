"""A trial: one reading, with the plain facts about its maze and its steps."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from mazerun.core.maze.model import HEADINGS, Cell, Heading, Maze, ahead
from mazerun.core.maze.paths import PathRules, fewest_moves, has_loops
from mazerun.homework.backtracking import is_backtracking
from mazerun.homework.judge.answers import Sources, answer_in, number_in
from mazerun.homework.judge.moves import FOUR, Moves, with_moves
from mazerun.homework.judge.rules import (
    AS_TAKEN,
    VARIANTS,
    Variant,
    first_visits,
    has_mud,
    least_cost,
)
from mazerun.homework.reading import Answer, Failure, Reading

MOST_REPEATS = 8  # a right search can add a cell from four sides, and take each of those entries
NO_CRASHES = ("input", "waits", "lacking", "version")
NEARLY = 0.015  # a script may take 1.4 for √2, or round its sum


class Habits(NamedTuple):
    """What many runs have shown of the code, and one alone cannot."""

    moves: Moves = FOUR
    sources: Sources = Sources()
    gives_answers: bool = False  # so to give none means "no path"
    hides_order: bool = False  # its steps are not those of its search, or we are not sure of them
    has_no_memory: bool = False  # as a wall follower, which needs a path and no loop
    is_goal_in_doubt: bool = False  # we guessed it, and no run has borne that out
    are_walls_in_doubt: bool = False  # likewise: it was not run on any walls of ours
    spare_code_cells: frozenset[int] = frozenset()  # they always fail, and its answer needs none


@dataclass(frozen=True, eq=False)
class Trial:
    reading: Reading
    habits: Habits = field(default_factory=Habits)

    @property
    def is_script(self) -> bool:
        return self.reading.kind == "script"

    @cached_property
    def maze(self) -> Maze:
        """With the moves that the code has."""
        return with_moves(self.reading.maze, self.habits.moves)

    @cached_property
    def fewest(self) -> int | None:
        return fewest_moves(self.maze)

    @cached_property
    def least_cost(self) -> float | None:
        return least_cost(self.maze) if self.is_weighted else self.fewest

    @property
    def is_weighted(self) -> bool:
        return self.maze.diagonal or has_mud(self.maze)

    def is_best_length(self, number: float) -> bool:
        """Whether it is the fewest moves, or else the least cost."""
        if number == self.fewest:
            return True
        least = self.least_cost
        return least is not None and self.is_weighted and abs(number - least) <= NEARLY * least

    @cached_property
    def has_one_way(self) -> bool:
        return not has_loops(self.reading.maze) and not has_mud(self.maze)

    @cached_property
    def floor_cells(self) -> int:
        return len(self.maze.costs) - self.maze.costs.count(0)

    @property
    def jumps(self) -> bool:
        """If so, it may find a shorter path than ours, or one where we find none."""
        return self.reading.search is not None and self.reading.search.moves == "jumps"

    @property
    def is_ending_unseen(self) -> bool:
        return self.reading.search is not None and self.reading.search.is_ending_unseen

    @property
    def is_line_a_guess(self) -> bool:
        return self.reading.search is not None and not self.reading.search.basis.is_sure

    @cached_property
    def path_rules(self) -> PathRules:
        return PathRules(self.maze, may_lack_goal=self.reading.kind != "solve")

    @cached_property
    def answer(self) -> Answer:
        """A path in it runs from the start to the goal, unless it is broken."""
        has_path = self.fewest is not None
        return answer_in(self.reading, self.habits.sources, self.path_rules, has_path)

    @property
    def length(self) -> Answer | None:
        """The length that it gave, alone or with its path."""
        return number_in(self.reading, self.habits.sources)

    @property
    def unclear(self) -> Answer | None:
        """What it gave that may be its answer, and that we cannot show to be right."""
        source = self.habits.sources.unclear
        return source.given_in(self.reading) if source else None

    @cached_property
    def cells(self) -> list[Cell]:
        """Its steps, for as long as they stay on the floor."""
        return list(takewhile(self.maze.is_open, self.reading.cells))

    @cached_property
    def visits(self) -> list[Cell]:
        return first_visits(self.maze, self.cells)

    @cached_property
    def order(self) -> list[Cell]:
        """Its first visits, or the start alone if we cannot hold them against a rule."""
        return [self.maze.start] if self.habits.hides_order or self.jumps else self.visits

    def stopped_at_a_goal(self) -> bool:
        return bool(self.cells) and self.path_rules.goal_near(self.cells[-1]) is not None

    @property
    def variants(self) -> list[Variant]:
        """A pop or a call takes its cells. Any other step may show the cells that are added."""
        search = self.reading.search
        return AS_TAKEN if search and search.basis.is_sure else VARIANTS

    @cached_property
    def worst_repeat(self) -> tuple[Cell, int] | None:
        """The cell that was taken most often, and how often, if that is too often."""
        for cell, times in Counter(self.cells).most_common(1):
            if times > self.most_repeats:
                return cell, times
        return None

    @property
    def most_repeats(self) -> int:
        return 2 * MOST_REPEATS if self.habits.moves.is_diagonal else MOST_REPEATS

    @property
    def is_wasteful(self) -> bool:
        """Whether it takes a cell again and again, with no right to."""
        if not self.worst_repeat or self.has_shape("walker", "rounds"):
            return False
        return not is_backtracking(self.maze, self.cells)

    def has_shape(self, *shapes: str) -> bool:
        return self.reading.search is not None and self.reading.search.shape in shapes

    @cached_property
    def stops(self) -> list[Failure]:
        """What ended its run, and each cell of its notebook that failed and is not spare."""
        stops = [self.reading.failure] if self.reading.failure else []
        for later in self.reading.later_failures:
            if later.code_cell not in self.habits.spare_code_cells:
                stops.append(later.failure)
        return stops

    @property
    def has_crashed(self) -> bool:
        """Or met a limit. Either way it may not have come to its answer."""
        return any(stop.cause not in (*NO_CRASHES, "raise", "assert") for stop in self.stops)

    @cached_property
    def failure(self) -> Failure | None:
        return next((stop for stop in self.stops if not self.is_harmless(stop)), None)

    def is_harmless(self, failure: Failure) -> bool:
        """Not all that ends a script after its search is a fault."""
        search = self.reading.search
        if not search:
            return False
        has_answered = self.answer.kind != "unread" and search.is_over
        has_searched = has_answered or search.has_arrived or not self.missed_moves()
        # We count no steps once it has searched a few times, so it may be busy and not stuck.
        is_only_slow = search.is_one_of_many or (has_answered and self.answer.verb == "printed")
        by_its_cause = {
            "input": has_searched,
            "waits": has_searched,
            "lacking": has_answered,
            "assert": has_answered and not self.reading.is_own_maze,  # it knows its own answer
            "time": is_only_slow,
        }
        return by_its_cause.get(failure.cause, False)

    @property
    def is_fair(self) -> bool:
        """Whether it counts. A script was not written for the mazes that we plant in it."""
        if not self.is_script or self.reading.is_own_maze:
            return True
        cause = self.failure.cause if self.failure else None
        if not self.reading.search or cause in ("input", "waits", "lacking", "assert"):
            return False
        if cause in ("recursion", "steps") and not self.worst_repeat:
            return False  # our maze was too long for Python's stack, or we stopped it too soon
        return self.is_within_its_task

    @property
    def is_within_its_task(self) -> bool:
        if self.habits.has_no_memory:
            return self.fewest is not None and self.has_one_way
        needs_other_moves = self.fewest is None and fewest_moves(self.reading.maze) is not None
        return not needs_other_moves

    def missed_moves(self) -> list[tuple[Cell, Cell]]:
        """Each move from a cell that it visited to one that it did not."""
        visited = {self.maze.start, *self.cells}
        moves = [(cell, neighbor) for cell in visited for neighbor in self.maze.neighbors(cell)]
        return [(cell, neighbor) for cell, neighbor in moves if neighbor not in visited]

    def has_moved(self, way: Heading) -> bool:
        search = self.reading.search
        return (search is not None and way in search.ways) or self.needs(way)

    def needs(self, way: Heading) -> bool:
        """Whether it visited a cell that it cannot have reached without a move this way."""
        seen = {self.maze.start}
        for cell in self.cells:
            other_origins = [ahead(cell, (-dx, -dy)) for dx, dy in HEADINGS if (dx, dy) != way]
            if cell not in seen and seen.isdisjoint(other_origins):
                return True
            seen.add(cell)
        return False
