"""A maze, its cells, and the four ways to leave one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

Cell = tuple[int, int]
Heading = tuple[int, int]

UP, DOWN, LEFT, RIGHT = HEADINGS = (0, -1), (0, 1), (-1, 0), (1, 0)
SIDE_BITS = {UP: 1, DOWN: 2, LEFT: 4, RIGHT: 8}

# To 32 binary places, so that sums of it are exact, and tie when they are equal on paper.
ROOT_2 = round(2**32.5) / 2**32

MAX_SIDE = 4096
MAX_CELLS = 16_000_000


class MazeError(ValueError):
    """A maze cannot be read, made or used as asked. The message says why, in one line."""


@dataclass(frozen=True)
class Maze:
    """Cells are (x, y): column, then row, from 0 at the top left.

    In a block maze some cells are walls. In a thin-wall maze walls stand between the cells.
    """

    width: int
    height: int
    start: Cell
    goals: tuple[Cell, ...]
    # A byte a cell, row by row: the cost of entering it (0 for a wall), and its open sides.
    costs: bytes = field(repr=False)
    sides: bytes = field(repr=False)
    thin: bool
    # How its file was read: the symbols taken for walls, and what was assumed.
    wall: str = field(default="", compare=False)
    notes: tuple[str, ...] = field(default=(), compare=False)
    row_col: bool = field(default=False, compare=False)  # whether people see the row first

    def neighbors(self, cell: Sequence[int]) -> list[Cell]:
        """The cells one move away, in the order up, down, left, right."""
        x, y = cell[0], cell[1]
        found = []
        if 0 <= x < self.width and 0 <= y < self.height:
            for dx, dy in OPEN_HEADINGS[self.sides[y * self.width + x]]:
                found.append((x + dx, y + dy))
        return found

    def cost(self, cell: Sequence[int]) -> int:
        """What it costs to enter the cell: 1, or its mud digit."""
        x, y = cell[0], cell[1]
        width = self.width
        if 0 <= x < width and 0 <= y < self.height and (cost := self.costs[y * width + x]):
            return cost
        what = "a wall" if self.contains(cell) else "off the maze"
        raise MazeError(f"{self.named((x, y))} has no cost: it is {what}")

    def is_open(self, cell: Sequence[int]) -> bool:
        """Whether the cell is in the maze and no wall."""
        return self.contains(cell) and self.costs[self.index(cell)] > 0

    def grid(
        self, wall: Any = 1, floor: Any = 0, start: Any = None, goal: Any = None
    ) -> list[list[Any]]:
        """A fresh list of rows, to index as [y][x]. Start and goals are floor unless given."""
        if self.thin:
            raise MazeError("a thin-wall maze has no grid of walls: use maze.neighbors(cell)")
        rows = [
            [floor if cost else wall for cost in self.costs[left : left + self.width]]
            for left in range(0, len(self.costs), self.width)
        ]
        for mark, cells in ((start, [self.start]), (goal, self.goals)):
            if mark is not None:
                for x, y in cells:
                    rows[y][x] = mark
        return rows

    def named(self, cell: Cell) -> str:
        """The cell as people read it."""
        return f"({cell[1]},{cell[0]})" if self.row_col else f"({cell[0]},{cell[1]})"

    def contains(self, cell: Sequence[int]) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def index(self, cell: Sequence[int]) -> int:
        """The cell's place in anything that is kept row by row."""
        return cell[1] * self.width + cell[0]

    def can_go(self, cell: Cell, heading: Heading) -> bool:
        return self.sides[cell[1] * self.width + cell[0]] & SIDE_BITS[heading] > 0


OPEN_HEADINGS = [
    tuple(heading for heading in HEADINGS if sides & SIDE_BITS[heading]) for sides in range(16)
]


def ahead(cell: Cell, heading: Heading) -> Cell:
    return cell[0] + heading[0], cell[1] + heading[1]


def heading_to(cell: Cell, neighbor: Cell) -> Heading:
    return neighbor[0] - cell[0], neighbor[1] - cell[1]


def turn_right(heading: Heading) -> Heading:
    return -heading[1], heading[0]


def turn_left(heading: Heading) -> Heading:
    return heading[1], -heading[0]


def turn_back(heading: Heading) -> Heading:
    return -heading[0], -heading[1]


Side = tuple[int, int]


def side(cell: Cell, heading: Heading) -> Side:
    """Names the place between two cells, and gives the same name from either of them."""
    return 2 * cell[0] + heading[0], 2 * cell[1] + heading[1]


def centre(width: int, height: int) -> tuple[Cell, ...]:
    """The 1, 2 or 4 middle cells, which are the goal in a micromouse contest."""
    columns, rows = (range((size - 1) // 2, size // 2 + 1) for size in (width, height))
    return tuple((x, y) for y in rows for x in columns)


def check_size(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE or width * height > MAX_CELLS:
        raise MazeError(
            f"too large: the limit is {MAX_SIDE:,} cells a side and {MAX_CELLS:,} cells in all"
        )
