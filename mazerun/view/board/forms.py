"""The size of a cell on the screen, and the cells that are in view."""

from typing import NamedTuple

from mazerun.core.maze.model import Maze


class Form(NamedTuple):
    """The characters that a cell takes, with its share of any thin walls."""

    across: int
    down: int

    def size(self, maze: Maze) -> tuple[int, int]:
        return maze.width * self.across + maze.thin, maze.height * self.down + maze.thin

    def inside(self, maze: Maze) -> tuple[int, int]:
        """The columns and the lines that are left for the cell itself."""
        return self.across - maze.thin, max(self.down - maze.thin, 1)


class Window(NamedTuple):
    """The cells that are in view."""

    columns: range
    rows: range


def whole_of(maze: Maze) -> Window:
    return Window(range(maze.width), range(maze.height))
