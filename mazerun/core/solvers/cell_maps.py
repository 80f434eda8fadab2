"""What a solver remembers about a maze. Read these as dicts that take a byte an item.

A real dict of half a million cells holds up the keys whenever it grows or is freed.
"""

from collections.abc import Generator

from mazerun.core.maze import HEADINGS, Cell, Maze, Side

OFFSETS = dict(enumerate([(0, 0), *HEADINGS], 1))  # 0 is for a cell with no link
CODES = {offset: code for code, offset in OFFSETS.items()}


class Links:
    """Links a cell to one of its neighbors, or to itself."""

    def __init__(self, maze: Maze) -> None:
        self._width, self._codes = maze.width, bytearray(maze.width * maze.height)

    def __contains__(self, cell: Cell) -> bool:
        return self._codes[cell[1] * self._width + cell[0]] > 0

    def __setitem__(self, cell: Cell, neighbor: Cell) -> None:
        x, y = cell
        self._codes[y * self._width + x] = CODES[neighbor[0] - x, neighbor[1] - y]

    def follow(self, first: Cell, last: Cell) -> Generator[None, None, list[Cell]]:
        """The chain of cells from the first to the last. On a long one it pauses for the keys."""
        chain = [first]
        while chain[-1] != last:
            x, y = chain[-1]
            dx, dy = OFFSETS[self._codes[y * self._width + x]]
            chain.append((x + dx, y + dy))
            if len(chain) % 5000 == 0:
                yield None
        return chain


class Marks:
    """A small number for each passage, 0 at first."""

    def __init__(self, maze: Maze) -> None:
        self._width, self._counts = 2 * maze.width, bytearray(4 * maze.width * maze.height)

    def __getitem__(self, passage: Side) -> int:
        return self._counts[passage[1] * self._width + passage[0]]

    def __setitem__(self, passage: Side, count: int) -> None:
        self._counts[passage[1] * self._width + passage[0]] = count
