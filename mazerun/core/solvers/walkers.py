"""Solvers with a body: they stand in one cell, and can only move to the next.

A cell is (x, y), and a heading is (dx, dy). Each `yield` shows one move, with its Reason: the part
of the rule that chose it, as a name for the panel and a sentence for under the maze.
"""

from collections.abc import Callable, Iterator

from mazerun.core.maze.cell_maps import CellDict, PassageCounter
from mazerun.core.maze.model import HEADINGS, UP, Cell, Heading, Maze, ahead, side, turn_back
from mazerun.core.maze.model import turn_left as left
from mazerun.core.maze.model import turn_right as right
from mazerun.core.steps import DEAD_END, Drawing, Ending, Outcome, Reason, Solver, Step, Steps

Turn = Callable[[Heading], Heading]

START = Reason("", "Stands at the start {cell}, heading {way}.")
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


def follow_wall(maze: Maze, toward: Turn, away: Turn, rule: tuple[Reason, ...]) -> Iterator[Step]:
    """Turn toward the hand; while a wall is ahead, turn away; go forward."""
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
        heading, walls = toward(heading), 0
        while not maze.can_go(cell, heading):
            heading, walls = away(heading), walls + 1
        cell = ahead(cell, heading)
        yield move(cell, heading, MEET_WALL if met_wall else rule[walls])
        met_wall = False


REFUSE_LOOP = Reason(
    "been here: turn back", "That passage closed a loop, so it marked it again, back to {cell}."
)
NEW_PASSAGE = Reason(
    "take an unmarked passage",
    "The passage {way} had no mark, so it marked it and went to {cell}.",
    takes_lowest=True,
)
RETREAT = Reason(
    "none left: retreat (x)", "No unmarked passage was left, so it retreated {way} to {cell}."
)


def mark_passages(maze: Maze) -> Iterator[Step]:
    """Turn back from a cell seen before; else take a new passage; else retreat."""
    marks = PassageCounter(maze)  # like a dict: how often each passage was walked
    cell, heading = maze.start, first_heading(maze)
    step = Step(cell, heading=heading, reason=START)
    while True:
        ways = {way: marks[side(cell, way)] for way in HEADINGS if maze.can_go(cell, way)}
        step.sees = ways
        yield step
        fewest = min(ways, key=ways.__getitem__)
        been_here = sum(ways.values()) > 1  # more than the mark that it has just made
        if been_here and ways[turn_back(heading)] == 1:
            heading, reason = turn_back(heading), REFUSE_LOOP
        elif ways[fewest] == 0:
            heading, reason = fewest, NEW_PASSAGE
        elif ways[fewest] == 1:
            heading, reason = fewest, RETREAT
        else:
            return  # back at the start, with every passage walked both ways
        marks[side(cell, heading)] += 1
        step = move(ahead(cell, heading), heading, reason)
        if reason is RETREAT:
            step.drawing = Drawing(marks={cell: DEAD_END})
        cell = step.cell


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


def wall_follower(hand: str, other: str, toward: Turn, away: Turn) -> Solver:
    """It can miss a goal that no wall leads to."""
    rule = hand_rule(hand, other)
    return Solver(
        f"{hand}-hand",
        lambda maze: until_goal(maze, follow_wall(maze, toward, away, rule), otherwise="looping"),
        f"walks with its {hand} hand on the wall; may go round in circles",
        title=f"{hand} hand on the wall",
        rule=rule,
    )


RIGHT_HAND = wall_follower("right", "left", toward=right, away=left)
LEFT_HAND = wall_follower("left", "right", toward=left, away=right)
TREMAUX = Solver(
    "tremaux",
    lambda maze: until_goal(maze, mark_passages(maze), otherwise="unreachable"),
    "walks and marks passages; always finds a goal that has a path",
    title="mark every passage",
    rule=(REFUSE_LOOP, NEW_PASSAGE, RETREAT),
    sees="marks",
)
