"""Draw the part of a maze that is in the window."""

from functools import lru_cache

from mazerun.core.maze.model import DOWN, LEFT, RIGHT, UP, Maze, Side
from mazerun.core.run.scene import Scene
from mazerun.view.board.blocks import draw_blocks
from mazerun.view.board.cells import MARKS, Cells, Style
from mazerun.view.board.forms import Form, Window
from mazerun.view.board.overlays import Overlay
from mazerun.view.board.thin import ThinBoard
from mazerun.view.glyphs import Glyphs
from mazerun.view.palette import WALL
from mazerun.view.rows import Row

MOST_DOORS = 2  # in an outer wall: one for the start, and one for the goal


def draw_board(
    scene: Scene, form: Form, window: Window, style: Style, cursor: Side | None = None
) -> list[Row]:
    cells = Cells(scene, form, style)
    rows = ThinBoard(cells).draw(window) if scene.maze.thin else draw_blocks(cells, window)
    overlay = Overlay(rows, scene, form, window, style)
    if scene.path and style.shows == MARKS and style.joins_path:
        overlay.path()
    if cursor:
        overlay.cursor(cursor)
    return overlay.rows()


@lru_cache(maxsize=4)
def has_outer_wall(maze: Maze) -> bool:
    costs, width = maze.costs, maze.width
    edge = costs[:width] + costs[-width:] + costs[::width] + costs[width - 1 :: width]
    return maze.thin or len(edge) - edge.count(0) <= MOST_DOORS


def framed(rows: list[Row], glyphs: Glyphs) -> list[Row]:
    """With a line round it, to show where the maze ends."""
    lines, width = glyphs.lines, sum(len(text) for text, _ in rows[0])
    top = lines.joining(DOWN, RIGHT) + lines.level * width + lines.joining(DOWN, LEFT)
    bottom = lines.joining(UP, RIGHT) + lines.level * width + lines.joining(UP, LEFT)
    upright = lines.upright, WALL
    return [[(top, WALL)], *([upright, *row, upright] for row in rows), [(bottom, WALL)]]
