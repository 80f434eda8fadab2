"""A run that can go forward and back. It asks the solver for a step only when one is needed."""

import math
from collections import deque
from collections.abc import Generator

from mazerun.core.maze.model import heading_to
from mazerun.core.run.run import Result, Run
from mazerun.core.run.scene import Frame, Overwritten, Scene
from mazerun.core.steps import PATH, Drawing, Step

HISTORY_FRAMES = 50_000
HISTORY_CHANGES = 500_000  # a micromouse may change every cell in a single step


class Timeline:
    """The solver's steps, then the closing walk along its path, then the result."""

    def __init__(self, run: Run, counts_moves: bool = False) -> None:
        """A frame takes one tick of the clock. With `counts_moves`, it takes one for each move."""
        self.run, self.counts_moves = run, counts_moves
        self.scene = Scene(run.maze, run.order)
        self.position = 0  # ticks so far
        self.earliest = 0  # the position that rewinding stops at
        self._past: deque[tuple[Frame, Overwritten]] = deque()  # what each frame replaced
        self._changes_kept = 0
        self._undone: list[Frame] = []
        self._steps = self._all_steps()
        self._last_step = self.scene.now.step
        self._solver_frames = self._length = math.inf  # until they are known

    @property
    def finished(self) -> bool:
        return self.position == self._length

    @property
    def closing_move(self) -> int | None:
        """How far the closing walk has come, once the solver has stopped."""
        move = self.position - self._solver_frames - 1
        return int(move) if move >= 0 else None

    @property
    def result(self) -> Result | None:
        """The result, from the moment that the solver stopped. Rewinding hides it again."""
        return None if self.closing_move is None else self.run.result

    @property
    def culprit(self) -> Step | None:
        return self.run.ending.culprit if self.finished else None

    @property
    def step(self) -> Step:
        """The solver's latest, which the panel still shows during the closing walk."""
        return self._last_step if self.result else self.scene.now.step

    @property
    def steps_taken(self) -> int:
        """By the solver, on the clock of a race."""
        return self.scene.now.walked if self.counts_moves else self.scene.now.steps

    def coming(self) -> Step | None:
        """The next step, if it is ready, without showing it."""
        if not self._undone and (step := next(self._steps, None)):
            self._undone.append(Frame(step, self.run.count, self.run.visited, self.run.walked))
        return self._undone[-1].step if self._undone else None

    def go_to(self, position: int) -> None:
        """Stops short at either end, and where the solver has no step ready: then ask again."""
        scene, run, past = self.scene, self.run, self._past
        while self.position < position:
            if self._undone:
                frame = self._undone.pop()
            elif step := next(self._steps, None):
                frame = Frame(step, run.count, run.visited, run.walked)
            else:
                return
            before, overwritten = scene.now, scene.apply(frame)
            past.append((before, overwritten))
            self.position += self._ticks(frame) if self.counts_moves else 1
            self._changes_kept += len(overwritten)
            while len(past) > HISTORY_FRAMES or self._changes_kept > HISTORY_CHANGES:
                self._changes_kept -= len(past.popleft()[1])
                oldest = past[0][0] if past else frame
                self.earliest += self._ticks(oldest) if self.counts_moves else 1
        while past and self.position - self._ticks(scene.now) >= position:
            self.position -= self._ticks(scene.now)
            self._undone.append(scene.now)
            self._changes_kept -= len(past[-1][1])
            scene.undo(*past.pop())

    def _ticks(self, frame: Frame) -> int:
        """Where moves are counted, a turn is free, and a dash over five cells takes five."""
        return len(frame.step.entered) if self.counts_moves and frame.step.is_counted else 1

    def close(self) -> None:
        """Stop the solver, and with it any process that it runs in."""
        self._steps.close()

    def forget(self, frames: int) -> bool:
        """Free some of a closed Timeline's history. Returns whether any is left."""
        del self._undone[-frames:]
        for _ in range(min(frames, len(self._past))):
            self._past.pop()
        return bool(self._past or self._undone)

    def _all_steps(self) -> Generator[Step | None, None, None]:
        yield from self.run.steps()
        self._solver_frames, self._last_step = self.position, self.scene.now.step
        path = self.run.result.path or []
        if path and not self.run.solver.is_cheapest:
            yield from self.run.cheapest.seek()
        path = path or [
            cell for cell in self.run.ending.broken_path if self.run.maze.contains(cell)
        ]
        self.scene.path = path
        for move, cell in enumerate(path):
            self.scene.path_places[cell] = move
            is_a_move = move and math.dist(path[move - 1], cell) < 2
            heading = heading_to(path[move - 1], cell) if is_a_move else None
            yield Step(cell, heading=heading, drawing=Drawing(marks={cell: PATH}), is_counted=False)
        self._length = self.position + 1
        yield Step(self.scene.mouse, heading=self.scene.heading, is_counted=False)
