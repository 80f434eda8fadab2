"""Find the steps of a guest that has no `yield`, but only where they are beyond doubt."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from mazerun.core.maze.model import Cell, Maze
from mazerun.guests.tracing.choosing import SURE, doubt, is_one_line
from mazerun.guests.tracing.fitting import Fit
from mazerun.guests.tracing.record import grid_of
from mazerun.guests.tracing.recorder import Hints, Recorder
from mazerun.guests.tracing.sites import Site
from mazerun.guests.tracing.steps import steps_of
from mazerun.guests.tracing.tracer import Tracer


class Enough(BaseException):
    """Ends a second run, whose only use was its steps."""


class StepFinder:
    """On the sample mazes it must find one and the same pop or recursion. Then it trusts that."""

    def __init__(self) -> None:
        self.fit: Fit | None = None
        self.is_in_doubt = self.is_busy = False
        self.has_branched = False  # or it may only be going along a finished path

    def may_tell(self, is_sample: bool) -> bool:
        return not self.is_in_doubt and (is_sample or self.has_branched)

    def steps(
        self, solve: Callable[..., Any], maze: Maze, most_steps: int, is_sample: bool
    ) -> list[tuple[Cell, Site]]:
        self.is_busy = True  # it is slow under the tracer, which is no fault of its own
        hints = Hints(grid=grid_of(maze, "maze"), max_steps=most_steps)
        if self.fit and not is_sample:
            hints = hints._replace(file=self.fit.track.site.file, line=self.fit.track.site.lines[0])
        recorder = recording(solve, maze, hints)
        fit = self._agreed(recorder, maze) if is_sample else self._as_before(recorder, maze)
        self.is_busy = False
        if not fit:
            return []
        return [
            (step["cell"], fit.track.site)
            for step in steps_of(fit, False)
            if "dead_end" not in step
        ]

    def _agreed(self, recorder: Recorder, maze: Maze) -> Fit | None:
        fit, others, partner, _ = recorder.choice()
        if (
            fit
            and not (others or partner)
            and is_sure(fit, maze)
            and how(fit) == how(self.fit or fit)
        ):
            self.fit = fit
            self.has_branched |= not is_one_line(fit)
        else:
            self.fit, self.is_in_doubt = None, True
        return self.fit

    def _as_before(self, recorder: Recorder, maze: Maze) -> Fit | None:
        if not (self.fit and len(recorder.tracks) == 1):
            return None
        [track], before = recorder.tracks, self.fit
        if not (track.is_pop_or_recursion and track.readings.get(before.reading)):
            return None
        fit = Fit(track, before.reading, grid_of(maze, "maze"), before.row_first, 0, frozenset([0]))
        return fit if fit.cells[0] == maze.start else None


def recording(solve: Callable[..., Any], maze: Maze, hints: Hints) -> Recorder:
    def give_up() -> None:
        raise Enough

    recorder = Recorder(hints, give_up)
    tracer = Tracer(recorder)
    tracer.start()
    with suppress(BaseException):  # the first run has already told how it fails
        solve(maze)
    tracer.stop()
    recorder.close()
    return recorder


def is_sure(fit: Fit, maze: Maze) -> bool:
    is_plain = doubt(fit) == SURE and fit.fault is None and not fit.origin
    is_plain &= fit.cells[0] == maze.start
    return is_plain and bool(fit.track.depths or (fit.track.takes and fit.queued))


def how(fit: Fit) -> tuple[Any, ...]:
    return fit.track.site.file, fit.track.site.lines, fit.reading, fit.row_first
