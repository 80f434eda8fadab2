"""List the few ways to choose the walls that a grid's symbols allow."""

from mazerun.formats.common.marks import FLOOR, MUD, pairs_in
from mazerun.formats.common.source import Grid
from mazerun.formats.grids.blocks import fills_border

PLAIN_WALLS = "#%█"


def candidates(grid: Grid) -> list[str]:
    """Each is a string of the symbols that are walls. The empty one has none."""
    source, counts = grid.source, grid.counts
    free = [symbol for symbol in counts if symbol not in (source.start, *source.goals)]
    # A second goal is not a wall, and nor is a second start, which is an error.
    paired = "SG" + "".join(start + goal for start, goal in pairs_in(grid, ""))
    few = {s for s in paired if counts.get(s, 0) < max(5, len(grid.text) / 8)} - set(crosses(grid))
    common = [symbol for symbol in free if counts[symbol] > 1 and symbol not in few]
    lone = [symbol for symbol in free if counts[symbol] == 1]
    rest = [symbol for symbol in free if symbol not in (*FLOOR, *paired)]
    if rest in (["X"], ["*"]) and rest[0] in lone and pairs_in(grid, ""):
        return rest  # with both ends marked, it is not a third mark
    if len(lone) != 2 or len(common) < 2:  # or else those two are the marks, even if one is a #
        may_stand_alone = PLAIN_WALLS + "01" if {"0", "1"} <= grid.symbols else PLAIN_WALLS
        common += [symbol for symbol in lone if symbol in may_stand_alone]
    if 2 * grid.count(MUD) > len(grid.text) and len(MUD.intersection(common)) > 2:  # costs
        common = [s for s in common if s not in MUD | {"1"} or fills_border(grid, s, set())]
    walls = [crosses(grid) if symbol in crosses(grid) else symbol for symbol in common]
    if lines := drawn_lines(grid):
        blocks = [wall for wall in walls if wall in PLAIN_WALLS + "Xx"]
        # One block cannot be all the walls of a drawing, but it may be one more.
        walls = [lines, *(lines + wall if wall in lone else wall for wall in blocks)]
    if len(walls) + bool(lines) > 2 and (frame := frame_of(grid)):
        inner = [wall for wall in walls if wall[0] not in frame]
        if frame in PLAIN_WALLS:  # then an unknown symbol is more likely a kind of floor
            inner = [wall for wall in inner if wall[0] in PLAIN_WALLS + "Xx1*"]
        walls = [frame, *(frame + wall for wall in inner)]
    return list(dict.fromkeys([*walls, ""]))


def crosses(grid: Grid) -> str:
    """X in either case, where there are too many for marks."""
    are_many = grid.count("X") > 1 or grid.count("x") > max(2, len(grid.text) // 5)
    return "".join(sorted(grid.symbols & set("Xx"))) if are_many else ""


def drawn_lines(grid: Grid) -> str:
    """The symbols that draw lines: box characters, or `|` together with `-` or `_`."""
    lines = {symbol for symbol in grid.symbols if "─" <= symbol <= "╿"}
    if lines or ("|" in grid.symbols and grid.count("-_")):
        lines |= grid.symbols & set("|-_+") | set(grid.text[0]) & set("oO")  # the last are posts
    return "".join(sorted(lines))


def frame_of(grid: Grid) -> str:
    """Symbols that run round the maze and stand nowhere else, so that it has other walls inside."""
    edge = [grid.text[index] for index in grid.border]
    frame = "".join(s for s, n in grid.counts.items() if s not in FLOOR and 1 < n == edge.count(s))
    return frame if min(grid.width, grid.height) > 3 and fills_border(grid, frame, set()) else ""
