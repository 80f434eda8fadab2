"""A maze's moves: the order of neighbors, whether diagonals count, and the turns between moves."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from mazerun.core.maze.model import (
    DIAGONAL_BITS,
    DOWN,
    HEADINGS,
    LEFT,
    RIGHT,
    UP,
    Cell,
    Heading,
    Maze,
    MazeError,
    heading_to,
    move_table,
    turn_back,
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


def quarter_turns(before: Heading, after: Heading) -> int:
    if before == after:
        return 0
    return 2 if after == turn_back(before) else 1


def turns_in(path: Sequence[Cell]) -> int | None:
    """The quarter turns between its moves, or None if it has a diagonal move."""
    straights = [way for way, _ in groupby(map(heading_to, path, path[1:]))]
    if not all(way in HEADINGS for way in straights):
        return None
    return sum(map(quarter_turns, straights, straights[1:]))
