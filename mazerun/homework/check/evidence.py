"""What one run shows against users' code. Where the evidence is short, it shows nothing."""

from functools import cached_property
from itertools import islice
from typing import NamedTuple

from mazerun.core.maze.model import Cell, Maze
from mazerun.core.maze.paths import PathRules
from mazerun.core.run.run import GUEST_STEPS_A_CELL, Run
from mazerun.core.steps import Location, Step
from mazerun.core.words import counted
from mazerun.homework.check.features import features_of, shortest
from mazerun.homework.check.verdicts import Fault
from mazerun.homework.judge.causes import MARKED_TOO_LATE
from mazerun.homework.judge.explanations import why_forbidden
from mazerun.homework.judge.repeats import MOST_REPEATS, is_backtracking, is_deepening, worst_repeat
from mazerun.homework.judge.rules import AS_TAKEN, VARIANTS, Breach, Variant, breach, first_visits
from mazerun.homework.reading import in_file
from mazerun.homework.runner.playback import Recording

LEAST_STEPS = 2000
CELLS_NAMED = 12  # of a path, in a message
FIND_THE_BEST = ("bfs", "dijkstra", "astar")


def most_steps(maze: Maze) -> int:
    return max(LEAST_STEPS, GUEST_STEPS_A_CELL * len(maze.costs))


class Habits(NamedTuple):
    """What many runs have shown of the code, and one alone cannot."""

    gives_answers: bool = False  # so to give none means "no path"
    hides_order: bool = False  # its steps are not those of its search, or we are not sure of them
    is_diagonal: bool = False
    length_over_moves: int | None = None  # if its number is a length: 0, or 1 if it counts cells


class Evidence:
    def __init__(
        self, recording: Recording, search: str | None, habits: Habits, limit: int | None
    ) -> None:
        self.recording, self.search, self.habits, self.limit = recording, search, habits, limit
        self.maze, self.stopped = recording.maze, recording.stopped
        self.answer, self.is_script = self.stopped.answer, recording.program.is_script
        self.run = Run(self.maze, recording.solver, limit)
        steps: list[Step] = []
        self.result = self.run.finish(steps.append)
        self.steps = steps
        self.cells = [step.cell for step in steps]
        self.order: list[Cell] = []
        self._breaches: dict[Variant, Breach | None] = {}
        self.allow_for(habits)

    def allow_for(self, habits: Habits) -> None:
        self.habits = habits
        is_muddy_script = self.is_script and max(self.maze.costs) > 1  # it may not count the mud
        shows_order = not (habits.hides_order or habits.is_diagonal or is_muddy_script)
        order = first_visits(self.maze, self.cells if shows_order else [])
        if order != self.order:
            self.order, self._breaches = order, {}
        vars(self).pop("faults", None)  # they are worked out again when they are asked for

    @cached_property
    def features(self) -> set[str]:
        return features_of(self.maze)

    @cached_property
    def fewest(self) -> int | None:
        return shortest(self.maze)

    @property
    def path(self) -> list[Cell] | None:
        """One that it gave itself. The judge can also make one out of a walk."""
        yields_its_path = self.habits.hides_order and self.recording.yielded
        return self.result.path if self.answer.path or yields_its_path else None

    @property
    def variants(self) -> list[Variant]:
        """We saw a script take its cells, but a guest may yield those that it adds."""
        is_sure = self.stopped.search and self.stopped.search.shape == "plain"
        return AS_TAKEN if is_sure else VARIANTS

    def breach(self, variant: Variant) -> Breach | None:
        if variant not in self._breaches:
            self._breaches[variant] = breach(self.maze, self.order, variant)
        return self._breaches[variant]

    @cached_property
    def unmarks(self) -> bool:
        """Whether it is a backtracker or a deepening search, which are slow by right."""
        if self.stopped.search and self.stopped.search.shape == "rounds":
            return True
        if self.search not in (None, "dfs") or not worst_repeat(self.cells):
            return False
        deepens = self.search is None and is_deepening(self.maze, self.cells)
        return deepens or is_backtracking(self.maze, self.cells)

    @cached_property
    def faults(self) -> dict[str, Fault]:
        found = self._outcome(), self.wrong_order(), self._repeats(), self._not_best()
        return {fault.kind: fault for fault in found if fault}

    def _fault(self, kind: str, evidence: str, location: Location | None = None) -> Fault:
        location = location or self.answer.location
        if not location.line:
            location = self.stopped.location
        return Fault(kind, evidence, self.recording, tuple(self.cells), None, location)

    def _outcome(self) -> Fault | None:
        outcome, ending = self.result.outcome, self.run.ending
        if self.answer.kind == "yes" and self.fewest is None and not self.recording.yielded:
            if self.answer.verb == "printed" or self.habits.is_diagonal:
                return None  # a heading such as "Solved maze" may be printed in any case
            return self._fault("gave-up", f"It returned {self.answer.text}, but there is no path.")
        if outcome in ("solved", "unreachable") or self._is_excused():
            return None
        evidence = self.result.message.replace(" (--max-steps)", "").removeprefix(ending.cause)
        fault = self._fault(
            outcome, evidence.strip(), ending.culprit.location if ending.culprit else None
        )
        is_of_a_step = outcome == "illegal" and ending.culprit and ending.culprit.reason
        return fault._replace(
            step=self.result.steps + 1 if is_of_a_step else None, cause=ending.cause
        )

    def _is_excused(self) -> bool:
        outcome, search = self.result.outcome, self.stopped.search
        if outcome == "limit":
            is_wandering = search and search.shape == "walker" and not goes_in_circles(self.cells)
            return self.unmarks or bool(is_wandering)
        if outcome == "error":
            return self.stopped.cause == "raise" and self.fewest is None
        if search:
            return not search.shows_goal and outcome == "gave-up"
        if outcome == "illegal":
            rules = PathRules(self.maze, is_diagonal=True)
            return bool(
                self.habits.is_diagonal and self.answer.path and rules.legal(self.answer.path)
            )
        if self.recording.program.call:
            return self.answer.kind in ("yes", "unread")
        return (
            self.answer.kind == "yes" and not self.recording.yielded
        ) or self._may_have_seen_a_goal()

    def _may_have_seen_a_goal(self) -> bool:
        """A search that returns no path may stop on sight of a goal, and never yield it."""
        if self.habits.gives_answers or self.answer.kind == "no":
            return False
        beside = {cell for goal in self.maze.goals for cell in self.maze.neighbors(goal)}
        has_run = bool(self.cells or self.stopped.uses)
        return has_run and not beside.isdisjoint(self.order)

    def longest_lived(self, variants: list[Variant] | None = None) -> tuple[Variant, Breach] | None:
        """Of the variants of its search, the one that fails last; None if one never does."""
        failed = []
        for variant in variants or [each for each in self.variants if each.search == self.search]:
            found = self.breach(variant)
            if not found:
                return None
            failed.append((variant, found))
        return max(failed, key=lambda pair: pair[1].place, default=None)

    def wrong_order(self, variants: list[Variant] | None = None) -> Fault | None:
        failure = self.longest_lived(variants)
        if not failure:
            return None
        variant, (place, progress) = failure
        cell = self.order[place]
        if variant.shows_added:
            deed = f"shows {self.maze.named(cell)} too soon: other cells should come before it."
        else:
            deed = why_forbidden(cell, variant, progress)
        return self._at_step("wrong-order", self.cells.index(cell) + 1, deed)

    def _repeats(self) -> Fault | None:
        repeat = worst_repeat(self.cells)
        is_walker = self.stopped.search and self.stopped.search.shape == "walker"
        if not (self.search and repeat) or self.unmarks or is_walker or self.habits.is_diagonal:
            return None
        cell, times = repeat
        steps = (number for number, each in enumerate(self.cells, 1) if each == cell)
        step = next(islice(steps, MOST_REPEATS, None))
        deed = f"took {self.maze.named(cell)} for the {MOST_REPEATS + 1}th time, of {times:,}."
        return self._at_step("repeats", step, deed)._replace(cause=MARKED_TOO_LATE)

    def _at_step(self, kind: str, step: int, deed: str) -> Fault:
        location = self.steps[step - 1].location or Location()
        evidence = f"Step {step}{in_file(location)}, {deed}"
        return Fault(kind, evidence, self.recording, tuple(self.cells[:step]), step, location)

    def _not_best(self) -> Fault | None:
        if self.fewest is None or self.habits.is_diagonal:
            return None
        if wrong_length := self._wrong_length(self.fewest):
            return wrong_length
        path, result = self.path, self.result
        if not (path and self.search in FIND_THE_BEST):
            return None
        is_shortest = result.moves == self.fewest
        if self.search == "bfs" or self.is_script:
            if is_shortest or (self.search != "bfs" and self.run.is_cheapest):
                return None
            flaw = f"has {counted(len(path) - 1, 'move')}, but the shortest has {self.fewest}"
        elif self.run.is_cheapest:
            return None
        else:
            flaw = f"costs {result.cost}, but the cheapest costs {self.run.cheapest.cost}"
        names = [self.maze.named(cell) for cell in path[:CELLS_NAMED]]
        if len(path) > CELLS_NAMED:
            names.append("...")
        return self._fault("not-best", f"Its path, {' '.join(names)}, {flaw}.")

    def _wrong_length(self, fewest: int) -> Fault | None:
        length, extra = self.answer.length, self.habits.length_over_moves
        if length is None or extra is None or length == fewest + extra:
            return None
        is_too_long = length > fewest + extra
        if is_too_long and (self.search not in FIND_THE_BEST or "mud" in self.features):
            return None  # with mud, its number may be a cost
        best = counted(fewest + extra, "cell" if extra else "move")
        evidence = f"It {self.answer.verb} {self.answer.text}, but the shortest path has {best}."
        return self._fault("not-best" if is_too_long else "illegal", evidence)


def goes_in_circles(cells: list[Cell]) -> bool:
    """Whether the second half of a walk is one round, again and again."""
    late = cells[len(cells) // 2 :]
    return any(late[period:] == late[:-period] for period in range(1, len(late) // 3))
