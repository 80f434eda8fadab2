"""Iterative deepening: depth-first search with a limit of 0 moves, then 1, then 2, and so on.

It finds the fewest moves, as breadth-first search does, but its stack stays short. The price is
that each round does the work of all the earlier rounds again. A cell is (x, y).
"""

import math
from functools import cache
from itertools import count

from mazerun.core.maze.model import Maze
from mazerun.core.solvers.frontiers import Stack, path_to
from mazerun.core.steps import Ending, FrontierPanel, Solver, Step, Steps
from mazerun.core.words import counted


def deepening(maze: Maze) -> Steps:
    goals, reached_before = maze.goal_set(), 0
    for limit in count():
        frontier = Stack(maze, counts_moves=True)  # at first it holds only the start
        depth, came_from = {maze.start: 0}, {maze.start: maze.start}
        was_cut_short = False
        while frontier:
            cell = frontier.take()
            if cell in goals:
                yield in_round(frontier.step(), limit)
                return Ending("solved", path_to(cell, came_from), after_rounds(limit))
            for neighbor in maze.neighbors(cell):
                # A cell is entered again only by a shorter way.
                if depth[cell] + 1 >= depth.get(neighbor, math.inf):
                    continue
                if depth[cell] == limit:
                    was_cut_short = True
                else:
                    depth[neighbor], came_from[neighbor] = depth[cell] + 1, cell
                    frontier.add(neighbor)
            yield in_round(frontier.step(), limit)
        if not was_cut_short or len(depth) == reached_before:
            break  # a higher limit would reach nothing more
        reached_before = len(depth)
    return Ending("unreachable", remark=after_rounds(limit))


# The words for the screen.


def in_round(step: Step, limit: int) -> Step:
    depth = step.removed[0].cost
    step.skip_notes = None  # they tell us the depth
    step.frontier, step.begins_round = panel_for(limit), depth == 0
    if step.begins_round:
        step.remark = f"Round {limit + 1} begins, with a limit of {counted(limit, 'move')}."
    elif depth == limit:
        step.remark = "That is the limit of this round."
    return step


@cache
def panel_for(limit: int) -> FrontierPanel:
    order = f"round {limit + 1}, limit {limit}"
    return FrontierPanel("stack", order, "the top of the stack", ("depth",))


def after_rounds(limit: int) -> str:
    return f"It took {counted(limit + 1, 'round')}."


DEEPENING = Solver(
    "deepening",
    deepening,
    "stack, in rounds with a rising limit; finds the fewest moves",
    panel_for(0),
    most_cells=3000,  # its time grows much faster than the maze does
)
