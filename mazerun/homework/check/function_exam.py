"""The mazes for a function: solve(maze), or what --call names."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from mazerun.core.maze.model import Maze
from mazerun.core.maze.paths import fewest_moves
from mazerun.homework.check.examination import Examination, Task, most_steps
from mazerun.homework.check.features import without
from mazerun.homework.check.probes import (
    SAMPLES,
    as_maze,
    larger_probes,
    probes,
    random_mazes,
    smaller,
)
from mazerun.homework.check.runs import Runs
from mazerun.homework.child.protocol import Order, Report
from mazerun.homework.judge.rules import has_mud
from mazerun.homework.judge.verdicts import obstacle_in
from mazerun.homework.reading import ALL_GOALS, AS_ROWS, Reading
from mazerun.homework.record.tracks import Binding

SHOW_THE_MAZE = {"neighbors", "cost", "is_open"}  # unlike grid(), these are for mazes with mud too
MAZES_FOR_A_LONG_LOOK = 1500


class FunctionExam(Examination):
    enough_steps, mazes_to_shrink = 50_000, 4
    binding: Binding | None = None  # of a function that has no `yield`
    spared: frozenset[str] = frozenset()  # the features that its mazes are without

    @property
    def takes_maze_for_rows(self) -> bool:
        return any(each.failure and AS_ROWS in (each.uses or ()) for each in self.samples)

    @property
    def fails_at_once(self) -> bool:
        return all(each.failure and not each.yielded for each in self.samples)

    def gather(self) -> None:
        self.spared = self.task.without
        self.binding = agreed_binding(self._take_samples())
        if obstacle_in(self.samples[0]):
            return
        self.spared |= features_unseen(self.samples)
        if self.task.mazes:
            return self._try_the_users_mazes()
        mazes = self._our_mazes()
        hung = self.samples[-1] if self.has_hung else None
        self.has_hung = False  # a smaller maze may show that too
        self.try_all(mazes[:1])
        failures = {reading.failure for reading in (*self.samples, *self.readings)}
        if self.fails_at_once and len(failures) == 1:
            return  # it fails in the same way on every maze
        self.may_shrink = True
        self.try_all(mazes[1:])
        if hung and not self.has_hung:
            self.readings.append(hung)

    def gather_more(self) -> None:
        if self.may_shrink:
            self.try_all(self._suited(random_mazes(2, MAZES_FOR_A_LONG_LOOK)))

    def again(self, task: Task, runs: Runs) -> "FunctionExam":
        return FunctionExam(task, runs)

    def order_for(self, maze: Maze) -> Order:
        return Order(self._as_shown(maze), most_steps(maze), self.binding)

    def smaller(self, maze: Maze) -> Iterator[Maze]:
        return smaller(maze)

    def _try_the_users_mazes(self) -> None:
        """Every one, whatever happens on the others, since each may be worth a mark."""
        for name, maze in self.task.mazes.items():
            for suited in self._suited([maze]):
                self.readings.append(self.attempt(suited))
                self.maze_names.append(name)

    def _as_shown(self, maze: Maze) -> Maze:
        return replace(maze, row_col=self.task.row_col or self.task.program.kind == "call")

    def _take_samples(self) -> list[Report]:
        reports = []
        for maze in self._suited(map(as_maze, SAMPLES)):
            report = self.run(Order(self._as_shown(maze), most_steps(maze), wants_binding=True))
            reports.append(report)
            self.samples.append(report.reading)
            if self.has_hung:
                break
        return reports

    def _our_mazes(self) -> list[Maze]:
        """The plain ones first, and among those the smallest."""
        mazes = self._suited(probes() + larger_probes() if "mud" in self.spared else probes())
        return sorted(mazes, key=lambda maze: has_mud(maze) or len(maze.goals) > 1)

    def _suited(self, mazes: Iterable[Maze]) -> list[Maze]:
        """The mazes, less what it cannot see and what its task leaves out."""
        changed = list(dict.fromkeys(without(self.spared, maze) for maze in mazes))
        if "no-path" in self.spared:
            return [maze for maze in changed if fewest_moves(maze) is not None]
        return changed


def features_unseen(samples: list[Reading]) -> set[str]:
    """What it cannot know of, by what it asked of our Maze."""
    uses = {use for sample in samples for use in sample.uses or ()}
    unseen = set()
    if "grid" in uses and uses.isdisjoint(SHOW_THE_MAZE):
        unseen.add("mud")
    if ALL_GOALS not in uses:
        unseen.add("goals")
    return unseen


def agreed_binding(reports: list[Report]) -> Binding | None:
    """Where its search is, if every sample showed the same place."""
    bindings = {report.binding for report in reports}
    is_agreed = len(reports) == len(SAMPLES) and len(bindings) == 1
    if is_agreed and any(report.has_branched for report in reports):
        return bindings.pop()
    return None
