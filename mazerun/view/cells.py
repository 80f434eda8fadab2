"""How one cell looks. Every state has its own glyph; colour only adds to that."""

from typing import NamedTuple

from mazerun.core import steps as marks
from mazerun.core.maze.model import HEADINGS, Cell, Heading, heading_to
from mazerun.core.run.scene import Scene
from mazerun.core.steps import FrontierPanel
from mazerun.view.rows import (
    CURSOR,
    FAINT,
    FROM_GOAL,
    GOAL,
    MOUSE,
    MUD,
    NEXT,
    PATH,
    PLAIN,
    START,
    VISITED,
    WAITING,
    Role,
    Row,
    Span,
)


class Glyphs(NamedTuple):
    visited: str
    path: str
    mud: str
    shade: str
    arrows: str  # up, down, left, right
    wall: str
    junctions: str  # of walls, indexed by the arms: up 1, down 2, left 4, right 8
    bends: str  # of the path, likewise
    links: str  # between two cells of the path: across, and down
    from_goal: str = "o"  # visited by the half of a search that began at the goal
    waiting: str = "+"
    waiting_from_goal: str = "="
    meeting: str = "><"
    next: str = ">"
    dead_end: str = "x"

    def arrow(self, heading: Heading | None) -> str:
        if heading in HEADINGS:
            return self.arrows[HEADINGS.index(heading)]
        return "" if heading in (None, (0, 0)) else slash(heading or (0, 0))


def slash(diagonal: Heading) -> str:
    return "\\" if diagonal[0] * diagonal[1] > 0 else "/"


# Most block and arrow glyphs are double-wide on Korean and Japanese consoles. Of these only the
# lines are, which nothing else can stand in for. A wall is a reversed space for that reason.
UNICODE = Glyphs("∙", "▪", "░", "░", "▴▾◂▸", " ", "∙│││─┘┐┤─└┌├─┴┬┼", "▪║║║═╝╗▪═╚╔▪═▪▪▪", "═║")
ASCII = Glyphs(".", "*", "~", ":", "^v<>", "#", "+|||-+++-+++-+++", "*" * 16, "-*")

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
SHOWS = MARKS, ORDER, NUMBER, ARROW = "marks", "order", "number", "arrow"


class Style(NamedTuple):
    """What the cells of one board are to show."""

    glyphs: Glyphs
    shows: str = MARKS
    frontier: FrontierPanel | None = None
    next_cell: Cell | None = None
    has_mouse: bool = True
    is_big: bool = False
    hides_sums: bool = False


def floor_lines(scene: Scene, cell: Cell, room: int, lines: int, style: Style) -> list[Row]:
    """A floor cell in `lines` rows, each at most `room` wide. Its mark is on the middle one."""
    cost = scene.maze.costs[cell[1] * scene.maze.width + cell[0]]
    text, role = mark_of(scene, cell, cost, style)
    text = text[:room]
    digits = room if scene.maze.thin else room - 1  # no wall parts two numbers, so a space must
    is_crossed = role is PATH and scene.maze.diagonal  # a slanting line needs the whole cell
    sums = workings(scene, cell, style) if style.is_big and not is_crossed else []
    if sums and len("".join(sums)) <= digits:
        sums = ["".join(sums)]
    elif len(sums) == 2 and (lines == 1 or len(sums[0]) > digits):
        sums = [sums[1].removeprefix("=")]  # there is room only for the result
    has_mud = cost > 1 and role is not MOUSE
    if role is not MOUSE:
        label = chosen_label(scene, cell, digits, style)
        if not label and lines == 1 and sums and len(sums[0]) <= digits:
            label = sums[0]
        if label and role not in (START, GOAL):
            text, has_mud = label, False
        elif scene.labels or scene.colours:
            text, role = labelled(scene, cell, (text, role), room, digits, style.glyphs)
            has_mud &= not scene.labels.get(cell)
    middle: Row = [(text, role)]
    if has_mud and len(text) < room:
        middle.append((str(cost), role if role.reverse else MUD))
    elif has_mud and role is MUD:
        middle = [(str(cost), MUD)]
    if lines == 1:
        return [middle]
    rows: list[Row] = [[("", role)] for _ in range(lines)]
    rows[lines // 2] = middle
    for line, working in zip((lines // 2 - 1, *range(lines // 2 + 1, lines)), sums):
        if len(working) <= digits:
            rows[line] = [(working.ljust(room), role)]
    return rows


def mark_of(scene: Scene, cell: Cell, cost: int, style: Style) -> Span:
    glyphs, index = style.glyphs, cell[1] * scene.maze.width + cell[0]
    mark = scene.marks[index]
    if cell == scene.mouse and style.has_mouse:
        return "@" + glyphs.arrow(scene.heading), MOUSE
    if cell == scene.maze.start:
        return "S", START
    if cell in scene.goals:
        return "G" + glyphs.next if cell == style.next_cell else "G", GOAL
    if scene.meeting.get(cell):
        return glyphs.meeting, CURSOR
    if mark == marks.PATH:
        return glyphs.path, PATH
    if cell == style.next_cell:
        return glyphs.next, NEXT
    if scene.waiting.copies[index] and style.frontier and style.frontier.holds_calls:
        return glyphs.path, WAITING
    if scene.waiting.copies[index]:
        entry = scene.entries.get(cell)
        return glyphs.waiting_from_goal if entry and entry.is_from_goal else glyphs.waiting, WAITING
    if mark == marks.FROM_GOAL:
        return glyphs.from_goal, FROM_GOAL
    if mark == marks.DEAD_END:
        return glyphs.dead_end, FAINT
    if mark:
        return glyphs.visited, MUD._replace(bold=True) if cost > 1 else VISITED
    return (glyphs.mud, MUD) if cost > 1 else ("", PLAIN)


def chosen_label(scene: Scene, cell: Cell, digits: int, style: Style) -> str:
    """What `c` has asked for. Too long a number keeps its last digits."""
    if style.shows == MARKS:
        return ""
    entry = scene.entries.get(cell)
    if style.shows == ARROW:
        return style.glyphs.arrow(heading_to(cell, entry.came_from)) if entry else ""
    if style.shows == ORDER:
        return str(scene.order.get(cell) or "")[-max(digits, 1) :]
    if not (entry and style.frontier and (style.frontier.takes or style.frontier.numbers)):
        return ""
    number = [entry.cost, *style.frontier.numbers_of(entry).values()][-1]
    fine = f"{number:.1f}".removesuffix(".0")
    return fine if len(fine) <= digits else f"{number:.0f}"[-max(digits, 1) :]


def workings(scene: Scene, cell: Cell, style: Style) -> list[str]:
    """For a big cell: cost+estimate and then =sum, or the one number that the solver has."""
    entry, frontier = scene.entries.get(cell), style.frontier
    if not (entry and frontier and (frontier.takes or frontier.numbers)):
        return []
    numbers = frontier.numbers_of(entry).values() or [entry.cost]
    *parts, last = (f"{number:.1f}".removesuffix(".0") for number in numbers)
    if not parts:
        return [last]
    return ["+".join(parts)] if style.hides_sums else ["+".join(parts), f"={last}"]


def labelled(scene: Scene, cell: Cell, plain: Span, room: int, digits: int, glyphs: Glyphs) -> Span:
    """The cell with a micromouse's distance, text or colour."""
    text, role = plain
    label = scene.labels.get(cell)
    if label and room > 1:
        # Too long a distance keeps its last digits, which tell downhill from uphill.
        shown = label[:room] if isinstance(label, str) else str(label)[-digits:]
        if role not in (PATH, START, GOAL):
            # The numbers step back, or the walls would be lost among them.
            text, role = shown, FAINT if role is PLAIN else role._replace(bold=False)
        elif role is not PATH and len(shown) < digits:
            text = text[0] + shown
    if colour := MMS_COLOURS.get(scene.colours.get(cell) or ""):
        return text or glyphs.shade, Role(colour, reverse=True)
    return text, role
