"""How one cell looks. Every state has its own glyph; colour only adds to that."""

from typing import NamedTuple

from mazerun.core import steps as marks
from mazerun.core.maze import DOWN, LEFT, RIGHT, UP, Cell, Heading
from mazerun.core.scene import Scene
from mazerun.view.rows import END, FAINT, MOUSE, MUD, PATH, PLAIN, VISITED, WAITING, Role, Span


class Glyphs(NamedTuple):
    visited: str
    path: str
    mud: str
    shade: str
    arrows: str  # up, down, left, right
    wall: str
    junctions: str  # indexed by the arms: up 1, down 2, left 4, right 8
    waiting: str = "+"
    dead_end: str = "x"

    def arrow(self, heading: Heading | None) -> str:
        if heading in (UP, DOWN, LEFT, RIGHT):
            return self.arrows[(UP, DOWN, LEFT, RIGHT).index(heading)]
        return "" if heading is None else "\\" if heading[0] == heading[1] else "/"


# Most block and arrow glyphs are double-wide on Korean and Japanese consoles. These are not, but
# for the junctions, which only `w` shows. A wall is a reversed space for the same reason.
UNICODE = Glyphs("∙", "▪", "░", "░", "▴▾◂▸", " ", "∙│││─┘┐┤─└┌├─┴┬┼")
ASCII = Glyphs(".", "*", "~", ":", "^v<>", "#", "+|||-+++-+++-+++")

# An mms mouse has seventeen colours, and a terminal has seven that are not its background.
MMS_COLOURS = {
    letter: colour
    for letters, colour in (
        ("bB", "blue"),
        ("cC", "cyan"),
        ("gG", "green"),
        ("rR", "red"),
        ("yYoO", "yellow"),
        ("V", "magenta"),
        ("awA", "white"),
    )
    for letter in letters
}


def floor_span(scene: Scene, cell: Cell, room: int, glyphs: Glyphs) -> Span:
    """A floor cell, in at most `room` columns."""
    if cell == scene.mouse:
        return ("@" + glyphs.arrow(scene.heading))[:room], MOUSE
    index = cell[1] * scene.maze.width + cell[0]
    mark, cost = scene.marks[index], scene.maze.costs[index]
    if scene.waiting.copies[index] and mark != marks.PATH:
        mark = marks.WAITING
    if mark == marks.PATH:
        text, role = glyphs.path, PATH
    elif mark == marks.WAITING:
        text, role = glyphs.waiting, WAITING
    elif mark == marks.DEAD_END:
        text, role = glyphs.dead_end, FAINT
    elif mark:
        text, role = glyphs.visited, VISITED
    else:
        text, role = (glyphs.mud, MUD) if cost > 1 else ("", PLAIN)
    if cost > 1:
        text = (text + str(cost))[:room] if mark or room > 1 else str(cost)
    if cell == scene.maze.start or cell in scene.goals:
        text, role = "S" if cell == scene.maze.start else "G", END
    if scene.labels or scene.colours:
        return labelled(scene, cell, (text, role), room, glyphs)
    return text, role


def labelled(scene: Scene, cell: Cell, plain: Span, room: int, glyphs: Glyphs) -> Span:
    """The cell with a micromouse's distance, text or colour."""
    text, role = plain
    label = scene.labels.get(cell)
    if label and room > 1:
        # Too long a distance keeps its last digits, which tell downhill from uphill. In a block
        # maze no wall parts two numbers, so a space must.
        digits = room if scene.maze.thin else room - 1
        shown = label[:room] if isinstance(label, str) else str(label)[-digits:]
        if role not in (PATH, END):
            text = shown
        elif len(shown) < digits:
            text = text[0] + shown
    if colour := MMS_COLOURS.get(scene.colours.get(cell) or ""):
        return text or glyphs.shade, Role(colour, reverse=True)
    return text, role
