"""Give a maze its moves: the order in which neighbors come, and whether diagonals count."""

from dataclasses import replace

from mazerun.core.maze.model import (
    DIAGONAL_BITS,
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Heading,
    Maze,
    MazeError,
    move_table,
)
from mazerun.core.maze.sides import with_diagonals

LETTERS = (dict(zip("UDLR", (UP, DOWN, LEFT, RIGHT))), dict(zip("NSWE", (UP, DOWN, LEFT, RIGHT))))


def with_moves(maze: Maze, order: str | None, diagonal: bool) -> Maze:
    if order is not None:
        maze = replace(maze, moves=move_table([*headings_in(order), *DIAGONAL_BITS]))
    if diagonal:
        maze = replace(maze, diagonal=True, sides=with_diagonals(maze.width, maze.sides))
    return maze


def headings_in(order: str) -> list[Heading]:
    letters = [letter for letter in str(order).upper() if letter not in ", "]
    for alphabet in LETTERS:
        if sorted(alphabet) == sorted(letters):
            return [alphabet[letter] for letter in letters]
    raise MazeError(
        "--order takes the letters UDLR (up, down, left, right) or NSWE, each once and in any "
        f"order, such as NESW, not {order!r}"
    )
