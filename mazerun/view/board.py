"""Draw the part of a maze that is in the window."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mazerun.core.maze.model import DOWN, HEADINGS, RIGHT, Cell, Heading, Maze, ahead, side
from mazerun.core.run.scene import Scene
from mazerun.view.cells import ASCII, Style, floor_lines
from mazerun.view.rows import (
    FAINT_WALL,
    MOUSE,
    MUD,
    PLAIN,
    SOLID_WALL,
    THIN_WALL,
    WALL,
    Role,
    Row,
    Span,
    merged,
)


class Form(NamedTuple):
    """The characters that a cell takes, with its share of any thin walls."""

    across: int
    down: int

    def size(self, maze: Maze) -> tuple[int, int]:
        return maze.width * self.across + maze.thin, maze.height * self.down + maze.thin

    def inside(self, maze: Maze) -> tuple[int, int]:
        """The columns and the lines that are left for the cell itself."""
        return self.across - maze.thin, max(self.down - maze.thin, 1)


class Window(NamedTuple):
    """The cells that are in view."""

    columns: range
    rows: range


@dataclass
class Board:
    scene: Scene
    form: Form
    style: Style
    lines: bool = False
    unseen_walls: str = "shown"
    crash: Cell | None = None  # a wall that users' code entered, or where its path breaks

    def __post_init__(self) -> None:
        self.maze: Maze = self.scene.maze
        self.glyphs = self.style.glyphs
        self.room, self.depth = self.form.inside(self.maze)

    def draw(self, window: Window) -> list[Row]:
        columns = window.columns
        rows = [self.walls_below(window.rows.start - 1, columns)] if self.maze.thin else []
        for y in window.rows:
            if self.maze.thin:
                rows += self.inside(y, columns)
                rows += [self.walls_below(y, columns)] if self.form.down > 1 else []
            else:
                cells = [self.block((x, y)) for x in columns]
                rows += ([span for cell in line for span in cell] for line in zip(*cells))
        return [merged(row) for row in rows]

    def floor(self, cell: Cell, blank: Span = (" ", PLAIN)) -> list[Row]:
        """Its lines, each filled out to the cell's width."""
        lines = floor_lines(self.scene, cell, self.room, self.depth, self.style)
        is_muddy = self.style.is_big and self.maze.costs[self.maze.index(cell)] > 1
        for line in lines:
            text, role = line[0]
            spare = self.room - len(text) - len(line) + 1
            if role.reverse:
                fill, fill_role = " ", role
            else:
                fill, fill_role = (self.glyphs.mud, MUD) if is_muddy else blank
            # A number keeps to the right, where the ruler cannot be taken for a part of it.
            is_number = text[:1].isdigit() and not self.maze.thin and self.depth == 1
            left = (
                spare
                if is_number
                else min((self.room - max(len(text), 1) + 1) // 2, (self.room - 1) // 2, spare)
            )
            line[:] = (fill * left, fill_role), *line, (fill * (spare - left), fill_role)
        return lines

    def junction(self, arms: Sequence[object]) -> str:
        """Where lines meet. The arms are up, down, left and right."""
        return self.glyphs.junctions[sum(1 << bit for bit, arm in enumerate(arms) if arm)]

    # Block mazes

    def block(self, cell: Cell) -> list[Row]:
        room = self.room
        if cell == self.crash:
            return [[("!" * room, MOUSE)]] * self.depth
        if not self.is_block(cell):
            return self.floor(cell)
        if not self.lines or self.style.is_big:
            return [
                [(self.glyphs.wall * room, WALL if self.glyphs is ASCII else SOLID_WALL)]
            ] * self.depth
        beside = [ahead(cell, way) for way in HEADINGS]
        arms = [self.maze.contains(other) and self.is_block(other) for other in beside]
        return [
            [(self.junction(arms).ljust(room, self.junction([0, 0, 1]) if arms[3] else " "), WALL)]
        ]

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
            return THIN_WALL if ends_inside else None
        if self.scene.walls.get(side(cell, way)):
            return THIN_WALL
        if self.unseen_walls == "hidden" or self.maze.can_go(cell, way):
            return None
        return FAINT_WALL if self.unseen_walls == "faint" else THIN_WALL

    def inside(self, y: int, columns: range) -> list[Row]:
        """The lines through a row of cells. With one line to a cell, it is their floor's too."""
        rows = [[self.upright((columns.start - 1, y))] for _ in range(self.depth)]
        for x in columns:
            below = self.wall((x, y), DOWN) if self.form.down == 1 else None
            lines = self.floor((x, y), ("_", below) if below else (" ", PLAIN))
            label = self.scene.labels.get((x, y))
            if isinstance(label, str) and self.depth == 2 and label[self.room :]:
                lines = [lines[1], [(label[self.room :].ljust(self.room), lines[1][1][1])]]
            for row, line in zip(rows, lines):
                row += (
                    (t, r._replace(underline=True) if below and "_" not in t else r)
                    for t, r in line
                )
                row.append(self.upright((x, y)))
        return rows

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
            row += [((glyph if role else " ") * (self.form.across - 1), role or THIN_WALL)]
            row.append(self.post((x, y)))
        return row

    def post(self, cell: Cell) -> Span:
        """The post at a cell's bottom right."""
        x, y = cell
        arms = [(cell, RIGHT), ((x, y + 1), RIGHT), (cell, DOWN), ((x + 1, y), DOWN)]
        walls = [self.wall(*arm) is THIN_WALL for arm in arms]
        if self.form.down == 1:
            return "_" if walls[2] and walls[3] else " ", THIN_WALL
        return self.junction(walls) if self.lines else "+", THIN_WALL
