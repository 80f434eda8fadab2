"""What play shows of a guest beyond its yields: its frontier, or the steps that it only took."""

from collections.abc import Iterator
from typing import Any

from mazerun.core.maze.model import Cell, Maze
from mazerun.guests.python.locator import Locator
from mazerun.guests.tracing.fitting import Fit
from mazerun.guests.tracing.frontier import TELLING_LOOKS, FrontierLog
from mazerun.guests.tracing.record import Track, grid_of
from mazerun.guests.tracing.recorder import Hints, Recorder
from mazerun.guests.tracing.steps import CallStack, Message, code_at, steps_of
from mazerun.guests.tracing.tracer import Tracer

MOST_TRACED_YIELDS = 30  # a guest that has taken from no container by then has none


class Onlooker:
    def __init__(self, maze: Maze, locator: Locator) -> None:
        self.maze, self.locator = maze, locator
        self.recorder = Recorder(Hints(grid=grid_of(maze, "maze")), lambda: self.tracer.stop())
        self.tracer: Tracer = Tracer(self.recorder)
        self.yields = 0
        self._track: Track | None = None
        self._stack, self._callers = CallStack(), list[object]()
        self._near, self._previous = {maze.start}, maze.start
        self._waiting: set[int] = set()
        self._view: Any = None  # where its items have their cell, and the rule by which they leave

    def at_yield(self, cell: Cell) -> Iterator[Message]:
        self.yields += 1
        if not self._track and self.yields <= MOST_TRACED_YIELDS:
            self._track = next((t for t in self.recorder.tracks if t.takes and t.site.loop), None)
        if self._track or self.yields == MOST_TRACED_YIELDS or self.locator.is_recursing:
            self.tracer.stop()
        if self.locator.is_recursing:
            yield from self._calls(cell)
        elif self._track and (log := self._track.frontier) and not log.is_spent:
            yield {"cell": cell, "from": self._previous, **self._changes(cell, self._track, log)}
        else:
            yield {"cell": cell, "left": [*self._waiting]}
            self._waiting.clear()
        self._previous = cell

    def _calls(self, cell: Cell) -> Iterator[Message]:
        chain, callers = self.locator.chain, self._callers
        while callers and not (
            len(chain) > (depth := self._stack.calls[-1][0]) and chain[depth] is callers[-1]
        ):
            callers.pop()
            yield from self._stack.back_to(depth)
        if callers and callers[-1] is chain[-1]:
            yield {"cell": cell, "frontier": "call stack"}
        else:
            callers.append(chain[-1])
            yield self._stack.call(cell, len(chain) - 1)

    def _changes(self, cell: Cell, track: Track, log: FrontierLog) -> Message:
        log.look(self.recorder.items(track))
        shown, view = set(self._waiting), self._view
        if len(log.changes) < TELLING_LOOKS // 5:
            self._near |= {cell, *self.maze.neighbors(cell)}
            places = log.cell_places(self._near)
            self._view = places and (places, log.rule(places, code_at(track.site)))
        self._waiting = set(log.waiting) if self._view else set()
        kept = shown & self._waiting if view == self._view else set()
        if not self._view:
            return {"left": [*shown]}
        (x, y), rule = self._view
        new = sorted(self._waiting - kept)
        added = [log.entry(arrival, rule, lambda item: (item[x], item[y])) for arrival in new]
        return {"frontier": rule[0], "left": [*shown - kept], "added": added}

    def recorded_fit(self) -> Fit | None:
        """The search of a guest that has yielded nothing."""
        self.tracer.stop()
        if self.yields:
            return None
        self.recorder.close()
        fit = self.recorder.choice().fit
        return fit if fit and fit.cells[0] == self.maze.start else None

    def recorded(self) -> Message:
        if not (fit := self.recorded_fit()):
            return {}
        site, unwinds = fit.track.site, set(self.maze.goals).isdisjoint(fit.order)
        at = self.locator.at(site.file, site.lines[0])
        return {"recorded": list(steps_of(fit, unwinds and bool(fit.track.results))), "at": at}
