"""Draw a maze whose walls stand between its cells."""

from functools import lru_cache
from typing import NamedTuple

from mazerun.core import steps as marks
from mazerun.core.maze.model import DOWN, LEFT, RIGHT, UP, Cell, Heading, ahead, side
from mazerun.view.board.cells import Cells, lines_of
from mazerun.view.board.forms import Window
from mazerun.view.glyphs import ASCII, DOTTED_LINES, Lines
from mazerun.view.palette import (
    FLOOD,
    FLOOR,
    FLOOR_COLOUR,
    MMS_COLOURS,
    THICK_WALL,
    THIN_WALL,
    UNSEEN_THIN_WALL,
    WHITE,
    Role,
)
from mazerun.view.rows import Row, Span, merged

BARE_POST = "∙"


class Wall(NamedTuple):
    role: Role
    lines: Lines


class ThinBoard:
    def __init__(self, cells: Cells) -> None:
        self.cells, self.maze, self.scene = cells, cells.maze, cells.scene
        glyphs = cells.glyphs
        is_solid = cells.style.swaps_walls
        self.seen = (
            Wall(THICK_WALL, glyphs.solid_lines) if is_solid else Wall(THIN_WALL, glyphs.lines)
        )
        self.unseen = Wall(UNSEEN_THIN_WALL, glyphs.unseen_lines)

    def draw(self, window: Window) -> list[Row]:
        columns, top = window.columns, window.rows.start
        if self.cells.form.down == 1:
            rows = [self.top_edge(top, columns), *(self.flat_row(y, columns) for y in window.rows)]
        else:
            rows = [self.walls_below(top - 1, columns)]
            for y in window.rows:
                rows += [*self.inside(y, columns), self.walls_below(y, columns)]
        return [merged(row) for row in rows]

    def wall(self, cell: Cell, way: Heading) -> Wall | None:
        """The wall to the right of a cell or below it, if any. The cell may be off the maze."""
        (x, y), maze = cell, self.maze
        is_inside = 0 <= x < maze.width and 0 <= y < maze.height
        if is_inside != (0 <= x + way[0] < maze.width and 0 <= y + way[1] < maze.height):
            return self.seen
        if not is_inside:
            return None
        if self.scene.walls and self.scene.walls.get(side(cell, way)):
            return self.seen
        if maze.can_go(cell, way):
            return None
        return self.unseen if self.cells.style.must_find_walls else self.seen

    # With several rows to a cell, walls have rows and columns of their own.

    def inside(self, y: int, columns: range) -> list[Row]:
        cells = self.cells
        rows = [[self.between((columns.start - 1, y), RIGHT)] for _ in range(cells.depth)]
        for x in columns:
            face, upright = cells.face((x, y)), self.between((x, y), RIGHT)
            for row, line in zip(rows, lines_of(face, cells.room, cells.depth)):
                row += (line, face.role), upright
        return rows

    def walls_below(self, y: int, columns: range) -> Row:
        row = [self.post((columns.start - 1, y))]
        for x in columns:
            glyph, role = self.between((x, y), DOWN)
            row += (glyph * self.cells.room, role), self.post((x, y))
        return row

    def between(self, cell: Cell, way: Heading) -> Span:
        """A wall, or a passage. The flood and the path run on through that."""
        if wall := self.wall(cell, way):
            return wall.lines.upright if way == RIGHT else wall.lines.level, wall.role
        scene, other = self.scene, ahead(cell, way)
        ends = self.maze.index(cell), self.maze.index(other)
        if not all(scene.marks[index] for index in ends):
            return " ", FLOOR
        if all(scene.marks[index] == marks.PATH for index in ends):
            places = scene.path_places
            if abs(places[cell] - places[other]) == 1:
                return " ", self.cells.style.path
        first, second = (MMS_COLOURS.get(scene.colours.get(end) or "") for end in (cell, other))
        if first or second:  # an mms mouse has painted over the flood
            return " ", first if first and first == second else FLOOR
        return " ", self.cells.flood(max(ends, key=scene.order.__getitem__))

    def post(self, cell: Cell) -> Span:
        """The post at a cell's bottom right. Walls that were seen hide the others there."""
        x, y = cell
        arms = {
            UP: self.wall(cell, RIGHT),
            DOWN: self.wall((x, y + 1), RIGHT),
            LEFT: self.wall(cell, DOWN),
            RIGHT: self.wall((x + 1, y), DOWN),
        }
        wall = self.seen if self.seen in arms.values() else self.unseen
        if self.cells.glyphs is ASCII:
            return "+", wall.role
        ways = [way for way, arm in arms.items() if arm is wall]
        return wall.lines.joining(*ways) if ways else BARE_POST, wall.role

    # With one row to a cell, its walls are drawn on its left edge and its bottom edge.

    def top_edge(self, y: int, columns: range) -> Row:
        row: Row = []
        for x in columns:
            wall = self.wall((x, y - 1), DOWN)
            glyph, role = (wall.lines.bottom_edge, wall.role) if wall else (" ", FLOOR)
            row.append((glyph * self.cells.form.across, role))
        return [*row, (" ", FLOOR)]

    def flat_row(self, y: int, columns: range) -> Row:
        row: Row = []
        for x in columns:
            face = self.cells.face((x, y))
            [text] = lines_of(face, self.cells.room, 1)
            row += flat_cell(text, face.role, self.wall((x - 1, y), RIGHT), self.wall((x, y), DOWN))
        last = self.wall((columns[-1], y), RIGHT)
        return [*row, (last.lines.left_edge, last.role) if last else (" ", FLOOR)]


@lru_cache(maxsize=4096)
def flat_cell(text: str, role: Role, left: Wall | None, below: Wall | None) -> Row:
    """Where a glyph is in the way of a bottom wall, an underline carries the wall on."""
    if not below:
        edge = (left.lines.left_edge, over(left, role)) if left else (" ", role)
        return [edge, (text, role)]
    blank = below.lines.bottom_edge, over(below, role)
    is_on_floor = role.paper == FLOOR_COLOUR
    # An underline has the ink of its glyph, and a wall that was not seen must stay faint.
    may_look_faint = is_on_floor and below.lines is not DOTTED_LINES
    is_underlined = below.role is not UNSEEN_THIN_WALL or may_look_faint
    marked = role._replace(underline=is_underlined)
    if is_on_floor and below.role is THIN_WALL:
        marked = marked._replace(ink=THIN_WALL.ink)
    # Reversed cells must stay whole.
    row = [blank if char == " " and not role.reverse else (char, marked) for char in text]
    if left:
        return [(left.lines.left_edge, over(left, role)._replace(underline=is_underlined)), *row]
    return [blank, *row]


def over(wall: Wall, ground: Role) -> Role:
    """The wall's role, on the paper of a cell."""
    paper = ground.paper or FLOOR_COLOUR
    if wall.role is not THIN_WALL or paper == FLOOR_COLOUR:
        return wall.role._replace(paper=paper)
    return wall.role._replace(paper=paper, ink=WHITE if paper in FLOOD else ground.ink)
