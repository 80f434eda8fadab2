"""The examination of a function: a guest, or what --call names."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from mazerun.core.maze.model import Maze
from mazerun.core.maze.paths import PathRules
from mazerun.homework.check.evidence import Evidence, Habits, most_steps
from mazerun.homework.check.examination import Examination
from mazerun.homework.check.features import shortest, without
from mazerun.homework.check.probes import (
    SAMPLES,
    as_maze,
    larger_probes,
    probes,
    random_mazes,
    smaller,
)
from mazerun.homework.check.verdicts import Verdict, not_checked
from mazerun.homework.child.protocol import Order
from mazerun.homework.reading import ALL_GOALS, AS_ROWS, Stopped, in_file
from mazerun.homework.record.tracks import Binding
from mazerun.homework.runner.playback import Recording
from mazerun.homework.source.signatures import call_advice

SHOW_THE_MAZE = {"neighbors", "cost", "is_open"}  # unlike grid(), these are for mazes with mud too
MAZES_FOR_A_LONG_LOOK = 1500


class FunctionExamination(Examination):
    binding: Binding | None = None  # of a function that has no `yield`
    spared: frozenset[str] = frozenset()
    samples: tuple[Recording, ...] = ()

    @property
    def takes_maze_for_rows(self) -> bool:
        return any(
            run.stopped.failure and AS_ROWS in (run.stopped.uses or ()) for run in self.samples
        )

    @property
    def fails_at_once(self) -> bool:
        return all(run.stopped.failure and not run.yielded for run in self.samples)

    def gather(self) -> Verdict | None:
        self.spared = self.task.without
        self._take_samples()
        stopped = self.samples[0].stopped
        if stopped.cause in ("lacking", "signature", "no search"):
            return not_checked(self.task, self._why_not(stopped))
        self._learn_from_samples()
        mazes = self._suited(self.task.mazes) if self.task.mazes else self._our_mazes()
        if not mazes:
            return not_checked(self.task, "None of the mazes has a path, which --without promises.")
        hung = self.samples[-1] if self.has_hung and not self.task.mazes else None
        self.has_hung = False  # a smaller maze may show that too
        self.may_shrink = not self.task.mazes
        failures = {(run.stopped.location, run.stopped.remark) for run in self.samples}
        if self.fails_at_once and len(failures) == 1:
            self.try_all(mazes[:1])
            if (
                self.runs
                and (self.runs[0].stopped.location, self.runs[0].stopped.remark) in failures
            ):
                self.may_shrink = False
                return None  # it fails in the same way on every maze
            mazes = mazes[1:]
        self.try_all(mazes)
        if hung and not self.has_hung:
            self.runs.append(Evidence(hung, self.search, self.habits, most_steps(hung.maze)))
        self._learn_from_runs()
        if self.variants_left()[1] and self.may_shrink and not any(run.faults for run in self.runs):
            # One maze that shows it alone is worth a long look.
            self.try_all(self._suited(random_mazes(2, MAZES_FOR_A_LONG_LOOK)))
        return None

    def attempt(self, maze: Maze) -> Evidence | None:
        recording = self.record(Order(self._as_shown(maze), most_steps(maze), self.binding))
        return Evidence(recording, self.search, self.habits, most_steps(maze))

    def smaller(self, maze: Maze) -> Iterator[Maze]:
        return smaller(maze)

    def with_closed_edges(self, maze: Maze) -> Maze:
        return without({"open-edges"}, maze)

    def _as_shown(self, maze: Maze) -> Maze:
        return replace(maze, row_col=self.task.row_col or self.task.program.call is not None)

    def _take_samples(self) -> None:
        for maze in self._suited(map(as_maze, SAMPLES)):
            order = Order(self._as_shown(maze), most_steps(maze), finds_search=True)
            self.samples += (self.record(order),)
            if self.has_hung:
                break

    def _why_not(self, stopped: Stopped) -> str:
        where = in_file(stopped.location).removeprefix(", ")
        reason = (
            f"{where}: {stopped.remark}"
            if where
            else stopped.remark[0].upper() + stopped.remark[1:]
        )
        if stopped.cause == "lacking":
            return reason
        program = self.task.program
        return f"{reason} {call_advice(program.file, program.function)}".rstrip()

    def _learn_from_samples(self) -> None:
        """Learn what it can see, whether its steps are a search, and where that search is."""
        uses = set().union(*(run.stopped.uses or () for run in self.samples))
        if "grid" in uses and uses.isdisjoint(SHOW_THE_MAZE):
            self.spared |= {"mud"}
        if ALL_GOALS not in uses:
            self.spared |= {"goals"}
        runs = [Evidence(run, self.search, Habits(), most_steps(run.maze)) for run in self.samples]
        solved = [run for run in runs if run.result.path]
        yields_only_its_path = len(solved) > 1 and all(
            bool(run.recording.yielded) and run.order == run.result.path
            if run in solved
            else len(run.order) < 2
            for run in runs
        )
        gives_answers = any(run.path or run.answer.kind == "length" for run in runs)
        self.habits = Habits(gives_answers, yields_only_its_path)
        found = [run.found for run in self.samples if run.found]
        bindings = {each.binding for each in found}
        is_agreed = len(found) == len(SAMPLES) and len(bindings) == 1
        if is_agreed and any(each.has_branched for each in found):
            self.binding = bindings.pop()

    def _learn_from_runs(self) -> None:
        paths = [(run.maze, run.answer.path) for run in self.runs if run.answer.path]
        is_diagonal = (
            self.task.program.call is not None
            and all(PathRules(maze, is_diagonal=True).legal(path) for maze, path in paths)
            and not all(PathRules(maze).legal(path) for maze, path in paths)
        )
        if is_diagonal:
            self.remarks.append("It moves diagonally, so it was judged only on finding a path.")
        length = self.length_over_moves(must_be_a_length=True)
        self.allow_for(self.habits._replace(is_diagonal=is_diagonal, length_over_moves=length))

    def _our_mazes(self) -> list[Maze]:
        """The plain ones first, and among those the smallest."""
        mazes = self._suited([*probes(), *(larger_probes() if "mud" in self.spared else ())])
        return sorted(mazes, key=lambda maze: max(maze.costs) > 1 or len(maze.goals) > 1)

    def _suited(self, mazes: Iterable[Maze]) -> list[Maze]:
        """The mazes, less what it cannot see and what its task leaves out."""
        changed = dict.fromkeys(without(self.spared, maze) for maze in mazes)
        return [m for m in changed if "no-path" not in self.spared or shortest(m) is not None]
