"""A trial: one reading, with the plain facts about its maze and its steps."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from mazerun.core.maze.model import DOWN, HEADINGS, RIGHT, Cell, Heading, Maze, ahead, move_table
from mazerun.core.maze.paths import PathRules, fewest_moves
from mazerun.homework.backtracking import is_backtracking
from mazerun.homework.judge.rules import AS_TAKEN, VARIANTS, Variant, first_visits, has_mud
from mazerun.homework.reading import Failure, Reading

MOST_REPEATS = 8  # a right search can add a cell from four sides, and take each of those entries
DOWN_AND_RIGHT = move_table([DOWN, RIGHT])


class Habits(NamedTuple):
    """What many runs have shown of the code, and one alone cannot."""

    gives_answers: bool = False  # so to give none means "no path"
    hides_order: bool = False  # its steps are not those of its search, or we are not sure of them
    is_diagonal: bool = False
    goes_down_and_right: bool = False
    length_over_moves: int | None = None  # if its number is a length: 0, or 1 if it counts cells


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
        if self.habits.goes_down_and_right:
            return replace(self.reading.maze, moves=DOWN_AND_RIGHT)
        return self.reading.maze

    @cached_property
    def fewest(self) -> int | None:
        return fewest_moves(self.maze)

    @property
    def has_other_moves(self) -> bool:
        """If so, it may find a shorter path than ours, or one where we find none."""
        search = self.reading.search
        return self.habits.is_diagonal or (search is not None and search.moves != "sides")

    @property
    def path_rules(self) -> PathRules:
        return PathRules(self.maze, self.has_other_moves, may_lack_goal=self.is_script)

    @cached_property
    def cells(self) -> list[Cell]:
        """Its steps, for as long as they stay on the floor."""
        return list(takewhile(self.maze.is_open, self.reading.cells))

    @cached_property
    def order(self) -> list[Cell]:
        """Its first visits, or the start alone if we cannot hold them against a rule."""
        may_ignore_mud = self.is_script and has_mud(self.maze)
        if self.habits.hides_order or self.has_other_moves or may_ignore_mud:
            return [self.maze.start]
        return first_visits(self.maze, self.cells)

    @property
    def variants(self) -> list[Variant]:
        """A pop or a call takes its cells. Any other step may show the cells that are added."""
        search = self.reading.search
        return AS_TAKEN if search and search.basis.is_sure else VARIANTS

    @cached_property
    def worst_repeat(self) -> tuple[Cell, int] | None:
        """The cell that was taken most often, and how often, if that is too often."""
        for cell, times in Counter(self.cells).most_common(1):
            if times > MOST_REPEATS:
                return cell, times
        return None

    @property
    def is_wasteful(self) -> bool:
        """Whether it takes a cell again and again, with no right to."""
        if not self.worst_repeat or self.has_shape("walker", "rounds"):
            return False
        return not is_backtracking(self.maze, self.cells)

    def has_shape(self, *shapes: str) -> bool:
        return self.reading.search is not None and self.reading.search.shape in shapes

    @property
    def failure(self) -> Failure | None:
        """Not all that goes wrong after a script's search is a fault."""
        failure, search = self.reading.failure, self.reading.search
        if not (failure and search) or failure.cause == "steps":
            return failure
        has_answered = self.reading.answer.kind != "unread" and search.is_over
        if has_answered and not self.reading.is_own_maze:
            return None  # the rest of the script is about its own maze
        if failure.cause in ("input", "lacking") and (has_answered or search.has_arrived):
            return None
        if failure.cause == "time" and has_answered and search.has_returned:
            return None
        return failure

    def missed_moves(self) -> list[tuple[Cell, Cell]]:
        """Each move from a cell that it visited to one that it did not."""
        visited = {self.maze.start, *self.cells}
        moves = [(cell, neighbor) for cell in visited for neighbor in self.maze.neighbors(cell)]
        return [(cell, neighbor) for cell, neighbor in moves if neighbor not in visited]

    def needs(self, way: Heading) -> bool:
        """Whether it visited a cell that it cannot have reached without a move this way."""
        seen = {self.maze.start}
        for cell in self.cells:
            other_origins = [ahead(cell, (-dx, -dy)) for dx, dy in HEADINGS if (dx, dy) != way]
            if cell not in seen and seen.isdisjoint(other_origins):
                return True
            seen.add(cell)
        return False
