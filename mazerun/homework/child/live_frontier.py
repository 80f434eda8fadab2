"""The frontier of a guest that yields, as it is at each yield. Play shows it."""

from collections.abc import Iterator
from typing import Any

from mazerun.core.maze.model import Cell, Maze
from mazerun.homework.child.locator import Locator
from mazerun.homework.child.tracer import Tracer
from mazerun.homework.infer.search.replay import CallStack, code_at
from mazerun.homework.reading import StepMessage
from mazerun.homework.record.frontier_log import FrontierLog
from mazerun.homework.record.tracks import Track

MOST_TRACED_YIELDS = 30  # a guest that has taken from no container by then has none
LOOKS_TO_DECIDE = 60  # after that, what we took its frontier for is not questioned


class LiveFrontier:
    def __init__(self, maze: Maze, locator: Locator, tracer: Tracer) -> None:
        self.maze, self.locator, self.tracer = maze, locator, tracer
        self.recorder = tracer.recorder
        self.yields = 0
        self._track: Track | None = None
        self._stack, self._callers = CallStack(), list[object]()
        self._near, self._previous = {maze.start}, maze.start
        self._waiting: set[int] = set()
        self._view: Any = None  # where its items have their cell, and the rule by which they leave

    def at_yield(self, cell: Cell) -> Iterator[StepMessage]:
        self.yields += 1
        if not self._track and self.yields <= MOST_TRACED_YIELDS:
            self._track = next((t for t in self.recorder.tracks if t.takes and t.site.loop), None)
        if self._track or self.yields == MOST_TRACED_YIELDS or self.locator.is_recursing:
            self.tracer.stop()
        if self.locator.is_recursing:
            yield from self._calls(cell)
        elif self._track and (log := self._track.frontier) and not log.is_spent:
            yield self._changes(cell, self._track, log)
        else:
            yield {"cell": cell, "removed": [*self._waiting]}
            self._waiting.clear()
        self._previous = cell

    def _calls(self, cell: Cell) -> Iterator[StepMessage]:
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

    def _changes(self, cell: Cell, track: Track, log: FrontierLog) -> StepMessage:
        log.look(self.recorder.items(track))
        shown, view = set(self._waiting), self._view
        if len(log.changes) < LOOKS_TO_DECIDE:
            self._near |= {cell, *self.maze.neighbors(cell)}
            places = log.cell_places(self._near)
            self._view = places and (places, log.rule(places, code_at(track.site)))
        self._waiting = set(log.waiting) if self._view else set()
        kept = shown & self._waiting if view == self._view else set()
        if not self._view:
            return {"cell": cell, "removed": [*shown]}
        (x, y), rule = self._view
        new = sorted(self._waiting - kept)
        added = [log.entry(arrival, rule, lambda item: (item[x], item[y])) for arrival in new]
        added = [(a, (int(b[0]), int(b[1])), c, d) for a, b, c, d in added if self.maze.is_open(b)]
        return {
            "cell": cell,
            "came_from": self._previous,
            "frontier": rule[0],
            "removed": [*shown - kept],
            "added": added,
        }
