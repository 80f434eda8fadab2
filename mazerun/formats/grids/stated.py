"""The start and the goal that a file states beside its grid, as in `"start": [1, 9]`."""

import re

from mazerun.core.maze.model import Cell, MazeError
from mazerun.formats.common.lines import FEW_NUMBERS
from mazerun.formats.common.marks import Ends, Marks
from mazerun.formats.common.source import Grid

NAMES = ("start|entrance|entry|source|begin", "goal|end|exit|finish|target|destination|dest")
NUMBER = r"""(?:["']?([a-z]+)["']?\s*[:=]\s*)?["']?(\d{1,4})(?:\.0)?\b["']?"""
SUFFIX = r"(?:[_ ]?(?:pos\w*|point|cell|node))?"
PAIR = rf"""{SUFFIX}["']?\s*[:=]?\s*[\[({{]?\s*{NUMBER}\s*[, ]\s*{NUMBER}"""
# Compiled only when they are used, since that would slow every start by 2 ms.
STATEMENTS = [rf"(?i)\b(?:{names}){PAIR}(?!\.?\d|['\"]?\s*,\s*['\"]?\d)" for names in NAMES]
NEAR_AN_END = 20_000  # characters; so a large grid is not searched


def named_ends(grid: Grid, wanted: list[int]) -> list[dict[int, Cell]]:
    """The start (0) and the goal (1) where the file names them: row first, then row last."""
    text = grid.source.text
    text = text if len(text) < 2 * NEAR_AN_END else text[:NEAR_AN_END] + text[-NEAR_AN_END:]
    found = {end: match for end in wanted if (match := re.search(STATEMENTS[end], text))}
    return [{end: cell_in(m, first) for end, m in found.items()} for first in (True, False)]


def is_inside(grid: Grid, ends: dict[int, Cell]) -> bool:
    return all(0 <= x < grid.width and 0 <= y < grid.height for x, y in ends.values())


def buries_named_ends(grid: Grid, wall: str) -> bool:
    """Whether both ends are named, and are under this wall whichever number is the row."""
    readings = [e for e in named_ends(grid, [0, 1]) if len(e) == 2 and is_inside(grid, e)]
    under = ({grid.rows[y].text[x] for x, y in ends.values()} for ends in readings)
    return bool(readings) and all(symbols <= set(wall) for symbols in under)


def stated_ends(grid: Grid, marks: Marks, costs: bytes, default: Ends) -> Marks:
    """Fill in the ends that no flag or mark gave. The floor tells which number is the row."""
    readings = named_ends(grid, [end for end in (0, 1) if not marks[end]])
    are_named = bool(readings[0])
    if not (are_named or marks.start or marks.goals):
        readings = bare_ends(grid)
    fitting = [
        ends
        for place, ends in enumerate(readings)
        if ends not in readings[:place]
        and is_inside(grid, ends)
        and all(costs[y * grid.width + x] for x, y in ends.values())
    ]
    usual = (default.start, default.goals[0])
    fitting = [ends for ends in fitting if all(usual[n] == ends[n] for n in ends)] or fitting
    is_json = are_named and re.match(r"\s*{", grid.source.text)  # only that is sure to mean them
    if is_json and len(fitting) != 1:
        choices = ", or ".join(as_flags(grid, ends) for ends in fitting[::-1])
        raise MazeError(
            f"its start and goal could have the row first or last: give {choices}"
            if fitting
            else "its start and goal are not on the floor: give --start and --goal"
        )
    if not (fitting and (ends := fitting[0])):
        return marks
    advice = f"for another reading, give {as_flags(grid, fitting[1])}" if fitting[1:] else ""
    note = f"Used the start and goal that the file names: {advice or 'see --start and --goal'}."
    goals = [ends[1]] if 1 in ends else marks.goals
    return Marks(ends.get(0, marks.start), goals, marks.symbols, marks.note if is_json else note)


def bare_ends(grid: Grid) -> list[dict[int, Cell]]:
    """Where the lines around the maze hold two pairs of numbers, apart from its size."""
    lines = [line for line in grid.source.skipped[:9] if FEW_NUMBERS.fullmatch(line.strip())]
    numbers = [int(number) for line in lines for number in re.findall(r"-?\d+", line)]
    orders = [-1, 1]  # most people put the row first, unless the size shows that this file does not
    if sorted(numbers[:2]) == sorted((grid.width, grid.height)):
        orders = orders[:: -1 if numbers[0] != grid.height else 1]
        del numbers[:2]
    if len(numbers) != 4 or numbers[:2] == numbers[2:]:
        return []
    pairs = ((numbers[:2][::order], numbers[2:][::order]) for order in orders)
    from_zero = [{end: (x, y) for end, (x, y) in enumerate(each)} for each in pairs]
    return from_zero + [{n: (x - 1, y - 1) for n, (x, y) in each.items()} for each in from_zero]


def as_flags(grid: Grid, ends: dict[int, Cell]) -> str:
    flags, named = ("--start", "--goal"), grid.source.named
    return " ".join(f"{flags[end]} {named(cell).strip('()')}" for end, cell in ends.items())


def cell_in(match: re.Match[str], row_first: bool) -> Cell:
    if match[1]:
        row_first = match[1].lower() in ("y", "r", "row", "i")
    return (int(match[4]), int(match[2])) if row_first else (int(match[2]), int(match[4]))
