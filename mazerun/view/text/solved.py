"""A finished run as `solve` prints it: the maze with its path, and the figures."""

from mazerun.core.run.run import Result, Run
from mazerun.core.run.scene import empty_scene
from mazerun.core.steps import PATH
from mazerun.core.words import figure
from mazerun.view.board.board import draw_board, framed
from mazerun.view.board.cells import Style, path_role
from mazerun.view.board.compact import draw_compact, patch_for
from mazerun.view.board.forms import Form, whole_of
from mazerun.view.glyphs import FILLED, Glyphs
from mazerun.view.rows import Row

# Thin walls get lines of their own, since plain text cannot underline.
THIN_FORMS = (Form(4, 2), Form(3, 2), Form(2, 2))
BLOCK_FORMS = (Form(2, 1), Form(1, 1))
WIDEST_COMPACT, TALLEST_COMPACT = 80, 40


def solved_maze(run: Run, width: int, glyphs: Glyphs) -> list[Row]:
    """The roomiest form that fits the width, or else the compact view."""
    maze, scene = run.maze, empty_scene(run.maze)
    scene.marks[:], scene.order, scene.now.visited = run.marks, run.order, run.visited
    scene.path = run.result.path or []
    for place, cell in enumerate(scene.path):
        scene.marks[maze.index(cell)], scene.path_places[cell] = PATH, place
    # Loose dots would not show which cells are joined diagonally, and nor would a fill.
    style = Style(glyphs, path=path_role(run), joins_path=maze.diagonal or glyphs is FILLED)
    for form in THIN_FORMS if maze.thin else BLOCK_FORMS:
        if form.size(maze)[0] <= width:
            return draw_board(scene, form, whole_of(maze), style)
    patch = patch_for(maze, min(width, WIDEST_COMPACT) - 2, TALLEST_COMPACT - 2)
    return framed(draw_compact(scene, patch, style), glyphs)


def figures_of(result: Result) -> str:
    figures = {
        "steps": result.steps,
        "visited": result.visited,
        "walked": result.walked,
        "frontier": result.peak_frontier,
        "moves": result.moves,
        "turns": result.turns,
        "cost": result.cost,
        "score": None if result.score is None else round(result.score, 1),
    }
    return "  ".join(
        f"{name} {figure(value)}" for name, value in figures.items() if value is not None
    )
