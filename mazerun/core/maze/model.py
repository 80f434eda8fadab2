"""A maze, its cells, and the ways to leave one."""

import math
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

Cell = tuple[int, int]
Heading = tuple[int, int]

UP, DOWN, LEFT, RIGHT = HEADINGS = (0, -1), (0, 1), (-1, 0), (1, 0)
SIDE_BITS = {UP: 1, DOWN: 2, LEFT: 4, RIGHT: 8}
DIAGONAL_BITS = {(1, -1): 16, (1, 1): 32, (-1, 1): 64, (-1, -1): 128}  # clockwise from up-right

MAX_SIDE = 4096
MAX_CELLS = 16_000_000


def exact(number: float) -> float:
    """To 32 binary places. Sums of such numbers are exact, so they tie when they do on paper."""
    return round(number * 2**32) / 2**32


ROOT_2 = exact(math.sqrt(2))
MoveTable = tuple[tuple[Heading, ...], ...]


def move_table(order: Sequence[Heading]) -> MoveTable:
    """For each byte of open sides, the headings that it allows, in this order."""
    bits = SIDE_BITS | DIAGONAL_BITS
    return tuple(tuple(way for way in order if sides & bits[way]) for sides in range(256))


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
    goals: Sequence[Cell]  # a tuple, unless there are too many for that
    # A byte a cell, row by row: the cost of entering it (0 for a wall), and its open sides.
    costs: bytes = field(repr=False)
    sides: bytes = field(repr=False)
    thin: bool
    # How its file was read: the symbols taken for walls, and what was assumed.
    wall: str = field(default="", compare=False)
    notes: tuple[str, ...] = field(default=(), compare=False)
    moves: MoveTable = field(
        default=move_table([*HEADINGS, *DIAGONAL_BITS]), repr=False, hash=False
    )
    diagonal: bool = False
    row_col: bool = field(default=False, compare=False)  # whether people see the row first

    def __getstate__(self) -> dict[str, Any]:
        """For pickle. The usual table of moves is larger than a small maze, so it is left out."""
        return {name: value for name, value in vars(self).items() if value is not Maze.moves}

    def neighbors(self, cell: Sequence[int]) -> list[Cell]:
        """The cells one move away, by default in the order up, down, left, right."""
        x, y = cell[0], cell[1]
        found = []
        if 0 <= x < self.width and 0 <= y < self.height:
            for dx, dy in self.moves[self.sides[y * self.width + x]]:
                found.append((x + dx, y + dy))
        return found

    def cost(self, cell: Sequence[int], came_from: Sequence[int] | None = None) -> float:
        """What it costs to enter the cell: 1, or its mud digit. Diagonally, √2 times that."""
        x, y = cell[0], cell[1]
        width = self.width
        if 0 <= x < width and 0 <= y < self.height and (cost := self.costs[y * width + x]):
            is_diagonal = came_from is not None and came_from[0] != x and came_from[1] != y
            return cost * math.sqrt(2) if is_diagonal and self.diagonal else cost
        what = "a wall" if self.contains(cell) else "off the maze"
        raise MazeError(f"{self.named((x, y))} has no cost: it is {what}")

    def move_cost(self, cell: Cell, neighbor: Cell) -> float:
        """For a search, whose sums must be exact."""
        x, y = neighbor
        if self.diagonal and x != cell[0] and y != cell[1]:
            return self.costs[y * self.width + x] * ROOT_2
        return self.costs[y * self.width + x]

    def path_cost(self, path: Sequence[Cell]) -> float:
        straight = diagonal = 0
        for (a, b), (x, y) in pairwise(path):
            if a == x or b == y:
                straight += self.costs[y * self.width + x]
            else:
                diagonal += self.costs[y * self.width + x]
        return straight + diagonal * math.sqrt(2) if diagonal else straight

    def has_mud(self) -> bool:
        return bool(self.costs.translate(None, delete=b"\0\1"))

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

    def goal_set(self) -> Container[Cell]:
        """The goals, in a form for which `in` is quick."""
        return frozenset(self.goals) if isinstance(self.goals, tuple) else self.goals

    def named(self, cell: Cell) -> str:
        return named(cell, self.row_col)

    def contains(self, cell: Sequence[int]) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def index(self, cell: Sequence[int]) -> int:
        """The cell's place in anything that is kept row by row."""
        return cell[1] * self.width + cell[0]

    def can_go(self, cell: Cell, heading: Heading) -> bool:
        return self.sides[cell[1] * self.width + cell[0]] & SIDE_BITS[heading] > 0


def named(cell: Cell, row_col: bool) -> str:
    """A cell as people read it."""
    return f"({cell[1]},{cell[0]})" if row_col else f"({cell[0]},{cell[1]})"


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
