"""Find a script's goal in the script itself. Where it stopped counts only at a way out."""

import math
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from mazerun.core.maze.model import HEADINGS, Cell, Maze, MazeError
from mazerun.core.maze.paths import border_of
from mazerun.homework.infer.search.arrival import in_sight, stopped_early
from mazerun.homework.infer.search.fit import QUICK_LOOK, Fit
from mazerun.homework.infer.search.own_maze import MUD
from mazerun.homework.infer.search.walls import MOST_GAPS, MOST_GOAL_MARKS, is_named
from mazerun.homework.reading import Basis, guessed, sure
from mazerun.homework.record.addresses import Address, Pair
from mazerun.homework.record.grids import OFF_THE_GRID, around
from mazerun.homework.record.samples import UNKNOWN, Operand, Sample
from mazerun.homework.source.goal_tests import Comparison
from mazerun.homework.source.locations import location_at

GOAL_NAME = re.compile(
    r"goal|(?<![a-z])end|targ|dest|exit|finish|treasure|cheese|sal?ida|sortie|ziel", re.IGNORECASE
)
GOAL_LETTERS = set("GEFXTBDgefxtbd$9")


class Goal(NamedTuple):
    cells: tuple[Cell, ...]
    basis: Basis


class Test(NamedTuple):
    """A comparison, on the guess that one side is the goal and the other follows the search."""

    comparison: Comparison
    fixed: list[Operand]
    moving: list[Operand]

    @property
    def place(self) -> str:
        return location_at(self.comparison.file, self.comparison.line).place


def goal_of(fit: Fit, maze: Maze, samples: list[Sample], until: float) -> Goal | None:
    """What the search compares its cell with; else a mark, a variable or an entry that it reads."""
    after = [
        each for each in by_comparison(fit, samples, until) if each[0].clock >= fit.track.last_hit
    ]
    tests = tests_during(fit, samples, until)
    if goal := compared_pair(fit, tests) or compared_symbol(fit, maze, tests):
        return goal
    named, read = only(named_variables(fit), maze), entries_read(fit, maze, after)
    if named and named[0] in read:
        return Goal(tuple(named), sure("its variable is named so, and is looked up at the end"))
    marks = lone_marks(fit, maze)
    letters = [cell for cell in marks if str(fit.grid[cell]) in GOAL_LETTERS]
    guesses = {
        "a variable with a name such as `goal` has it": named,
        "a letter such as G marks it": letters[-1:],
        "its entry in a table is read at the end": only(read, maze),
        "it has a symbol of its own": marks[-1:],
        "it is the only other cell in a variable": only(all_variables(fit), maze),
    }
    for words, cells in guesses.items():
        if cells:
            return Goal(tuple(cells), guessed(words))
    return None


def seeks_a_goal(fit: Fit, samples: list[Sample]) -> bool:
    goal = compared_pair(fit, tests_during(fit, samples, math.inf))
    cells = goal.cells if goal else ()
    return any(fit.is_floor(cell) and cell != fit.cells[0] for cell in cells)


def by_comparison(fit: Fit, samples: list[Sample], until: float) -> list[list[Sample]]:
    grouped: dict[Comparison, list[Sample]] = {}
    for sample in samples:
        if fit.track.began <= sample.clock < until:
            grouped.setdefault(sample.comparison, []).append(sample)
    return list(grouped.values())


def tests_during(fit: Fit, samples: list[Sample], until: float) -> list[Test]:
    during = [
        each for each in by_comparison(fit, samples, until) if each[0].clock <= fit.track.ended
    ]
    return [test for each in during for test in both_ways_round(each)]


def both_ways_round(samples: list[Sample]) -> list[Test]:
    comparison = samples[0].comparison
    if len(comparison.sides) != 2:
        return []
    left, right = ([sample.operands[side] for sample in samples] for side in (0, 1))
    return [Test(comparison, right, left), Test(comparison, left, right)]


def compared_pair(fit: Fit, tests: list[Test]) -> Goal | None:
    """A test in which one side is always the same pair, and the other is a cell of the search."""
    start, early = fit.pairs[0], list(dict.fromkeys(fit.pairs[:QUICK_LOOK]))
    near = set(early).union(*map(around, early))
    found: dict[Cell, Goal] = {}
    settled: set[Comparison] = set()
    for test in tests:
        pair = None if test.comparison in settled else fixed_pair(test, near)
        if pair is None or start in (pair, test.fixed[0].pairs[0]):
            continue
        if len(test.fixed) == 1 and not (start in test.moving[0].pairs or pair in early):
            continue  # one look cannot tell which side is fixed
        settled.add(test.comparison)
        if is_turned(test, pair, fit, early, near):
            pair = turned(pair)
        cell = fit.cell_of(pair)
        if fit.grid[cell] is OFF_THE_GRID and fit.is_floor(turned(cell)):
            cell = turned(cell)  # the script has mixed up its rows and columns
        basis = sure(f"{test.place} compares a cell with it")
        found.setdefault(cell, Goal((cell,), basis))
    if len(found) > 1:  # as for a key and a door
        found = {cell: goal for cell, goal in found.items() if cell in named_variables(fit)}
    return next(iter(found.values())) if len(found) == 1 else None


def fixed_pair(test: Test, near: set[Pair]) -> Pair | None:
    """The pair of the fixed side. In a node, it is at the place where the other side has a cell."""
    fixed, moving = test.fixed, test.moving

    def cells_at(place: int) -> int:
        pairs = {each.pairs[place] for each in moving if place < len(each.pairs)}
        are_near = all(pair in near or turned(pair) in near for pair in pairs)
        return len(pairs) if are_near else 0

    if not fixed[0].pairs:
        return None
    places = range(min(len(moving[0].pairs), len(fixed[0].pairs)))
    place = max(places, key=cells_at, default=0)
    # We could not read the other side, but this one stayed the same through several looks.
    is_only_steady = not places and moving[0].symbol is UNKNOWN and len(fixed) > 1
    if not (is_only_steady or (places and cells_at(place))):
        return None
    is_steady = len({each.pairs[place : place + 1] for each in fixed}) == 1
    return fixed[0].pairs[place] if is_steady else None


def turned(pair: Pair) -> Pair:
    return pair[1], pair[0]


def is_turned(test: Test, goal: Pair, fit: Fit, taken: list[Pair], near: set[Pair]) -> bool:
    """Whether the test has its pairs in the other order, as in `y == 4 and x == 6`."""

    def signs_for(tested: list[Pair], goal: Pair) -> list[int]:
        """The strongest first. A search may test a neighbor before it looks for a wall."""
        are_its_takes = tested == taken[: len(tested)]
        near_its_takes = sum(pair in near for pair in tested)
        is_goal_on_floor = fit.is_floor(fit.cell_of(goal))
        on_floor = sum(fit.is_floor(fit.cell_of(pair)) for pair in tested)
        is_where_it_stopped = goal == fit.pairs[-1]
        return [are_its_takes, near_its_takes, is_goal_on_floor, on_floor, is_where_it_stopped]

    tested = list(dict.fromkeys(each.pairs[0] for each in test.moving if each.pairs))
    return signs_for(list(map(turned, tested)), turned(goal)) > signs_for(tested, goal)


def compared_symbol(fit: Fit, maze: Maze, tests: list[Test]) -> Goal | None:
    """A test of the symbol under the mouse against one that is rare on the grid."""
    tests = [test for test in tests if asks_for_a_mark(test, fit, maze)]
    if not tests:
        return None
    lettered = [test for test in tests if str(test.fixed[0].symbol) in GOAL_LETTERS]
    test = (lettered or tests)[0]
    symbol, is_alone = test.fixed[0].symbol, len({each.fixed[0].symbol for each in tests}) == 1
    basis = Basis(is_alone, f"{test.place} tests for its symbol")
    return Goal(tuple(fit.grid.cells_with({symbol})), basis)


def asks_for_a_mark(test: Test, fit: Fit, maze: Maze) -> bool:
    counts, symbol = fit.grid.counts, test.fixed[0].symbol
    if not test.comparison.may_be_of_a_symbol or len({each.symbol for each in test.fixed}) > 1:
        return False
    if symbol in fit.walls or symbol == fit.grid[maze.start]:
        return False
    if not 0 < counts[symbol] <= MOST_GOAL_MARKS:
        return False
    if counts[symbol] > 1 and symbol == commonest_floor(fit):
        return False
    others = {each.symbol for each in test.moving} - {UNKNOWN}
    # A number may be held against anything, such as a count.
    is_about_the_grid = isinstance(symbol, str) or not others or not others.isdisjoint(counts)
    return is_about_the_grid and others != {symbol}


def commonest_floor(fit: Fit) -> Any:
    floors = (symbol for symbol, _ in fit.grid.counts.most_common() if symbol not in fit.walls)
    return next(floors, None)


def only(cells: Iterable[Cell], maze: Maze) -> list[Cell]:
    """The one cell among these that could be the goal, or nothing if there are more."""
    possible = {cell for cell in cells if maze.is_open(cell) and cell != maze.start}
    return list(possible) if len(possible) == 1 else []


def is_goal_name(address: Address) -> bool:
    return any(GOAL_NAME.search(step) for step in address if isinstance(step, str))


def named_variables(fit: Fit) -> list[Cell]:
    candidates = fit.track.goal_candidates
    return [fit.cell_of(pair) for a, b, pair in candidates if is_goal_name(a) and is_goal_name(b)]


def all_variables(fit: Fit) -> list[Cell]:
    """The cells that are a variable of their own, and not an item of a list or a direction."""
    cells = []
    for address, _, pair in fit.track.goal_candidates:
        indexes = [step for step in address if isinstance(step, int)]
        if len(indexes) == 1 and pair not in HEADINGS:
            cells.append(fit.cell_of(pair))
    return cells


def lone_marks(fit: Fit, maze: Maze) -> list[Cell]:
    lone = {symbol for symbol, count in fit.grid.counts.items() if count == 1} - fit.walls
    if len(set(maze.costs) - {0, 1}) > 1:
        lone -= MUD.keys()  # among several muds, a lone digit is one too
    return [cell for cell in fit.grid.cells_with(lone) if cell != maze.start]


def entries_read(fit: Fit, maze: Maze, after: list[list[Sample]]) -> list[Cell]:
    """The entries of a table that it returns or prints, once each, when its search is over."""
    cells = []
    for samples in after:
        match samples:
            case [Sample(operands=[Operand(pairs=[pair])])]:
                x, y = fit.cell_of(pair)
                cell = (x % maze.width, y % maze.height) if -1 in (x, y) else (x, y)
                # A table has its row first, whatever order the search's cells have.
                cells.append(cell if maze.contains(cell) else turned(cell))
    return cells


def flagged_goal(fit: Fit, maze: Maze, flags: tuple[str, ...]) -> Goal:
    """The cells that --goal names."""
    goals: list[Cell] = []
    for flag in flags:
        cells = fit.grid.cells_with({each for each in fit.grid.counts if is_named(each, flag)})
        with suppress(ValueError):
            x, y = map(int, flag.strip("() ").split(","))
            cells = [(x, y)]
        if not (cells and all(map(maze.is_open, cells))):
            advice = "give column,row or a symbol"
            raise MazeError(f"--goal {flag} is not on the floor of {fit.grid.name}: {advice}")
        goals += cells
    return Goal(tuple(goals), sure("--goal names it"))


def gap_as_goal(fit: Fit, maze: Maze) -> Goal | None:
    """A script that stops at a gap in its outer wall was looking for a way out."""
    border, last = border_of(maze), fit.order[-1]
    gaps = [cell for cell in border if maze.is_open(cell)]
    has_outer_wall = len(gaps) <= MOST_GAPS and len(gaps) < len(border) / 4
    # A search that has been everywhere may have ended there by chance.
    visited = set(fit.order)
    has_floor_left = any(side not in visited for cell in visited for side in maze.neighbors(cell))
    has_chosen = stopped_early(fit) and (has_floor_left or fit.is_walk)
    if has_outer_wall and last in gaps and last != maze.start and has_chosen:
        return Goal((last,), guessed("it stopped at this gap in its outer wall"))
    return None


def stand_in_goal(fit: Fit, maze: Maze) -> tuple[Cell, str]:
    """A Maze needs a goal, even if the script shows none. Gives one, and how it was chosen."""
    last = len(maze.costs.rstrip(b"\0")) - 1
    last_floor = last % maze.width, last // maze.width
    if stopped_early(fit) and len(fit.order) > 1 and last_floor not in in_sight(fit, maze):
        return fit.order[-1], "where it stopped"
    return last_floor, "the last floor"
