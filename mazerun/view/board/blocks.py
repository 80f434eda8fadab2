"""Draw a maze whose walls are whole cells."""

from functools import lru_cache

from mazerun.core.maze.model import DOWN, HEADINGS, LEFT, RIGHT, SIDE_BITS, UP, Cell, ahead, side
from mazerun.view.board.cells import Cells, Face, lines_of
from mazerun.view.board.forms import Window
from mazerun.view.glyphs import Lines
from mazerun.view.palette import SOLID_WALL, UNSEEN_WALL, WALL, Role
from mazerun.view.rows import Row, merged


def draw_blocks(cells: Cells, window: Window) -> list[Row]:
    rows = []
    for y in window.rows:
        blocks = [block(cells, (x, y)) for x in window.columns]
        for line in range(cells.depth):
            rows.append(merged([(lines[line], role) for role, lines in blocks]))
    return rows


def block(cells: Cells, cell: Cell) -> tuple[Role, list[str]]:
    """A cell's role, and its lines."""
    maze, glyphs, style = cells.maze, cells.glyphs, cells.style
    if maze.costs[cell[1] * maze.width + cell[0]] or cell == style.crash:
        face = cells.face(cell)
    elif not is_known_wall(cells, cell):
        pattern = glyphs.unseen_wall * 2
        face = Face(UNSEEN_WALL, cells.label_of(cell) or pattern, pattern)
    elif style.swaps_walls:
        arms = sum(SIDE_BITS[way] for way in HEADINGS if is_known_wall(cells, ahead(cell, way)))
        return WALL, crossing(arms, glyphs.lines, cells.room, cells.depth)
    else:
        role = SOLID_WALL if glyphs.wall == " " else WALL
        return role, [glyphs.wall * cells.room] * cells.depth
    return face.role, lines_of(face, cells.room, cells.depth)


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
