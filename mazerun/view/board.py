"""Draw the part of a maze that is in the window."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mazerun.core.maze import DOWN, HEADINGS, RIGHT, Cell, Heading, Maze, ahead, side
from mazerun.core.scene import Scene
from mazerun.view.cells import ASCII, Glyphs, floor_span
from mazerun.view.rows import FAINT_WALL, MOUSE, PLAIN, SOLID_WALL, WALL, Role, Row, Span, merged


class Form(NamedTuple):
    """The characters that a cell takes, with its share of any thin walls."""

    across: int
    down: int

    def size(self, maze: Maze) -> tuple[int, int]:
        return maze.width * self.across + maze.thin, maze.height * self.down + maze.thin


class Window(NamedTuple):
    """The cells that are in view."""

    columns: range
    rows: range


@dataclass
class Board:
    scene: Scene
    form: Form
    glyphs: Glyphs
    lines: bool = False
    unseen_walls: str = "shown"
    crash: Cell | None = None  # a wall that a guest entered

    def __post_init__(self) -> None:
        self.maze: Maze = self.scene.maze

    def draw(self, window: Window) -> list[Row]:
        if not self.maze.thin:
            return [merged([self.block((x, y)) for x in window.columns]) for y in window.rows]
        rows = [self.walls_below(window.rows.start - 1, window.columns)]
        for y in window.rows:
            rows += [self.inside(y, window.columns, n) for n in range(max(self.form.down - 1, 1))]
            if self.form.down > 1:
                rows.append(self.walls_below(y, window.columns))
        return [merged(row) for row in rows]

    def junction(self, arms: Sequence[object]) -> str:
        """Where lines meet. The arms are up, down, left and right."""
        return self.glyphs.junctions[sum(1 << bit for bit, arm in enumerate(arms) if arm)]

    # Block mazes

    def block(self, cell: Cell) -> Span:
        room = self.form.across
        if not self.is_block(cell):
            text, role = floor_span(self.scene, cell, room, self.glyphs)
            is_numbered = self.unseen_walls == "hidden"
            return text.rjust(room) if is_numbered else text.ljust(room), role
        if cell == self.crash:
            return "!" * room, MOUSE
        if not self.lines:
            return self.glyphs.wall * room, WALL if self.glyphs is ASCII else SOLID_WALL
        beside = [ahead(cell, way) for way in HEADINGS]
        arms = [self.maze.contains(other) and self.is_block(other) for other in beside]
        return self.junction(arms).ljust(room, self.junction([0, 0, 1]) if arms[3] else " "), WALL

    def is_block(self, cell: Cell) -> bool:
        if self.maze.costs[cell[1] * self.maze.width + cell[0]]:
            return False
        if self.unseen_walls == "hidden":
            return all(self.scene.walls.get(side(cell, way)) for way in self.inward(cell))
        return True

    def inward(self, cell: Cell) -> list[Heading]:
        return [way for way in HEADINGS if self.maze.contains(ahead(cell, way))]

    # Thin-wall mazes

    def wall(self, cell: Cell, way: Heading) -> Role | None:
        """How the wall on this side looks, if one shows. The cell may be just off the maze."""
        ends_inside = self.maze.contains(cell) + self.maze.contains(ahead(cell, way))
        if ends_inside < 2:
            return WALL if ends_inside else None
        if self.scene.walls.get(side(cell, way)):
            return WALL
        if self.unseen_walls == "hidden" or self.maze.can_go(cell, way):
            return None
        return FAINT_WALL if self.unseen_walls == "faint" else WALL

    def inside(self, y: int, columns: range, line: int) -> Row:
        """A line through a row of cells. With one line to a cell, it is their floor's too."""
        room, is_only_line = self.form.across - 1, self.form.down == 1
        row = [self.upright((columns.start - 1, y))]
        for x in columns:
            text, role = floor_span(self.scene, (x, y), room, self.glyphs)
            if line:
                label = self.scene.labels.get((x, y))
                text = label[room:] if isinstance(label, str) else ""
            below = self.wall((x, y), DOWN) if is_only_line else None
            if role.reverse:
                text = text.center(room)
            left, right = (room - len(text)) // 2, (room - len(text) + 1) // 2
            fill, fill_role = ("_", below) if below else (" ", PLAIN)
            role = role._replace(underline=True) if below else role
            row += [(fill * left, fill_role), (text, role), (fill * right, fill_role)]
            row.append(self.upright((x, y)))
        return [span for span in row if span[0]]

    def upright(self, cell: Cell) -> Span:
        """What stands to the right of a cell."""
        if role := self.wall(cell, RIGHT):
            return ":" if role is FAINT_WALL else self.junction([1]) if self.lines else "|", role
        below = self.form.down == 1 and (
            self.wall(cell, DOWN) or self.wall(ahead(cell, RIGHT), DOWN)
        )
        return ("_", below) if below else (" ", PLAIN)

    def walls_below(self, y: int, columns: range) -> Row:
        row = [self.post((columns.start - 1, y))]
        for x in columns:
            role = self.wall((x, y), DOWN)
            line = self.junction([0, 0, 1]) if self.lines else "-"
            glyph = "_" if self.form.down == 1 else "." if role is FAINT_WALL else line
            row += [((glyph if role else " ") * (self.form.across - 1), role or WALL)]
            row.append(self.post((x, y)))
        return row

    def post(self, cell: Cell) -> Span:
        """The post at a cell's bottom right."""
        x, y = cell
        arms = [(cell, RIGHT), ((x, y + 1), RIGHT), (cell, DOWN), ((x + 1, y), DOWN)]
        walls = [self.wall(*arm) is WALL for arm in arms]
        if self.form.down == 1:
            return "_" if walls[2] and walls[3] else " ", WALL
        return self.junction(walls) if self.lines else "+", WALL
