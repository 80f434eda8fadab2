"""The wall follower. With its right hand on the wall, its whole rule is:

    turn right
    while there is a wall ahead:
        turn left
    go forward

It needs no memory, but it can miss a goal that no wall leads to. The left hand is its mirror.
A cell is (x, y), and a heading is (dx, dy). Each `yield` lets the screen show one move.
"""

from collections.abc import Callable, Iterator

from mazerun.core.maze.model import Cell, Heading, Maze, ahead, turn_left, turn_right
from mazerun.core.solvers.walking import START, first_heading, move, until_goal
from mazerun.core.steps import Reason, Solver, Step

Turn = Callable[[Heading], Heading]


def next_heading(
    maze: Maze, cell: Cell, heading: Heading, toward: Turn, away: Turn
) -> tuple[Heading, int]:
    """The rule. For the right hand, `toward` turns right and `away` turns left.

    It gives the way to go, and the number of walls that it turned away from.
    """
    heading, walls = toward(heading), 0
    while not maze.can_go(cell, heading):
        heading, walls = away(heading), walls + 1
    return heading, walls


def follow_wall(maze: Maze, toward: Turn, away: Turn, rule: tuple[Reason, ...]) -> Iterator[Step]:
    """Find a wall, and follow it until the walk begins to repeat."""
    cell, heading = maze.start, first_heading(maze)
    yield Step(cell, heading=heading, reason=START)
    # With no wall to touch, always turning toward the hand would circle four open cells.
    while maze.can_go(cell, toward(heading)) and maze.can_go(cell, heading):
        cell = ahead(cell, heading)
        yield move(cell, heading, SEEK_WALL)
    met_wall = maze.can_go(cell, toward(heading))
    if met_wall:
        heading = away(heading)

    # Cell and heading decide every later move, so a repeat of both would never end. A move can
    # only follow from one other move, so the circle closes where it began: two poses are enough.
    first_poses: list[tuple[Cell, Heading]] = []
    while (cell, heading) not in first_poses:
        if len(first_poses) < 2:
            first_poses.append((cell, heading))
        heading, walls = next_heading(maze, cell, heading, toward, away)
        cell = ahead(cell, heading)
        yield move(cell, heading, MEET_WALL if met_wall else rule[walls])
        met_wall = False


# The words for the screen.

SEEK_WALL = Reason("look for a wall", "No wall at its hand yet, so it went straight on to {cell}.")
MEET_WALL = Reason(
    "put its hand on the wall",
    "Met a wall, turned to put its hand on it, and went {way} to {cell}.",
)


def hand_rule(hand: str, other: str) -> tuple[Reason, ...]:
    """What a wall follower tries, in order."""
    blocked = f"A wall on its {hand}"
    parts = {
        f"turn {hand}": f"No wall on its {hand}, so it turned {hand}",
        "go straight": f"{blocked}, so it went straight on",
        f"turn {other}": f"{blocked} and ahead, so it turned {other}",
        "turn back": f"{blocked}, ahead and on its {other}, so it turned back",
    }
    return tuple(Reason(name, words + ", to {cell}.", "wall") for name, words in parts.items())


def wall_follower(hand: str, other: str, toward: Turn, away: Turn) -> Solver:
    rule = hand_rule(hand, other)
    return Solver(
        f"{hand}-hand",
        lambda maze: until_goal(maze, follow_wall(maze, toward, away, rule), otherwise="looping"),
        f"walks with its {hand} hand on the wall; may go in circles",
        title=f"{hand} hand on the wall",
        rule=rule,
    )


RIGHT_HAND = wall_follower("right", "left", toward=turn_right, away=turn_left)
LEFT_HAND = wall_follower("left", "right", toward=turn_left, away=turn_right)
