"""Find a script's goal in the script itself. Where it stopped says nothing about that."""

import re
from contextlib import suppress
from typing import Any, NamedTuple

from mazerun.core.maze.model import HEADINGS, Cell, Maze, MazeError
from mazerun.homework.infer.search.arrival import in_sight, stopped_early
from mazerun.homework.infer.search.fitting import MOST_GOAL_MARKS, QUICK_LOOK, Fit, around, is_named
from mazerun.homework.infer.search.own_maze import MUD
from mazerun.homework.reading import Basis, guessed, sure
from mazerun.homework.record.addresses import Address, Pair
from mazerun.homework.record.samples import UNKNOWN, Comparison, Operand, Sample

GOAL_NAME = re.compile(r"goal|(?<![a-z])end|targ|dest|exit|finish|treasure|cheese", re.IGNORECASE)
GOAL_LETTERS = set("GEFXTBDgefxtbd$9")


class Goal(NamedTuple):
    cells: tuple[Cell, ...]
    basis: Basis
    never_equal: Comparison | None = None  # a test of a list against a tuple


def goal_of(fit: Fit, maze: Maze, samples: list[Sample], until: float) -> Goal | None:
    """What the search compares its cell with; else a mark, a variable or an entry that it reads."""
    tests: dict[Comparison, list[Sample]] = {}
    for sample in samples:
        if fit.track.began <= sample.clock < until:
            tests.setdefault(sample.comparison, []).append(sample)
    during = [each for each in tests.values() if each[0].clock <= fit.track.ended]
    if goal := compared_pair(fit, during) or compared_symbol(fit, maze, during):
        return goal
    entries = [each for each in tests.values() if each[0].clock >= fit.track.last_hit]
    marks = lone_marks(fit, maze)
    choices = [
        named_variables(fit, maze),
        [cell for cell in marks if str(fit.grid[cell]) in GOAL_LETTERS],
        entry_read(fit, maze, entries),
        marks,
        only_variable(fit, maze),
    ]
    for cells in filter(None, choices):
        return Goal((cells[-1],), guessed(""))
    return None


def compared_pair(fit: Fit, tests: list[list[Sample]]) -> Goal | None:
    """A test in which one side is always the same pair, and the other is a cell of the search."""
    pairs = fit.track.pairs[fit.source]
    early = set(pairs[:QUICK_LOOK])
    near = early | {other for pair in early for other in around(*pair)}
    found: dict[Cell, Goal] = {}
    for samples in (each for each in tests if len(each[0].operands) == 2):
        for side in (1, 0):
            fixed = [sample.operands[side] for sample in samples]
            moving = [sample.operands[1 - side] for sample in samples]
            pair = fixed_pair(fixed, moving, near)
            if pair is None or pairs[0] in (pair, *fixed[0].pairs[:1]):
                continue
            if len(samples) == 1 and not (pairs[0] in moving[0].pairs or pair in early):
                continue  # one look cannot tell which side is fixed
            if is_swapped(fit, pair, moving):
                pair = pair[1], pair[0]
            is_mismatch = {fixed[0].kind, moving[0].kind} == {list, tuple}
            cell, comparison = fit.cell_of(pair), samples[0].comparison
            found.setdefault(cell, Goal((cell,), sure(""), comparison if is_mismatch else None))
            break
    if len(found) > 1:  # as for a key and a door
        named = {fit.cell_of(pair) for a, _, pair in fit.track.goal_candidates if is_goal_name(a)}
        found = {cell: goal for cell, goal in found.items() if cell in named}
    return next(iter(found.values())) if len(found) == 1 else None


def fixed_pair(fixed: list[Operand], moving: list[Operand], near: set[Pair]) -> Pair | None:
    """The pair of the fixed side, at the place where the moving side has a cell."""
    if not fixed[0].pairs:
        return None
    place = 0
    if moving[0].pairs:

        def cells_at(place: int) -> int:
            pairs = {each.pairs[place] for each in moving if place < len(each.pairs)}
            return len(pairs) if all(p in near or p[::-1] in near for p in pairs) else 0

        place = max(range(min(len(moving[0].pairs), len(fixed[0].pairs))), key=cells_at)
        if not cells_at(place):
            return None
    elif moving[0].symbol is not UNKNOWN or len(fixed) < 2:
        return None
    values = {each.pairs[place : place + 1] for each in fixed}
    return fixed[0].pairs[place] if len(values) == 1 else None


def is_swapped(fit: Fit, goal: Pair, moving: list[Operand]) -> bool:
    """Whether the test has its pairs in the other order, as in `y == 4 and x == 6`."""
    pairs = fit.track.pairs[fit.source]
    tested = list(dict.fromkeys(each.pairs[0] for each in moving if each.pairs))
    taken = list(dict.fromkeys(pairs[:QUICK_LOOK]))

    near = {other for pair in taken for other in (pair, *around(*pair))}

    def agreement(cells: list[Pair], goal: Pair) -> tuple[int, ...]:
        """The strongest sign first. A search may test a neighbor before it looks for a wall."""
        return (
            cells == taken[: len(cells)],
            sum(pair in near for pair in cells),
            fit.is_floor(fit.cell_of(goal)),
            sum(fit.is_floor(fit.cell_of(pair)) for pair in cells),
        )

    straight = agreement(tested, goal)
    swapped = agreement([(b, a) for a, b in tested], (goal[1], goal[0]))
    if straight != swapped:
        return swapped > straight
    return goal != pairs[-1] == goal[::-1]


def compared_symbol(fit: Fit, maze: Maze, tests: list[list[Sample]]) -> Goal | None:
    """A test of the symbol under the mouse against one that is rare on the grid."""
    grid, symbols = fit.grid, list[Any]()
    for samples in (each for each in tests if each[0].comparison.may_be_of_a_symbol):
        for side in (1, 0):
            fixed = {sample.operands[side].symbol for sample in samples}
            moving = {sample.operands[1 - side].symbol for sample in samples} - {UNKNOWN}
            symbol = fixed.pop()
            is_rare = not fixed and 0 < grid.counts[symbol] <= MOST_GOAL_MARKS
            is_mark = symbol not in fit.walls and symbol != grid[maze.start] and moving != {symbol}
            is_commonest = grid.counts[symbol] > 1 and symbol == commonest_floor(fit)
            are_symbols = (
                isinstance(symbol, str) or not moving or any(grid.counts[m] for m in moving)
            )
            if is_rare and is_mark and are_symbols and not is_commonest:
                symbols.append(symbol)
    likely = [symbol for symbol in symbols if str(symbol) in GOAL_LETTERS] or symbols
    return (
        Goal(tuple(grid.cells_with(set(likely[:1]))), Basis(len(set(symbols)) == 1))
        if likely
        else None
    )


def commonest_floor(fit: Fit) -> Any:
    floors = (symbol for symbol, _ in fit.grid.counts.most_common() if symbol not in fit.walls)
    return next(floors, None)


def is_goal_name(address: Address) -> bool:
    return any(GOAL_NAME.search(step) for step in address if isinstance(step, str))


def named_variables(fit: Fit, maze: Maze) -> list[Cell]:
    """The cell in a variable with a name such as `goal`, if there is just one."""
    named = (p for a, b, p in fit.track.goal_candidates if is_goal_name(a) and is_goal_name(b))
    cells = {cell for cell in map(fit.cell_of, named) if maze.is_open(cell) and cell != maze.start}
    return list(cells) if len(cells) == 1 else []


def only_variable(fit: Fit, maze: Maze) -> list[Cell]:
    """The cell in a variable of any name, if no other variable holds one."""
    whole = (p for a, _, p in fit.track.goal_candidates if [*map(type, a)].count(int) == 1)
    cells = {fit.cell_of(pair) for pair in whole if pair not in HEADINGS}
    cells = {cell for cell in cells if maze.is_open(cell) and cell != maze.start}
    return list(cells) if len(cells) == 1 else []


def lone_marks(fit: Fit, maze: Maze) -> list[Cell]:
    has_muds = len(set(maze.costs) - {0, 1}) > 1
    lone = {s for s, count in fit.grid.counts.items() if count == 1 and not (has_muds and s in MUD)}
    return [cell for cell in fit.grid.cells_with(lone - fit.walls) if cell != maze.start]


def entry_read(fit: Fit, maze: Maze, tests: list[list[Sample]]) -> list[Cell]:
    """The one entry of a table that it returns or prints when its search is over."""
    cells = set()
    for samples in tests:
        operands = samples[0].operands
        if len(samples) == len(operands) == len(operands[0].pairs) == 1:
            x, y = fit.cell_of(operands[0].pairs[0])
            if -1 in (x, y):
                x, y = x % maze.width, y % maze.height
            cells.add((x, y))
    cells = {cell for cell in cells if maze.is_open(cell) and cell != maze.start}
    return list(cells) if len(cells) == 1 else []


def flagged_goal(fit: Fit, maze: Maze, flags: tuple[str, ...]) -> Goal:
    """The cells that --goal names."""
    goals: list[Cell] = []
    for flag in flags:
        cells = fit.grid.cells_with({each for each in fit.grid.counts if is_named(each, flag)})
        if "," in flag[1:]:
            with suppress(ValueError):
                x, y = map(int, flag.strip("() ").split(","))
                cells = [(x, y)]
        if not (cells and all(map(maze.is_open, cells))):
            advice = "give column,row or a symbol"
            raise MazeError(f"--goal {flag} is not on the floor of {fit.grid.name}: {advice}")
        goals += cells
    return Goal(tuple(goals), sure("--goal names it"))


def stand_in_goal(fit: Fit, maze: Maze) -> tuple[Cell, str]:
    """A Maze needs a goal, even if the script shows none. Gives one, and how it was chosen."""
    last = len(maze.costs.rstrip(b"\0")) - 1
    last_floor = last % maze.width, last // maze.width
    if stopped_early(fit) and len(fit.order) > 1 and last_floor not in in_sight(fit, maze):
        return fit.order[-1], "where it stopped"
    return last_floor, "the last floor"
