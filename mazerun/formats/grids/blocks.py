"""Read a grid of symbols as a block maze: decide which symbol is wall, floor and mud."""

import re
from contextlib import suppress
from dataclasses import replace

from mazerun.core.maze import Maze, MazeError
from mazerun.core.sides import block_sides
from mazerun.core.tally import Cheapest
from mazerun.formats.marks import Ends, Marks, find_marks, settle_ends
from mazerun.formats.source import Grid, quoted

FLOOR = set(" .")
MUD = set("23456789")
MOVING_AI_WALLS = "@OTW"
MOST_OTHER_KINDS = 4
WORTH_A_SECOND_SEARCH = 10_000  # cells


def read_blocks(grid: Grid) -> Maze:
    source = grid.source
    refuse_unprintable(grid)
    moving_ai = re.match(r"\s*type\s+octile", source.text, re.IGNORECASE)
    wall = source.wall or (MOVING_AI_WALLS if moving_ai else evident_wall(grid))
    if not (source.wall or source.goals):  # even if three of them are the wall and the marks
        refuse_many_kinds(grid.symbols - FLOOR - MUD - set(wall), MOST_OTHER_KINDS + 3)
    # On a Moving AI map S and G are kinds of ground.
    marks = find_marks(grid, wall + "#%█" * (not source.wall) + "SG" * bool(moving_ai))
    if source.wall and not grid.count(wall):
        source.notes.append(f"--wall names {quoted(wall)}, but the maze has no such symbol.")
    left = grid.symbols - marks.symbols - FLOOR - {"_"}
    if wall or not left:
        return with_wall(grid, marks, wall)
    if len(left) == 1:
        return with_wall(grid, marks, left.pop())
    bordering = [symbol for symbol in left if fills_border(grid, symbol, marks.symbols)]
    binary = {symbol for symbol in left if symbol in "01" or grid.count(symbol) > 1} == {"0", "1"}
    if len(bordering) == 1:
        return walled_by_border(grid, marks, bordering[0], binary)
    if binary and len(only := connecting(grid, marks)) == 1:
        return noted(only[0], ", as only that leaves a path: see --wall.")
    raise MazeError(f"cannot tell which of {quoted(left)} is the wall: name it with --wall")


def walled_by_border(grid: Grid, marks: Marks, wall: str, binary: bool) -> Maze:
    """The border decides, even if that leaves no path. Where there is doubt, a note says so."""
    maze = with_wall(grid, marks, wall)
    if binary and len(grid.text) <= WORTH_A_SECOND_SEARCH:
        solvable = [reading.wall for reading in connecting(grid, marks)]
        if solvable and wall not in solvable:
            return noted(maze, f", which leaves no path; --wall {solvable[0]} would.")
    corners = {row.text[end] for row in (grid.rows[0], grid.rows[-1]) for end in (0, -1)}
    if corners != {wall} or grid.symbols & MUD - marks.symbols - {wall}:
        return noted(maze, ", as it fills most of the border: see --wall.")
    return maze


def noted(maze: Maze, reason: str) -> Maze:
    return replace(maze, notes=(*maze.notes, f"Took {maze.wall!r} for the wall{reason}"))


def evident_wall(grid: Grid) -> str:
    """The wall, where a symbol means nothing else."""
    for symbol in "#%█":
        if symbol in grid.symbols:
            return symbol
    if grid.count("X") > 1 or grid.count("x") > max(2, len(grid.text) // 5):
        return "".join(sorted(grid.symbols & set("Xx")))
    box_lines = {symbol for symbol in grid.symbols if "─" <= symbol <= "╿"}
    if box_lines or ("|" in grid.symbols and grid.count("-_")):
        lines = box_lines | grid.symbols & set("|-_+")
        lines |= set(grid.text[0]) & set("oO")  # the posts
        grid.source.notes.append("Read the drawing as a grid, its lines as wall cells: see --wall.")
        return "".join(sorted(lines))
    return ""


def fills_border(grid: Grid, wall: str, marks: set[str]) -> bool:
    border = [grid.text[index] for index in grid.border()]
    holes = sum(symbol != wall and symbol not in marks for symbol in border)
    return wall in border and holes <= max(2, len(border) / 5)


def connecting(grid: Grid, marks: Marks) -> list[Maze]:
    """The readings of a grid of 0 and 1 that have a path."""
    mazes = []
    for wall in "01":
        with suppress(MazeError):
            maze = with_wall(grid, marks, wall)
            if Cheapest(maze).found() is not None:
                mazes.append(maze)
    return mazes


def with_wall(grid: Grid, marks: Marks, wall: str) -> Maze:
    notes = list(grid.source.notes)
    ground = grid.symbols - set(wall) - marks.symbols
    others = ground - FLOOR - MUD
    if not grid.source.wall:
        refuse_many_kinds(others, MOST_OTHER_KINDS)
    if others and len(ground - MUD) > 1:
        notes.append(f"Read {quoted(others)} as floor: see --wall, --start and --goal.")
    if not ground and not grid.source.wall and wall not in "#%█":
        notes.append(f"Took {wall!r} for the wall, which leaves no floor: see --wall.")

    costs = costs_of(grid, wall, marks)
    first, last = len(costs) - len(costs.lstrip(b"\0")), len(costs.rstrip(b"\0")) - 1
    if last < 0:
        raise MazeError(f"every cell is a wall, if that is {quoted(wall)}: see --wall")
    gaps = [grid.cell(index) for index in grid.border() if costs[index]]
    default = Ends(grid.cell(first), (grid.cell(last),))
    ends, assumed = settle_ends(grid, marks, gaps, default, ("the first floor", "the last floor"))
    for end, cells in (("start", [ends.start]), ("goal", ends.goals)):
        for x, y in cells:
            if not costs[index := y * grid.width + x]:
                cause = f"the {end} {grid.source.named((x, y))} is a wall ({grid.text[index]!r})"
                raise grid.error(index, f"{cause}: see --{end} and --wall")
    sides = block_sides(grid.width, costs)
    return Maze(grid.width, grid.height, *ends, costs, sides, False, wall, (*notes, *assumed))


def costs_of(grid: Grid, wall: str, marks: Marks) -> bytes:
    costs = {
        ord(symbol): 0 if symbol in wall else int(symbol) if symbol in MUD - marks.symbols else 1
        for symbol in grid.symbols
    }
    return grid.text.translate(costs).encode()


def refuse_unprintable(grid: Grid) -> None:
    if bad := {symbol for symbol in grid.symbols if not symbol.isprintable() or symbol == "\ufffd"}:
        x, y = grid.find(min(bad))[0]
        cause = {
            "\ufffd": "this symbol is not UTF-8: save the file as UTF-8",
            "\t": "a tab has no fixed width: write spaces",
        }.get(min(bad), f"{min(bad)!r} is no maze symbol: remove it")
        raise grid.error(y * grid.width + x, cause)


def refuse_many_kinds(symbols: set[str], most: int) -> None:
    if len(symbols) > most:
        raise MazeError(
            f"{len(symbols)} unknown symbols ({quoted(symbols)}) are too many for a maze, and "
            "levels with keys or teleports are not supported; to read them as floor, give --wall"
        )
