"""The frontier of a guest that yields, as it is at each yield. Play shows it."""

import math
from collections.abc import Iterator

from mazerun.core.maze.model import Cell, Maze
from mazerun.homework.child.locator import Locator
from mazerun.homework.infer.search.frontier_rules import Places, TakingRule, cell_places, rule_of
from mazerun.homework.infer.search.replay import CallStack
from mazerun.homework.reading import StepMessage
from mazerun.homework.record.frontier_log import FrontierLog
from mazerun.homework.record.tracer import Tracer
from mazerun.homework.record.tracks import Track

MOST_TRACED_YIELDS = 30  # a guest that has taken from no container by then has none
LOOKS_TO_DECIDE = 60  # after that, what we took its frontier for is not questioned


class LiveFrontier:
    def __init__(self, maze: Maze, locator: Locator, tracer: Tracer) -> None:
        self.maze, self.locator, self.tracer = maze, locator, tracer
        self.yields = 0
        self._track: Track | None = None
        self._stack, self._callers = CallStack(), list[object]()  # a generator for each call
        self._near, self._previous = {maze.start}, maze.start
        self._shown: set[int] = set()
        self._view: tuple[Places, TakingRule] | None = None

    def at_yield(self, cell: Cell) -> Iterator[StepMessage]:
        self.yields += 1
        if not self._track and self.yields <= MOST_TRACED_YIELDS:
            tracks = self.tracer.recorder.tracks
            self._track = next((track for track in tracks if track.takes and track.site.loop), None)
        if self._track or self.yields == MOST_TRACED_YIELDS or self.locator.is_recursing:
            self.tracer.stop()
        if self.locator.is_recursing:
            yield from self._calls(cell)
        elif self._track and (log := self._track.frontier) and not log.is_spent:
            yield self._changes(cell, self._track, log)
        else:
            yield self._without_frontier(cell)
        self._previous = cell

    def _calls(self, cell: Cell) -> Iterator[StepMessage]:
        chain, callers = self.locator.chain, self._callers
        while callers:
            depth, _ = self._stack.calls[-1]
            if depth < len(chain) and chain[depth] is callers[-1]:
                break  # that call is still open
            callers.pop()
            yield from self._stack.back_to(depth)
        if callers and callers[-1] is chain[-1]:
            yield {"cell": cell, "frontier": "call stack"}
        else:
            callers.append(chain[-1])
            yield self._stack.call(cell, len(chain) - 1)

    def _without_frontier(self, cell: Cell) -> StepMessage:
        removed, self._shown = list(self._shown), set()
        return {"cell": cell, "removed": removed}

    def _changes(self, cell: Cell, track: Track, log: FrontierLog) -> StepMessage:
        log.look()
        old_view = self._view
        if len(log.changes) < LOOKS_TO_DECIDE:
            self._near |= {cell, *self.maze.neighbors(cell)}
            places = cell_places(log, self._near, taken=())
            self._view = (places, rule_of(log, places, track.site)) if places else None
        if not self._view:
            return self._without_frontier(cell)
        (x, y), rule = self._view
        waiting = set(log.waiting)
        kept = self._shown & waiting if self._view == old_view else set()
        added = []
        for arrival in sorted(waiting - kept):
            item = log.items[arrival]
            is_cell = math.isfinite(item[x] + item[y])  # a number that it lacks is endless
            if is_cell and self.maze.is_open(new_cell := (int(item[x]), int(item[y]))):
                added.append((arrival, new_cell, item[rule.place], rule.rank_of(item)))
        removed, self._shown = list(self._shown - kept), waiting
        return StepMessage(
            cell=cell, came_from=self._previous, frontier=rule.kind, removed=removed, added=added
        )
