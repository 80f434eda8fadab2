"""Five searches in one loop. They differ only in which waiting cell they take next.

A cell is (x, y). The *frontier* holds an Entry for each cell that waits its turn: the cell, where
we came from, the cost so far, an estimate of the rest, and a rank. A rank is a tuple, and Python
compares tuples item by item, so the later items break ties. Each `yield` shows one step.
"""

from collections import deque
from collections.abc import Callable
from heapq import heappop, heappush
from typing import Any

from mazerun.core.maze.cell_maps import CellDict
from mazerun.core.maze.distances import (
    Measure,
    distance_to_nearest,
    manhattan,
    octile,
    straight_line,
)
from mazerun.core.maze.model import Cell, Maze
from mazerun.core.steps import Ending, Entry, FrontierPanel, Rank, Solver, Step, Steps


class Queue(deque[Entry]):
    """First in, first out."""

    take = deque.popleft


class Stack(list[Entry]):
    """Last in, first out."""

    take = list.pop


class Heap:
    """The lowest rank first."""

    def __init__(self) -> None:
        self.heap: list[tuple[Any, ...]] = []

    def append(self, entry: Entry) -> None:
        heappush(self.heap, (*entry.rank, entry))

    def take(self) -> Any:
        return heappop(self.heap)[-1]


def search(
    maze: Maze,
    frontier: Queue | Stack | Heap,
    rank_of: Callable[[float, float, int], Rank],
    estimate_of: Callable[[Cell], float] = lambda cell: 0,
) -> Steps:
    """Take a cell from the frontier, add its neighbors, repeat."""
    goals = maze.goal_set()
    arrival = 0  # counts the entries, so that a rank can tell older from newer
    estimate = estimate_of(maze.start)
    first = Entry(maze.start, maze.start, 0, estimate, rank_of(0, estimate, arrival))
    frontier.append(first)
    waiting = {maze.start: first}  # the best entry of each cell in the frontier
    came_from = CellDict(maze)  # like a dict, but smaller; its keys are the visited cells
    while waiting:
        current = frontier.take()
        cell = current.cell
        if waiting.pop(cell, None) is None:
            continue  # a better entry for this cell has left before this one
        came_from[cell] = current.came_from
        # Stop on taking a goal, not on seeing one: the first seen need not be the cheapest.
        if cell in goals:
            yield Step(cell, [current])
            return Ending("solved", path_to(cell, came_from, maze.start))
        left, added = [current], []  # how the frontier changes, for the screen
        for neighbor in maze.neighbors(cell):
            if neighbor in came_from:
                continue
            arrival += 1
            cost, estimate = current.cost + maze.move_cost(cell, neighbor), estimate_of(neighbor)
            entry = Entry(neighbor, cell, cost, estimate, rank_of(cost, estimate, arrival))
            if neighbor in waiting:
                if waiting[neighbor].rank < entry.rank:
                    continue  # it already has a better place
                left.append(waiting[neighbor])
            waiting[neighbor] = entry
            frontier.append(entry)
            added.append(entry)
        yield Step(cell, left, added)
    return Ending("unreachable")


def path_to(goal: Cell, came_from: CellDict, start: Cell) -> list[Cell]:
    """Walk back from the goal to the start, and turn that round."""
    path = [goal]
    while path[-1] != start:
        path.append(came_from[path[-1]])
    return path[::-1]


def bfs(maze: Maze) -> Steps:
    """The oldest cell first. Finds the fewest moves, but ignores mud."""
    return search(maze, Queue(), lambda cost, estimate, arrival: (arrival,))


def dfs(maze: Maze) -> Steps:
    """The newest cell first, so one that is added again moves to the top. Finds some path."""
    return search(maze, Stack(), lambda cost, estimate, arrival: (-arrival,))


def greedy(maze: Maze, measure: Measure = straight_line) -> Steps:
    """The cell nearest a goal as the crow flies. Often quick, easily fooled."""
    distance = distance_to_nearest(maze.goals, measure)
    return search(maze, Heap(), lambda cost, estimate, arrival: (estimate, arrival), distance)


def dijkstra(maze: Maze) -> Steps:
    """The cheapest cell so far. Finds the cheapest path."""
    return search(maze, Heap(), lambda cost, estimate, arrival: (cost, arrival))


def astar(maze: Maze, measure: Measure | None = None) -> Steps:
    """The lowest cost so far plus estimate of the rest. Finds the cheapest path, sooner."""

    def rank_of(cost: float, estimate: float, arrival: int) -> Rank:
        return cost + estimate, estimate, arrival  # among equal sums the nearer, then the older

    # The path is the cheapest only if the estimate is never too high.
    measure = measure or (octile if maze.diagonal else manhattan)
    return search(maze, Heap(), rank_of, distance_to_nearest(maze.goals, measure))


# How the screen speaks of each.

BFS = Solver(
    "bfs",
    bfs,
    "queue: the oldest cell; finds the fewest moves",
    FrontierPanel("queue", "first in, first out", "the oldest in the queue"),
)
DFS = Solver(
    "dfs",
    dfs,
    "stack: the newest cell; finds some path",
    FrontierPanel("stack", "last in, first out", "the top of the stack"),
)
GREEDY = Solver(
    "greedy",
    greedy,
    "priority queue: the cell nearest the goal; quick, easily fooled",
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
