"""A finished run as `solve` prints it: the maze with its path, and the figures."""

from mazerun.core.maze.model import Maze
from mazerun.core.run.run import Result, Run
from mazerun.core.run.scene import Scene
from mazerun.core.steps import PATH
from mazerun.core.words import figure
from mazerun.view.board import Board, Form, Window
from mazerun.view.cells import Glyphs, Style
from mazerun.view.compact import draw_compact
from mazerun.view.overlays import Overlay
from mazerun.view.rows import Row

# Thin walls get lines of their own, since plain text cannot underline.
THIN_FORMS = (Form(4, 2), Form(3, 2), Form(2, 2))
BLOCK_FORMS = (Form(2, 1), Form(1, 1))


def solved_maze(run: Run, width: int, glyphs: Glyphs) -> list[Row]:
    """The roomiest form that fits the width, or else the compact view."""
    maze, scene = run.maze, empty_scene(run.maze)
    scene.marks[:] = run.marks
    for cell in run.result.path or ():
        scene.marks[maze.index(cell)] = PATH
    if maze.diagonal and run.result.path:  # loose dots would not show which cells are joined
        scene.path = run.result.path
        scene.path_places = {cell: place for place, cell in enumerate(scene.path)}
    for form in THIN_FORMS if maze.thin else BLOCK_FORMS:
        if form.size(maze)[0] <= width:
            return draw_whole(scene, form, glyphs)
    return draw_compact(scene, min(width, 80), 40, glyphs)


def empty_scene(maze: Maze) -> Scene:
    """A scene with no mouse in it."""
    scene = Scene(maze)
    scene.now.step.cell = -1, -1
    return scene


def draw_whole(scene: Scene, form: Form, glyphs: Glyphs) -> list[Row]:
    whole = Window(range(scene.maze.width), range(scene.maze.height))
    rows = Board(scene, form, Style(glyphs)).draw(whole)
    if not scene.path:
        return rows
    overlay = Overlay(rows, scene, form, whole, glyphs)
    overlay.path()
    return overlay.rows()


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
