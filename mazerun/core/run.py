"""One solver on one maze: count its steps, apply the limit, and sum it up in a Result."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import dataclass

from mazerun.core.maze import Cell, Maze
from mazerun.core.solvers.searchers import astar
from mazerun.core.solvers.table import Kind, Solver
from mazerun.core.steps import Drove, Ending, Outcome, OutOfSteps, Searched, Step
from mazerun.core.words import counted

GUEST_STEPS = 10_000
GUEST_STEPS_A_CELL = 20


@dataclass(frozen=True)
class Result:
    """How a run ended, and what it took. A figure that does not apply is None."""

    solver: str
    outcome: Outcome
    message: str
    steps: int = 0
    visited: int = 0
    walked: int | None = None
    peak_frontier: int | None = None
    moves: int | None = None
    cost: int | None = None
    path: list[Cell] | None = None
    mms: dict[str, float] | None = None


class Survey:
    """The truth to hold a run against: the cheapest path's cost, or None if there is no path."""

    def __init__(self, maze: Maze) -> None:
        self.best_cost: int | None = None
        self._goals = set(maze.goals)
        self._search = astar(maze)

    def finish(self) -> Iterator[None]:
        """Search in short stretches, so that a large maze does not hold up the keys."""
        for count, step in enumerate(self._search):
            if isinstance(step, Searched) and step.cell in self._goals:
                self.best_cost = step.taken.cost
                self._search.close()  # its path is not needed
            elif count % 200 == 0:
                yield None


class Run:
    """The tally that play, solve and compare share. It keeps no steps."""

    ending: Ending  # both are set once the steps have run out
    result: Result

    def __init__(
        self, maze: Maze, solver: Solver, max_steps: int | None = None, survey: Survey | None = None
    ) -> None:
        self.maze = maze
        self.solver = solver
        self.survey = survey or Survey(maze)
        self.visited = bytearray(maze.width * maze.height)
        if max_steps is None and solver.is_guest:
            max_steps = max(GUEST_STEPS, GUEST_STEPS_A_CELL * len(self.visited))
        self.max_steps = max_steps

    def finish(self, *watchers: Callable[[Step], None]) -> Result:
        """Run to the end, and show each step to the watchers."""
        with closing(self.steps()) as steps:
            for step in steps:
                for watch in watchers:
                    if step and (not isinstance(step, Drove) or step.counts):
                        watch(step)
        return self.result

    def steps(self) -> Generator[Step | None, None, None]:
        visited, width = self.visited, self.maze.width
        count, peak_frontier = 0, 1
        with closing(self.solver.run(self.maze)) as source:
            try:
                while True:
                    step = next(source)
                    if step is None or (isinstance(step, Drove) and not step.counts):
                        yield step
                        continue
                    if count == self.max_steps:
                        source.throw(
                            OutOfSteps(f"Stopped at the limit of {counted(count, 'step')}")
                        )
                    count += 1
                    x, y = step.cell
                    visited[y * width + x] = 1
                    if isinstance(step, Searched):
                        if step.waiting > peak_frontier:
                            peak_frontier = step.waiting
                    elif isinstance(step, Drove):
                        for cell in (self.maze.start, *step.entered):
                            visited[self.maze.index(cell)] = 1
                    yield step
            except StopIteration as stop:
                self.ending = stop.value
            except OutOfSteps as limit:
                self.ending = Ending("limit", remark=f"{limit} (--max-steps).")
        if self.ending.outcome in ("looping", "gave-up"):
            yield from self.survey.finish()
        self.result = self._sum_up(count, peak_frontier)

    def _sum_up(self, steps: int, peak_frontier: int) -> Result:
        ending, kind, path = self.ending, self.solver.kind, self.ending.path
        path_exists = self.survey.best_cost is not None
        if ending.outcome == "gave-up" and not path_exists:
            ending = ending._replace(outcome="unreachable")
        walked = max(steps - 1, 0) if kind in (Kind.WALKER, Kind.MICROMOUSE) else ending.walked
        moves = len(path) - 1 if path else None
        cost = sum(map(self.maze.cost, path[1:])) if path else None
        verdict = verdict_on(ending.outcome, path_exists, moves, cost, walked)
        return Result(
            solver=self.solver.name,
            outcome=ending.outcome,
            message=f"{verdict} {ending.remark}".strip(),
            steps=steps,
            visited=self.visited.count(1),
            walked=walked,
            peak_frontier=peak_frontier if kind is Kind.SEARCHER else None,
            moves=moves,
            cost=cost,
            path=path,
            mms=ending.mms,
        )


def verdict_on(
    outcome: Outcome, path_exists: bool, moves: int | None, cost: int | None, walked: int | None
) -> str:
    match outcome:
        case "solved" if moves is not None:
            walk = "" if walked is None else f" after walking {counted(walked, 'move')}"
            return f"Solved{walk}: the path has {counted(moves, 'move')} and costs {cost:,}."
        case "unreachable":
            return "There is no path from the start to a goal."
        case "looping" if path_exists:
            return "Going round in circles, though a path exists: try tremaux."
        case "looping":
            return "Back where it began, and there is no path for any solver to find."
        case "gave-up":
            return "Gave up, though a path exists."
    return ""  # the solver's own remark says it all
