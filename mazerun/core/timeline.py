"""A run that can go forward and back. It asks the solver for a step only when one is needed."""

from collections import deque
from collections.abc import Generator
from itertools import pairwise

from mazerun.core.maze import heading_to
from mazerun.core.run import Result, Run
from mazerun.core.scene import Ended, Frame, Moment, Overwritten, Scene, Traced

HISTORY_FRAMES = 50_000
HISTORY_CHANGES = 500_000  # a micromouse may change every cell in a single step


class Timeline:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.scene = Scene(run.maze)
        self.position = 0  # frames shown so far
        self._past: deque[tuple[Frame, Moment, Overwritten]] = deque()
        self._changes_kept = 0
        self._undone: list[Frame] = []
        self._frames = frames(run)

    @property
    def finished(self) -> bool:
        return isinstance(self.scene.now.frame, Ended)

    @property
    def result(self) -> Result | None:
        """The result, from the moment that the solver stopped. Rewinding hides it again."""
        return self.run.result if isinstance(self.scene.now.frame, Traced | Ended) else None

    @property
    def earliest(self) -> int:
        """The position that rewinding stops at."""
        return self.position - len(self._past)

    def forward(self) -> None:
        """Show the next frame, if it is ready. If not, the position stays: ask again."""
        frame = self._undone.pop() if self._undone else next(self._frames, None)
        if frame is None:
            return
        before = self.scene.now
        overwritten = self.scene.apply(frame)
        self.position += 1
        self._past.append((frame, before, overwritten))
        self._changes_kept += len(overwritten)
        while len(self._past) > HISTORY_FRAMES or self._changes_kept > HISTORY_CHANGES:
            self._changes_kept -= len(self._past.popleft()[2])

    def back(self) -> None:
        frame, before, overwritten = self._past.pop()
        self.scene.undo(before, overwritten)
        self.position -= 1
        self._changes_kept -= len(overwritten)
        self._undone.append(frame)

    def close(self) -> None:
        """Stop the solver, and with it any process that it runs in."""
        self._frames.close()

    def forget(self, frames: int) -> bool:
        """Free some of a closed Timeline's history. Returns whether any is left."""
        del self._undone[-frames:]
        for _ in range(min(frames, len(self._past))):
            self._past.pop()
        return bool(self._past or self._undone)


def frames(run: Run) -> Generator[Frame | None, None, None]:
    """The solver's steps, then the walk along its path, then the result."""
    yield from run.steps()
    if path := run.result.path:
        yield from run.survey.finish()
        yield Traced(path[0], None, 0)
        for move, (previous, cell) in enumerate(pairwise(path), 1):
            yield Traced(cell, heading_to(previous, cell), move)
    yield Ended(run.result, run.ending.culprit)
