"""Search from both ends: breadth-first from the start and from the goals, until the halves meet.

The halves take turns, a whole layer at a time, so they meet on a path with the fewest moves. Two
small circles have fewer cells than one large one. A cell is (x, y).
"""

from mazerun.core.maze.cell_maps import CellDict
from mazerun.core.maze.model import Cell, Maze
from mazerun.core.solvers.frontiers import Queue, path_to
from mazerun.core.steps import FROM_GOAL, Drawing, Ending, FrontierPanel, Solver, Step, Steps

MOST_GOALS = 5000  # all of them are added in the first step, which must not hold up the keys


def bidirectional(maze: Maze) -> Steps:
    if len(maze.goals) > MOST_GOALS:
        return Ending("limit", remark=f"bidirectional takes up to {MOST_GOALS:,} goals.")
    # `frontier` and `came_from` are those of the half whose turn it is.
    frontier = Queue(maze)
    if maze.start in maze.goals:
        frontier.take()
        yield frontier.step()
        return Ending("solved", [maze.start])
    goals = [goal for goal in maze.goals if maze.is_open(goal)]
    other_frontier = frontier.twin_from(goals)
    came_from, other_came_from = CellDict(maze), CellDict(maze)  # like dicts, but smaller
    came_from[maze.start] = maze.start
    for goal in goals:
        other_came_from[goal] = goal

    while frontier:
        for _ in range(len(frontier)):  # one whole layer
            cell = frontier.take()
            for neighbor in maze.neighbors(cell):
                if neighbor in other_came_from:
                    yield meeting(shown(frontier.step(), other_frontier), neighbor, maze)
                    path = path_to(cell, came_from) + path_to(neighbor, other_came_from)[::-1]
                    if path[0] != maze.start:
                        path.reverse()
                    return Ending("solved", path, f"The halves met at {maze.named(neighbor)}.")
                if neighbor not in came_from:
                    came_from[neighbor] = cell
                    frontier.add(neighbor)
            yield shown(frontier.step(), other_frontier)
        if not frontier:
            break  # this half has seen all that it can reach, and the other half is not there
        frontier, other_frontier = other_frontier, frontier
        came_from, other_came_from = other_came_from, came_from
    return Ending("unreachable")


# The words and the marks for the screen.


def shown(step: Step, other_frontier: Queue) -> Step:
    step.skip_notes = None  # they tell us the half
    step.waiting = (step.waiting or 0) + len(other_frontier)
    if step.removed[0].is_from_goal:
        step.mark = FROM_GOAL
    return step


def meeting(step: Step, cell: Cell, maze: Maze) -> Step:
    step.remark = f"The other half has reached {maze.named(cell)}: the halves meet there."
    step.drawing = Drawing(meeting={cell: True})
    return step


BIDIRECTIONAL = Solver(
    "bidirectional",
    bidirectional,
    "a queue from each end; finds the fewest moves",
    FrontierPanel("queues", "from both ends", "the oldest in its queue", has_halves=True),
)
