"""The stats and the score, as mms 1.2.0 keeps them. Distances are in half steps."""

import struct
from dataclasses import dataclass, field

from mazerun.core.maze.model import UP, Cell, Maze, heading_to
from mazerun.core.maze.moves import quarter_turns

NO_SCORE = 2000
RESET_PENALTY = 15


@dataclass
class Effort:
    distance: float = 0
    turns: float = 0
    effective_distance: float = 0
    cells: list[Cell] = field(default_factory=list)

    @property
    def charge(self) -> float:
        return self.turns + self.effective_distance


class Stats:
    def __init__(self) -> None:
        self.total, self.current = Effort(), Effort()
        self.best: Effort | None = None
        self.best_score: float = NO_SCORE
        self.run_is_open = False
        self.penalty = 0

    def open_run(self, start: Cell) -> None:
        self.current = Effort(effective_distance=self.penalty, cells=[start])
        self.total.effective_distance += self.penalty
        self.penalty, self.run_is_open = 0, True

    def move(self, half_steps: int, entered: list[Cell]) -> None:
        for effort in self._growing():
            effort.distance += half_steps
            # A long straight is cheaper, as a real mouse gathers speed.
            effort.effective_distance += half_steps if half_steps <= 2 else half_steps / 2 + 1
            effort.cells += entered

    def turn(self) -> None:
        for effort in self._growing():
            effort.turns += 1

    def finish_run(self) -> None:
        self.run_is_open = False
        if self.best is None or self.current.charge < self.best.charge:
            self.best = self.current
        self.best_score = min(self.best_score, self.score)

    def stop_at(self, cell: Cell, maze: Maze) -> None:
        """Only the cell where it stops can end a run: not one that it passes through."""
        if cell in maze.goals:
            self.finish_run()
        elif cell == maze.start:
            self.run_is_open = False

    def reset(self) -> None:
        self.run_is_open, self.penalty = False, RESET_PENALTY

    @property
    def score(self) -> float:
        return as_printed(self.best.charge + 0.1 * self.total.charge) if self.best else NO_SCORE

    def by_name(self) -> dict[str, float]:
        """The ten stats under their protocol names, and the lowest that the score has been."""
        stats = {}
        efforts = (self.total, self.current, self.best or Effort(-1, -1, -1))
        for prefix, effort in zip(("total", "current-run", "best-run"), efforts):
            stats[f"{prefix}-distance"] = effort.distance
            stats[f"{prefix}-turns"] = effort.turns
            stats[f"{prefix}-effective-distance"] = effort.effective_distance
        return stats | {"score": self.score, "best-score": self.best_score}

    def _growing(self) -> list[Effort]:
        return [self.total, self.current] if self.run_is_open else [self.total]


class Scorer:
    """Charges a built-in mouse as mms would. It takes a straight in one go, unless it must stop."""

    def __init__(self, maze: Maze) -> None:
        self.maze, self.stats = maze, Stats()
        self._heading = UP  # as every mms mouse begins
        self._straight = [maze.start]  # from where it last stood still

    def move(self, cell: Cell, stops: bool) -> None:
        heading = heading_to(self._straight[-1], cell)
        if heading != self._heading:
            self._stop()
            for _ in range(quarter_turns(self._heading, heading)):
                self.stats.turn()
            self._heading = heading
        self._straight.append(cell)
        if stops:
            self._stop()

    def _stop(self) -> None:
        first, *entered = self._straight
        if entered:
            if first == self.maze.start:
                self.stats.open_run(first)
            self.stats.move(2 * len(entered), entered)
            self.stats.stop_at(entered[-1], self.maze)
            self._straight = entered[-1:]


def as_printed(value: float) -> float:
    """mms keeps 32-bit floats, and prints six digits of them."""
    [single] = struct.unpack("f", struct.pack("f", value))
    return float(f"{single:g}")
