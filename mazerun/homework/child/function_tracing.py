"""Trace a function: for its frontier in play, and for its steps if it yields none."""

from functools import cached_property

from mazerun.core.maze.model import Cell, Maze
from mazerun.core.run.run import guest_step_limit
from mazerun.homework.child.job import Job
from mazerun.homework.child.live_frontier import LiveFrontier
from mazerun.homework.child.protocol import Report
from mazerun.homework.child.tracing import Tracing
from mazerun.homework.infer.binding import sure_binding
from mazerun.homework.infer.search.choosing import Choice
from mazerun.homework.infer.search.fitting import bound_fit
from mazerun.homework.infer.search.replay import packed, steps_of
from mazerun.homework.reading import Failure, Reading, StepMessage
from mazerun.homework.record.grids import grid_of
from mazerun.homework.record.tracks import Hints


class FunctionTracing(Tracing):
    def __init__(self, job: Job, maze: Maze) -> None:
        self.job, self.maze, self.grid = job, maze, grid_of(maze, "maze")
        hints = Hints(grid=self.grid, max_steps=job.order.max_steps, binding=job.order.binding)
        super().__init__(hints, self._at_limit)
        self._frontier = LiveFrontier(maze, job.locator, self.tracer)
        self.tracer.line_count = job.line_count
        self.tracer.start()

    def at_yield(self, cell: Cell) -> list[StepMessage]:
        if self.job.program.purpose == "play":
            return list(self._frontier.at_yield(cell))
        self.tracer.stop()
        return []

    def visits(self) -> list[Cell]:
        return self._choice.fit.order if self._choice else []

    def report_on(self, reading: Reading) -> Report:
        """The reading with the steps that we traced, if we found its search."""
        self.raise_any_error()
        if not self._choice or self._choice.fit.cells[0] != self.maze.start:
            return Report(reading)
        fit = self._choice.fit
        site, has_failed = fit.track.site, set(self.maze.goals).isdisjoint(fit.order)
        steps = steps_of(fit, unwinds=has_failed and fit.track.is_over)
        replay = packed(steps, self.job.order.max_steps or guest_step_limit(len(self.maze.costs)))
        locations = [site.location]
        reading = reading._replace(traced=replay.cells, locations=locations, replay=replay.batches)
        return Report(reading, sure_binding(self._choice), has_branched=not fit.is_one_line)

    def _at_limit(self) -> None:
        self.tracer.stop()
        if self.job.program.purpose == "check":
            self.job.stop(Failure("steps", "it passed the step limit.", self.job.location()))

    @cached_property
    def _choice(self) -> Choice | None:
        self.finish()
        binding, tracks = self.job.order.binding, self.recorder.tracks
        if not binding:
            return self.choice()
        if len(tracks) != 1 or not tracks[0].is_pop_or_recursion:
            return None
        fit = bound_fit(tracks[0], binding, self.grid, walls=frozenset([0]))
        return Choice(fit) if fit else None
