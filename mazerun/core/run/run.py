"""One solver on one maze: count its steps, apply the limit, and sum it up in a Result."""

from array import array
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from mazerun.core.maze.model import Cell, Maze
from mazerun.core.maze.moves import turns_in
from mazerun.core.solvers.best_first import astar
from mazerun.core.steps import VISITED, Ending, Outcome, OutOfSteps, Solver, Step, Steps
from mazerun.core.words import amount, counted

GUEST_STEPS = 10_000
GUEST_STEPS_A_CELL = 20
STEPS_AT_A_STRETCH = 200  # about a millisecond


def guest_step_limit(cells: int) -> int:
    return max(GUEST_STEPS, GUEST_STEPS_A_CELL * cells)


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
    cost: float | None = None
    path: list[Cell] | None = None
    mms: dict[str, float] | None = None
    turns: int | None = None
    score: float | None = None


class Cheapest:
    """The truth to hold a run against: the cheapest path's cost, or None if there is no path."""

    def __init__(self, maze: Maze) -> None:
        self.cost: float | None = None
        self._goals = maze.goal_set()
        self._search = self._search_in(maze)

    @staticmethod
    def _search_in(maze: Maze) -> Steps:
        return (yield from astar(maze))  # only when asked: with many goals it is slow to set up

    def seek(self) -> Iterator[None]:
        """Search in short stretches, so that a large maze does not hold up the keys."""
        for count, step in enumerate(self._search):
            if step and step.cell in self._goals:
                self.cost = step.removed[0].cost
                self._search.close()  # its path is not needed
            elif count % STEPS_AT_A_STRETCH == 0:
                yield None

    def equals(self, cost: float | None) -> bool:
        """Our own sum has a rounded √2 in it."""
        best = self.found()
        return best is not None and cost is not None and abs(cost - best) < 1e-10 * max(best, 1)

    def found(self) -> float | None:
        for _ in self.seek():
            pass
        return self.cost


class Run:
    """The tally that play, solve and compare share. It keeps no steps."""

    ending: Ending  # both are set once the steps have run out
    result: Result

    def __init__(
        self,
        maze: Maze,
        solver: Solver,
        max_steps: int | None = None,
        cheapest: Cheapest | None = None,
    ) -> None:
        self.maze, self.solver, self.cheapest = maze, solver, cheapest or Cheapest(maze)
        self.marks = bytearray(maze.width * maze.height)
        # For each cell, which visit it was: 1 for the first cell, and 0 if it has had none.
        self.order = array("I", [0]) * len(self.marks)
        self.count = self.visited = self.walked = self.peak = 0
        self.score: float | None = None
        if max_steps is None and solver.is_guest:
            max_steps = guest_step_limit(len(self.marks))
        self.max_steps = max_steps

    def finish(self, *watchers: Callable[[Step], None]) -> Result:
        """Run to the end, and show each step to the watchers."""
        with closing(self.steps(is_watched=bool(watchers))) as steps:
            for step in steps:
                if watchers and step and step.is_counted:
                    for watch in watchers:
                        watch(step)
        return self.result

    def steps(self, is_watched: bool = True) -> Generator[Step | None, None, None]:
        marks, width, most_cells = self.marks, self.maze.width, self.solver.most_cells
        if most_cells and len(marks) > most_cells:
            remark = f"{self.solver.name} takes mazes of up to {most_cells:,} cells."
            self.ending = Ending("limit", remark=remark)
            self.result = self._sum_up()
            return
        waiting = self.peak = 1 if self.solver.frontier else 0
        max_steps = -1 if self.max_steps is None else self.max_steps
        walks = not self.solver.frontier
        with closing(self.solver.run(self.maze)) as source:
            try:
                while True:
                    step = next(source)
                    if step is not None and step.is_counted:
                        if self.count == max_steps:
                            limit = f"Stopped at the limit of {counted(self.count, 'step')}"
                            source.throw(OutOfSteps(limit))
                        self.count += 1
                        if walks:
                            self._walk(step)
                        x, y = step.cell
                        if not marks[y * width + x]:
                            marks[y * width + x] = step.mark
                            self.visited += 1
                            self.order[y * width + x] = self.visited
                        if step.waiting is None:
                            waiting += len(step.added) - len(step.removed)
                        else:
                            waiting = step.waiting
                        if waiting > self.peak:
                            self.peak = waiting
                        if not is_watched and step.skip_notes and self.max_steps is None:
                            step.skip_notes()
                            self._hurry(source)
                    yield step
            except StopIteration as stop:
                self.ending = stop.value
            except OutOfSteps as limit:
                self.ending = Ending("limit", remark=f"{limit} (--max-steps).")
        if self.ending.outcome in ("looping", "gave-up") or self.solver.overestimates(self.maze):
            yield from self.cheapest.seek()
        self.result = self._sum_up()

    def _hurry(self, searcher: Steps) -> None:
        """Count the rest of a search that takes each cell once. It ends by StopIteration."""
        marks, order, width = self.marks, self.order, self.maze.width
        peak, visited = self.peak, self.visited
        advance: Callable[[], Any] = searcher.__next__
        try:
            while True:
                step = advance()
                x, y = step.cell
                index = y * width + x
                visited += 1
                marks[index], order[index] = VISITED, visited
                if step.waiting > peak:
                    peak = step.waiting
        finally:
            self.count += visited - self.visited
            self.visited, self.peak = visited, peak

    def _walk(self, step: Step) -> None:
        """An mms mouse may cross several cells in a step, and may leave the start in its first."""
        cells, self.score = step.entered, step.score
        if len(cells) > 1 or (cells and not self.walked):
            for index in map(self.maze.index, (self.maze.start, *cells)):
                if not self.marks[index]:
                    self.marks[index] = VISITED
                    self.visited += 1
                    self.order[index] = self.visited
        self.walked += len(cells)

    @property
    def is_cheapest(self) -> bool:
        """Whether no path is cheaper than the one that it found."""
        return self.solver.is_cheapest or self.cheapest.equals(self.result.cost)

    def _sum_up(self) -> Result:
        ending, path = self.ending, self.ending.path
        path_exists = self.cheapest.cost is not None
        # A guest that never looked at the maze has not found out anything about it.
        if ending.outcome == "gave-up" and not path_exists and not ending.failed:
            ending = ending._replace(outcome="unreachable")
        walked = self.walked if self.solver.walks else ending.walked
        moves = len(path) - 1 if path else None
        cost = self.maze.path_cost(path) if path else None
        verdict = verdict_on(ending.outcome, path_exists, moves, cost, walked)
        if path and self.solver.overestimates(self.maze):
            harm = (
                "but this path is the cheapest"
                if self.cheapest.equals(cost)
                else "so this path is not the cheapest"
            )
            verdict += f" Its estimate can be too high, {harm}."
        message = ending.remark if ending.grade else f"{verdict} {ending.remark}".strip()
        turns = turns_in(path) if path else None
        score = ending.mms["best-score"] if ending.mms else self.score
        figures = self.count, self.visited, walked, self.peak or None, moves, cost
        return Result(
            self.solver.name, ending.outcome, message, *figures, path, ending.mms, turns, score
        )


def verdict_on(
    outcome: Outcome, path_exists: bool, moves: int | None, cost: float | None, walked: int | None
) -> str:
    match outcome:
        case "solved" if moves is not None:
            walk = "" if walked is None else f" after walking {counted(walked, 'move')}"
            path = f"{counted(moves, 'move')} and costs {amount(cost or 0)}"
            return f"Solved{walk}: the path has {path}."
        case "unreachable":
            return "There is no path from the start to a goal."
        case "looping" if path_exists:
            return "Going round in circles, though a path exists: try tremaux."
        case "looping":
            return "Going round in circles, and there is no path for any solver to find."
        case "gave-up":
            return "Gave up, though a path exists." if path_exists else "Gave up."
    return ""  # the solver's own remark says it all
