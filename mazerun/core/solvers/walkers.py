"""Solvers with a body: they stand in one cell, and can only move to the next."""

from collections.abc import Callable, Iterator

from mazerun.core.maze import (
    HEADINGS,
    UP,
    Cell,
    Heading,
    Maze,
    ahead,
    side,
    turn_back,
    turn_left,
    turn_right,
)
from mazerun.core.solvers.cell_maps import Links, Marks
from mazerun.core.steps import Choice, Ending, Outcome, Steps, Walked

Turn = Callable[[Heading], Heading]


def right_hand(maze: Maze) -> Steps:
    """Keep the right hand on the wall. Can miss a goal that no wall leads to."""
    return record(maze, follow_wall(maze, turn_right, turn_left), otherwise="looping")


def left_hand(maze: Maze) -> Steps:
    """The same in a mirror."""
    return record(maze, follow_wall(maze, turn_left, turn_right), otherwise="looping")


def tremaux(maze: Maze) -> Steps:
    """Mark each passage, and use none more than twice. Finds a goal if there is a path."""
    return record(maze, mark_passages(maze), otherwise="unreachable")


def follow_wall(maze: Maze, toward: Turn, away: Turn) -> Iterator[Walked]:
    """Turn toward the hand; while a wall is ahead, turn away; go forward."""
    cell, heading = maze.start, first_heading(maze)
    yield Walked(cell, heading, Choice.START)
    # With no wall to touch, always turning toward the hand would circle four open cells.
    while maze.can_go(cell, toward(heading)) and maze.can_go(cell, heading):
        cell = ahead(cell, heading)
        yield Walked(cell, heading, Choice.SEEK_WALL)
    met_wall = maze.can_go(cell, toward(heading))
    if met_wall:
        heading = away(heading)

    # Cell and heading decide every later move, so a repeat of both would never end. A move can
    # only follow from one other move, so the circle closes where it began: two poses are enough.
    first_poses: list[tuple[Cell, Heading]] = []
    while (cell, heading) not in first_poses:
        if len(first_poses) < 2:
            first_poses.append((cell, heading))
        faced, heading = heading, toward(heading)
        while not maze.can_go(cell, heading):
            heading = away(heading)
        cell = ahead(cell, heading)
        yield Walked(cell, heading, Choice.MEET_WALL if met_wall else turn_made(faced, heading))
        met_wall = False


def mark_passages(maze: Maze) -> Iterator[Walked]:
    """Turn back from a cell seen before; else take a new passage; else retreat."""
    cell, heading = maze.start, first_heading(maze)
    yield Walked(cell, heading, Choice.START)
    marks = Marks(maze)
    while True:
        ways = {way: marks[side(cell, way)] for way in HEADINGS if maze.can_go(cell, way)}
        fewest = min(ways, key=ways.__getitem__)
        been_here = sum(ways.values()) > 1  # more than the mark that it has just made
        if been_here and ways[turn_back(heading)] == 1:
            heading, choice = turn_back(heading), Choice.REFUSE_LOOP
        elif ways[fewest] == 0:
            heading, choice = fewest, Choice.NEW_PASSAGE
        elif ways[fewest] == 1:
            heading, choice = fewest, Choice.RETREAT
        else:
            return  # back at the start, with every passage walked both ways
        marks[side(cell, heading)] += 1
        cell = ahead(cell, heading)
        yield Walked(cell, heading, choice)


def record(maze: Maze, walk: Iterator[Walked], otherwise: Outcome) -> Steps:
    """Record each move of a walk, stop it at a goal, and erase its loops."""
    goals = set(maze.goals)
    last_exit = Links(maze)
    cell = maze.start
    for step in walk:
        yield step
        last_exit[cell] = step.cell
        cell = step.cell
        if cell in goals:
            # Leave each cell the way that the walk left it last: any earlier way was a loop.
            path = yield from last_exit.follow(maze.start, cell)
            return Ending("solved", path)
        if step.choice is Choice.START and not maze.neighbors(cell):
            return Ending("unreachable")
    return Ending(otherwise)


def first_heading(maze: Maze) -> Heading:
    """The only open side; with several, away from the border, or else the first of them."""
    open_sides = [way for way in HEADINGS if maze.can_go(maze.start, way)]
    inward = [way for way in HEADINGS if not maze.contains(ahead(maze.start, turn_back(way)))]
    if len(open_sides) > 1 and inward:
        return inward[0]
    return open_sides[0] if open_sides else UP


def turn_made(before: Heading, after: Heading) -> Choice:
    if after == before:
        return Choice.AHEAD
    if after == turn_right(before):
        return Choice.RIGHT
    return Choice.LEFT if after == turn_left(before) else Choice.BACK
