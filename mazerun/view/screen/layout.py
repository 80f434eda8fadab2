"""Share a rectangle between the board and the panel, and choose the cells that are in view."""

from typing import NamedTuple

from mazerun.core.maze.model import Cell, Maze, Side
from mazerun.view.board import Form, Window
from mazerun.view.cells import MARKS, NUMBER, ORDER

MARGIN = 2  # left of the board, for the ruler
PANEL = 28
SLIM_PANEL = 12  # enough for a micromouse, which leaves its cells room for three digits
PANEL_BESIDE_LARGE = 34
PANEL_FOR_CODE = 38
TEXT_ROWS = 3
ROWS_UNDER_CODE = 5  # the ruler, a note and a long ending
DIGITS_OF_A_NUMBER = 3  # that `c` writes in a cell


class Look(NamedTuple):
    """What the user has chosen to see."""

    ascii: bool = False
    lines: bool = False
    whole: bool = False
    corner: Cell | None = None  # the top-left cell in view; None follows the mouse
    shows: str = MARKS
    big: bool = False
    keeps_panel: bool = False  # cells are big only where that leaves room for the panel
    # What a mode adds.
    cursor: Side | None = None
    has_mouse: bool = True
    hides_answer: bool = False


class Layout(NamedTuple):
    form: Form | None  # None is the compact view
    width: int  # the board's, in characters
    height: int
    panel: int  # the width of the panel beside it; 0 where there is none
    scrolls: bool = False


def forms_for(maze: Maze, label_width: int) -> tuple[list[Form], list[Form]]:
    """The forms that show everything, roomiest first, and those that are squeezed."""
    if not maze.thin:
        return [Form(4, 1), Form(3, 1)] if label_width else [Form(2, 1)], [Form(2, 1), Form(1, 1)]
    if label_width > 3:
        roomy = [Form(6, 3), Form(6, 2), Form(4, 2), Form(6, 1), Form(4, 1)]
        return roomy, [Form(3, 1), Form(2, 1)]
    if label_width:
        return [Form(4, 2), Form(4, 1)], [Form(3, 1), Form(2, 1)]
    return [Form(4, 2), Form(3, 2), Form(4, 1), Form(3, 1)], [Form(2, 1)]


def big_forms(maze: Maze, height: int) -> tuple[list[Form], list[Form]]:
    """Those that are taller than usual, tallest first, and those that are only wider."""
    thin = int(maze.thin)
    downs = range(min(height // maze.height, 12), 1 + thin, -1)
    taller = [
        Form(across + thin, down)
        for down in downs
        for across in (2 * down + 3, 2 * down + 1, 2 * down)
    ]
    usual_width = 4 if maze.thin else 2
    return taller, [Form(across, 1 + thin) for across in range(6, usual_width, -1)]


def modest_forms(maze: Maze, width: int, height: int) -> list[Form]:
    """The big forms that leave room for lines of code beside the board, and for text under it."""
    taller, wider = big_forms(maze, min(height - ROWS_UNDER_CODE, 3 * maze.height))
    room = width - MARGIN - PANEL_FOR_CODE
    return [form for form in (*taller, *wider) if form.size(maze)[0] <= room]


def lay_out(
    maze: Maze, label_width: int, look: Look, width: int, height: int, racing: bool
) -> Layout:
    """The first that fits: beside the panel, without it, squeezed; and else a part of the maze."""
    has_numbers = look.shows in (ORDER, NUMBER)
    if has_numbers and not label_width:
        forms, squeezed = forms_for(maze, DIGITS_OF_A_NUMBER)
    else:
        forms, squeezed = forms_for(maze, label_width)
    may_squeeze = maze.thin or racing or look.whole
    least = SLIM_PANEL if label_width else PANEL
    big: tuple[list[Form], ...] = ()
    if look.big and look.keeps_panel:
        big = (modest_forms(maze, width, height),)
    elif look.big:
        big = big_forms(maze, height)
    for group in (*big, forms, squeezed if may_squeeze else squeezed[:-1]):
        for with_panel in (True, False):
            for form in group:
                across, down = form.size(maze)
                rest = width - MARGIN - across - 1
                # A wide panel can hold the sentence. Otherwise it needs rows under the board.
                under = 0 if racing or (with_panel and rest >= PANEL) else 2
                if down + under <= height and rest >= (least if with_panel else -1):
                    return Layout(form, across, down, rest if with_panel else 0)

    form = squeezed[-1] if racing else forms[-1]
    room, across = width - MARGIN, form.size(maze)[0]
    if across + 1 + least <= room:
        room = across
    elif look.whole and room - PANEL_BESIDE_LARGE < maze.width + 3 <= room:
        pass  # without the panel, each cell has a column of its own
    elif room > 2 * PANEL_BESIDE_LARGE and (across > room or look.whole):
        room -= PANEL_BESIDE_LARGE + 1
    panel = max(width - MARGIN - room - 1, 0)
    if not racing:
        height = max(height - TEXT_ROWS - (not panel), 2)
    return Layout(None if look.whole else form, room, height, panel, scrolls=not look.whole)


def window_of(maze: Maze, layout: Layout, look: Look, mouse: Cell) -> Window:
    if not (layout.form and layout.scrolls):
        return Window(range(maze.width), range(maze.height))
    mouse = (look.cursor[0] // 2, look.cursor[1] // 2) if look.cursor else mouse
    columns = (layout.width - maze.thin) // layout.form.across
    rows = (layout.height - maze.thin) // layout.form.down
    left, top = look.corner or (following(mouse[0], columns), following(mouse[1], rows))
    return Window(within(left, columns, maze.width), within(top, rows, maze.height))


def following(mouse: int, shown: int) -> int:
    """Scroll by half a window at a time, and by the mouse's place alone, so that it rewinds."""
    half = max(shown // 2, 1)
    return mouse // half * half - half // 2


def within(first: int, shown: int, size: int) -> range:
    first = max(min(first, size - shown), 0)
    return range(first, min(first + max(shown, 1), size))
