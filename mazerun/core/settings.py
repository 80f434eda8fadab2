"""What the flags say, as one value."""

from dataclasses import replace
from typing import NamedTuple

from mazerun.core.maze.model import Maze
from mazerun.core.maze.moves import with_moves


class Settings(NamedTuple):
    start: str | None = None
    goal: tuple[str, ...] = ()
    wall: str | None = None
    max_steps: int | None = None
    timeout: float = 10.0
    order: str | None = None
    diagonal: bool = False
    row_col: bool = False
    is_seeded: bool = False  # no flag: `check --play` must show the very run that was judged

    def with_conventions(self, maze: Maze) -> Maze:
        return with_moves(replace(maze, row_col=self.row_col), self.order, self.diagonal)

    def as_flags(self) -> list[str]:
        """Those that make another command read a maze in the same way."""
        given = [("--start", self.start), ("--wall", self.wall), ("--order", self.order)]
        given += [("--goal", goal) for goal in self.goal]
        flags = [word for flag, value in given if value for word in (flag, value)]
        return [*flags, "--row-col"] if self.row_col else flags
