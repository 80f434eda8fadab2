"""What one run shows against a solver. Where the evidence is short, it shows nothing."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from mazerun.core.judge.endings import in_file, judge
from mazerun.core.judge.explanations import why_forbidden
from mazerun.core.judge.repeats import MOST_REPEATS, is_backtracking, is_deepening, worst_repeat
from mazerun.core.judge.rules import VARIANTS, Breach, Variant, breach, first_visits
from mazerun.core.maze.model import Cell, Maze
from mazerun.core.run.run import GUEST_STEPS_A_CELL, Run
from mazerun.core.solvers.searchers import BFS
from mazerun.core.steps import Location, Solver, Step
from mazerun.core.words import counted
from mazerun.guests.trials.parent import Trial

KINDS = ("error", "illegal", "wrong-order", "repeats", "not-best", "gave-up", "limit")
LEAST_STEPS = 2000


def most_steps(maze: Maze) -> int:
    return max(LEAST_STEPS, GUEST_STEPS_A_CELL * len(maze.costs))


class Fault(NamedTuple):
    kind: str
    message: str
    maze: Maze
    cells: list[Cell]  # those that it visited, up to the fault
    step: int | None = None
    location: Location = Location()


class Habits(NamedTuple):
    """What the sample mazes have shown of a solver."""

    returns_paths: bool = False
    yields_its_path: bool = False  # and nothing else, so that it shows no search


@dataclass
class Evidence:
    maze: Maze
    trial: Trial
    search: str | None
    habits: Habits

    def __post_init__(self) -> None:
        solver = Solver("", lambda maze: judge(maze, self.trial.replay()), is_guest=True)
        self.run = Run(self.maze, solver, most_steps(self.maze))
        self.result = self.run.finish()
        shown = self.trial.yielded[: self.result.steps] or self.trial.recorded
        self.steps: list[Step] = [] if self.habits.yields_its_path else shown
        self.cells = [step.cell for step in self.steps]
        self.order = first_visits(self.maze, self.cells)
        self._breaches: dict[Variant, Breach | None] = {}

    @property
    def has_path(self) -> bool:
        """One that it gave itself. The judge can also make one out of a walk."""
        return bool(self.result.path and (self.trial.stopped.path or self.habits.yields_its_path))

    def breach(self, variant: Variant) -> Breach | None:
        if variant not in self._breaches:
            self._breaches[variant] = breach(self.maze, self.order, variant)
        return self._breaches[variant]

    @cached_property
    def unmarks(self) -> bool:
        """Whether it is a backtracker or a deepening search, which are slow by right."""
        if self.search not in (None, "dfs") or not worst_repeat(self.cells):
            return False
        deepens = self.search is None and is_deepening(self.maze, self.cells)
        return deepens or is_backtracking(self.maze, self.cells)

    def faults(self) -> dict[str, Fault]:
        found = (self._outcome(), self.wrong_order(), self._repeats(), self._not_best())
        return {fault.kind: fault for fault in found if fault}

    def _outcome(self) -> Fault | None:
        outcome, culprit = self.result.outcome, self.run.ending.culprit
        if outcome in ("solved", "unreachable") or (outcome == "limit" and self.unmarks):
            return None
        if outcome == "gave-up" and self._may_have_seen_a_goal():
            return None
        location = culprit and culprit.location
        is_of_a_step = outcome == "illegal" and len(self.trial.yielded) > self.result.steps
        step = self.result.steps + 1 if is_of_a_step else None
        message = self.result.message.replace(" (--max-steps)", "")
        return Fault(outcome, message, self.maze, self.cells, step, location or Location())

    def _may_have_seen_a_goal(self) -> bool:
        """A search that returns no path may stop on sight of a goal, and never yield it."""
        if self.habits.returns_paths or self.trial.stopped.says is False:
            return False
        beside = {cell for goal in self.maze.goals for cell in self.maze.neighbors(goal)}
        has_run = bool(self.cells) or self.trial.stopped.read_maze
        return has_run and not beside.isdisjoint(self.order)

    def longest_lived(self, variants: list[Variant] | None = None) -> tuple[Variant, Breach] | None:
        """Of the variants of its search, the one that fails last; None if one never does."""
        failed = []
        for variant in variants or [r for r in VARIANTS if r.search == self.search]:
            if not (found := self.breach(variant)):
                return None
            failed.append((variant, found))
        return max(failed, key=lambda pair: pair[1].place, default=None)

    def wrong_order(self, variants: list[Variant] | None = None) -> Fault | None:
        if not (failure := self.longest_lived(variants)):
            return None
        variant, (place, _) = failure
        cell, as_taken = self.order[place], variant._replace(shows_added=False)
        deed = f"showed {self.maze.named(cell)} too soon, if its steps are the cells that it adds."
        if found := self.breach(as_taken):
            taken = self.order[found.place]
            why = why_forbidden(taken, as_taken, found.progress)
            also = (
                f"{deed} If they are those that it takes, step {self.cells.index(taken) + 1} {why}"
            )
            deed = also if variant.shows_added else why
        return self._at_step("wrong-order", self.cells.index(cell) + 1, deed)

    def _repeats(self) -> Fault | None:
        if not self.search or self.unmarks or not (repeat := worst_repeat(self.cells)):
            return None
        cell, times = repeat
        step = [n for n, each in enumerate(self.cells, 1) if each == cell][MOST_REPEATS]
        deed = f"took {self.maze.named(cell)} for the {MOST_REPEATS + 1}th time, of {times:,}."
        cause = "The usual cause: a cell is marked as visited too late, or never."
        return self._at_step("repeats", step, f"{deed} {cause}")

    def _at_step(self, kind: str, step: int, deed: str) -> Fault:
        location = self.steps[step - 1].location or Location()
        message = f"Step {step}{in_file(location)}, {deed}"
        return Fault(kind, message, self.maze, self.cells[:step], step, location)

    def _not_best(self) -> Fault | None:
        result = self.result
        if not (self.has_path and result.path and self.search in ("bfs", "dijkstra", "astar")):
            return None
        if self.search == "bfs":
            fewest = Run(self.maze, BFS).finish().moves
            if result.moves == fewest:
                return None
            flaw = f"has {counted(len(result.path) - 1, 'move')}, where {fewest} would do"
        elif self.run.is_cheapest:
            return None
        else:
            flaw = f"costs {result.cost}, but the cheapest costs {self.run.cheapest.cost}"
        shown = " ".join(map(self.maze.named, result.path[:12])) + " ..." * (len(result.path) > 12)
        message = f"Its path, {shown}, {flaw}."
        return Fault("not-best", message, self.maze, self.cells, None, self.trial.stopped.location)
