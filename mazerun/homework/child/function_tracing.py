"""Trace a function: for its frontier in play, and for its steps if it yields none."""

from collections.abc import Iterator

from mazerun.core.maze.model import Cell, Maze
from mazerun.homework.child.job import Job
from mazerun.homework.child.live_frontier import LiveFrontier
from mazerun.homework.child.protocol import Found, Steps
from mazerun.homework.child.recorder import Recorder
from mazerun.homework.child.tracer import Tracer
from mazerun.homework.infer.choosing import SURE, Choice, doubt, is_one_line
from mazerun.homework.infer.fitting import Fit, bound_fit
from mazerun.homework.infer.replay import StepMessage, batches, steps_of
from mazerun.homework.reading import Stopped
from mazerun.homework.record.tracks import Binding, Hints, grid_of


class FunctionTracing:
    def __init__(self, job: Job, maze: Maze) -> None:
        self.job, self.maze, self.grid = job, maze, grid_of(maze, "maze")
        order = job.order
        self.recorder = Recorder(
            Hints(grid=self.grid, max_steps=order.max_steps, binding=order.binding)
        )
        self.tracer = Tracer(self.recorder)
        self.recorder.at_limit = self._at_limit
        self._frontier = LiveFrontier(maze, job.locator, self.tracer)
        self._choice: Choice | None = None
        self.tracer.start()

    def at_yield(self, cell: Cell) -> list[StepMessage]:
        if self.job.program.purpose == "play":
            return list(self._frontier.at_yield(cell))
        self.tracer.stop()
        return []

    def visits(self) -> list[Cell]:
        fit = self._chosen().fit
        return fit.order if fit else []

    def finish(self, has_yielded: bool) -> Iterator[Found | Steps]:
        self.tracer.stop()
        fit = None if has_yielded else self._chosen().fit
        if not fit or fit.cells[0] != self.maze.start:
            return
        yield Found(self.maze, self._binding(fit), not is_one_line(fit))
        site, has_failed = fit.track.site, set(self.maze.goals).isdisjoint(fit.order)
        location = self.job.locator.at(site.file, site.lines[0])
        for batch in batches(steps_of(fit, unwinds=has_failed and fit.track.is_over)):
            yield Steps(batch, location, are_traced=True)

    def _at_limit(self) -> None:
        self.tracer.stop()
        if self.job.program.purpose == "check":
            remark = "it passed the step limit."
            self.job.stop(Stopped(self.job.location(), "limit", remark, "steps"))

    def _chosen(self) -> Choice:
        if self._choice is None:
            self.tracer.stop()
            self.recorder.close()
            binding, tracks = self.job.order.binding, self.recorder.tracks
            if not binding:
                self._choice = self.recorder.choice()
            elif len(tracks) == 1 and tracks[0].is_pop_or_recursion:
                self._choice = Choice(bound_fit(tracks[0], binding, self.grid, frozenset([0])), [])
            else:
                self._choice = Choice(None, [])
        return self._choice

    def _binding(self, fit: Fit) -> Binding | None:
        """One only for a pop or a recursion that is beyond doubt, and is the only search."""
        choice, track = self._chosen(), fit.track
        is_plain = doubt(fit) == SURE and fit.fault is None and not fit.origin
        is_certain = bool(track.depths or (track.takes and fit.queued))
        if choice.others or choice.partner or not (is_plain and is_certain):
            return None
        return Binding(track.site.key, fit.source, fit.row_first)
