"""How one cell looks. Without 256 colours, every state has a glyph of its own."""

from functools import lru_cache
from typing import NamedTuple

from mazerun.core import steps as marks
from mazerun.core.maze.model import Cell, heading_to
from mazerun.core.run.run import Run
from mazerun.core.run.scene import Scene
from mazerun.core.steps import FrontierPanel
from mazerun.view import palette
from mazerun.view.board.forms import Form
from mazerun.view.glyphs import Glyphs
from mazerun.view.palette import Role

SHOWS = MARKS, ORDER, NUMBER, ARROW = "marks", "order", "number", "arrow"
DEEP_MUD_COST = 5


class Style(NamedTuple):
    """What the cells of one board are to show."""

    glyphs: Glyphs
    shows: str = MARKS
    frontier: FrontierPanel | None = None
    next_cell: Cell | None = None
    has_mouse: bool = True
    hides_sums: bool = False
    path: Role = palette.PATH
    joins_path: bool = False  # with a line, once the search is over
    swaps_walls: bool = False  # lines for solid walls, and solid walls for lines
    must_find_walls: bool = False  # those that it has not seen are faint
    crash: Cell | None = None  # a wall that users' code entered, or where its path breaks


class Face(NamedTuple):
    """A cell's look, whatever its size."""

    role: Role
    mark: str = ""  # in the middle
    pattern: str = ""  # it fills a big cell
    above: str = ""
    below: str = ""


BARE_FLOOR = Face(palette.FLOOR)


def path_role(run: Run) -> Role:
    """Green is only for the cheapest path."""
    if run.ending.broken_path:
        return palette.BROKEN_PATH
    return palette.COSTLY_PATH if run.result.path and not run.is_cheapest else palette.PATH


@lru_cache(maxsize=4096)
def lines_of(face: Face, room: int, depth: int) -> list[str]:
    """The face in `depth` lines of `room` characters."""
    if depth == 1:
        return [centred(face.mark, " " * room)]
    lines = [(face.pattern.ljust(2) * room)[:room]] * depth
    mark = "" if face.mark == face.pattern else face.mark
    for line, text in enumerate((face.above, mark, face.below), (depth - 1) // 2 - 1):
        if text and line >= 0:
            lines[line] = centred(text, lines[line])
    return lines


def centred(text: str, line: str) -> str:
    """The text in the middle of the line, with a space on each side where there is room."""
    text, room = text[: len(line)], len(line)
    left = min((room - 1) // 2, (room - len(text) + 1) // 2)
    before, after = line[: max(left - 1, 0)].ljust(left), line[left + len(text) + 1 :]
    return before + text + after.rjust(room - left - len(text))


def shade_of(order: int, visited: int) -> int:
    """The visits are cut into equal bands, so one step moves at most one cell out of each."""
    return (order * len(palette.FLOOD) - 1) // visited if 0 < order <= visited else 0


class Cells:
    """The faces of the floor cells of one board."""

    def __init__(self, scene: Scene, form: Form, style: Style) -> None:
        self.scene, self.maze, self.form, self.style = scene, scene.maze, form, style
        self.glyphs = style.glyphs
        self.room, self.depth = form.inside(self.maze)
        # In a block maze no wall parts two numbers, so a space must.
        self.digits = self.room if self.maze.thin else max(self.room - 1, 1)
        self.mouse = scene.mouse if style.has_mouse else None
        self.has_labels = bool(scene.labels or scene.colours)
        self.has_numbers = style.shows != MARKS or self.depth > 1

    def face(self, cell: Cell) -> Face:
        if cell == self.style.crash:
            return Face(palette.MOUSE, "!!", "!!")
        if cell == self.mouse:
            return Face(palette.MOUSE, "@" + self.glyphs.arrow(self.scene.heading))
        is_end = cell == self.maze.start or cell in self.scene.goals
        face = self.end_face(cell) if is_end else self.marked_face(cell)
        if self.has_labels:
            face = self.with_label(cell, face)
        return self.with_numbers(cell, face) if self.has_numbers else face

    def end_face(self, cell: Cell) -> Face:
        if cell == self.maze.start:
            return Face(palette.START, "S")
        return Face(palette.GOAL, "G" + self.glyphs.next if cell == self.style.next_cell else "G")

    def marked_face(self, cell: Cell) -> Face:
        """By what the solver has done there, and with the cost of any mud."""
        scene, glyphs = self.scene, self.glyphs
        index = cell[1] * self.maze.width + cell[0]
        mark, cost = scene.marks[index], self.maze.costs[index]
        if cost <= 1 and not mark and not scene.waiting.copies[index]:
            return BARE_FLOOR
        digit = str(cost) if cost > 1 else ""
        if scene.meeting.get(cell):
            return Face(palette.CURSOR, glyphs.meeting)
        if mark == marks.PATH:
            return Face(self.style.path, glyphs.path + digit)
        if cell == self.style.next_cell:
            return Face(palette.NEXT, glyphs.next + digit)
        if scene.waiting.copies[index]:
            role, glyph = palette.WAITING, self.waiting_glyph(cell)
        elif mark == marks.DEAD_END:
            role, glyph = palette.DEAD_END, glyphs.dead_end
        elif mark:
            role = self.flood(index)
            glyph = glyphs.from_goal if mark == marks.FROM_GOAL else glyphs.visited
        else:
            role = palette.DEEP_MUD if cost >= DEEP_MUD_COST else palette.MUD
            return Face(role, glyphs.mud.ljust(1) + digit, glyphs.mud * 2)
        # Where there is no colour to fill a big cell, its glyph does.
        return Face(role, glyph.ljust(len(digit)) + digit, glyph if glyphs.visited else "")

    def flood(self, index: int) -> Role:
        """The shade of a visited cell."""
        is_from_goal = self.scene.marks[index] == marks.FROM_GOAL
        shades = palette.FROM_GOAL if is_from_goal else palette.VISITED
        return shades[shade_of(self.scene.order[index], self.scene.now.visited)]

    def waiting_glyph(self, cell: Cell) -> str:
        frontier, entry = self.style.frontier, self.scene.entries.get(cell)
        if frontier and frontier.holds_calls:
            return self.glyphs.path
        is_from_goal = entry is not None and entry.is_from_goal
        return self.glyphs.waiting_from_goal if is_from_goal else self.glyphs.waiting

    def with_label(self, cell: Cell, face: Face) -> Face:
        """With a micromouse's distance, text or colour."""
        if face.role is self.style.path:
            return face
        label = self.label_of(cell)
        if face.role in (palette.START, palette.GOAL):
            fits = len(label) < self.digits
            return face._replace(mark=face.mark + label) if fits else face
        if role := palette.MMS_COLOURS.get(self.scene.colours.get(cell) or ""):
            face = Face(role, face.mark or self.glyphs.shade)
        if not label:
            return face
        role = palette.FLOOR_NUMBER if face is BARE_FLOOR else face.role._replace(bold=False)
        return Face(role, label[: self.room], below=label[self.room : 2 * self.room])

    def label_of(self, cell: Cell) -> str:
        label = self.scene.labels.get(cell)
        if not label or self.room < 2:
            return ""
        if isinstance(label, str):
            return label
        if self.digits == 1:  # two digits fill the cell, so every other column stays empty
            return str(label)[-2:] if cell[0] % 2 else ""
        return str(label)[-self.digits :]  # the last digits tell downhill from uphill

    def with_numbers(self, cell: Cell, face: Face) -> Face:
        """With what `c` has asked for. A big cell that waits also shows what decides its turn."""
        shows, frontier = self.style.shows, self.style.frontier
        is_waiting = self.scene.waiting.copies[self.maze.index(cell)]
        is_ranked = is_waiting and frontier and frontier.is_ranked and not self.style.joins_path
        if self.depth > 1 and (shows == NUMBER or (shows == MARKS and is_ranked)):
            return self.with_workings(face, self.numbers_of(cell))
        label = self.chosen_label(cell)
        if not label or face.role in (palette.START, palette.GOAL):
            return face
        # A number keeps to the right, where the ruler cannot be taken for a part of it.
        keeps_right = shows != ARROW and self.depth == 1 and not self.maze.thin
        return Face(face.role, label.rjust(self.room) if keeps_right else label)

    def with_workings(self, face: Face, numbers: list[float]) -> Face:
        """Cost+estimate above the mark, and their sum below it."""
        if not numbers:
            return face
        *parts, last = map(short, numbers)
        above, below = "+".join(parts), self.fitting(numbers[-1])
        if parts and self.style.hides_sums:
            above, below = "", above
        elif parts and self.depth > 2 and len(above) <= self.digits > len(last):
            below = f"={last}"
        else:
            above = ""
        return Face(face.role, face.mark, "", above, below if len(below) <= self.digits else "")

    def chosen_label(self, cell: Cell) -> str:
        if self.style.shows == ARROW and (entry := self.scene.entries.get(cell)):
            return self.glyphs.arrow(heading_to(cell, entry.came_from))
        if self.style.shows == ORDER and (order := self.scene.order_of(cell)):
            return self.fitting(order)
        if self.style.shows == NUMBER and (numbers := self.numbers_of(cell)):
            return self.fitting(numbers[-1])
        return ""

    def numbers_of(self, cell: Cell) -> list[float]:
        """Those that the solver has for this cell. The last is the one that it compares."""
        entry, frontier = self.scene.entries.get(cell), self.style.frontier
        if not (entry and frontier and (frontier.takes or frontier.numbers)):
            return []
        return list(frontier.numbers_of(entry).values()) or [entry.cost]

    def fitting(self, number: float) -> str:
        """Too long a number keeps its last digits."""
        text = short(number)
        return text if len(text) <= self.digits else f"{number:.0f}"[-self.digits :]


def short(number: float) -> str:
    return f"{number:.1f}".removesuffix(".0")
