"""Decide which symbols are walls: weigh the evidence for each candidate."""

import re
from dataclasses import replace

from mazerun.core.maze.model import Maze, MazeError
from mazerun.core.maze.sides import as_number
from mazerun.core.run.run import Cheapest
from mazerun.formats.common.marks import FLOOR, MUD, find_marks, pairs_in
from mazerun.formats.common.source import Grid
from mazerun.formats.grids.blocks import (
    MOST_OTHER_KINDS,
    fills_border,
    marks_of,
    refuse_many_kinds,
    refuse_unprintable,
    with_wall,
)
from mazerun.formats.grids.candidates import candidates, crosses, drawn_lines
from mazerun.formats.grids.stated import buries_named_ends

# The weights of the evidence.
CLOSED_WALL, PATH, KNOWN_MARKS, OPEN_CORNERS, SECOND_FLOOR, CLEAR_LEAD = 4, 2, 1, 1, -0.5, 0.5
LOOSE_WALL = 1.75  # in place of CLOSED_WALL, where what fills the border may be open ground
BURIED_ENDS = -5  # outweighs a closed wall, which a small grid may have by chance
EVIDENT = 10  # such a symbol means nothing else
LOOKS = {"#": 3 * EVIDENT, "%": 2 * EVIDENT, "█": EVIDENT + 5, "X": EVIDENT, "-1": 3, "1": 0.25}
LOOKS |= dict.fromkeys("*■▓@Ww⬛", 0.5) | dict.fromkeys("-□⬜", -0.5)
LOOKS |= {" ": -2 * EVIDENT, ".": -5, "_": -5}
MOST_SEARCHED = 250_000  # cells; in a larger maze, any outer wall decides by itself
MOST_SEARCHED_FOR_A_NOTE = 10_000  # cells; a note is not worth a long search
KINDS_OF_WALL_AND_MARK = 4  # two kinds of wall, a start and a goal
KINDS_OF_NAMED_GOAL = 50  # with --goal, a level may have a letter for each of its places
FEW_CELLS = 40  # the border of so small a grid may be all dots by chance
MOVING_AI_WALLS = "@OTW"


def read_blocks(grid: Grid) -> Maze:
    source = grid.source
    refuse_unprintable(grid)
    if re.match(r"\s*type\s+octile", source.text, re.IGNORECASE):  # where S and G are ground
        wall = source.wall or MOVING_AI_WALLS
        return with_wall(grid, find_marks(grid, wall + "SG"), wall)
    if source.wall:
        if not grid.count(source.wall):
            source.notes.append(
                f"--wall names {source.quoted(source.wall)}, but the maze has no such symbol."
            )
        return with_wall(grid, marks_of(grid, source.wall), source.wall)
    if len(source.tokens.keys() & map(str, range(10, 16))) > 1 and len(grid.symbols) > 5:
        raise MazeError("these look like bit masks, or costs above 9: neither is supported")
    if lists_coordinates(grid):
        raise MazeError(
            "this looks like a list of coordinates or edges, which is not supported: draw a grid. "
            "If it is a grid, give --wall"
        )
    unknown = grid.symbols - FLOOR - MUD - set(drawn_lines(grid))
    most_kinds = MOST_OTHER_KINDS + KINDS_OF_WALL_AND_MARK
    if source.goals:
        most_kinds += KINDS_OF_NAMED_GOAL
    refuse_many_kinds(grid, unknown, most_kinds)

    weights = {wall: weight_of(grid, wall) for wall in candidates(grid)}
    # A search is slow, so it is made only for readings that it could put in the lead.
    lead = max(weights.values())
    may_search = len(grid.text) < MOST_SEARCHED or lead < LOOSE_WALL
    reach = PATH + CLEAR_LEAD if may_search else CLEAR_LEAD
    close = [wall for wall in weights if weights[wall] > lead - reach]
    solvable = [wall for wall in close if len(close) > 1 and wall and has_path(grid, wall)]
    for wall in solvable:
        weights[wall] += PATH
    best, *rivals = sorted(close, key=weights.__getitem__, reverse=True)
    is_backed = best in solvable or weights[best] >= LOOSE_WALL or not (best and rivals)
    is_tie = not is_backed or any(weights[best] - weights[each] < CLEAR_LEAD for each in rivals)
    if is_tie:
        best = break_tie(grid, [wall for wall in (best, *rivals) if wall], solvable)
    maze = with_wall(grid, marks_of(grid, best), best)
    if maze.start in maze.goals and not (source.start or source.goals):
        raise MazeError("it has only one cell of floor, so it is not a maze: see --wall")
    return replace(maze, notes=(*maze.notes, *doubts(grid, best, [*weights], is_tie)))


def lists_coordinates(grid: Grid) -> bool:
    """Whether it is pairs of numbers, with more kinds than a wall, a floor and two marks."""
    if grid.width != 2 or not grid.text.isdigit() or grid.source.start or grid.source.goals:
        return False
    repeated = [symbol for symbol, count in grid.counts.items() if count > 1]
    return len(repeated) > 2 and grid.rows[0].text not in grid.source.text.split()


def break_tie(grid: Grid, walls: list[str], solvable: list[str]) -> str:
    """Between 0 and 1 the border decides, and then a path: stored mazes rely on that."""
    if set(walls) <= {"0", "1"}:
        framing = [wall for wall in "01" if fills_border(grid, wall, marks_of(grid, "01").symbols)]
        for favoured in (framing, solvable):
            if len(favoured) == 1:
                return favoured[0]
    spellings = map(grid.source.as_wall_flag, walls)
    flags = " or ".join(f'--wall="{spelling}"' for spelling in spellings)
    raise MazeError(f"cannot tell which symbol is the wall: give {flags}")


def looks(grid: Grid, wall: str) -> float:
    """What its symbols alone say for a wall."""
    if wall == drawn_lines(grid) != "":
        return EVIDENT - 2
    if wall == "." and " " in grid.symbols:
        return -2  # two kinds of floor and no wall would be odd too
    if wall == "." and len(grid.text) < FEW_CELLS:
        return -EVIDENT  # so short a border says little for it
    spellings = grid.source.spelt("X" if symbol in crosses(grid) else symbol for symbol in wall)
    digit = -1 if sum(count > 1 for count in grid.counts.values()) > 2 else 0.25  # mud, or a wall
    return sum(LOOKS.get(each, digit if each in MUD else 0) for each in spellings)


def weight_of(grid: Grid, wall: str) -> float:
    """All the evidence for this wall, apart from a path."""
    counts, source = grid.counts, grid.source
    pairs = ["".join(pair) for pair in pairs_in(grid, wall) if grid.count(pair[0]) == 1]
    marks = {
        s for s in counts if counts[s] == 1 or s in (*"".join(pairs), source.start, *source.goals)
    }
    ground = grid.symbols - set(wall) - marks
    floors = ground - MUD
    weight: float = KNOWN_MARKS if pairs else 0
    if not wall:  # believable only if all is floor, or cost
        is_one_floor = len(floors) < 2 and not fills_border(grid, "".join(floors), marks)
        is_plain = is_one_floor or len(ground) == 1 or floors <= FLOOR | {"_"}
        return weight + (1 if is_plain else -EVIDENT)
    weight += looks(grid, wall)
    if len(floors) > 1:
        weight += SECOND_FLOOR
    if not ground and looks(grid, wall) < EVIDENT and len(marks) < 3:
        weight -= EVIDENT
    if buries_named_ends(grid, wall):
        weight += BURIED_ENDS
    corners = {grid.text[0], grid.text[-1]}
    if marks < corners and not (source.start or source.goals or corners & set(wall)):
        weight += OPEN_CORNERS
    is_filled = fills_border(grid, wall, marks)
    if is_filled and not is_loose(grid, wall, marks):
        return weight + CLOSED_WALL
    # With no closed wall, what is under a given end is floor, and so is a side of a corner's.
    given = [mark for mark in (source.start, *source.goals) if isinstance(mark, tuple)]
    under = {grid.rows[y].text[x] for x, y in given if 0 <= x < grid.width and 0 <= y < grid.height}
    beside = set(grid.text[1:2] + grid.text[grid.width : grid.width + 1])
    is_shut_in = grid.text[0] in marks and beside <= set(wall)
    if is_filled and not is_shut_in:
        weight += LOOSE_WALL
    if under & set(wall):
        weight -= 2 * PATH  # more than any path could win back
    return weight


def is_loose(grid: Grid, wall: str, marks: set[str]) -> bool:
    """Whether it has many gaps, or two open corners, or is a field round some obstacles."""
    holes = sum(grid.text[index] not in (*wall, *marks) for index in grid.border)
    if holes > max(2, len(grid.border) / 20) or not {grid.text[0], grid.text[-1]} & set(wall):
        return True
    if wall not in set("0.-_oO□⬜"):
        return False
    mask = as_number(grid.mask(wall))
    mask &= mask >> 8
    return (mask & mask >> 8 * grid.width).bit_count() > len(grid.text) / 5  # its 2x2 blocks


def has_path(grid: Grid, wall: str) -> bool:
    try:
        maze = with_wall(grid, marks_of(grid, wall), wall)
    except MazeError:
        return False
    return maze.start not in maze.goals and Cheapest(maze).found() is not None


def doubts(grid: Grid, wall: str, others: list[str], is_tie: bool) -> list[str]:
    """A note on the choice of wall, unless its symbol or a closed outer wall makes that sure."""
    if wall and wall == drawn_lines(grid):
        return ["Read the drawing as a grid, with its lines as wall cells: see --wall."]
    if not wall:
        is_all_floor = grid.symbols <= FLOOR | set("SG")
        return [] if is_all_floor else ["Read it as a maze with no walls: see --wall."]
    took = f"Took {grid.source.quoted(wall)} for the wall"
    kinds = {s for s, count in grid.counts.items() if count > 1} - FLOOR - {"_"}
    if not is_tie and (looks(grid, wall) > EVIDENT or (kinds == {wall} and wall not in MUD)):
        return []
    is_evident = not is_tie and looks(grid, wall) == EVIDENT  # an X is nearly always a wall
    never_walls = FLOOR | MUD if is_evident else FLOOR
    if len(grid.text) <= MOST_SEARCHED_FOR_A_NOTE and not has_path(grid, wall):
        for other in others:
            if len(other) == 1 and other not in never_walls and has_path(grid, other):
                flag = other if other.isalnum() else f'"{grid.source.spelt(other)[0]}"'
                return [f"{took}, which leaves no path. There is one with --wall {flag}."]
    if is_evident:
        return []
    corners = {row.text[end] for row in (grid.rows[0], grid.rows[-1]) for end in (0, -1)}
    has_other_digits = bool(kinds & MUD - {wall})
    is_open = corners != {wall} or is_loose(grid, wall, grid.symbols - kinds)
    return [f"{took}: see --wall."] if is_tie or has_other_digits or is_open else []
