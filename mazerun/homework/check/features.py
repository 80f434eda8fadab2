"""What makes a maze more than plain, and how to take that out of one."""

from dataclasses import replace
from functools import lru_cache

from mazerun.core.maze.model import Cell, Maze
from mazerun.core.maze.sides import ONE_IF_OPEN, block_sides
from mazerun.guests.process.process import awaited
from mazerun.homework.judge.script_runs import fewest_moves

# By their names in --without and in `not_tried`.
FEATURES = {
    "mud": "mud",
    "goals": "several goals",
    "no-path": "no path",
    "open-edges": "open edges",
}
BEYOND_ITS_OWN = {"other-sizes": "other sizes", "other-mazes": "other mazes"}


@lru_cache(maxsize=1024)
def shortest(maze: Maze) -> int | None:
    return awaited(fewest_moves(maze))


def features_of(maze: Maze) -> set[str]:
    has = {
        "mud": max(maze.costs) > 1,
        "goals": len(maze.goals) > 1,
        "no-path": shortest(maze) is None,
        "open-edges": has_open_edges(maze),
    }
    return {name for name in has if has[name]}


def border_of(maze: Maze) -> set[Cell]:
    rows = {(x, y) for x in range(maze.width) for y in (0, maze.height - 1)}
    return rows | {(x, y) for y in range(maze.height) for x in (0, maze.width - 1)}


def has_open_edges(maze: Maze) -> bool:
    """A start or a goal may be a gap in an outer wall that is otherwise closed."""
    if maze.thin:
        return False
    holes = (
        c for c in border_of(maze) if maze.is_open(c) and c != maze.start and c not in maze.goals
    )
    return min(maze.width, maze.height) < 3 or any(holes)


def without(features: set[str] | frozenset[str], maze: Maze) -> Maze:
    """The maze with no mud, one goal or a wall all round, as is asked."""
    if "mud" in features:
        maze = replace(maze, costs=maze.costs.translate(ONE_IF_OPEN))
    if "goals" in features:
        maze = replace(maze, goals=(maze.goals[0],))
    if "open-edges" in features and has_open_edges(maze):
        width, rows = maze.width + 2, range(0, len(maze.costs), maze.width)
        inside = b"".join(b"\0" + maze.costs[left : left + maze.width] + b"\0" for left in rows)
        costs = bytes(width) + inside + bytes(width)
        start, *goals = ((x + 1, y + 1) for x, y in (maze.start, *maze.goals))
        sides = block_sides(width, costs)
        maze = Maze(
            width,
            maze.height + 2,
            start,
            tuple(goals),
            costs,
            sides,
            False,
            "#",
            row_col=maze.row_col,
        )
    return maze
