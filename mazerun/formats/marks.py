"""Choose the start and the goals: by the flags, else by the marks, else by the maze's shape."""

from collections.abc import Sequence
from typing import NamedTuple

from mazerun.core.maze import Cell, MazeError
from mazerun.formats.source import Grid, Mark

PAIRS = [(pair[0], pair[1]) for pair in ("SG", "SE", "SF", "AB", "EX", "PG", "MC", "ME")]


class Marks(NamedTuple):
    start: Cell | None
    goals: list[Cell]
    symbols: set[str]  # those that are marks, and so no wall, floor or mud


class Ends(NamedTuple):
    start: Cell
    goals: tuple[Cell, ...]


def find_marks(grid: Grid, walls: str) -> Marks:
    source = grid.source
    pairs = pairs_in(grid, walls)
    fitting = [(start, goal) for start, goal in pairs if grid.count(start) == 1]
    if not fitting:
        lone_start, lone_goal = (present(grid, letter, walls) for letter in "SG")
        repeated = next((start for start, _ in pairs), "")
        fitting = [(lone_start or repeated, lone_goal)]
    # `--start E` on a French maze marked E and S makes S the goal.
    fitting = [
        (goal, start) if source.start == goal or start in source.goals else (start, goal)
        for start, goal in fitting
    ]
    starts, goals = ({pair[end] for pair in fitting} for end in (0, 1))
    if (len(starts) > 1 and not source.start) or (len(goals) > 1 and not source.goals):
        readings = " or ".join(f"{start!r} to {goal!r}" for start, goal in fitting)
        raise MazeError(f"the way could be {readings}: choose with --start and --goal")

    start_mark = source.start or min(starts)
    goal_marks = source.goals or list(filter(None, goals))
    goal_cells = [cell for mark in goal_marks for cell in cells_of(grid, mark, "--goal")]
    start_cells = cells_of(grid, start_mark, "--start") if start_mark else []
    if len(start_cells) > 1:
        x, y = start_cells[1]
        cause = (
            f"a second start, after {source.named(start_cells[0])}: remove one, or give --start X,Y"
        )
        raise grid.error(y * grid.width + x, cause)
    flagged = [mark for mark in (source.start, *source.goals) if isinstance(mark, str)]
    symbols = set("".join([*starts, *goals, *flagged]))
    return Marks(start_cells[0] if start_cells else None, list(dict.fromkeys(goal_cells)), symbols)


def pairs_in(grid: Grid, walls: str) -> list[tuple[str, str]]:
    """The symbols for a start and for its goal, where the grid has both."""
    pairs = [(present(grid, start, walls), present(grid, goal, walls)) for start, goal in PAIRS]
    if grid.symbols - set(walls) <= set("0123") and grid.count("2") == grid.count("3") == 1:
        pairs.append(("2", "3"))
    if "%" in walls:  # Pacman eats the dots
        pairs.append((present(grid, "P", walls), present(grid, ".", walls)))
    return [pair for pair in pairs if all(pair)]


def present(grid: Grid, letter: str, walls: str) -> str:
    """The letter in each case that the grid has it."""
    return "".join(sorted(grid.symbols & {letter, letter.lower()} - set(walls)))


def cells_of(grid: Grid, mark: Mark, flag: str) -> list[Cell]:
    if isinstance(mark, str):
        if cells := grid.find(mark):
            return cells
        raise MazeError(f"{flag} {mark!r}: the maze has no such symbol")
    if not (0 <= mark[0] < grid.width and 0 <= mark[1] < grid.height):
        size = f"{grid.width}x{grid.height}"
        raise MazeError(
            f"{flag} {grid.source.named(mark)} is outside the {size} maze: cells count from 0"
        )
    return [mark]


def settle_ends(
    grid: Grid, marks: Marks, gaps: Sequence[Cell], default: Ends, rule: tuple[str, str]
) -> tuple[Ends, list[str]]:
    """Fill in what no mark or flag gave, with a note. `rule` names the default's two ends."""
    named = grid.source.named
    start, goals = marks.start, tuple(marks.goals)
    if len(gaps) == 2:
        default, rule = Ends(gaps[0], (gaps[1],)), ("a gap", "a gap")
    if (start,) == default.goals or default.start in goals:
        default, rule = Ends(default.goals[-1], (default.start,)), rule[::-1]
    assumed = {}
    if start is None:
        start = default.start
        assumed["--start"] = f"start {named(start)}, {rule[0]}"
    if not goals:
        goals = tuple(cell for cell in default.goals if cell != start) or default.goals
        assumed["--goal"] = f"goal {named(goals[0]) + ', ' if len(goals) == 1 else 'in '}{rule[1]}"
    # Where a flag names one of two gaps, the other is no guess.
    by_flag = len(assumed) == 1 and not marks.symbols and {start, *goals} == set(gaps)
    note = f"Assumed {', and '.join(assumed.values())}: see {' and '.join(assumed)}."
    return Ends(start, goals), [note] if assumed and not by_flag else []
