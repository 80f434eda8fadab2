"""Depth-first search: take the newest waiting cell, and add its unvisited neighbors.

It follows one way as far as it can before it tries another. It finds a path, but maybe a long one.
A cell is (x, y). Each `yield` lets the screen show one step.
"""

from mazerun.core.maze.cell_maps import CellDict, CellSet
from mazerun.core.maze.model import Maze
from mazerun.core.solvers.frontiers import Stack, path_to
from mazerun.core.steps import Ending, FrontierPanel, Solver, Steps


def dfs(maze: Maze) -> Steps:
    goals = maze.goal_set()
    frontier = Stack(maze)  # at first it holds only the start
    came_from, visited = CellDict(maze), CellSet(maze)  # like a dict and a set, but smaller
    came_from[maze.start] = maze.start
    while frontier:
        cell = frontier.take()
        visited.add(cell)
        if cell in goals:
            yield frontier.step()
            return Ending("solved", path_to(cell, came_from))
        for neighbor in maze.neighbors(cell):
            if neighbor not in visited:
                came_from[neighbor] = cell
                frontier.add(neighbor)  # if it is waiting already, it moves to the top
        yield frontier.step()
    return Ending("unreachable")


# The words for the screen.

DFS = Solver(
    "dfs",
    dfs,
    "stack: the newest cell; finds some path",
    FrontierPanel("stack", "last in, first out", "the top of the stack"),
)
