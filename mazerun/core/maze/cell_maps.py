"""What a solver remembers about a maze. Read these as dicts that take a byte an item.

A real dict of half a million cells holds up the keys whenever it grows or is freed.
"""

from mazerun.core.maze.model import Cell, Maze, Side


class CellSet:
    """A set of cells."""

    def __init__(self, maze: Maze) -> None:
        self._rows = [bytearray(maze.width) for _ in range(maze.height)]

    def __contains__(self, cell: Cell) -> bool:
        x, y = cell
        return self._rows[y][x] != 0

    def add(self, cell: Cell) -> None:
        x, y = cell
        self._rows[y][x] = 1


class CellDict(CellSet):
    """From a cell to one of its neighbors, or to itself: a place in a 3x3 block, from 1 to 9."""

    def __getitem__(self, cell: Cell) -> Cell:
        x, y = cell
        row, column = divmod(self._rows[y][x] - 1, 3)
        return x + column - 1, y + row - 1

    def __setitem__(self, cell: Cell, neighbor: Cell) -> None:
        (x, y), (a, b) = cell, neighbor
        self._rows[y][x] = 3 * (b - y) + a - x + 5


class PassageCounter:
    """From a passage to a small number, 0 at first."""

    def __init__(self, maze: Maze) -> None:
        self._width, self._counts = 2 * maze.width, bytearray(4 * maze.width * maze.height)

    def __getitem__(self, passage: Side) -> int:
        return self._counts[passage[1] * self._width + passage[0]]

    def __setitem__(self, passage: Side, count: int) -> None:
        self._counts[passage[1] * self._width + passage[0]] = count
