"""One Timeline in one rectangle: its board, with rulers, and its panel."""

from mazerun.core.maze.model import Maze, Side
from mazerun.core.run.timeline import Timeline
from mazerun.view.board import Board, Form, Window
from mazerun.view.cells import ASCII, MARKS, UNICODE, Style
from mazerun.view.compact import draw_compact
from mazerun.view.overlays import Overlay
from mazerun.view.rows import BROKEN_PATH, COSTLY_PATH, FAINT, PATH, PLAIN, Role, Row, side_by_side
from mazerun.view.screen.layout import MARGIN, Layout, Look, window_of
from mazerun.view.screen.panel import draw_panel, frontier_of

RULED_SIZE = 100  # two digits fit the margin


def draw_pane(
    timeline: Timeline,
    layout: Layout,
    look: Look,
    height: int,
    footnotes: list[Row],
    numbers_rows: bool = True,
) -> list[Row]:
    """Exactly `height` rows. The footnotes go at the bottom of the panel."""
    scene, maze = timeline.scene, timeline.run.maze
    glyphs = ASCII if look.ascii else UNICODE
    if layout.form:
        window = window_of(maze, layout, look, scene.mouse)
        board = draw_board(timeline, layout.form, window, look)
        board = with_rulers(board, maze, layout.form, window, numbers_rows)
    else:
        compact = draw_compact(scene, layout.width, layout.height, glyphs)
        board = [[(" " * MARGIN, PLAIN), *row] for row in compact]
    if timeline.result and timeline.run.ending.broken_path:
        board = with_path_in(BROKEN_PATH, board)
    elif timeline.result and timeline.result.path and not timeline.run.is_cheapest:
        board = with_path_in(COSTLY_PATH, board)
    blocks = [(board, MARGIN + layout.width)]
    if layout.panel:
        gap = 1 if layout.panel < 31 else 2 if layout.panel < 40 else 4
        width, room = layout.panel + 1 - gap, max(height - len(footnotes), 0)
        panel = draw_panel(timeline, look, width, room)[:room]
        blocks += [([], gap), ([*panel, *[[]] * (room - len(panel)), *footnotes], width)]
    return side_by_side(blocks, height)


def with_path_in(look: Role, board: list[Row]) -> list[Row]:
    """Green is only for the cheapest path."""
    swaps = {PATH: look, PATH._replace(underline=True): look._replace(underline=True)}
    return [[(text, swaps.get(role, role)) for text, role in row] for row in board]


def draw_board(timeline: Timeline, form: Form, window: Window, look: Look) -> list[Row]:
    scene, frontier = timeline.scene, frontier_of(timeline)
    is_told = frontier and not (look.hides_answer or timeline.result or frontier.holds_calls)
    next_cell = next((entry.cell for entry in scene.waiting.next_to_leave(1) if is_told), None)
    glyphs = ASCII if look.ascii else UNICODE
    style = Style(
        glyphs, look.shows, frontier, next_cell, look.has_mouse, look.big, look.hides_answer
    )
    crash = timeline.culprit.cell if timeline.culprit else None
    if crash and scene.maze.is_open(crash) and not timeline.run.ending.broken_path:
        crash = None  # it only stopped there
    rows = Board(scene, form, style, look.lines, timeline.run.solver.unseen_walls, crash).draw(
        window
    )
    if not (timeline.result or look.cursor):
        return rows
    overlay = Overlay(rows, scene, form, window, glyphs)
    if look.shows == MARKS:
        overlay.path()
    if look.cursor:
        overlay.cursor(look.cursor)
    return overlay.rows()


def spot_at(timeline: Timeline, layout: Layout, look: Look, x: int, y: int) -> Side | None:
    """What is under a character of the pane: twice a cell, or the side between two."""
    maze, x = timeline.run.maze, x - MARGIN
    if not (layout.form and 0 <= x < layout.width and 0 <= y < layout.height):
        return None
    window, spot = window_of(maze, layout, look, timeline.scene.mouse), []
    for at, size, cells in zip((x, y), layout.form, window):
        index, within = divmod(at - maze.thin, size)
        is_side = maze.thin and size > 1 and within == size - 1
        if not 0 <= index < len(cells):
            return None
        spot.append(2 * cells[index] + is_side)
    return spot[0], spot[1]


def with_rulers(
    board: list[Row], maze: Maze, form: Form, window: Window, numbers_rows: bool
) -> list[Row]:
    """Numbers in the margin and beneath, so that the cells which the panel names can be found."""
    numbers = {}
    if numbers_rows and maze.height <= RULED_SIZE:
        middle = maze.thin + form.inside(maze)[1] // 2
        numbers = {middle + index * form.down: str(y) for index, y in enumerate(window.rows)}
    rows = [[(numbers.get(y, "").rjust(MARGIN), FAINT), *row] for y, row in enumerate(board)]
    digits = len(str(window.columns[-1]))
    every = next(n for n in (1, 2, 5) if n * form.across > digits)
    ruler = ""
    for index, x in enumerate(window.columns):
        if x % every == 0 and index * form.across + digits <= len(window.columns) * form.across:
            ruler = ruler.ljust(index * form.across) + str(x)
    indent = MARGIN + (form.across // 2 if maze.thin else (form.across - 1) // 2)
    return [*rows, [(" " * indent + ruler, FAINT)]]
