"""Read a value as an answer: cells, moves, a chain of parents, many paths, a length, yes or no."""

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate, chain, pairwise, permutations, repeat
from typing import Any

from mazerun.core.maze.model import HEADINGS, Cell, Heading, ahead
from mazerun.core.maze.paths import PathRules
from mazerun.core.words import shortened
from mazerun.homework.infer.answers.words import (
    PATH_NAME,
    SAYS_NO,
    SAYS_YES,
    VISITS_NAME,
    as_moves,
    words_of_moves,
)
from mazerun.homework.reading import Answer
from mazerun.homework.record.addresses import (
    MOST_PARTS,
    SEQUENCES,
    Pair,
    follow,
    is_array,
    is_pair,
    items_of,
    number,
    parts_of,
    sources_in,
)
from mazerun.homework.record.objects import brief, fields_of, kind_of

MOST_SOURCES = 8  # pairs in one item that may be its cell
MOST_PATHS = 200  # of a search for all paths; the rest are not looked at
LONGEST_TEXT = 30


@dataclass
class Reader:
    """Reads values as a search on this maze would mean them."""

    rules: PathRules
    row_first: bool
    origin: int  # 1 where cells are counted from 1
    visits: list[Cell]  # the first ones, in order

    def answer_in(self, value: Any, names: list[str]) -> Answer:
        """`names` are the program's own words for the value, or for each item of a tuple."""
        parts, text = named_parts(value, names), shortened(brief(value), LONGEST_TEXT)
        if path := self._path_among(parts):
            return Answer("path", text=text, path=path)
        values = [part for part, _ in parts]
        if any(part is True for part in values):
            return Answer("yes", text=text)
        main_parts = [part for part, name in parts if PATH_NAME.search(name)] or values
        if any(part is False for part in values) or any(map(is_no, main_parts[:1])):
            return Answer("no", text=text)
        numbers = [found for found in map(number, values) if found is not None]
        if len(numbers) == 1:
            return Answer("length", text=f"{numbers[0]:g}", length=numbers[0])
        says_yes = type(value) is str and SAYS_YES.search(value)
        return Answer("yes" if says_yes else "unread", text=text)

    def _path_among(self, parts: list[tuple[Any, str]]) -> list[Cell] | None:
        """The shortest legal one, or else the first that is broken."""
        parts = [(part, name) for part, name in parts if not VISITS_NAME.search(name)]
        if legal := shortest(self.legal_path_in(part) for part, _ in parts):
            return legal
        for part, name in parts:
            if broken := self.broken_path_in(part, name):
                return broken
        return None

    def legal_path_in(self, value: Any) -> list[Cell] | None:
        """The path from the start to a goal that a value holds. Of many, the shortest."""
        if many := many_paths_in(value):
            paths = [self.legal_path_in(each) for each in many]
            return shortest(paths) if all(paths) else None
        for cells in chain(self._lists_in(value), self._walks_in(value), self._chains_in(value)):
            if path := self.rules.legal(cells):
                return path
        return None

    def whole_path_in(self, value: Any) -> list[Cell] | None:
        """The same, for a variable. That may hold an unfinished path, so it must have the goal."""
        strict = Reader(self.rules._replace(may_lack_goal=False), self.row_first, self.origin, [])
        return strict.legal_path_in(value)

    def broken_path_in(self, value: Any, name: str) -> list[Cell] | None:
        """The cells of a value that is surely meant as a path, and is not one."""
        if many := many_paths_in(value):
            broken = [each for each in many if not self.legal_path_in(each)]
            is_meant = PATH_NAME.search(name) and 0 < len(broken) < len(many)
            return self.broken_path_in(broken[0], name) if is_meant else None
        if moves := moves_in(value):
            return self.broken_walk(moves)
        cells = self.likeliest(self._lists_in(value))
        on_the_grid = sum(map(self.rules.maze.contains, cells))
        if len(cells) < 2 or on_the_grid < len(cells) / 2:
            return None
        if not PATH_NAME.search(name) and self.is_visits(cells):
            return None
        for end in (cells[0], cells[-1]):
            if self.rules.is_near_start(end) or self.rules.goal_near(end):
                return cells
        return None

    def is_visits(self, cells: list[Cell]) -> bool:
        """Whether the cells may be a list of all that it visited, give or take the last few."""
        return len(set(self.visits) - set(cells)) <= 2 and len(set(cells)) >= len(self.visits) - 1

    def likeliest(self, ways_to_read: Iterable[list[Cell]]) -> list[Cell]:
        """Of the ways to read a broken path, the one that it most likely meant."""
        maze, ways = self.rules.maze, list(ways_to_read)
        ways = [cells for cells in ways if maze.start in (cells[0], cells[-1])] or ways
        ways = [cells for cells in ways if all(map(maze.is_open, cells))] or ways
        return max(ways, key=self.legal_moves_in, default=[])

    def legal_moves_in(self, cells: list[Cell]) -> int:
        return sum(self.rules.can_move(a, b) for a, b in pairwise([self.rules.maze.start, *cells]))

    def as_cells(self, pairs: list[Pair]) -> Iterator[list[Cell]]:
        """In the order of its search first. Its answer may have the other, or count from 1."""
        for origin in (self.origin, 1 - self.origin):
            for row_first in (self.row_first, not self.row_first):
                cells = [(a - origin, b - origin) for a, b in pairs]
                if row_first:
                    cells = [(x, y) for y, x in cells]
                if origin == self.origin or self.rules.maze.start in (cells[0], cells[-1]):
                    yield cells

    def walk(self, moves: list[Heading]) -> list[Cell]:
        return list(accumulate(moves, ahead, initial=self.rules.maze.start))

    def broken_walk(self, moves: list[Heading]) -> list[Cell] | None:
        """The walk, unless it would be right if its words had other meanings."""
        for meanings in permutations(HEADINGS):
            renamed = [meanings[HEADINGS.index(move)] for move in moves]
            if self.rules.legal(self.walk(renamed)) or self.rules.legal(self.walk(renamed[::-1])):
                return None
        return self.walk(moves) if len(moves) > 1 else None

    def _lists_in(self, value: Any) -> Iterator[list[Cell]]:
        """From a list of pairs or of nodes, or from a node that has parents."""
        items = [item for item in sequence_in(value) or ancestors_of(value) if item is not None]
        for first, second in sources_in(items[0])[:MOST_SOURCES] if items else []:
            with suppress(LookupError, TypeError, AttributeError, ValueError, OverflowError):
                pairs = [(int(follow(item, first)), int(follow(item, second))) for item in items]
                yield from self.as_cells(pairs)

    def _walks_in(self, value: Any) -> Iterator[list[Cell]]:
        if moves := moves_in(value):
            walk = self.walk(moves)
            if walk[-1] in self.rules.maze.goals:
                yield walk

    def _chains_in(self, value: Any) -> Iterator[list[Cell]]:
        """From a dict that gives each cell's parent, or its next cell."""
        if kind_of(value) is not dict:
            return
        for x, y in (self.rules.maze.goals[0], self.rules.maze.start):
            a, b = (y, x) if self.row_first else (x, y)
            pair: Any = a + self.origin, b + self.origin
            pairs: dict[Pair, None] = {}  # in their order, and quick to look into
            while is_pair(pair) and pair not in pairs:
                pairs[pair] = None
                pair = dict.get(value, pair)
            if len(pairs) > 1:
                yield next(self.as_cells(list(pairs)))


def shortest(paths: Iterable[list[Cell] | None]) -> list[Cell] | None:
    return min(filter(None, paths), key=len, default=None)


def named_parts(value: Any, names: list[str]) -> list[tuple[Any, str]]:
    """The parts of a value such as `(path, cost)`, each with the program's word for it."""
    if kind_of(value) is dict and all(type(key) is str for key in dict.keys(value)):
        return [(part, name) for name, part in dict.items(value)]
    if not is_bundle(value):
        return [(value, " ".join(names))]
    return list(zip(value, names if len(names) == len(value) else repeat("")))


def is_bundle(value: Any) -> bool:
    """Whether it is like `(path, cost)`, and not one cell, a tuple of cells or a plain list."""
    if kind_of(value) not in (tuple, list) or not 1 < len(value) <= MOST_PARTS:
        return False
    if kind_of(value) is list and len(set(map(type, value))) == 1:
        return False
    is_one_cell = all(number(part) is not None for part in value)
    return not is_one_cell and not all(map(is_tuple_of_numbers, value))


def is_tuple_of_numbers(value: Any) -> bool:
    return kind_of(value) is tuple and len(value) > 0 and number(value[0]) is not None


def many_paths_in(value: Any) -> list[Any]:
    items = sequence_in(value)[:MOST_PATHS]
    return items if not moves_in(value) and all(map(looks_like_a_path, items)) else []


def is_no(value: Any) -> bool:
    """None, False, an empty list, a negative or endless length, or words such as "no path"."""
    if type(value) is str:
        return value.strip().upper() in ("", "N") or SAYS_NO.search(value) is not None
    if (length := number(value)) is not None:
        return length < 0 or length == math.inf
    kind = kind_of(value)
    return value is None or value is False or (kind in SEQUENCES and not kind.__len__(value))


def sequence_in(value: Any) -> list[Any]:
    if is_array(value):
        return list(value.tolist()) if value.ndim else []
    if type(value) in (reversed, type(reversed([]))):
        with suppress(ValueError, TypeError):
            _, (original,), *_ = value.__reduce__()  # to go through it would use it up
            return list(original)[::-1]
    return items_of(value) if kind_of(value) in SEQUENCES else []


def looks_like_a_path(value: Any) -> bool:
    """Whether it is moves or a list of cells, and not one cell or a record such as (cell, cost)."""
    items = sequence_in(value)
    are_cells = len(items) > 1 and all(len(sequence_in(item)) == 2 for item in items[:2])
    return (are_cells and kind_of(value) is not tuple) or len(moves_in(value)) > 1


def moves_in(value: Any) -> list[Heading]:
    """From "DDRR", "down right" or ["D", "R"]. Nothing, unless all of it is moves."""
    if type(value) is str:
        return as_moves(words_of_moves(value))
    items = [item for item in sequence_in(value) if item is not None]
    if not all(type(item) is str for item in items):
        return []
    return as_moves([item.lower() for item in items if item])


def ancestors_of(node: Any) -> list[Any]:
    """A node, its parent, and so on. A parent is the one part that is of the node's own type."""
    if kind_of(node) is None and not fields_of(node):
        return []
    links = [step for step, part in parts_of(node) if type(part) is type(node)]
    if len(links) != 1 or kind_of(node) in SEQUENCES:
        return []
    found: dict[int, Any] = {}
    kind = type(node)
    while type(node) is kind and id(node) not in found:
        found[id(node)] = node
        node = dict(parts_of(node)).get(links[0])
    return list(found.values())[::-1]
