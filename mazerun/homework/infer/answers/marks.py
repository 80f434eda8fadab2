"""Read the path that a program has marked in a table, or in a picture of its maze."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from mazerun.core.maze.model import Cell
from mazerun.core.maze.paths import PathRules
from mazerun.homework.infer.answers.reader import Reader
from mazerun.homework.infer.answers.words import WAYS
from mazerun.homework.reading import Answer, Ways
from mazerun.homework.record.grids import around

MOST_TRIES = 3000  # at joining the marks up; a real path needs about one for each mark
MOST_KINDS = 8  # of mark; with more, it is a table of numbers
MOST_NUMBERED_KINDS = 3
BLANKS = {"", ".", "0", "-", "_"}


def ways_of_marks(shape: str, rows: Sequence[Sequence[Any]], like: Answer, reader: Reader) -> Ways:
    """Each symbol may be the mark of its path, or several may, as arrows do."""
    maze = reader.rules.maze
    if any(len(row) != maze.width for row in rows):
        return {}
    walls, marks = set(), defaultdict[str, list[Cell]](list)
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            if not maze.is_open((x, y)):
                walls.add(str(symbol).strip())
            elif (x, y) != maze.start and (x, y) not in maze.goals:
                marks[str(symbol).strip()].append((x, y))
    # A table of its path has one blank for walls and floor alike.
    if len(walls) > 1 and not walls.isdisjoint(marks):
        return {}
    symbols = sorted(marks.keys() - walls)
    if sum(symbol.isdigit() for symbol in symbols) > MOST_NUMBERED_KINDS:
        like = like._replace(names=frozenset(["visits"]))  # a table of distances, or of its order
    answers: dict[tuple[str, ...], Answer] = {}  # several groups may be the same
    ways = {}
    for name, group in groups_of(symbols).items():
        if group not in answers:
            cells = [cell for symbol in group for cell in marks[symbol]]
            answers[group] = marked(cells, like._replace(is_picture=True), reader)
        ways[f"{shape}, with {name} for its path"] = answers[group]
    return ways


def groups_of(symbols: list[str]) -> dict[str, tuple[str, ...]]:
    """The symbols that may mark a path together. If they number its steps, 9 comes before 10."""
    in_turn = sorted(symbols, key=len)
    groups = {f"the symbol {symbol!r}": [symbol] for symbol in symbols[:MOST_KINDS]}
    groups["any symbol"] = in_turn
    groups["any symbol but a blank"] = [symbol for symbol in in_turn if symbol not in BLANKS]
    groups["arrows"] = [symbol for symbol in in_turn if symbol.lower() in WAYS]
    return {name: tuple(group) for name, group in groups.items() if group}


def marked(in_turn: list[Cell], like: Answer, reader: Reader) -> Answer:
    maze, marks = reader.rules.maze, set(in_turn)
    goals = sorted(maze.goals, key=lambda goal: marks.isdisjoint(around(goal)))
    goal = next((goal for goal in reader.visits if goal in maze.goals), goals[0])
    cells = marks | {maze.start, goal}
    broken = like._replace(kind="marks", path=sorted(cells))
    # Most paths go through their cells in the order in which those were visited.
    in_order = [cell for cell in reader.visits if cell in cells and cell != goal] + [goal]
    all_rules = dict.fromkeys([reader.rules._replace(is_diagonal=False), reader.rules])
    for rules in all_rules:
        for order in in_order, [maze.start, *in_turn, goal]:
            if len(order) == len(cells) and not rules.first_break(order):
                return like._replace(kind="path", path=order)
    for cell in sorted(marks):
        if len(steps_from(cell, cells, reader.rules)) < 2:
            return broken._replace(text=f"{maze.named(cell)} is a dead end")
    for rules in all_rules:
        try:
            path = joined_up(cells, goal, rules)
        except TooManyWays:
            return like._replace(kind="unread")
        if path and cells.issuperset(reader.visits):
            return like._replace(kind="unread")  # marks on all its visits may join up by chance
        if path:
            return like._replace(kind="path", path=path)
    return broken._replace(text="no one way from the start to the goal goes through them all")


def steps_from(cell: Cell, cells: set[Cell], rules: PathRules) -> list[Cell]:
    return [near for near in around(cell) if near in cells and rules.can_move(cell, near)]


class TooManyWays(Exception):
    """The marks may be a path, or may not."""


def joined_up(cells: set[Cell], goal: Cell, rules: PathRules) -> list[Cell] | None:
    """A path from the start to the goal that goes through each of the cells once."""
    start = rules.maze.start
    path, left = [start], cells - {start}
    untried = [steps_from(start, left, rules)]
    for _ in range(MOST_TRIES + len(cells)):
        if not left and path[-1] == goal:
            return path
        if untried[-1] and path[-1] != goal:
            path.append(untried[-1].pop(0))
            left.remove(path[-1])
            untried.append(steps_from(path[-1], left, rules))
        elif len(path) > 1:
            left.add(path.pop())
            untried.pop()
        else:
            return None
    raise TooManyWays
