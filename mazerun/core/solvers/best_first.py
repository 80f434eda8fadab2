"""Best-first search: take the waiting cell with the lowest rank, and add its neighbors.

Greedy search, Dijkstra's search and A* are all this one loop. They differ only in the rank, which
is made of a cell's cost so far and an estimate of the rest. A cell is (x, y). Each `yield` lets
the screen show one step.
"""

from collections.abc import Callable

from mazerun.core.maze.cell_maps import CellDict
from mazerun.core.maze.distances import (
    Measure,
    distance_to_nearest,
    manhattan,
    octile,
    straight_line,
)
from mazerun.core.maze.model import Cell, Maze
from mazerun.core.solvers.frontiers import Heap, path_to
from mazerun.core.steps import Ending, FrontierPanel, Rank, Solver, Steps


def best_first(
    maze: Maze, estimate_of: Callable[[Cell], float], rank_of: Callable[[float, float], Rank]
) -> Steps:
    goals = maze.goal_set()
    frontier = Heap(maze, estimate_of, rank_of)  # a priority queue; at first it holds the start
    came_from = CellDict(maze)  # like a dict, but smaller; its keys are the visited cells
    while frontier:
        cell, parent, cost = frontier.take()
        came_from[cell] = parent
        # Stop on taking a goal, not on seeing one: the first seen need not be the cheapest.
        if cell in goals:
            yield frontier.step()
            return Ending("solved", path_to(cell, came_from))
        for neighbor in maze.neighbors(cell):
            if neighbor not in came_from:
                frontier.add_if_better(neighbor, cell, cost + maze.move_cost(cell, neighbor))
        yield frontier.step()
    return Ending("unreachable")


def greedy(maze: Maze, measure: Measure = straight_line) -> Steps:
    """The cell nearest to a goal comes first. Often quick, and easily fooled."""
    distance = distance_to_nearest(maze.goals, measure)
    return best_first(maze, distance, lambda cost, estimate: (estimate,))


def dijkstra(maze: Maze) -> Steps:
    """The cheapest cell so far comes first. It finds the cheapest path."""
    return best_first(maze, lambda cell: 0, lambda cost, estimate: (cost,))


def astar(maze: Maze, measure: Measure | None = None) -> Steps:
    """The lowest cost plus estimate comes first, and among equal sums the nearer cell.

    It finds the cheapest path, if the estimate is never too high.
    """
    usual = octile if maze.diagonal else manhattan
    distance = distance_to_nearest(maze.goals, measure or usual)
    return best_first(maze, distance, lambda cost, estimate: (cost + estimate, estimate))


# The words for the screen.

GREEDY = Solver(
    "greedy",
    greedy,
    "priority queue: nearest to the goal; quick, but easily fooled",
    FrontierPanel(
        "priority queue", "nearest", "the nearest to the goal at {distance}", ("distance",)
    ),
)
DIJKSTRA = Solver(
    "dijkstra",
    dijkstra,
    "priority queue: the lowest cost so far; cheapest path",
    FrontierPanel("priority queue", "cheapest", "the cheapest so far at {cost}", ("cost",)),
    is_cheapest=True,
)
ASTAR = Solver(
    "astar",
    astar,
    "priority queue: the lowest cost plus estimate; cheapest path",
    FrontierPanel(
        "priority queue",
        "lowest sum",
        "lowest at cost {cost} + estimate {estimate} = {sum}",
        ("cost", "estimate", "sum"),
        "the nearer to a goal, then the first added",
    ),
    is_cheapest=True,
)
