"""Whether a list of cells is a path from the start to a goal, and if not, where it breaks."""

from itertools import groupby
from typing import NamedTuple

from mazerun.core.maze.model import Cell, Maze


class Break(NamedTuple):
    cell: Cell
    why: str


class PathRules(NamedTuple):
    maze: Maze
    is_diagonal: bool = False  # then any move over a corner is allowed, as in most homework
    may_lack_goal: bool = False

    def can_move(self, a: Cell, b: Cell) -> bool:
        if self.is_diagonal and abs(a[0] - b[0]) == abs(a[1] - b[1]) == 1:
            return self.maze.is_open(a) and self.maze.is_open(b)
        return b in self.maze.neighbors(a)

    def is_near_start(self, cell: Cell) -> bool:
        return cell == self.maze.start or self.can_move(self.maze.start, cell)

    def goal_near(self, cell: Cell) -> Cell | None:
        """The goal that a path may be said to end at, if this is its last cell."""
        if cell in self.maze.goals:
            return cell
        if not self.may_lack_goal:
            return None
        return next((goal for goal in self.maze.goals if self.can_move(cell, goal)), None)

    def joins_the_ends(self, first: Cell, last: Cell) -> bool:
        return self.is_near_start(first) and self.goal_near(last) is not None

    def mended(self, cells: list[Cell]) -> tuple[list[Cell], list[str]]:
        """Forgive the slips of following parents back from the goal, and say which there were."""
        maze, path, remarks = self.maze, [cell for cell, _ in groupby(cells)], []
        is_exactly_backwards = path[-1] == maze.start != path[0] or path[0] in maze.goals
        is_forwards = self.joins_the_ends(path[0], path[-1]) and (
            path[-1] in maze.goals or not is_exactly_backwards
        )
        if not is_forwards and self.joins_the_ends(path[-1], path[0]):
            path.reverse()
            remarks.append("The path was returned backwards.")
        if path[0] != maze.start and self.is_near_start(path[0]):
            path.insert(0, maze.start)
            remarks.append("The path was returned without its start.")
        goal = self.goal_near(path[-1])
        if goal and goal != path[-1]:
            path.append(goal)
            remarks.append("The path was returned without its goal.")
        return path, remarks

    def first_break(self, path: list[Cell]) -> Break | None:
        maze, named = self.maze, self.maze.named
        if maze.is_open(path[0]) and path[0] != maze.start:
            why = f"it begins at {named(path[0])}, not at the start {named(maze.start)}"
            return Break(path[0], why)
        for before, cell in zip([path[0], *path], path):
            if not maze.is_open(cell):
                return Break(cell, why_closed(maze, cell))
            if cell != before and not self.can_move(before, cell):
                return Break(cell, why_no_move(maze, before, cell))
        if path[-1] not in maze.goals:
            return Break(path[-1], f"it ends at {named(path[-1])}, which is not a goal")
        return None

    def legal(self, cells: list[Cell]) -> list[Cell] | None:
        """The mended path, or None if it is broken."""
        path, _ = self.mended(cells)
        return None if self.first_break(path) else path


def why_no_move(maze: Maze, a: Cell, b: Cell) -> str:
    dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])
    if dx == dy == 1 and maze.diagonal:
        return f"the move from {maze.named(a)} to {maze.named(b)} cuts a corner"
    what = "wall" if dx + dy == 1 else "gap"
    return f"there is a {what} between {maze.named(a)} and {maze.named(b)}"


def why_closed(maze: Maze, cell: Cell) -> str:
    if maze.contains(cell):
        return f"{maze.named(cell)} is a wall"
    return f"{maze.named(cell)} is outside the {maze.width}x{maze.height} maze"
