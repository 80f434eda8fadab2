"""Trace a function: for its frontier in play, and for its steps if it yields none."""

from functools import cached_property

from mazerun.core.maze.model import Cell, Maze
from mazerun.core.run.run import guest_step_limit
from mazerun.homework.child.job import Job
from mazerun.homework.child.live_frontier import LiveFrontier
from mazerun.homework.child.protocol import Report
from mazerun.homework.child.tracing import Tracing
from mazerun.homework.infer.search.choosing import Choice, Doubt, doubt_of
from mazerun.homework.infer.search.fit import Fit
from mazerun.homework.infer.search.fitting import bound_fit
from mazerun.homework.infer.search.replay import packed, steps_of
from mazerun.homework.reading import Failure, Reading, StepMessage
from mazerun.homework.record.grids import grid_of
from mazerun.homework.record.tracks import Binding, Hints
from mazerun.homework.source.locations import location_at


class FunctionTracing(Tracing):
    def __init__(self, job: Job, maze: Maze) -> None:
        self.job, self.maze, self.grid = job, maze, grid_of(maze, "maze")
        hints = Hints(grid=self.grid, max_steps=job.order.max_steps, binding=job.order.binding)
        super().__init__(hints, self._at_limit)
        self._frontier = LiveFrontier(maze, job.locator, self.tracer)
        self.tracer.start()

    def at_yield(self, cell: Cell) -> list[StepMessage]:
        if self.job.program.purpose == "play":
            return list(self._frontier.at_yield(cell))
        self.tracer.stop()
        return []

    def visits(self) -> list[Cell]:
        return self._choice.fit.order if self._choice.fit else []

    def report_on(self, reading: Reading) -> Report:
        """The reading with the steps that we traced, if we found its search."""
        fit = self._choice.fit
        if not fit or fit.cells[0] != self.maze.start:
            return Report(reading)
        site, has_failed = fit.track.site, set(self.maze.goals).isdisjoint(fit.order)
        steps = steps_of(fit, unwinds=has_failed and fit.track.is_over)
        replay = packed(steps, self.job.order.max_steps or guest_step_limit(len(self.maze.costs)))
        locations = [location_at(site.file, site.lines[0])]
        reading = reading._replace(traced=replay.cells, locations=locations, replay=replay.batches)
        return Report(reading, self._binding(fit), has_branched=not fit.is_one_line)

    def _at_limit(self) -> None:
        self.tracer.stop()
        if self.job.program.purpose == "check":
            self.job.stop(Failure("steps", "it passed the step limit.", self.job.location()))

    @cached_property
    def _choice(self) -> Choice:
        self.finish()
        binding, tracks = self.job.order.binding, self.recorder.tracks
        if not binding:
            return self.choice()
        if len(tracks) == 1 and tracks[0].is_pop_or_recursion:
            return Choice(bound_fit(tracks[0], binding, self.grid, frozenset([0])))
        return Choice(None)

    def _binding(self, fit: Fit) -> Binding | None:
        """One only for a pop or a recursion that is beyond doubt, and is the only search."""
        track, is_alone = fit.track, not (self._choice.others or self._choice.partner)
        is_plain = doubt_of(fit) == Doubt.SURE and fit.fault is None and not fit.origin
        shows_its_moves = bool(track.depths or (track.takes and fit.queued))
        if is_alone and is_plain and shows_its_moves:
            return Binding(track.site.key, fit.source, fit.row_first)
        return None
