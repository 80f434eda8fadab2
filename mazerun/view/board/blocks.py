"""Draw a maze whose walls are whole cells."""

from functools import lru_cache

from mazerun.core.maze.model import DOWN, HEADINGS, LEFT, RIGHT, SIDE_BITS, UP, Cell, ahead, side
from mazerun.view.board.cells import Cells, Face, lines_of
from mazerun.view.board.forms import Window
from mazerun.view.glyphs import Lines
from mazerun.view.palette import SOLID_WALL, UNSEEN_WALL, WALL, Role
from mazerun.view.rows import Row, merged


def draw_blocks(cells: Cells, window: Window) -> list[Row]:
    maze, style, glyph = cells.maze, cells.style, cells.glyphs.wall
    solid = SOLID_WALL if glyph == " " else WALL, [glyph * cells.room] * cells.depth
    walls_differ = style.must_find_walls or style.swaps_walls
    rows = []
    for y in window.rows:
        blocks = []
        for x in window.columns:
            cell = x, y
            if maze.costs[y * maze.width + x] or cell == style.crash:
                face = cells.face(cell)
                blocks.append((face.role, lines_of(face, cells.room, cells.depth)))
            else:
                other = other_wall(cells, cell) if walls_differ else None
                blocks.append(other or solid)
        for line in range(cells.depth):
            rows.append(merged([(lines[line], role) for role, lines in blocks]))
    return rows


def other_wall(cells: Cells, cell: Cell) -> tuple[Role, list[str]] | None:
    """The role and the lines of a wall that is not drawn solid."""
    if not is_known_wall(cells, cell):
        pattern = cells.glyphs.unseen_wall * 2
        face = Face(UNSEEN_WALL, cells.label_of(cell) or pattern, pattern)
        return face.role, lines_of(face, cells.room, cells.depth)
    if cells.style.swaps_walls:
        arms = sum(SIDE_BITS[way] for way in HEADINGS if is_known_wall(cells, ahead(cell, way)))
        return WALL, crossing(arms, cells.glyphs.lines, cells.room, cells.depth)
    return None


def is_known_wall(cells: Cells, cell: Cell) -> bool:
    maze = cells.maze
    if not maze.contains(cell) or maze.costs[maze.index(cell)]:
        return False
    if not cells.style.must_find_walls:
        return True
    inward = [way for way in HEADINGS if maze.contains(ahead(cell, way))]
    return all(cells.scene.walls.get(side(cell, way)) for way in inward)


@lru_cache(maxsize=64)
def crossing(arms: int, lines: Lines, room: int, depth: int) -> list[str]:
    """A wall cell as lines, from its middle to each side that has another wall."""

    def arm(way: Cell, glyph: str) -> str:
        return glyph if arms & SIDE_BITS[way] else " "

    left, above = (room - 1) // 2, (depth - 1) // 2
    right, below = room - 1 - left, depth - 1 - above
    upper, lower = (" " * left + arm(way, lines.upright) + " " * right for way in (UP, DOWN))
    middle = arm(LEFT, lines.level) * left + lines.junctions[arms] + arm(RIGHT, lines.level) * right
    return [*[upper] * above, middle, *[lower] * below]
