"""Breadth-first search: take the oldest waiting cell, and add its new neighbors.

It spreads from the start in rings, so the first goal that it takes is the fewest moves away.
A cell is (x, y). Each `yield` lets the screen show one step.
"""

from mazerun.core.maze.cell_maps import CellDict
from mazerun.core.maze.model import Maze
from mazerun.core.solvers.frontiers import Queue, path_to
from mazerun.core.steps import Ending, FrontierPanel, Solver, Steps


def bfs(maze: Maze) -> Steps:
    goals = maze.goal_set()
    frontier = Queue(maze)  # at first it holds only the start
    came_from = CellDict(maze)  # like a dict, but smaller
    came_from[maze.start] = maze.start
    while frontier:
        cell = frontier.take()
        if cell in goals:
            yield frontier.step()
            return Ending("solved", path_to(cell, came_from))
        for neighbor in maze.neighbors(cell):
            if neighbor not in came_from:  # mark a cell when it is added, or it is added many times
                came_from[neighbor] = cell
                frontier.add(neighbor)
        yield frontier.step()
    return Ending("unreachable")


# The words for the screen.

BFS = Solver(
    "bfs",
    bfs,
    "queue: the oldest cell; finds the fewest moves",
    FrontierPanel("queue", "first in, first out", "the oldest in the queue"),
)
