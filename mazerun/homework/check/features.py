"""What makes a maze more than plain, and how to take that out of one."""

from dataclasses import replace

from mazerun.core.maze.model import Maze
from mazerun.core.maze.paths import border_of, fewest_moves
from mazerun.core.maze.sides import ONE_IF_OPEN, block_sides
from mazerun.homework.judge.rules import has_mud

# By their names in --without and in `not_tried`. Each has what is true of a task without it.
FEATURES = {
    "mud": "has no mud",
    "goals": "has only one goal",
    "no-path": "promises a path",
    "open-edges": "promises a wall all round the maze",
}
ALL_FEATURES = (*FEATURES, "other-sizes", "other-mazes")


def features_of(maze: Maze) -> set[str]:
    has = {
        "mud": has_mud(maze),
        "goals": len(maze.goals) > 1,
        "no-path": fewest_moves(maze) is None,
        "open-edges": has_open_edges(maze),
    }
    return {name for name in has if has[name]}


def has_open_edges(maze: Maze) -> bool:
    """A start or a goal may be a gap in an outer wall that is otherwise closed."""
    if maze.thin:
        return False
    if min(maze.width, maze.height) < 3:
        return True
    gaps = filter(maze.is_open, border_of(maze))
    return any(gap != maze.start and gap not in maze.goals for gap in gaps)


def without(features: set[str] | frozenset[str], maze: Maze) -> Maze:
    """The maze with no mud, one goal or a wall all round, as is asked."""
    if "mud" in features:
        maze = replace(maze, costs=maze.costs.translate(ONE_IF_OPEN))
    if "goals" in features:
        maze = replace(maze, goals=(maze.goals[0],))
    if "open-edges" in features and has_open_edges(maze):
        maze = with_a_wall_all_round(maze)
    return maze


def with_a_wall_all_round(maze: Maze) -> Maze:
    width, height, wall = maze.width + 2, maze.height + 2, b"\0"
    rows = [maze.costs[left : left + maze.width] for left in range(0, len(maze.costs), maze.width)]
    costs = wall * width + b"".join(wall + row + wall for row in rows) + wall * width
    start = maze.start[0] + 1, maze.start[1] + 1
    goals = tuple((x + 1, y + 1) for x, y in maze.goals)
    sides = block_sides(width, costs)
    return Maze(width, height, start, goals, costs, sides, False, "#", row_col=maze.row_col)
