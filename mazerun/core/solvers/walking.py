"""What the walkers share. A walker has a body: it stands in one cell, and moves to the next.

Each of its steps has a Reason: the part of its rule that chose the move, as a name for the panel
and a sentence for under the maze.
"""

from collections.abc import Iterator

from mazerun.core.maze.cell_maps import CellDict
from mazerun.core.maze.model import HEADINGS, UP, Cell, Heading, Maze, ahead, turn_back
from mazerun.core.steps import Ending, Outcome, Reason, Step, Steps

START = Reason("", "Stands at the start {cell}, heading {way}.")


def move(cell: Cell, heading: Heading, reason: Reason) -> Step:
    return Step(cell, heading=heading, entered=(cell,), reason=reason)


def until_goal(maze: Maze, walk: Iterator[Step], otherwise: Outcome) -> Steps:
    """Pass on the moves of a walk, and stop it at a goal."""
    goals = maze.goal_set()
    last_exit = CellDict(maze)  # like a dict: where it last went from each cell
    cell = maze.start
    for step in walk:
        yield step
        last_exit[cell] = step.cell
        cell = step.cell
        if cell in goals:
            return Ending("solved", without_loops(maze.start, last_exit, cell))
        if not step.entered and not maze.neighbors(cell):
            return Ending("unreachable")  # walled in
    return Ending(otherwise)


def without_loops(start: Cell, last_exit: CellDict, goal: Cell) -> list[Cell]:
    """Leave each cell the way that the walk left it last: any earlier way was a loop."""
    path = [start]
    while path[-1] != goal:
        path.append(last_exit[path[-1]])
    return path


def first_heading(maze: Maze) -> Heading:
    """The only open side; with several, away from the border, or else the first of them."""
    open_sides = [way for way in HEADINGS if maze.can_go(maze.start, way)]
    inward = [way for way in HEADINGS if not maze.contains(ahead(maze.start, turn_back(way)))]
    if len(open_sides) > 1 and inward:
        return inward[0]
    return open_sides[0] if open_sides else UP
