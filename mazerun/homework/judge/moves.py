"""The moves that code may have, and the maze as it is with them."""

from dataclasses import replace
from itertools import product
from typing import NamedTuple

from mazerun.core.maze.model import DIAGONAL_BITS, DOWN, RIGHT, Maze, move_table

ONLY_DOWN_AND_RIGHT = move_table([DOWN, RIGHT])


class Moves(NamedTuple):
    goes_down_and_right: bool = False  # and no other way
    is_diagonal: bool = False
    walls_at_a_corner: int = 0  # the most that a diagonal move may pass
    diagonal_costs_more: bool = False  # √2, and not 1


FOUR, DOWN_AND_RIGHT = Moves(), Moves(goes_down_and_right=True)
EIGHT = [
    Moves(is_diagonal=True, walls_at_a_corner=walls, diagonal_costs_more=costs_more)
    for walls, costs_more in product((2, 0, 1), (False, True))
]


def with_moves(maze: Maze, moves: Moves) -> Maze:
    if moves.goes_down_and_right:
        return replace(maze, moves=ONLY_DOWN_AND_RIGHT)
    if not moves.is_diagonal:
        return maze
    sides = bytearray(maze.sides)
    for x, y in filter(maze.is_open, product(range(maze.width), range(maze.height))):
        for (dx, dy), bit in DIAGONAL_BITS.items():
            walls = 2 - maze.is_open((x + dx, y)) - maze.is_open((x, y + dy))
            if maze.is_open((x + dx, y + dy)) and walls <= moves.walls_at_a_corner:
                sides[maze.index((x, y))] |= bit
    return replace(maze, sides=bytes(sides), diagonal=moves.diagonal_costs_more)
