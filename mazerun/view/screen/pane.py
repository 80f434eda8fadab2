"""One Timeline in one rectangle: its board, with rulers, and its panel."""

from mazerun.core.maze import Maze
from mazerun.core.timeline import Timeline
from mazerun.view.board import Board, Form, Window
from mazerun.view.cells import ASCII, UNICODE
from mazerun.view.compact import draw_compact
from mazerun.view.rows import FAINT, PLAIN, Row, side_by_side
from mazerun.view.screen.layout import MARGIN, Layout, Look, window_of
from mazerun.view.screen.panel import draw_panel

RULED_SIZE = 100  # two digits fit the margin


def draw_pane(
    timeline: Timeline, layout: Layout, look: Look, height: int, footnotes: list[Row]
) -> list[Row]:
    """Exactly `height` rows. The footnotes go at the bottom of the panel."""
    scene, solver, maze = timeline.scene, timeline.run.solver, timeline.run.maze
    glyphs = ASCII if look.ascii else UNICODE
    if layout.form:
        window = window_of(maze, layout, look, scene.mouse)
        crash = timeline.culprit.cell if timeline.culprit else None
        board = Board(scene, layout.form, glyphs, look.lines, solver.unseen_walls, crash).draw(
            window
        )
        board = with_rulers(board, maze, layout.form, window)
    else:
        compact = draw_compact(scene, layout.width, layout.height, glyphs)
        board = [[(" " * MARGIN, PLAIN), *row] for row in compact]
    blocks = [(board, MARGIN + layout.width)]
    if layout.panel:
        gap = 1 if layout.panel < 31 else 2 if layout.panel < 40 else 4
        width, room = layout.panel + 1 - gap, max(height - len(footnotes), 0)
        panel = draw_panel(timeline, glyphs, width, room)[:room]
        blocks += [([], gap), ([*panel, *[[]] * (room - len(panel)), *footnotes], width)]
    return side_by_side(blocks, height)


def with_rulers(board: list[Row], maze: Maze, form: Form, window: Window) -> list[Row]:
    """Numbers in the margin and beneath, so that the cells which the panel names can be found."""
    numbers = {}
    if maze.height <= RULED_SIZE:
        numbers = {maze.thin + index * form.down: str(y) for index, y in enumerate(window.rows)}
    rows = [[(numbers.get(y, "").rjust(MARGIN), FAINT), *row] for y, row in enumerate(board)]
    digits = len(str(window.columns[-1]))
    every = next(n for n in (1, 2, 5) if n * form.across > digits)
    ruler = ""
    for index, x in enumerate(window.columns):
        if x % every == 0 and index * form.across + digits <= len(window.columns) * form.across:
            ruler = ruler.ljust(index * form.across) + str(x)
    indent = MARGIN + (form.across // 2 if maze.thin else 0)
    return [*rows, [(" " * indent + ruler, FAINT)]]
