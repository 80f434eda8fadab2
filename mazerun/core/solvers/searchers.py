"""Five searches in one loop. They differ only in their frontier and their priority."""

from collections.abc import Callable
from itertools import count

from mazerun.core.frontiers import PriorityQueue, Queue, Stack
from mazerun.core.maze import MAX_SIDE, Cell, Maze
from mazerun.core.solvers.cell_maps import Links
from mazerun.core.solvers.distances import distance_to_nearest, manhattan, straight_line
from mazerun.core.steps import Ending, Entry, Searched, Steps

Frontier = Stack[Entry] | Queue[Entry] | PriorityQueue[Entry]


def search(maze: Maze, frontier: Frontier, priority: Callable[[Cell, int], float]) -> Steps:
    """Take a cell from the frontier, add its neighbors, repeat."""
    goals = set(maze.goals)
    first = Entry(maze.start, maze.start, 0, priority(maze.start, 0))
    frontier.enqueue(first, first.priority)
    waiting = {maze.start: first}
    came_from = Links(maze)  # has every visited cell
    while waiting:
        current = frontier.dequeue()
        cell = current.cell
        if cell not in waiting:
            continue  # a better entry for this cell has left before this one
        del waiting[cell]
        came_from[cell] = current.came_from
        # Stop on taking a goal, not on seeing it: a cheaper way may still turn up.
        if cell in goals:
            yield Searched(cell, current, [], len(waiting))
            way_back = yield from came_from.follow(cell, maze.start)
            return Ending("solved", way_back[::-1])
        added = []
        for neighbor in maze.neighbors(cell):
            if neighbor in came_from:
                continue
            cost = current.cost + maze.cost(neighbor)
            entry = Entry(neighbor, cell, cost, priority(neighbor, cost))
            if neighbor not in waiting or entry.priority > waiting[neighbor].priority:
                waiting[neighbor] = entry
                frontier.enqueue(entry, entry.priority)
                added.append(entry)
        yield Searched(cell, current, added, len(waiting))
    return Ending("unreachable")


def bfs(maze: Maze) -> Steps:
    """The oldest cell first. Finds the fewest moves, but ignores mud."""
    return search(maze, Queue(), lambda cell, cost: 0)


def dfs(maze: Maze) -> Steps:
    """The newest cell first. Finds some path, seldom a short one."""
    # A later entry outranks an earlier one, so a cell that is already waiting moves to the top.
    arrivals = count()
    return search(maze, Stack(), lambda cell, cost: next(arrivals))


def greedy(maze: Maze) -> Steps:
    """The cell nearest a goal as the crow flies. Often quick, easily fooled."""
    distance = distance_to_nearest(maze.goals, straight_line)
    return search(maze, PriorityQueue(), lambda cell, cost: -distance(cell))


def dijkstra(maze: Maze) -> Steps:
    """The cheapest cell so far. Finds the cheapest path."""
    return search(maze, PriorityQueue(), lambda cell, cost: -cost)


def astar(maze: Maze) -> Steps:
    """The lowest cost so far plus estimate of the rest. Finds the cheapest path, sooner."""
    distance = distance_to_nearest(maze.goals, manhattan)

    def priority(cell: Cell, cost: int) -> float:
        estimate = distance(cell)
        # Sums are whole numbers, so this fraction decides only among equals: the nearer wins.
        tie_break = estimate / (2 * MAX_SIDE)
        return -(cost + estimate + tie_break)

    return search(maze, PriorityQueue(), priority)
