"""A large maze whole, many cells to a character: its walls, and how the search spreads."""

from functools import lru_cache, reduce
from math import ceil
from operator import or_

from mazerun.core import steps as marks
from mazerun.core.maze.model import DOWN, RIGHT, SIDE_BITS, Maze
from mazerun.core.maze.sides import ONE_IF_OPEN, as_number
from mazerun.core.run.scene import Scene
from mazerun.view.cells import ASCII, Glyphs
from mazerun.view.rows import (
    FROM_GOAL,
    GOAL,
    MOUSE,
    PATH,
    START,
    VISITED,
    WAITING,
    WALL,
    Row,
    Span,
    merged,
)

HALVES = " ▀▄█"  # by whether the upper half is wall, and the lower


def draw_compact(scene: Scene, width: int, height: int, glyphs: Glyphs) -> list[Row]:
    maze = scene.maze
    # A character is about twice as tall as it is wide.
    across = max(ceil(maze.width / max(width - 2, 1)), ceil(maze.height / max(2 * height - 4, 1)))
    down = 2 * across
    bands = (merged_rows(scene, top, down) for top in range(0, maze.height, down))
    rows = [
        [
            shade(max(band[x : x + across]), wall, glyphs)
            for x, wall in zip(range(0, maze.width, across), walls)
        ]
        for band, walls in zip(bands, wall_glyphs(maze, across, glyphs is ASCII))
    ]
    ends = [(goal, ("G", GOAL)) for goal in maze.goals[:100]] + [(maze.start, ("S", START))]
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


def shade(mark: int, wall: str, glyphs: Glyphs) -> Span:
    if mark & marks.PATH:
        return glyphs.path, PATH
    if mark & marks.WAITING:
        return glyphs.waiting, WAITING
    if not mark:
        return wall, WALL
    if mark & marks.FROM_GOAL:
        return {" ": glyphs.from_goal, "#": "8"}.get(wall, wall), FROM_GOAL
    return {" ": glyphs.shade, "#": "%"}.get(wall, wall), VISITED


@lru_cache(maxsize=4)
def wall_glyphs(maze: Maze, across: int, is_ascii: bool) -> list[str]:
    """A patch is drawn if it has more wall than the average, so that no long wall is lost."""
    rows = wall_rows(maze)
    across *= 2 if maze.thin else 1
    wide, tall = (across, 2 * across) if is_ascii else (across, across)
    share = min(sum(row.count(1) for row in rows) / len(rows) / len(rows[0]), 0.99)
    dots = []
    for top in range(0, len(rows), tall):
        band = rows[top : top + min(tall, 255)]
        columns = sum(map(as_number, band)).to_bytes(len(rows[0]), "little")
        blocks = (columns[x : x + wide] for x in range(0, len(columns), wide))
        dots.append([sum(block) > share * len(block) * len(band) for block in blocks])
    if is_ascii:
        return ["".join(" #"[dot] for dot in row) for row in dots]
    pairs = zip(dots[::2], [*dots[1::2], [False] * len(dots[0])])
    return ["".join(HALVES[a + 2 * b] for a, b in zip(upper, lower)) for upper, lower in pairs]


def wall_rows(maze: Maze) -> list[bytes]:
    """A 1 for each wall. A thin-wall cell becomes four: itself, two of its sides, and a post."""
    lefts = range(0, len(maze.costs), maze.width)
    if not maze.thin:
        walls = maze.costs.translate(b"\1" + bytes(255))
        return [walls[left : left + maze.width] for left in lefts]
    right, down = (
        maze.sides.translate(bytes(not sides & SIDE_BITS[way] for sides in range(256)))
        for way in (RIGHT, DOWN)
    )
    rows = []
    for left in lefts:
        upper, lower = bytearray(2 * maze.width), bytearray(b"\1" * 2 * maze.width)
        upper[1::2], lower[::2] = right[left : left + maze.width], down[left : left + maze.width]
        rows += [bytes(upper), bytes(lower)]
    return rows
