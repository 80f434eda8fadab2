"""Choose the start and the goals: by the flags, else by the marks, else by the maze's shape."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from mazerun.core.maze.model import Cell, MazeError
from mazerun.formats.common.source import Grid, Mark

FLOOR, MUD = set(" ."), set("23456789")
# These are marks wherever both stand, in either case, and their goal may repeat.
PAIRS = ("SG", "SE", "SF", "AB", "EX", "PG", "MC", "ME")
# These are marks only as two lone symbols. Failing a pair, one symbol may tell which is which.
SURE_PAIRS = ("OX", "@$", "PE", "#$", "12", "23", "29", "34")
LIKELY_PAIRS = ("DA", "XY", "IO", "RC", "DF", "AZ")  # some people mean them the other way round
LONE_PAIRS = SURE_PAIRS + LIKELY_PAIRS
START_LIKE, GOAL_LIKE = "S@PIRM🟩🟢", "GF$TX!92🟥🔴"
KNOWN_PAIR, LIKE_A_START, LIKE_A_GOAL = 4, 2, 1  # each outweighs all those after it
MOST_LONE = 4  # symbols that stand once, such as the two ends, a key and a door


class Marks(NamedTuple):
    start: Cell | None
    goals: Sequence[Cell]
    symbols: set[str]  # those that are marks, and so no wall, floor or mud
    note: str = ""


class Ends(NamedTuple):
    start: Cell
    goals: Sequence[Cell]


def find_marks(grid: Grid, walls: str, gaps: int | None = None) -> Marks:
    """`gaps` counts the openings in the outer wall. Without it, no unknown symbol is a mark."""
    source, note = grid.source, ""
    pairs = pairs_in(grid, walls)
    fitting = [(start, goal) for start, goal in pairs if grid.count(start) == 1]
    if not fitting:
        ends = (
            present(grid, "S", walls) or next((start for start, _ in pairs), ""),
            present(grid, "G", walls),
        )
        fitting = [ends]
        if gaps is not None and not pairs and (lone := lone_marks(grid, walls, gaps, *ends)):
            fitting, note = [(lone[0], lone[1])], lone[2]
    # `--start E` on a French maze marked E and S makes S the goal.
    fitting = [
        (goal, start) if source.start == goal or start in source.goals else (start, goal)
        for start, goal in fitting
    ]
    starts, goals = ({pair[end] for pair in fitting} for end in (0, 1))
    if (len(starts) > 1 and not source.start) or (len(goals) > 1 and not source.goals):
        readings = " or ".join(f"{start!r} to {goal!r}" for start, goal in fitting)
        raise MazeError(f"the path could go from {readings}: choose with --start and --goal")

    start_mark, goal_marks = source.start or min(starts), source.goals or [*filter(None, goals)]
    found = [cells_of(grid, mark, "--goal") for mark in goal_marks]
    goal_cells = (
        found[0] if len(found) == 1 else [*dict.fromkeys(c for each in found for c in each)]
    )
    start, *more = cells_of(grid, start_mark, "--start")[:2] if start_mark else [None]
    if start and more and more[0]:
        cause = f"a second start, after {source.named(start)}: remove one, or give --start X,Y"
        raise grid.error(more[0][1] * grid.width + more[0][0], cause)
    flagged = [mark for mark in (source.start, *source.goals) if isinstance(mark, str)]
    symbols = set("".join([*starts, *goals, *flagged]))
    if source.start or source.goals:
        note = ""  # a flag has settled it
    return Marks(start, goal_cells, symbols, note)


def pairs_in(grid: Grid, walls: str) -> list[tuple[str, str]]:
    """The symbols for a start and for its goal, where the grid has both."""
    pairs = [(present(grid, pair[0], walls), present(grid, pair[1], walls)) for pair in PAIRS]
    if grid.symbols - set(walls) <= set("0123") and grid.count("2") == grid.count("3") == 1:
        pairs.append(("2", "3"))
    is_bare = grid.symbols <= {*walls, *"Po. "}
    if (is_bare and "%" in walls) or (" " in grid.symbols and (is_bare or "%" in walls)):
        pairs.append((present(grid, "P", walls), present(grid, ".", walls)))  # Pacman eats the dots
    pairs = [pair for pair in pairs if all(pair)]
    # Beside a G, an F that is everywhere is floor.
    few = [pair for pair in pairs if grid.count(pair[1]) <= max(4, len(grid.text) / 4)]
    return few or pairs


def lone_marks(
    grid: Grid, walls: str, gaps: int, start: str, goal: str
) -> tuple[str, str, str] | None:
    """The start's symbol, the goal's, and a note. `start` and `goal` are any S and G."""
    source, counts = grid.source, grid.counts
    lone = [s for s in counts if counts[s] == 1 and s not in (*walls, " ")]
    has_floor = any(counts[s] > 1 and s not in walls for s in counts)
    is_placed = isinstance(source.start, tuple) and any(isinstance(g, tuple) for g in source.goals)
    if (
        gaps == 2
        or is_placed
        or any(counts.get(s, 0) > 1 and s not in walls for s in MUD)
        or start
        or goal
    ):
        # Beside other mud, or other signs of the ends, a digit is mud.
        lone = (
            lone if gaps == 2 and "".join(lone) in LONE_PAIRS else [s for s in lone if s not in MUD]
        )
    if "." in lone and (len(lone) != 2 or gaps == 2 or goal):
        lone.remove(".")  # a lone dot is a mark only as the goal that another mark lacks
    lone.sort(key=grid.text.index)
    if not has_floor or not 0 < len(lone) <= MOST_LONE or set(start + goal) - set(lone):
        return None
    if len(lone) == 1:
        [mark], is_early = lone, 2 * grid.text.index(lone[0]) < len(grid.text)
        if gaps == 2 or not (gaps == 1 or mark.upper() in START_LIKE + GOAL_LIKE + "E"):
            return None
        is_goal = mark.upper() in GOAL_LIKE or (mark.upper() not in START_LIKE and not is_early)
        return ("", mark, "") if is_goal else (mark, "", "")

    def signs(order: tuple[str, ...]) -> int:
        first, second = (symbol.upper() for symbol in order)
        points = KNOWN_PAIR if first + second in LONE_PAIRS else 0
        if first in START_LIKE:
            points += LIKE_A_START
        if second in GOAL_LIKE + ".":
            points += LIKE_A_GOAL
        return points

    orders = [(a, b) for a, b in permutations(lone, 2) if start in ("", a) and goal in ("", b)]
    first, second = max(orders, key=signs, default=("", ""))
    if not first or (len(lone) > 2 and signs((first, second)) < LIKE_A_START + LIKE_A_GOAL):
        return None  # among several, both must look the part
    if len(lone) == 2 and (first + second).upper() in SURE_PAIRS:
        return first, second, ""
    taken = f"{source.quoted(first)} for the start and {source.quoted(second)} for the goal"
    return first, second, f"Took {taken}: see --start and --goal."


def present(grid: Grid, letter: str, walls: str) -> str:
    """The letter in each case that the grid has it."""
    return "".join(sorted(grid.symbols & {letter, letter.lower()} - set(walls)))


def cells_of(grid: Grid, mark: Mark, flag: str) -> Sequence[Cell]:
    if isinstance(mark, str):
        if cells := grid.find(mark):
            return cells
        raise MazeError(f"{flag} {mark!r}: the maze has no such symbol")
    if not (0 <= mark[0] < grid.width and 0 <= mark[1] < grid.height):
        where = f"outside the {grid.width}x{grid.height} maze"
        raise MazeError(f"{flag} {grid.source.named(mark)} is {where}: cells count from 0")
    return [mark]


def settle_ends(
    grid: Grid, marks: Marks, gaps: Sequence[Cell], default: Ends, rule: tuple[str, str]
) -> tuple[Ends, list[str]]:
    """Fill in what no mark or flag gave, with a note. `rule` names the default's two ends."""
    named, start = grid.source.named, marks.start
    goals = tuple(marks.goals) if isinstance(marks.goals, list) else marks.goals
    if len(gaps) == 2:
        default, rule = Ends(gaps[0], (gaps[1],)), ("a gap", "a gap")
    elif (
        len(gaps) == 1 and bool(start) != bool(goals) and gaps[0] != start and gaps[0] not in goals
    ):
        default, rule = Ends(gaps[0], (gaps[0],)), ("the gap", "the gap")
    if (start,) == default.goals or default.start in goals:
        default, rule = Ends(default.goals[-1], (default.start,)), rule[::-1]
    assumed = {}
    if start is None:
        start = default.start
        assumed["--start"] = f"start {named(start)}, {rule[0]}"
    if not goals:
        goals = tuple(cell for cell in default.goals if cell != start) or default.goals
        assumed["--goal"] = f"goal {named(goals[0]) + ', ' if len(goals) == 1 else 'in '}{rule[1]}"
    # Where a flag names one of two gaps, the other is not a guess.
    by_flag = len(assumed) == 1 and not marks.symbols and {start, *goals[:2]} == set(gaps)
    notes = [marks.note] if marks.note else []
    if assumed and not by_flag:
        notes.append(f"Assumed {', and '.join(assumed.values())}: see {' and '.join(assumed)}.")
    return Ends(start, goals), notes
