"""The flood-fill mouse that counts turns. A real mouse must slow down for each one.

A move costs 1 and a quarter turn costs 2, which is how mms charges a run. So what a cell is worth
depends on the way that the mouse faces there, and the flood goes over *poses*: a cell and a
heading. All else is as in flood_fill.py.
"""

from collections import defaultdict
from collections.abc import Sequence

from mazerun.core.maze.model import (
    HEADINGS,
    Cell,
    Heading,
    Maze,
    heading_to,
    turn_left,
    turn_right,
)
from mazerun.core.maze.moves import quarter_turns, turns_in
from mazerun.core.solvers.flood_fill import FLOOD_FILL, Mouse, Passages, explore_and_run
from mazerun.core.steps import Steps
from mazerun.core.words import counted

MOVE, TURN = 1, 2
BESIDE = {way: (turn_left(way), turn_right(way)) for way in HEADINGS}

Pose = tuple[Cell, Heading]


class TurningMouse(Mouse):
    def flood(self, passages: Passages, targets: Sequence[Cell]) -> dict[Cell, int]:
        """Dijkstra's search back from the targets. A cell shows the cost of its best heading."""
        self.costs: dict[Pose, int] = {}
        best: dict[Cell, int] = {}
        # Costs are small whole numbers, so a list for each cost serves as the priority queue.
        waiting: dict[int, list[Pose]] = defaultdict(list)
        waiting[0] = [(cell, way) for cell in targets if cell in passages for way in HEADINGS]
        while waiting:
            cost = min(waiting)
            for pose in waiting.pop(cost):
                if pose in self.costs:
                    continue
                self.costs[pose] = cost
                cell, way = pose
                # It can have come to this pose by a move from behind, or by a turn.
                behind = cell[0] - way[0], cell[1] - way[1]
                if behind in passages[cell]:
                    waiting[cost + MOVE].append((behind, way))
                best.setdefault(cell, cost)
                for other in BESIDE[way]:
                    if (cell, other) not in self.costs:
                        waiting[cost + TURN].append((cell, other))
        return best

    def choices(self, distances: dict[Cell, int]) -> dict[Heading, int]:
        """For each open side: the turn to face it, the move, and the rest of the way."""
        choices = {}
        for neighbor in self.passages[self.cell]:
            if neighbor in distances:
                way = heading_to(self.cell, neighbor)
                # A run begins with its first move, so a turn at the start is free.
                turns = 0 if self.cell == self.maze.start else quarter_turns(self.heading, way)
                choices[way] = TURN * turns + MOVE + self.costs[neighbor, way]
        return choices


def flood_turns(maze: Maze) -> Steps:
    ending = yield from explore_and_run(TurningMouse(maze))
    if not ending.path:
        return ending
    rival = explore_and_run(Mouse(maze))  # only to say how many turns were saved
    try:
        while True:
            next(rival)
            yield None
    except StopIteration as done:
        return ending._replace(remark=turns_saved(ending.path, done.value.path))


# The words for the screen.


def turns_saved(path: list[Cell], rival_path: list[Cell]) -> str:
    turns, rival_turns = turns_in(path) or 0, turns_in(rival_path) or 0
    if turns == rival_turns:
        return f"It has {counted(turns, 'turn')}, as flood-fill's has."
    saved = f"It has {counted(turns, 'turn')}, {rival_turns - turns} fewer than flood-fill's"
    extra_moves = len(path) - len(rival_path)
    return f"{saved}, for {counted(extra_moves, 'move')} more." if extra_moves else f"{saved}."


FLOOD_TURNS = FLOOD_FILL._replace(
    name="flood-turns",
    run=flood_turns,
    summary="micromouse: its speed run has the least moves + 2 x turns",
    sees="cost",
    most_cells=1100,  # enough for 32x32; a flood over more poses would hold up the keys
)
