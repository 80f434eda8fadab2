"""One Timeline's board, with its frame and its rulers."""

from mazerun.core.maze.model import Maze, Side
from mazerun.core.run.scene import Scene
from mazerun.core.run.timeline import Timeline
from mazerun.view.board.board import draw_board, framed
from mazerun.view.board.cells import Style, path_role
from mazerun.view.board.compact import draw_compact
from mazerun.view.board.forms import Form, Window
from mazerun.view.palette import FAINT, PATH
from mazerun.view.rows import Row, indented
from mazerun.view.screen.layout import MARGIN, Layout, Look, window_of
from mazerun.view.screen.panel import frontier_of

RULED_SIZE = 100  # two digits fit the margin


def draw_pane(
    timeline: Timeline, layout: Layout, look: Look, numbers_rows: bool = True
) -> list[Row]:
    """The board after its margin, and then any ruler."""
    maze = timeline.run.maze
    rows = laid_out_board(timeline.scene, layout, look, style_of(timeline, look))
    if not layout.form:
        return indented(rows, MARGIN)
    window, border = window_of(maze, layout, look, timeline.scene.mouse), border_of(maze, layout)
    numbers = row_numbers(maze, layout.form, window, border) if numbers_rows else {}
    rows = [[(numbers.get(y, "").rjust(MARGIN), FAINT), *row] for y, row in enumerate(rows)]
    indent = MARGIN + border + (layout.form.inside(maze)[0] - 1) // 2
    return [*rows, [(" " * indent + column_numbers(layout.form, window), FAINT)]]


def laid_out_board(scene: Scene, layout: Layout, look: Look, style: Style) -> list[Row]:
    if layout.form:
        window = window_of(scene.maze, layout, look, scene.mouse)
        rows = draw_board(scene, layout.form, window, style, look.cursor)
    else:
        rows = draw_compact(scene, layout.patch, style)
    return framed(rows, look.glyphs) if layout.is_framed else rows


def border_of(maze: Maze, layout: Layout) -> int:
    """The characters before the first cell: a thin wall or a frame takes one."""
    return 1 if maze.thin or layout.is_framed else 0


def style_of(timeline: Timeline, look: Look) -> Style:
    scene, run, frontier = timeline.scene, timeline.run, frontier_of(timeline)
    next_cell = None
    if frontier and not (look.hides_answer or timeline.result or frontier.holds_calls):
        next_cell = next((entry.cell for entry in scene.waiting.next_to_leave(1)), None)
    crash = timeline.culprit.cell if timeline.culprit else None
    if crash and scene.maze.is_open(crash) and not run.ending.broken_path:
        crash = None  # it only stopped there
    return Style(
        look.glyphs,
        look.shows,
        frontier,
        next_cell,
        has_mouse=look.has_mouse,
        hides_sums=look.hides_answer,
        path=path_role(run) if timeline.result else PATH,
        joins_path=timeline.result is not None,
        swaps_walls=look.swaps_walls,
        must_find_walls=run.solver.is_micromouse,
        crash=crash,
    )


def spot_at(timeline: Timeline, layout: Layout, look: Look, x: int, y: int) -> Side | None:
    """What is under a character of the pane: twice a cell, or the side between two."""
    maze, x = timeline.run.maze, x - MARGIN
    if not layout.form:
        return None
    border = border_of(maze, layout)
    window, spot = window_of(maze, layout, look, timeline.scene.mouse), []
    for at, size, cells in zip((x, y), layout.form, window):
        index, within = divmod(at - border, size)
        is_side = maze.thin and size > 1 and within == size - 1
        if not 0 <= index < len(cells):
            return None
        spot.append(2 * cells[index] + is_side)
    return spot[0], spot[1]


# The rulers let you find the cells that the panel names.


def row_numbers(maze: Maze, form: Form, window: Window, border: int) -> dict[int, str]:
    """By the line of the board that each stands beside."""
    if maze.height > RULED_SIZE:
        return {}
    middle = border + (form.inside(maze)[1] - 1) // 2
    return {middle + index * form.down: str(y) for index, y in enumerate(window.rows)}


def column_numbers(form: Form, window: Window) -> str:
    digits = len(str(window.columns[-1]))
    every = next(n for n in (1, 2, 5) if n * form.across > digits)
    ruler = ""
    for index, x in enumerate(window.columns):
        if x % every == 0 and index * form.across + digits <= len(window.columns) * form.across:
            ruler = ruler.ljust(index * form.across) + str(x)
    return ruler
