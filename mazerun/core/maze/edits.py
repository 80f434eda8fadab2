"""Change one thing in a maze. A Maze itself never changes, so an edit makes a new one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mazerun.core.maze.model import (
    DOWN,
    HEADINGS,
    RIGHT,
    SIDE_BITS,
    Cell,
    Heading,
    Maze,
    Side,
    ahead,
    turn_back,
)
from mazerun.core.maze.moves import with_moves


class Edit(NamedTuple):
    """How one spot is to be, and where the ends are then. Its undoing is an Edit too."""

    spot: Side  # twice a cell; or, with an odd half, the side between two cells
    cost: int  # 0 for a wall
    start: Cell
    goals: Sequence[Cell]


def cell_at(spot: Side) -> Cell:
    return spot[0] // 2, spot[1] // 2


def way_at(spot: Side) -> Heading | None:
    """For a side, the way to it from its cell."""
    if spot[0] % 2:
        return RIGHT
    return DOWN if spot[1] % 2 else None


def as_it_is(maze: Maze, spot: Side) -> Edit:
    cell, way = cell_at(spot), way_at(spot)
    cost = maze.can_go(cell, way) if way else maze.costs[maze.index(cell)]
    return Edit(spot, int(cost), maze.start, maze.goals)


def edited(maze: Maze, edit: Edit) -> Maze:
    cell, side = cell_at(edit.spot), way_at(edit.spot)
    costs, sides = bytearray(maze.costs), bytearray(maze.sides)
    passages = {side: edit.cost > 0} if side else {}
    if not side:
        costs[maze.index(cell)] = edit.cost
    if not maze.thin:
        inward = (way for way in HEADINGS if maze.contains(ahead(cell, way)))
        passages = {way: edit.cost > 0 and maze.is_open(ahead(cell, way)) for way in inward}
    for way, is_open in passages.items():
        for end, bit in ((cell, SIDE_BITS[way]), (ahead(cell, way), SIDE_BITS[turn_back(way)])):
            if is_open:
                sides[maze.index(end)] |= bit
            else:
                sides[maze.index(end)] &= ~bit
    goals = tuple(sorted(edit.goals, key=maze.index))  # as a file would give them
    maze = replace(maze, start=edit.start, goals=goals, costs=bytes(costs), sides=bytes(sides))
    return with_moves(replace(maze, notes=()), None, maze.diagonal)
