"""Make a block maze of a grid of symbols, once its wall is known."""

from mazerun.core.maze.model import Maze, MazeError
from mazerun.core.maze.sides import block_sides
from mazerun.formats.common.marks import FLOOR, MUD, Ends, Marks, find_marks, settle_ends
from mazerun.formats.common.source import Grid
from mazerun.formats.grids.stated import stated_ends

MOST_OTHER_KINDS = 4


def marks_of(grid: Grid, wall: str) -> Marks:
    gaps = [grid.text[index] for index in grid.border if grid.text[index] not in wall]
    return find_marks(grid, wall, sum(grid.counts[symbol] > 1 for symbol in gaps))


def with_wall(grid: Grid, marks: Marks, wall: str) -> Maze:
    source, notes = grid.source, list(grid.source.notes)
    ground = grid.symbols - set(wall) - marks.symbols
    others = ground - FLOOR - MUD
    if not source.wall:
        refuse_many_kinds(grid, others, MOST_OTHER_KINDS)
        for token in others.intersection(source.tokens.values()):
            if len(ground) > 1 or grid.counts[token] == 1:  # it may be a cost, or a slip
                cause = f"{source.quoted(token)} is not a wall, floor, mark or cost from 1 to 9"
                raise grid.error(grid.text.index(token), f"{cause}: name the walls with --wall")
    if others and len(ground - MUD) > 1:
        notes.append(f"Read {source.quoted(others)} as floor: see --wall, --start and --goal.")

    costs = costs_of(grid, wall, marks)
    first, last = len(costs) - len(costs.lstrip(b"\0")), len(costs.rstrip(b"\0")) - 1
    if last < 0:
        raise MazeError(
            f"if {source.quoted(wall)} is the wall, then every cell is a wall: see --wall"
        )
    gaps = [grid.cell(index) for index in grid.border if costs[index]]
    default = Ends(grid.cell(first), (grid.cell(last),))
    marks = stated_ends(grid, marks, costs, default)
    ends, assumed = settle_ends(grid, marks, gaps, default, ("the first floor", "the last floor"))
    for end, cells in (("start", [ends.start]), ("goal", ends.goals[:1000])):
        for x, y in cells:
            if not costs[index := y * grid.width + x]:
                symbol = source.quoted(grid.text[index])
                cause = f"the {end} {source.named((x, y))} is a wall ({symbol})"
                raise grid.error(index, f"{cause}: see --{end} and --wall")
    sides, spelt = block_sides(grid.width, costs), source.as_wall_flag(wall)
    return Maze(grid.width, grid.height, *ends, costs, sides, False, spelt, (*notes, *assumed))


def costs_of(grid: Grid, wall: str, marks: Marks) -> bytes:
    costs = {
        ord(symbol): 0 if symbol in wall else int(symbol) if symbol in MUD - marks.symbols else 1
        for symbol in grid.symbols
    }
    return grid.text.translate(costs).encode()


def fills_border(grid: Grid, wall: str, marks: set[str]) -> bool:
    """Whether the wall runs round the grid, with two holes at most, or a fifth of the border."""
    border = [grid.text[index] for index in grid.border]
    holes = sum(symbol not in wall and symbol not in marks for symbol in border)
    return not set(wall).isdisjoint(border) and holes <= max(2, len(border) / 5)


def refuse_unprintable(grid: Grid) -> None:
    if bad := {symbol for symbol in grid.symbols if not symbol.isprintable() or symbol == "\ufffd"}:
        cause = {
            "\ufffd": "this symbol is not UTF-8: save the file as UTF-8",
            "\t": "a tab has no fixed width: write spaces",
        }.get(min(bad), f"{min(bad)!r} is not a maze symbol: remove it")
        raise grid.error(grid.text.index(min(bad)), cause)


def refuse_many_kinds(grid: Grid, symbols: set[str], most: int) -> None:
    if len(symbols) > most:
        raise MazeError(
            f"{len(symbols)} unknown symbols ({grid.source.quoted(symbols)}) are too many for a "
            "maze, and levels with keys or teleports are not supported; to read them as floor, "
            "give --wall"
        )
