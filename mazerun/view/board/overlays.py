"""What is drawn over a finished board: the path as a joined line, and the cursor."""

import math

from mazerun.core.maze.edits import cell_at, way_at
from mazerun.core.maze.model import RIGHT, SIDE_BITS, Cell, Side, heading_to
from mazerun.core.run.scene import Scene
from mazerun.core.steps import PATH as ON_PATH
from mazerun.view.board.cells import Style
from mazerun.view.board.forms import Form, Window
from mazerun.view.glyphs import slash
from mazerun.view.palette import CURSOR
from mazerun.view.rows import Row, merged


class Overlay:
    def __init__(
        self, rows: list[Row], scene: Scene, form: Form, window: Window, style: Style
    ) -> None:
        self._rows = rows
        self._changed: dict[int, Row] = {}  # with a span for each character
        self.scene, self.form, self.window, self.style = scene, form, window, style
        self.glyphs = style.glyphs
        self.room, self.lines = form.inside(scene.maze)

    def rows(self) -> list[Row]:
        changed = self._changed
        return [merged(changed[y]) if y in changed else row for y, row in enumerate(self._rows)]

    def _chars(self, y: int) -> Row:
        if y not in self._changed:
            self._changed[y] = [(char, role) for text, role in self._rows[y] for char in text]
        return self._changed[y]

    def corner(self, cell: Cell) -> tuple[int, int]:
        """The top-left character of a cell's inside."""
        thin, (columns, rows) = self.scene.maze.thin, self.window
        x, y = cell[0] - columns.start, cell[1] - rows.start
        return x * self.form.across + thin, y * self.form.down + thin

    def middle(self, cell: Cell) -> tuple[int, int]:
        left, top = self.corner(cell)
        return left + (self.room - 1) // 2, top + (self.lines - 1) // 2

    def path(self) -> None:
        scene, maze = self.scene, self.scene.maze
        for cell in ((x, y) for y in self.window.rows for x in self.window.columns):
            if scene.marks[maze.index(cell)] == ON_PATH:
                place = scene.path_places[cell]
                beside = scene.path[max(place - 1, 0) : place + 2]
                beside = [other for other in beside if math.dist(cell, other) < 2]
                self._join(
                    cell, [c for c in beside if c != cell and scene.marks[maze.index(c)] == ON_PATH]
                )

    def _join(self, cell: Cell, others: list[Cell]) -> None:
        ways = [heading_to(cell, other) for other in others]
        x, y = self.middle(cell)
        slants = {slash(way) for way in ways if way not in SIDE_BITS}
        bend = self.glyphs.bends[sum(SIDE_BITS.get(way, 0) for way in ways)]
        if slants:
            is_straight = len(slants) == 1 and not any(way in SIDE_BITS for way in ways)
            bend = slants.pop() if is_straight else self.glyphs.path
        self._put(x, y, bend)
        across, down = self.form
        for other, (dx, dy) in zip(others, ways):
            link = slash((dx, dy)) if dx and dy else self.glyphs.links[abs(dy)]
            # From the upper end, so that both cells draw the same line.
            (left, top), slope = (self.middle(other), -dx) if dy < 0 else ((x, y), dx)
            for n in range(1, down if dy else across):
                self._put(left + slope * (n * across // down if dy else n), top + abs(dy) * n, link)

    def _put(self, x: int, y: int, glyph: str) -> None:
        """The line passes under whatever has something to say."""
        if 0 <= y < len(self._rows) and 0 <= x < len(chars := self._chars(y)):
            char, role = chars[x]
            is_wall = char == self.glyphs.lines.bottom_edge
            if (is_wall or char in (" ", self.glyphs.path)) and not role.reverse:
                chars[x] = glyph, self.style.path._replace(underline=role.underline or is_wall)

    def cursor(self, spot: Side) -> None:
        cell, way = cell_at(spot), way_at(spot)
        if cell[0] not in self.window.columns or cell[1] not in self.window.rows:
            return
        left, top = self.corner(cell)
        columns, rows = range(left, left + self.room), range(top, top + self.lines)
        if way == RIGHT:
            columns = range(columns.stop, columns.stop + 1)
        elif way and self.form.down > 1:
            rows = range(rows.stop, rows.stop + 1)
        is_wall = not self.scene.maze.is_open(cell)
        pointer = columns[-1], self.middle(cell)[1]
        for y in rows:
            for x in columns:
                char = "#" if is_wall else self._chars(y)[x][0]
                if way and not self.scene.maze.can_go(cell, way):
                    char = "#"
                elif way:
                    char = ":" if way == RIGHT else "."
                elif (x, y) == pointer and (char in " #" or self.room > 2) and self.room > 1:
                    char = "<"  # for where there is no colour
                self._chars(y)[x] = char, CURSOR
