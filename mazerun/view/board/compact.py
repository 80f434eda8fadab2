"""A maze whole, however large. A character is two square dots, and a dot is a patch of cells."""

from collections.abc import Iterator
from functools import cache, lru_cache, reduce
from itertools import groupby
from math import ceil
from operator import or_

from mazerun.core import steps as marks
from mazerun.core.maze.model import DOWN, RIGHT, SIDE_BITS, Maze
from mazerun.core.maze.sides import ONE_IF_OPEN, as_number
from mazerun.core.run.scene import Scene
from mazerun.view import palette
from mazerun.view.board.cells import Style, shade_of
from mazerun.view.glyphs import ASCII, FILLED
from mazerun.view.palette import Role
from mazerun.view.rows import Row, Span

# What a patch has most of. A busy one has more wall than the average, but is no wall itself.
FLOOR, MUD, BUSY, WALL = range(4)
GROUND_COLOURS = (
    palette.FLOOR_COLOUR,
    palette.MUD_COLOUR,
    palette.UNSEEN_COLOUR,
    palette.WALL_COLOUR,
)
WALL_OVER_AVERAGE = 1.4
HALVES = " ▀▄█"  # by whether the upper dot is wall, and the lower
MOST_GOALS_SHOWN = 100


def patch_for(maze: Maze, width: int, height: int) -> int:
    """The side of the smallest patch with which the maze fits."""
    return max(ceil(maze.width / max(width, 1)), ceil(maze.height / max(2 * height, 1)))


def compact_size(maze: Maze, patch: int) -> tuple[int, int]:
    return ceil(maze.width / patch), ceil(maze.height / (2 * patch))


def draw_compact(scene: Scene, patch: int, style: Style) -> list[Row]:
    maze = scene.maze
    rows = list((in_colour if style.glyphs is FILLED else in_glyphs)(scene, patch, style))
    letters = [(goal, ("G", palette.GOAL)) for goal in maze.goals[:MOST_GOALS_SHOWN]]
    letters += [(maze.start, ("S", palette.START)), (scene.mouse, ("@", palette.MOUSE))]
    for (x, y), span in letters:
        if maze.contains((x, y)):
            rows[y // (2 * patch)][x // patch] = span
    return [[(text * len(list(run)), role) for (text, role), run in groupby(row)] for row in rows]


def in_colour(scene: Scene, patch: int, style: Style) -> Iterator[Row]:
    tops = range(0, scene.maze.height, patch)
    grounds = ground_of(scene.maze, patch, patch)
    dots = [dot_colours(scene, top, patch, ground, style) for top, ground in zip(tops, grounds)]
    if len(dots) % 2:
        dots.append([palette.FLOOR_COLOUR] * len(dots[0]))
    for upper, lower in zip(dots[::2], dots[1::2]):
        yield list(map(two_dots, upper, lower))


def dot_colours(scene: Scene, top: int, patch: int, ground: bytes, style: Style) -> list[int]:
    colours = [GROUND_COLOURS[kind] for kind in ground]
    shade = 0
    for place, mark in enumerate(marks_in(scene, top, patch, patch)):
        if not mark:
            continue
        if mark & marks.PATH:
            colours[place] = style.path.paper or palette.PATH_COLOUR
        elif mark & marks.WAITING:
            colours[place] = palette.FRONTIER_COLOUR
        elif ground[place] != WALL:
            if order := some_order(scene, place * patch, top):  # or else the last shade will do
                shade = shade_of(order, scene.now.visited)
            shades = palette.FLOOD_FROM_GOAL if mark & marks.FROM_GOAL else palette.FLOOD
            colours[place] = shades[shade]
    return colours


def some_order(scene: Scene, left: int, top: int) -> int:
    """When one of the first four cells of a patch was visited. To ask them all would be slow."""
    width = scene.maze.width
    first = top * width + left
    for index in first, first + 1, first + width, first + width + 1:
        if index < len(scene.marks) and scene.marks[index]:
            return scene.order[index]
    return 0


@cache
def two_dots(upper: int, lower: int) -> Span:
    return (" ", Role(paper=upper)) if upper == lower else ("▀", Role(ink=upper, paper=lower))


def in_glyphs(scene: Scene, patch: int, style: Style) -> Iterator[Row]:
    """A character has one glyph for both its dots. As in colour, the flood covers a busy patch."""
    maze, is_ascii = scene.maze, style.glyphs is ASCII
    tops = range(0, maze.height, 2 * patch)
    dry, flooded = (wall_glyphs(maze, patch, least, is_ascii) for least in (BUSY, WALL))
    for top, dry_row, flooded_row in zip(tops, dry, flooded):
        found = zip(marks_in(scene, top, patch, 2 * patch), dry_row, flooded_row)
        yield [glyph_for(mark, wet if mark else wall, style) for mark, wall, wet in found]


def glyph_for(mark: int, wall: str, style: Style) -> Span:
    glyphs = style.glyphs
    if mark & marks.PATH:
        return glyphs.path, style.path
    if mark & marks.WAITING:
        return glyphs.waiting, palette.WAITING
    if not mark:
        return wall, palette.WALL
    if mark & marks.FROM_GOAL:
        return {" ": glyphs.from_goal, "#": "8"}.get(wall, wall), palette.FROM_GOAL[0]
    return {" ": glyphs.shade, "#": "%"}.get(wall, wall), palette.VISITED[0]


@lru_cache(maxsize=4)
def wall_glyphs(maze: Maze, patch: int, least: int, is_ascii: bool) -> list[str]:
    tall = 2 * patch if is_ascii else patch
    dots = [[kind >= least for kind in row] for row in ground_of(maze, patch, tall)]
    if is_ascii:
        return ["".join(" #"[dot] for dot in row) for row in dots]
    pairs = zip(dots[::2], [*dots[1::2], [False] * len(dots[0])])
    return ["".join(HALVES[a + 2 * b] for a, b in zip(upper, lower)) for upper, lower in pairs]


def marks_in(scene: Scene, top: int, wide: int, tall: int) -> bytes:
    """For each patch of a row of patches, every mark that its cells have."""
    width = scene.maze.width
    rows = [slice(y * width, (y + 1) * width) for y in range(top, top + tall)]
    marked, copies = (
        reduce(or_, (as_number(cells[row]) for row in rows))
        for cells in (scene.marks, scene.waiting.copies)
    )
    waiting = as_number(copies.to_bytes(width, "little").translate(ONE_IF_OPEN))
    columns = (marked | waiting * marks.WAITING).to_bytes(width, "little")
    patches = reduce(or_, (as_number(columns[x::wide]) for x in range(wide)))
    return patches.to_bytes(ceil(width / wide), "little")


@lru_cache(maxsize=4)
def ground_of(maze: Maze, wide: int, tall: int) -> list[bytes]:
    """What each patch has most of. It is held against the average, so no long wall is lost."""
    if wide == tall == 1 and not maze.thin:
        kinds = maze.costs.translate(bytes([WALL, FLOOR] + [MUD] * 254))
        return [kinds[left : left + maze.width] for left in range(0, len(kinds), maze.width)]
    rows = wall_rows(maze)
    if maze.thin:
        wide, tall = 2 * wide, 2 * tall
    average = min(sum(row.count(1) for row in rows) / len(rows) / len(rows[0]), 0.99)

    def kind_of(share: float) -> int:
        if share > min(WALL_OVER_AVERAGE * average, 0.99):
            return WALL
        return BUSY if share > average else FLOOR

    # In most mazes, walls and corridors take turns. An odd number of them would show stripes.
    across, down = (size + size % 2 if size > 1 else size for size in (wide, tall))
    ground = []
    for top in range(0, len(rows), tall):
        band = rows[top : top + min(down, 254)]  # so that a column's sum fits in a byte
        columns = sum(map(as_number, band)).to_bytes(len(rows[0]), "little")
        patches = (columns[x : x + across] for x in range(0, len(columns), wide))
        ground.append(bytes(kind_of(sum(each) / len(each) / len(band)) for each in patches))
    return ground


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
