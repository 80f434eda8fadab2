"""Draw one picture of a maze, with its caption.

Colours differ in lightness as well as hue, and mud, start and goal have shapes of their own, so
the picture needs no colour vision.
"""

from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

from mazerun.core.maze.model import DOWN, RIGHT, SIDE_BITS, Cell, Maze
from mazerun.core.run.run import Result
from mazerun.core.words import how_it_was_read
from mazerun.view import palette
from mazerun.view.palette import rgb_of
from mazerun.view.rows import printable
from mazerun.view.text.solved import figures_of

PAPER, INK, GREY = rgb_of(palette.WHITE), rgb_of(palette.FLOOR_COLOUR), rgb_of(244)
WALL_RGB, LINE_RGB = rgb_of(palette.WALL_COLOUR), rgb_of(palette.LINE_COLOUR)
PATH_RGB, MOUSE_RGB = rgb_of(palette.PATH_COLOUR), rgb_of(palette.MOUSE_COLOUR)
FRONTIER_RGB, START_RGB = rgb_of(palette.FRONTIER_COLOUR), rgb_of(palette.START_COLOUR)
MUD_RGB = rgb_of(palette.DEEP_MUD_COLOUR)
FLOOD = [rgb_of(shade) for shade in palette.FLOOD]
# A cell is one pixel of a palette image: these three, or a shade for when it was first visited.
WALL, FLOOR, WAITING, FIRST_SHADE = range(4)


MOST_NUMBERED = 45  # cells a side; past that, no number could be read on paper
SMOOTHING = 2  # drawn this many times too large, since Pillow's lines have hard edges


class Painter:
    def __init__(self, maze: Maze, pixels: int, title: str, result: Result | None) -> None:
        """Without a result it is a worksheet."""
        self.maze = maze
        # A worksheet is printed and drawn on, so its floor is the paper.
        self.floor, self.lines = (INK, LINE_RGB) if result else (PAPER, INK)
        pixels *= SMOOTHING
        self.scale = min(pixels / max(maze.width, maze.height), pixels / 8)
        self.size = max(round(maze.width * self.scale), 1), max(round(maze.height * self.scale), 1)
        self.unit = pixels // 40  # of the margins and the lettering
        self.is_small = max(maze.width, maze.height) <= MOST_NUMBERED
        margin = self.unit * (3 if self.is_small or not result else 1)  # for the rulers
        width = max(self.size[0], pixels) + 2 * margin
        self.origin = (width - self.size[0]) // 2, margin
        self.blank = Image.new("RGB", (width, self.size[1] + margin + 6 * self.unit), PAPER)
        self._caption(title, result)
        self.overlay = Image.new("RGBA", self.blank.size)
        if self.is_small or not result:
            self._grid_and_rulers()
        self._mud()
        if maze.thin:
            self._thin_walls()

    def draw(
        self, cells: bytearray, path: list[Cell], mouse: Cell | None, order: Sequence[Cell] = ()
    ) -> Image.Image:
        board = Image.frombytes("P", (self.maze.width, self.maze.height), bytes(cells))
        colours = WALL_RGB, self.floor, FRONTIER_RGB, *FLOOD
        board.putpalette([level for colour in colours for level in colour])
        image = self.blank.copy()
        image.paste(board.convert("RGB").resize(self.size, Image.Resampling.BOX), self.origin)
        image.paste(self.overlay, mask=self.overlay)
        pen = ImageDraw.Draw(image)
        if self.is_small:
            self._crosses(pen, cells)
        points, thickness = [self._point(*cell) for cell in path], max(self.scale / 5, 5)
        for colour, width in ((INK, 1.5 * thickness), (PATH_RGB, thickness)) if path[1:] else ():
            pen.line(points, colour, round(width), joint="curve" if self.scale > 16 else None)
        for goal in self.maze.goals[:1000]:
            self._badge(pen, goal, "G", PATH_RGB, rounding=0.2)
        self._badge(pen, self.maze.start, "S", START_RGB, rounding=1)
        if mouse:
            self._badge(pen, mouse, "", MOUSE_RGB, rounding=1)
        font, halo = ImageFont.load_default(max(self.scale * 0.34, 1)), round(self.scale / 22)
        for number, (x, y) in enumerate(order, 1):
            corner = self._point(x + 0.44, y + 0.44)
            pen.text(corner, str(number), PAPER, font, "rb", stroke_width=halo, stroke_fill=INK)
        return image.reduce(SMOOTHING)

    def _crosses(self, pen: ImageDraw.ImageDraw, cells: bytearray) -> None:
        """On the waiting cells, as on the screen: printed in grey, they look like new visits."""
        arm, width = 0.15, max(round(self.scale / 20), 1)
        for index, kind in enumerate(cells):
            if kind == WAITING:
                y, x = divmod(index, self.maze.width)
                pen.line((self._point(x - arm, y), self._point(x + arm, y)), INK, width)
                pen.line((self._point(x, y - arm), self._point(x, y + arm)), INK, width)

    def _grid_and_rulers(self) -> None:
        maze, pen = self.maze, ImageDraw.Draw(self.overlay)
        font = ImageFont.load_default(self.unit * 0.8)
        every = next(
            n
            for n in (1, 2, 5, 10, 20, 50, 100, 500)
            if n * self.scale > self.unit * (1 if n == 1 else 2)
        )
        right, bottom, gap = maze.width - 0.5, maze.height - 0.5, self.unit / 2
        for x in range(0, maze.width + 1, 1 if self.scale > 12 else every):
            pen.line((self._point(x - 0.5, -0.5), self._point(x - 0.5, bottom)), GREY, 2)
        for y in range(0, maze.height + 1, 1 if self.scale > 12 else every):
            pen.line((self._point(-0.5, y - 0.5), self._point(right, y - 0.5)), GREY, 2)
        left, top = self.origin[0] - gap, self.origin[1] - gap
        for x in range(0, maze.width, every):
            pen.text((self._point(x, 0)[0], top), str(x), INK, font, "mb")
        for y in range(0, maze.height, every):
            pen.text((left, self._point(0, y)[1]), str(y), INK, font, "rm")

    def _point(self, x: float, y: float) -> tuple[float, float]:
        """The middle of a cell."""
        return self.origin[0] + (x + 0.5) * self.scale, self.origin[1] + (y + 0.5) * self.scale

    def _badge(
        self,
        pen: ImageDraw.ImageDraw,
        cell: Cell,
        letter: str,
        fill: tuple[int, int, int],
        rounding: float,
    ) -> None:
        (x, y), radius = self._point(*cell), max(self.scale * 0.38, self.unit * 0.4)
        box = x - radius, y - radius, x + radius, y + radius
        pen.rounded_rectangle(box, radius * rounding, fill, INK, round(radius / 6))
        pen.text((x, y), letter, INK, ImageFont.load_default(radius * 1.3), anchor="mm")

    def _mud(self) -> None:
        """Hatched, and numbered where a digit can be read."""
        pen, font = ImageDraw.Draw(self.overlay), ImageFont.load_default(max(self.scale / 3, 1))
        for index, cost in enumerate(self.maze.costs if max(self.maze.costs) > 1 else ()):
            if cost > 1:
                y, x = divmod(index, self.maze.width)
                for a, b in ((-0.5, 0), (-0.5, 0.5), (0, 0.5)):
                    ends = self._point(x + a, y + b), self._point(x + b, y + a)
                    pen.line(ends, MUD_RGB, max(round(self.scale / 25), 1))
                if self.scale > 30:
                    # White on a brown tag, so that it is not taken for the number of a visit.
                    tag = self._point(x - 0.5, y - 0.5), self._point(x - 0.12, y - 0.08)
                    pen.rectangle(tag, MUD_RGB)
                    pen.text(self._point(x - 0.31, y - 0.29), str(cost), PAPER, font, "mm")

    def _thin_walls(self) -> None:
        maze, pen = self.maze, ImageDraw.Draw(self.overlay)

        def wall(x: float, y: float, dx: float, dy: float) -> None:
            (left, top), (right, bottom) = self._point(x - dx, y - dy), self._point(x, y)
            half = self.scale / 16
            pen.rectangle((left - half, top - half, right + half, bottom + half), self.lines)

        wall(maze.width - 0.5, -0.5, maze.width, 0)
        wall(-0.5, maze.height - 0.5, 0, maze.height)
        for index, sides in enumerate(maze.sides):
            y, x = divmod(index, maze.width)
            if not sides & SIDE_BITS[RIGHT]:
                wall(x + 0.5, y + 0.5, 0, 1)
            if not sides & SIDE_BITS[DOWN]:
                wall(x + 0.5, y + 0.5, 1, 0)

    def _caption(self, title: str, result: Result | None) -> None:
        pen, unit = ImageDraw.Draw(self.blank), self.unit
        large, small = ImageFont.load_default(unit * 1.3), ImageFont.load_default(unit * 0.95)
        heading = printable(f"{result.solver} on {title}: {result.outcome}" if result else title)
        while pen.textlength(heading, large) > self.blank.width - 2 * unit:
            heading = "..." + heading[4:]
        top = self.origin[1] + self.size[1] + unit
        pen.text((unit, top), heading, INK, large, "lt")
        order = "(row,column)" if self.maze.row_col else "(x,y)"
        ends = how_it_was_read(self.maze).partition(", ")[2]
        about = figures_of(result).replace("  ", ",  ") if result else f"Cells are {order}: {ends}"
        pen.text((unit, top + 1.7 * unit), about, INK, small)
        if not result:
            return
        key = [("visited, first to last", FLOOD)]
        if result.peak_frontier is not None:
            key.append(("waiting", [FRONTIER_RGB]))
        if result.path:
            key.append(("path", [PATH_RGB]))
        if max(self.maze.costs) > 1:
            key.append(("mud, with its cost", [MUD_RGB]))
        left, top = float(unit), top + round(3.3 * unit)
        for label, colours in key:
            width = unit * (4 if len(colours) > 1 else 1)
            for index, colour in enumerate(colours):
                pen.rectangle(
                    (left + index * width / len(colours), top, left + width, top + unit), colour
                )
            pen.text((left + width + unit / 3, top + unit / 2), label, INK, small, "lm")
            left += width + pen.textlength(label, small) + 1.5 * unit
