"""Whether a list of cells is a path from the start to a goal, and if not, where it breaks."""

from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from mazerun.core.maze.model import Cell, Maze


class Break(NamedTuple):
    """Where a path goes wrong."""

    path: list[Cell]
    cell: Cell
    why: str
    is_at_an_end: bool = False  # so it would be whole for another start or goal


class Form(NamedTuple):
    """The usual results of following parents back from the goal."""

    is_backwards: bool = False
    lacks_start: bool = False
    lacks_goal: bool = False


class PathRules(NamedTuple):
    maze: Maze
    is_diagonal: bool = False  # then any move over a corner is allowed, as in most homework
    may_lack_goal: bool = False

    def can_move(self, a: Cell, b: Cell) -> bool:
        if self.is_diagonal and are_diagonal(a, b):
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

    def runs_backwards(self, first: Cell, last: Cell) -> bool:
        if not self.joins_the_ends(last, first):
            return False
        if not self.joins_the_ends(first, last):
            return True
        # A very short path may be read both ways. Then an end that it really has decides.
        if last in self.maze.goals:
            return False
        return first in self.maze.goals or (last == self.maze.start and first != last)

    def form_of(self, cells: list[Cell]) -> Form:
        """The form in which these cells come nearest to being a path."""
        is_backwards = self.runs_backwards(cells[0], cells[-1])
        path = cells[::-1] if is_backwards else cells
        lacks_start = self.maze.start not in path[:2] and self.is_near_start(path[0])
        goal = self.goal_near(path[-1])
        return Form(is_backwards, lacks_start, goal is not None and goal not in path[-2:])

    def completed(self, cells: list[Cell], form: Form) -> list[Cell]:
        """From the start to the goal, if the cells have that form. Nothing else is mended."""
        path = cells[::-1] if form.is_backwards else cells[:]
        if form.lacks_start:
            path.insert(0, self.maze.start)
        if form.lacks_goal and (goal := self.goal_near(path[-1])):
            path.append(goal)
        return path

    def first_break(self, path: list[Cell]) -> Break | None:
        maze, first, last = self.maze, path[0], path[-1]
        if not maze.is_open(first):
            return Break(path, first, why_closed(maze, first))
        if first != maze.start:
            why = f"it begins at {maze.named(first)}, not at the start {maze.named(maze.start)}"
            return Break(path, first, why, is_at_an_end=True)
        for before, cell in pairwise(path):
            if not maze.is_open(cell):
                return Break(path, cell, why_closed(maze, cell))
            if not self.can_move(before, cell):
                return Break(path, cell, why_no_move(maze, before, cell))
        if last not in maze.goals:
            why = f"it ends at {maze.named(last)}, which is not a goal"
            return Break(path, last, why, is_at_an_end=True)
        return None

    def legal(self, cells: list[Cell]) -> list[Cell] | None:
        """The whole path, or None if it is broken in any form."""
        path = self.completed(cells, self.form_of(cells))
        return None if self.first_break(path) else path


@lru_cache(maxsize=1024)
def fewest_moves(maze: Maze) -> int | None:
    """The moves of the shortest path, or None if there is no path."""
    goals, seen, level, moves = maze.goal_set(), {maze.start}, [maze.start], 0
    while level:
        next_level = []
        for cell in level:
            if cell in goals:
                return moves
            for neighbor in maze.neighbors(cell):
                if neighbor not in seen:
                    seen.add(neighbor)
                    next_level.append(neighbor)
        level, moves = next_level, moves + 1
    return None


def has_loops(maze: Maze) -> bool:
    """Whether there are two ways to some cell that can be reached."""
    reached, came_from = [maze.start], {maze.start: maze.start}
    for cell in reached:
        for neighbor in maze.neighbors(cell):
            if neighbor not in came_from:
                came_from[neighbor] = cell
                reached.append(neighbor)
            elif neighbor != came_from[cell]:
                return True
    return False


def border_of(maze: Maze) -> set[Cell]:
    rows = {(x, y) for x in range(maze.width) for y in (0, maze.height - 1)}
    return rows | {(x, y) for y in range(maze.height) for x in (0, maze.width - 1)}


def are_diagonal(a: Cell, b: Cell) -> bool:
    return abs(a[0] - b[0]) == 1 and abs(a[1] - b[1]) == 1


def is_joined(maze: Maze, cells: list[Cell]) -> bool:
    """Whether each cell is one move from the cell before it."""
    return all(cell in maze.neighbors(before) for before, cell in pairwise(cells))


def without_pauses(cells: list[Cell]) -> list[Cell]:
    """A cell that comes several times in a row is kept once."""
    return [cell for cell, _ in groupby(cells)]


def why_no_move(maze: Maze, a: Cell, b: Cell) -> str:
    if a == b:
        return f"it has {maze.named(a)} twice in a row"
    if are_diagonal(a, b) and maze.diagonal:
        return f"the move from {maze.named(a)} to {maze.named(b)} cuts a corner"
    are_side_by_side = abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1
    what = "wall" if are_side_by_side else "gap"
    return f"there is a {what} between {maze.named(a)} and {maze.named(b)}"


def why_closed(maze: Maze, cell: Cell) -> str:
    if maze.contains(cell):
        return f"{maze.named(cell)} is a wall"
    return f"{maze.named(cell)} is outside the {maze.width}x{maze.height} maze"
