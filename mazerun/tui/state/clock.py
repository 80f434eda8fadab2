"""The one clock that all panes share: it moves their Timelines, and never for long at a time."""

import math
import time

from mazerun.core.run.timeline import Timeline

DELAYS = (2, 1, 0.5, 0.2, 0.1, 0.05, 0.02, 0.01, 0.005, 0.001, 0)
BUDGET = 0.008  # seconds of stepping between two looks at the keys
LONGEST_TICK = 0.25  # a longer gap was Ctrl-Z, and is not caught up on


class Clock:
    def __init__(self, delay: float, paused: bool, at: int | None = None) -> None:
        self.delay, self.paused = delay, paused or at is not None
        self._at = at or 0  # the step to begin at
        self.timelines: list[Timeline] = []
        self.restart([])

    def restart(self, timelines: list[Timeline]) -> None:
        if self.timelines:
            self._at = 0  # only the first run begins there
        self.timelines = timelines
        # Frames between two looks at the time. Those of a guest or a micromouse can be slow.
        solvers = [timeline.run.solver for timeline in timelines]
        self._stride = 1 if any(s.is_guest or s.is_micromouse for s in solvers) else 256
        self.position = 0  # the frame that every unfinished Timeline has reached
        self.target: float = 0  # the frame to get to, as fast as can be
        self._owed = 0.0  # the part of a step that has fallen due
        self._ticked = time.monotonic()

    @property
    def finished(self) -> bool:
        return all(timeline.finished for timeline in self.timelines)

    @property
    def seeks_end(self) -> bool:
        return self.target == math.inf

    @property
    def earliest(self) -> int:
        return max(timeline.earliest for timeline in self.timelines)

    @property
    def level(self) -> int:
        """Its speed among the DELAYS, from 1."""
        return max(sum(delay >= self.delay for delay in DELAYS), 1)

    def faster(self) -> None:
        self.delay = next((delay for delay in DELAYS if delay < self.delay), 0)

    def slower(self) -> None:
        self.delay = next((delay for delay in DELAYS[::-1] if delay > self.delay), self.delay)
        if not self.seeks_end and not self.paused:
            self.target = min(self.target, self.position + 1)

    def toggle_pause(self) -> None:
        self.paused, self._at = self.seeks_end or not self.paused, 0
        self.target = self.position

    def step(self, frames: int) -> None:
        """Pause, and go forward or back. Presses add up while a guest is thinking."""
        if not self.paused or self.seeks_end or frames < 0:
            self.target = min(self.target, self.position)
        self.paused = True
        self.target = max(self.target + frames, self.earliest)

    def go_to_end(self) -> None:
        self.target = math.inf

    def jump(self, frames: int) -> None:
        """Go forward or back at once, and stay there."""
        self._go_to(self.position + frames)
        self.target = self.position = max(self.position, self.earliest)

    def tick(self) -> bool:
        """Do the steps that are due, within the budget. Returns whether there were any."""
        now = time.monotonic()
        if self._at and self.position == self.target:
            # Some frames are not steps, so it may take several goes to get there.
            short = self._at - max(timeline.steps_taken for timeline in self.timelines)
            is_over = all(timeline.result for timeline in self.timelines)
            self.target = math.inf if is_over else self.target + short
            if short <= 0 or is_over:
                self._at = 0
        elapsed, self._ticked = min(now - self._ticked, LONGEST_TICK), now
        if not self.paused and not self.finished and self.position <= self.target < math.inf:
            self._owed += elapsed / self.delay if self.delay > 1e-6 else 10_000
            due, self._owed = divmod(self._owed, 1)
            # A solver that cannot keep up runs into no debt.
            most_due = LONGEST_TICK / max(self.delay, 1e-5)
            self.target = min(self.target + due, self.position + math.ceil(most_due))
        if self.position == self.target:
            return False
        while self.position != self.target and time.monotonic() < now + BUDGET:
            way = self.target - self.position
            self._go_to(self.position + int(max(-self._stride, min(way, self._stride))))
        return True

    def seconds_to_spare(self) -> float:
        if self.position != self.target or self._at:
            return 0
        return math.inf if self.paused or self.finished else (1 - self._owed) * self.delay

    def _go_to(self, position: int) -> None:
        for timeline in self.timelines:
            timeline.go_to(position)
        if self.finished:
            self.position = min(position, max(timeline.position for timeline in self.timelines))
            self.target = min(self.target, self.position)
        else:
            running = (timeline.position for timeline in self.timelines if not timeline.finished)
            self.position = min(position, *running)
