"""Tremaux's walker marks each passage that it walks, as with chalk. Its rule is:

    if a new passage has led to a cell that it has been in, turn back
    else take a passage that has no mark
    else go back by the passage that has one mark

It walks no passage more than twice, and finds a goal whenever there is a path.
A cell is (x, y), and a heading is (dx, dy). Each `yield` lets the screen show one move.
"""

from collections.abc import Iterator

from mazerun.core.maze.cell_maps import PassageCounter
from mazerun.core.maze.model import HEADINGS, Maze, ahead, side, turn_back
from mazerun.core.solvers.walking import START, first_heading, move, until_goal
from mazerun.core.steps import DEAD_END, Drawing, Reason, Solver, Step


def mark_passages(maze: Maze) -> Iterator[Step]:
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


# The words for the screen.

REFUSE_LOOP = Reason(
    "been here: turn back", "That passage closed a loop, so it marked it again, back to {cell}."
)
NEW_PASSAGE = Reason(
    "take an unmarked passage",
    "The passage {way} had no mark, so it marked it and went to {cell}.",
    takes_lowest=True,
)
RETREAT = Reason(
    "none left: retreat (x)", "No unmarked passage was left, so it went back {way} to {cell}."
)
TREMAUX = Solver(
    "tremaux",
    lambda maze: until_goal(maze, mark_passages(maze), otherwise="unreachable"),
    "walks and marks passages; always finds a goal that has a path",
    title="mark every passage",
    rule=(REFUSE_LOOP, NEW_PASSAGE, RETREAT),
    sees="marks",
)
