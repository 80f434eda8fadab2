"""Make mazes. Each algorithm joins a grid of rooms into a tree, so there is always a path.

Rooms are numbered row by row. In a thin-wall maze a room is a cell; in a block maze the walls
between the rooms are cells too.
"""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import TypeVar

from mazerun.core.maze.model import Maze, MazeError, centre, check_size
from mazerun.core.maze.sides import block_sides, thin_sides

T = TypeVar("T")
Passage = tuple[int, int]


class Rooms:
    """The grid, and the dice."""

    def __init__(self, columns: int, rows: int, seed: int) -> None:
        self.columns, self.count = columns, columns * rows
        # random() is the one method whose sequence Python promises never to change.
        self.random = Random(seed).random

    def beside(self, room: int) -> list[int]:
        x = room % self.columns
        rooms = [r for r in (room - self.columns, room + self.columns) if 0 <= r < self.count]
        if x > 0:
            rooms.append(room - 1)
        if x < self.columns - 1:
            rooms.append(room + 1)
        return rooms

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.random() * len(options))]

    def draw(self, options: list[T]) -> T:
        """Pick one and take it out of the list."""
        index = self.pick(range(len(options)))
        options[index], options[-1] = options[-1], options[index]
        return options.pop()

    def sample(self, options: list[T], fraction: float) -> list[T]:
        return [self.draw(options) for _ in range(round(fraction * len(options)))]


def backtracker(rooms: Rooms) -> Iterator[Passage]:
    """Dig on from the newest room, and back up when stuck: long, winding corridors."""
    joined, stack = bytearray(rooms.count), [rooms.pick(range(rooms.count))]
    while stack:
        joined[stack[-1]] = True
        if fresh := [room for room in rooms.beside(stack[-1]) if not joined[room]]:
            stack.append(rooms.pick(fresh))
            yield stack[-2], stack[-1]
        else:
            stack.pop()


def prim(rooms: Rooms) -> Iterator[Passage]:
    """Dig from anywhere on the edge of what is dug: many short dead ends."""
    joined, first = bytearray(rooms.count), rooms.pick(range(rooms.count))
    joined[first] = True
    walls = [(first, room) for room in rooms.beside(first)]
    while walls:
        old, new = rooms.draw(walls)
        if not joined[new]:
            joined[new] = True
            walls += [(new, room) for room in rooms.beside(new) if not joined[room]]
            yield old, new


def wilson(rooms: Rooms) -> Iterator[Passage]:
    """Wander until the maze is met, and dig that walk less its loops: no maze is likelier."""
    joined = bytearray(rooms.count)
    joined[rooms.pick(range(rooms.count))] = True
    for first in range(rooms.count):
        last_exit, room = {}, first
        while not joined[room]:
            last_exit[room] = rooms.pick(rooms.beside(room))
            room = last_exit[room]
        room = first
        while not joined[room]:
            joined[room] = True
            yield room, last_exit[room]
            room = last_exit[room]


ALGORITHMS: dict[str, Callable[[Rooms], Iterator[Passage]]] = {
    "backtracker": backtracker,
    "prim": prim,
    "wilson": wilson,
}


def generate(
    width: int,
    height: int,
    seed: int,
    algorithm: str = "backtracker",
    loops: float = 0,
    mud: float = 0,
    thin: bool = False,
) -> Maze:
    """`loops` of the remaining inner walls are removed, and `mud` of the floor is muddied.

    A block maze's width and height must be odd.
    """
    check_size(width, height)
    columns, rows = (width, height) if thin else ((width - 1) // 2, (height - 1) // 2)
    if min(columns, rows) < 1 or width * height < 2:
        raise MazeError(f"too small: the smallest size is {'2x1' if thin else '3x3'}")
    rooms = Rooms(columns, rows, seed)
    right, down = dig(rooms, algorithm, loops)
    if thin:
        # As in a contest, so that a micromouse can run it.
        start = (0, height - 1)
        goals = tuple(cell for cell in centre(width, height) if cell != start)
        costs, sides = bytearray([1]) * rooms.count, thin_sides(width, right, down)
    else:
        start, goals = (0, 1), ((width - 1, height - 2),)
        costs = as_blocks(columns, rows, right, down)
        costs[width] = costs[-width - 1] = 1
        sides = block_sides(width, bytes(costs))
    if mud:
        marked = {y * width + x for x, y in (start, *goals)}
        floor = [index for index, cost in enumerate(costs) if cost and index not in marked]
        for index in rooms.sample(floor, mud):
            costs[index] = rooms.pick(range(2, 10))
    return Maze(width, height, start, goals, bytes(costs), sides, thin)


def dig(rooms: Rooms, algorithm: str, loops: float) -> tuple[bytes, bytes]:
    """A 1 for each room that is open to the right, and for each that is open downward."""
    right, down = bytearray(rooms.count), bytearray(rooms.count)
    for a, b in ALGORITHMS[algorithm](rooms):
        (down if abs(a - b) == rooms.columns else right)[min(a, b)] = 1
    if loops:
        walls = [(right, r) for r in range(rooms.count) if not right[r] and (r + 1) % rooms.columns]
        walls += [(down, r) for r in range(rooms.count - rooms.columns) if not down[r]]
        for direction, room in rooms.sample(walls, loops):
            direction[room] = 1
    return bytes(right), bytes(down)


def as_blocks(columns: int, rows: int, right: bytes, down: bytes) -> bytearray:
    width = 2 * columns + 1
    costs = bytearray(width * (2 * rows + 1))
    for row in range(rows):
        left, these = (2 * row + 1) * width, slice(row * columns, (row + 1) * columns)
        costs[left + 1 : left + width : 2] = b"\1" * columns
        costs[left + 2 : left + width : 2] = right[these]
        costs[left + width + 1 : left + 2 * width : 2] = down[these]
    return costs
