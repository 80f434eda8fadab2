"""Run every solver on every maze, over all cores if there is much work."""

from collections.abc import Generator
from contextlib import closing
from dataclasses import replace
from typing import NamedTuple

from mazerun.compare.folders import Found
from mazerun.compare.pool import map_in_pool, usable_cores
from mazerun.core.maze.model import Maze, MazeError
from mazerun.core.run.run import Result
from mazerun.core.settings import Settings
from mazerun.core.solvers.table import SolverError, built_in
from mazerun.specs import make_run, notes_on
from mazerun.view.text.records import Record, judged, record_of

# Cells times runs. Below this, one core is done before a pool has started.
WORTH_A_POOL = 200_000


class WantedRun(NamedTuple):
    maze: Maze
    spec: str
    settings: Settings


class Batch:
    def __init__(self, mazes: list[Found], specs: list[str], settings: Settings) -> None:
        self.mazes, self.specs, self.settings = mazes, specs, settings
        self.results: dict[WantedRun, Result] = {}
        self.failed: set[WantedRun] = set()  # even if only after they had reached a goal
        self.problems: list[str] = []  # why some runs could not be made
        runs = []
        for _, maze in mazes:
            if isinstance(maze, Maze):
                runs += self._yardsticks(maze)
                runs += [WantedRun(maze, s, settings) for s in specs if not refusal(maze, s)]
        self.wanted_runs = list(dict.fromkeys(runs))

    def run(self, jobs: int | None) -> Generator[None, None, None]:
        """Make the runs, and yield after each."""
        has_guests = not all(map(built_in, self.specs))
        if jobs is None:
            work = sum(len(wanted.maze.costs) for wanted in self.wanted_runs)
            jobs = usable_cores() if has_guests or work > WORTH_A_POOL else 1
        # Small runs travel in bundles. Guests go one by one, as any of them may be slow.
        bundle = 1 if has_guests else len(self.wanted_runs) // (64 * jobs) + 1
        with closing(map_in_pool(make, self.wanted_runs, jobs, bundle)) as results:
            for place, (result, has_failed) in results:
                wanted = self.wanted_runs[place]
                self.results[wanted] = result
                if has_failed:
                    self.failed.add(wanted)
                yield

    def records(self) -> list[Record]:
        """Maze by maze and solver by solver, as they were given."""
        records = []
        for name, maze in self.mazes:
            if isinstance(maze, MazeError):
                records.append(self._unmade(name, None, None, str(maze)))
            else:
                records += [self._record(name, maze, spec) for spec in self.specs]
        return records

    def late_failures(self) -> set[tuple[str, str]]:
        """The maze and the solver of each mms mouse that reached the goal, and then crashed."""
        return {
            (name, spec)
            for name, maze in self.mazes
            for spec in self.specs
            if isinstance(maze, Maze) and WantedRun(maze, spec, self.settings) in self.failed
        }

    def _record(self, name: str, maze: Maze, spec: str) -> Record:
        if reason := refusal(maze, spec):
            return self._unmade(name, maze, spec, f"{name}: {reason}")
        fewest, cheapest = (self.results[wanted] for wanted in self._yardsticks(maze))
        result = self.results[WantedRun(maze, spec, self.settings)]
        record = record_of(name, maze, notes_on(maze, [spec]), result)
        return judged(record, fewest.moves, cheapest.cost)

    def _unmade(self, name: str, maze: Maze | None, spec: str | None, reason: str) -> Record:
        self.problems.append(reason)
        record = record_of(name, maze, [], Result("", "error", reason))
        return judged(record | {"solver": spec}, None, None)

    def _yardsticks(self, maze: Maze) -> list[WantedRun]:
        unlimited = self.settings._replace(max_steps=None)
        return [WantedRun(maze, spec, unlimited) for spec in ("bfs", "astar")]


def refusal(maze: Maze, spec: str) -> str:
    try:
        notes_on(maze, [spec])
    except MazeError as error:
        return str(error)
    return ""


def make(wanted: WantedRun) -> tuple[Result, bool]:
    """The result of one run, and whether its solver failed at any time."""
    try:
        run, _ = make_run(wanted.spec, wanted.maze, wanted.settings)
    except SolverError as error:
        return Result(wanted.spec, "error", str(error)), True
    return replace(run.finish(), path=None), run.ending.failed
