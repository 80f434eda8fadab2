"""A large maze whole, many cells to a character: not its walls, but how the search spreads."""

from functools import reduce
from math import ceil
from operator import or_

from mazerun.core import steps as marks
from mazerun.core.scene import Scene
from mazerun.core.sides import ONE_IF_OPEN, as_number
from mazerun.view.cells import Glyphs
from mazerun.view.rows import END, MOUSE, PATH, PLAIN, VISITED, WAITING, WALL, Row, Span, merged


def draw_compact(scene: Scene, width: int, height: int, glyphs: Glyphs) -> list[Row]:
    maze = scene.maze
    down = ceil(maze.height / max(height - 2, 1))
    # A character is about twice as tall as it is wide.
    across = max(ceil(maze.width / max(width - 2, 1)), round(down / 2))
    rows = [
        [shade(max(band[x : x + across]), glyphs) for x in range(0, maze.width, across)]
        for band in (merged_rows(scene, top, down) for top in range(0, maze.height, down))
    ]
    ends = [(goal, ("G", END)) for goal in maze.goals[:100]] + [(maze.start, ("S", END))]
    for (x, y), span in (*ends, (scene.mouse, ("@", MOUSE))):
        if maze.contains((x, y)):
            rows[y // down][x // across] = span
    edge = [("+" + "-" * len(rows[0]) + "+", WALL)]
    return [edge, *(merged([("|", WALL), *row, ("|", WALL)]) for row in rows), edge]


def merged_rows(scene: Scene, top: int, count: int) -> bytes:
    """For each column, every mark that it has in these rows."""
    width = scene.maze.width
    rows = [slice(y * width, (y + 1) * width) for y in range(top, top + count)]
    marked, copies = (
        reduce(or_, (as_number(cells[row]) for row in rows))
        for cells in (scene.marks, scene.waiting.copies)
    )
    waiting = as_number(copies.to_bytes(width, "little").translate(ONE_IF_OPEN))
    return (marked | waiting * marks.WAITING).to_bytes(width, "little")


def shade(mark: int, glyphs: Glyphs) -> Span:
    if mark & marks.PATH:
        return glyphs.path, PATH
    if mark & marks.WAITING:
        return glyphs.waiting, WAITING
    return (glyphs.shade, VISITED) if mark else (" ", PLAIN)
