"""Choose the size of the cells, and the part of the maze that is in view."""

from typing import NamedTuple

from mazerun.core.maze.model import Cell, Maze, Side
from mazerun.view.board.board import has_outer_wall
from mazerun.view.board.cells import MARKS, NUMBER, ORDER
from mazerun.view.board.compact import compact_size, patch_for
from mazerun.view.board.forms import Form, Window, whole_of
from mazerun.view.glyphs import FILLED, Glyphs

MARGIN = 2  # left of the board, for the ruler
FRAME = 2  # its lines take this many columns, and as many rows
LARGEST_SCALE = 12
SMALLEST = Form(2, 1)
WIDTH_FOR_NUMBERS = 4  # three digits and a space
PANEL = 25
SLIM_PANEL = 12  # enough for a micromouse, which leaves its cells room for three digits
PANEL_BESIDE_LARGE = 32
SENTENCE_ROWS = 2
TALL_PANEL = 30  # rows; then it has room for the sentence too


class Look(NamedTuple):
    """What the user has chosen to see."""

    glyphs: Glyphs = FILLED
    swaps_walls: bool = False
    whole: bool = False
    corner: Cell | None = None  # the top-left cell in view; None follows the mouse
    shows: str = MARKS
    small: bool = False  # cells do not grow to fill the window
    # What a mode adds.
    cursor: Side | None = None
    has_mouse: bool = True
    hides_answer: bool = False

    @property
    def is_filled(self) -> bool:
        """Whether it has 256 colours to fill the cells with."""
        return self.glyphs is FILLED


class Needs(NamedTuple):
    """What must fit beside the board and under it, before its cells may grow."""

    panel: int
    rows_under: int
    label_width: int = 0  # the characters that a solver writes in a cell


class Layout(NamedTuple):
    form: Form | None  # None is the compact view
    width: int  # the board's, in characters, with any frame
    height: int
    is_framed: bool = False
    scrolls: bool = False
    patch: int = 1  # the cells along each side of a dot of the compact view
    has_panel: bool = False  # beside it
    shows_each_cell: bool = True


def cell_width(maze: Maze, look: Look, label_width: int) -> int:
    """The columns that a cell needs for what it shows. A thin wall takes one of them."""
    if maze.thin and label_width:
        return label_width + 1
    if look.shows in (ORDER, NUMBER):
        return WIDTH_FOR_NUMBERS
    return SMALLEST.across + maze.thin


def forms_for(maze: Maze, look: Look, label_width: int, height: int) -> list[Form]:
    """Largest first: 6x3, 4x2, 2x1 and so on. Only what it shows makes a cell wider than that."""
    needed = cell_width(maze, look, label_width)
    largest = 1 if look.small else min(height // maze.height, LARGEST_SCALE)
    forms = [
        Form(across, scale)
        for scale in range(max(largest, 1), 0, -1)
        for across in range(max(needed, 2 * scale), 2 * scale - 1, -1)
    ]
    return forms if needed == SMALLEST.across else forms[:-1]


def whole_board(maze: Maze, form: Form) -> Layout:
    width, height = form.size(maze)
    if has_outer_wall(maze):
        return Layout(form, width, height)
    return Layout(form, width + FRAME, height + FRAME, is_framed=True)


def compact_board(maze: Maze, look: Look, width: int, height: int) -> Layout:
    """The whole maze in any room. Glyphs cannot be halved, so for them a cell is 1x1 if it fits."""
    squeezed = whole_board(maze, SMALLEST if maze.thin else Form(1, 1))
    may_squeeze = maze.thin or not look.is_filled
    if may_squeeze and squeezed.width <= width and squeezed.height <= height:
        return squeezed
    if patch_for(maze, width, height) == 1 and has_outer_wall(maze) and not maze.thin:
        return Layout(None, *compact_size(maze, 1), shows_each_cell=look.is_filled)
    patch = patch_for(maze, width - FRAME, height - FRAME)
    across, down = compact_size(maze, patch)
    is_exact = patch == 1 and look.is_filled and not maze.thin
    return Layout(None, across + FRAME, down + FRAME, True, patch=patch, shows_each_cell=is_exact)


def scrolling_board(maze: Maze, look: Look, needs: Needs, width: int, height: int) -> Layout:
    """As many whole cells as fit."""
    form = Form(min(cell_width(maze, look, needs.label_width), WIDTH_FOR_NUMBERS), 1)
    across, down = form.size(maze)
    columns = (width - maze.thin) // form.across
    across = min(across, columns * form.across + maze.thin)
    return Layout(form, across, min(down, height), scrolls=True)


def largest_board(maze: Maze, look: Look, needs: Needs, width: int, height: int) -> Layout | None:
    """With no panel beside it. None if not even the smallest cells fit."""
    for form in *forms_for(maze, look, needs.label_width, height), SMALLEST:
        board = whole_board(maze, form)
        rows_under = needs.rows_under if form.down > 1 else 0
        if board.width <= width and board.height + rows_under <= height:
            return board
    return None


def lay_out(maze: Maze, look: Look, needs: Needs, width: int, height: int) -> Layout:
    """The largest cells that fit beside the panel, or without it; and else a part of the maze."""
    width -= MARGIN
    for form in forms_for(maze, look, needs.label_width, height):
        board = whole_board(maze, form)
        if fits_beside_panel(maze, board, needs, width, height):
            return board._replace(has_panel=True)
    small_cells = look._replace(small=True)
    whole = largest_board(maze, small_cells, needs, width, height - SENTENCE_ROWS)
    board = whole or large_maze(maze, look, needs, width, height)
    return board._replace(has_panel=width - board.width > least_panel(maze, needs))


def least_panel(maze: Maze, needs: Needs) -> int:
    return SLIM_PANEL if maze.thin and needs.label_width else PANEL


def fits_beside_panel(maze: Maze, board: Layout, needs: Needs, width: int, height: int) -> bool:
    """The sentence goes into the panel only to save cells that are small already."""
    scale = board.form.down if board.form else 1
    panel, spare_rows = width - board.width - 1, height - board.height
    if scale == 1:
        rows_needed = 0 if panel >= PANEL else SENTENCE_ROWS
        return panel >= least_panel(maze, needs) and spare_rows >= rows_needed
    rows_needed = 0 if scale == 2 and height >= TALL_PANEL else needs.rows_under
    return panel >= needs.panel and spare_rows >= rows_needed


def large_maze(maze: Maze, look: Look, needs: Needs, width: int, height: int) -> Layout:
    """It leaves room for the panel, unless it shows much more of the maze without."""
    height = max(height - 1 - SENTENCE_ROWS, 3)  # less the ruler
    narrow = width - PANEL_BESIDE_LARGE - 1
    has_room = narrow >= PANEL_BESIDE_LARGE
    if look.whole:
        wide = compact_board(maze, look, width, height - 1)  # less the panel's one line
        beside = compact_board(maze, look, narrow, height)
        is_finer = wide.shows_each_cell and not beside.shows_each_cell
        return wide if is_finer or not has_room else beside
    full = scrolling_board(maze, look, needs, width, height)
    if width - full.width > least_panel(maze, needs):
        return full
    has_all_columns = full.form and full.form.size(maze)[0] <= width
    if has_all_columns or not has_room:
        return scrolling_board(maze, look, needs, width, height - 1)
    return scrolling_board(maze, look, needs, narrow, height)


def window_of(maze: Maze, layout: Layout, look: Look, mouse: Cell) -> Window:
    if not (layout.form and layout.scrolls):
        return whole_of(maze)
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
