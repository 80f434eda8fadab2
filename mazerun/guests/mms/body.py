"""The mouse's body, on a grid of half cells: the middle of cell (x, y) is point (2x, 2y).

A point with one odd coordinate is the middle of a side, and one with two is a post.
"""

from mazerun.core.maze.model import DOWN, LEFT, RIGHT, UP, Cell, Heading, Maze, ahead
from mazerun.core.solvers.score import Stats

Point = tuple[int, int]
CLOCKWISE = (UP, (1, -1), RIGHT, (1, 1), DOWN, (-1, 1), LEFT, (-1, -1))


class Body:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.stats = Stats()
        self.point, self.heading = middle(maze.start), UP

    @property
    def cell(self) -> Cell:
        return cell_at(self.point)

    def is_blocked(self, eighths: int, half_steps: int) -> bool:
        """Whether a wall is this near, `eighths` of a turn clockwise from the heading."""
        wanted = max(half_steps, 1)
        return len(self._free_points(self._turned(eighths), wanted)) < wanted

    def move(self, half_steps: int) -> tuple[bool, list[Cell]]:
        """Go as far as is free. Returns whether that was all the way, and the cells entered."""
        points = self._free_points(self.heading, half_steps)
        if not points:
            return False, []
        if self.cell == self.maze.start:
            self.stats.open_run(self.cell)
        cells = [self.cell]
        for point in points:
            # A diagonal cuts across a cell that neither of its ends may belong to.
            crossed = max(self.point[0], point[0]) // 2, max(self.point[1], point[1]) // 2
            for cell in (crossed, cell_at(point)):
                if cell != cells[-1]:
                    cells.append(cell)
            self.point = point
        self.stats.move(half_steps, cells[1:])
        self.stats.stop_at(self.cell, self.maze)
        return len(points) == half_steps, cells[1:]

    def turn(self, eighths: int) -> None:
        self.heading = self._turned(eighths)
        self.stats.turn()
        self.stats.stop_at(self.cell, self.maze)

    def reset(self) -> None:
        self.point, self.heading = middle(self.maze.start), UP
        self.stats.reset()

    def _turned(self, eighths: int) -> Heading:
        return CLOCKWISE[(CLOCKWISE.index(self.heading) + eighths) % 8]

    def _free_points(self, heading: Heading, most: int) -> list[Point]:
        points: list[Point] = []
        point = self.point
        while len(points) < most and self._is_free(point := ahead(point, heading)):
            points.append(point)
        return points

    def _is_free(self, point: Point) -> bool:
        u, v = point
        cell = u // 2, v // 2
        if not self.maze.contains(cell) or (u % 2 and v % 2):
            return False
        return not (u % 2 or v % 2) or self.maze.can_go(cell, RIGHT if u % 2 else DOWN)


def middle(cell: Cell) -> Point:
    return 2 * cell[0], 2 * cell[1]


def cell_at(point: Point) -> Cell:
    """A side belongs to the cell above it or to its right."""
    return (point[0] + 1) // 2, point[1] // 2
