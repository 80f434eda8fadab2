"""Read a value as an answer: cells, moves, a chain of parents, many paths, a length, yes or no."""

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate, pairwise, permutations
from typing import Any

from mazerun.core.maze.model import DOWN, HEADINGS, LEFT, RIGHT, UP, Cell, Heading, ahead
from mazerun.core.maze.paths import PathRules
from mazerun.core.words import shortened
from mazerun.homework.reading import Answer
from mazerun.homework.record.addresses import (
    MOST_PARTS,
    SEQUENCES,
    Pair,
    cell_sources_in,
    follow,
    is_array,
    items_of,
    number,
    parts_of,
)
from mazerun.homework.record.objects import brief, fields_of, kind_of

PATH_NAME = re.compile(r"path|route|solution|trail|(?<![a-z])way", re.IGNORECASE)
VISITS_NAME = re.compile(
    r"visit|explor|expand|search|closed|seen|order|histor|travers|queue|frontier", re.IGNORECASE
)
SAYS_NO = re.compile(
    r"\bno\b.{0,20}(path|solution|way|route|exit|escape|answer)|not (been )?(found|possible|solv|"
    r"reach|exist)|n't (be )?(find|found|solve|reach|exist)|(cannot|not|unable to) (be )?(find|"
    r"solve|reach)|unsolvable|impossible|unreachable|\bfail|nothing found"
    r"|(^|[:=?])\W*(no|none|false|-1)\W*$|^\[\]$|실패|없|没有|无解|失败",
    re.IGNORECASE,
)
SAYS_YES = re.compile(
    r"\b(found|solved|success\w*|reached|arrived|escaped|exists|solvable)\b"
    r"|(^|[:=?])\W*(yes|true)\W*$|성공|找到|成功",
    re.IGNORECASE,
)
WAYS = {
    word: way
    for way, words in (
        (UP, "u up n north ^ ↑"),
        (DOWN, "d down s south v ↓"),
        (LEFT, "l left w west < ←"),
        (RIGHT, "r right e east > →"),
    )
    for word in words.split()
}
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
        parts = list(value) if self._is_bundle(value) else [value]
        if kind_of(value) is dict and all(type(key) is str for key in dict.keys(value)):
            names, parts = list(dict.keys(value)), list(dict.values(value))
        if len(names) != len(parts):
            names = [" ".join(names) if len(parts) == 1 else ""] * len(parts)
        text = shortened(brief(value), LONGEST_TEXT)
        numbers = [n for n in map(number, parts) if n is not None]
        length = numbers[0] if len(numbers) == 1 else None
        candidates = [pair for pair in zip(parts, names) if not VISITS_NAME.search(pair[1])]
        paths = [path for part, _ in candidates if (path := self.legal_path_in(part))]
        if paths:
            return Answer("path", text=text, path=min(paths, key=len))
        for part, name in candidates:
            if broken := self.broken_path_in(part, name):
                return Answer("path", text=text, path=broken)
        named = [part for part, name in zip(parts, names) if PATH_NAME.search(name)]
        if any(part is True for part in parts):
            return Answer("yes", text=text)
        if parts and (is_no((named or parts)[0]) or any(part is False for part in parts)):
            return Answer("no", text=text)
        if length is not None:
            return Answer("length", text=f"{length:g}", length=length)
        return Answer(
            "yes" if type(value) is str and SAYS_YES.search(value) else "unread", text=text
        )

    def _is_bundle(self, value: Any) -> bool:
        """Whether it is like `(path, cost)`, and not one cell or a tuple of cells."""
        if kind_of(value) not in (tuple, list) or not 1 < len(value) <= MOST_PARTS:
            return False
        if kind_of(value) is list and len(set(map(type, value))) == 1:
            return False
        numbers = [number(part) for part in value]
        if None not in numbers:
            return False
        return not all(
            kind_of(part) is tuple and len(part) and number(part[0]) is not None for part in value
        )

    def legal_path_in(self, value: Any) -> list[Cell] | None:
        """The path from the start to a goal that a value holds. Of many, the shortest."""
        if many := self._many_paths_in(value):
            paths = [self.legal_path_in(each) for each in many]
            return min(filter(None, paths), key=len) if all(paths) else None
        for cells in (*self._lists_in(value), *self._walks_in(value), *self._chains_in(value)):
            if path := self.rules.legal(cells):
                return path
        return None

    def whole_path_in(self, value: Any) -> list[Cell] | None:
        """The same, for a variable. That may hold an unfinished path, so it must have the goal."""
        strict = Reader(self.rules._replace(may_lack_goal=False), self.row_first, self.origin, [])
        return strict.legal_path_in(value)

    def broken_path_in(self, value: Any, name: str) -> list[Cell] | None:
        """The cells of a value that is surely meant as a path, and is not one."""
        if many := self._many_paths_in(value):
            broken = [each for each in many if not self.legal_path_in(each)]
            is_meant = PATH_NAME.search(name) and len(broken) < len(many)
            return self.broken_path_in(broken[0], name) if is_meant and broken else None
        if moves := moves_in(value):
            return self.broken_walk(moves)
        cells = max(self._lists_in(value), key=self.likelihood, default=[])
        if len(cells) < 2 or 2 * sum(map(self.rules.maze.contains, cells)) < len(cells):
            return None
        if not PATH_NAME.search(name) and self.is_visits(cells):
            return None
        ends = cells[0], cells[-1]
        touches_an_end = any(self.rules.is_near_start(c) or self.rules.goal_near(c) for c in ends)
        return cells if touches_an_end else None

    def is_visits(self, cells: list[Cell]) -> bool:
        """Whether the cells may be a list of all that it visited, give or take the last few."""
        return len(set(self.visits) - set(cells)) <= 2 and len(set(cells)) >= len(self.visits) - 1

    def likelihood(self, cells: list[Cell]) -> tuple[bool, bool, int]:
        """Of the ways to read a broken path, the one that it most likely meant is the greatest."""
        maze = self.rules.maze
        has_start = maze.start in (cells[0], cells[-1])
        return has_start, all(map(maze.is_open, cells)), self.legal_moves_in(cells)

    def legal_moves_in(self, cells: list[Cell]) -> int:
        return sum(self.rules.can_move(a, b) for a, b in pairwise([self.rules.maze.start, *cells]))

    def as_cells(self, pairs: list[Pair]) -> Iterator[list[Cell]]:
        """In the order of its search first. Its answer may have the other, or count from 1."""
        for origin in (self.origin, 1 - self.origin):
            for row_first in (self.row_first, not self.row_first):
                cells = [(a - origin, b - origin) for a, b in pairs]
                cells = [(b, a) for a, b in cells] if row_first else cells
                ends = {cells[0], cells[-1]}
                if origin == self.origin or self.rules.maze.start in ends:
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

    def _many_paths_in(self, value: Any) -> list[Any]:
        items = sequence_in(value)[:MOST_PATHS]
        are_paths = items and not moves_in(value) and all(map(looks_like_a_path, items))
        return items if are_paths else []

    def _lists_in(self, value: Any) -> Iterator[list[Cell]]:
        """From a list of pairs or of nodes, or from a node that has parents."""
        items = [item for item in sequence_in(value) or ancestors_of(value) if item is not None]
        sources = sorted(cell_sources_in({"": items[0]}), key=lambda s: len(s[0])) if items else []
        for first, second in sources[:MOST_SOURCES]:
            with suppress(LookupError, TypeError, AttributeError, ValueError, OverflowError):
                pairs = [(int(follow(i, first[1:])), int(follow(i, second[1:]))) for i in items]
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
        maze = self.rules.maze
        for x, y in (*maze.goals[:1], maze.start):
            pair: Any = (y, x) if self.row_first else (x, y)
            chain = {(pair[0] + self.origin, pair[1] + self.origin): None}
            while is_pair(pair := dict.get(value, next(reversed(chain)))) and pair not in chain:
                chain[pair] = None
            if len(chain) > 1:
                yield next(self.as_cells(list(chain)))


def is_no(value: Any) -> bool:
    """None, False, an empty list, a negative or endless length, or words such as "no path"."""
    if type(value) is str:
        return value.strip().upper() in ("", "N") or SAYS_NO.search(value) is not None
    if (length := number(value)) is not None:
        return length < 0 or length == math.inf
    kind = kind_of(value)
    return value is None or value is False or (kind in SEQUENCES and not kind.__len__(value))


def is_pair(value: Any) -> bool:
    return type(value) is tuple and [*map(type, value)] == [int, int]


def sequence_in(value: Any) -> list[Any]:
    if is_array(value):
        return list(value.tolist()) if value.ndim else []
    if type(value) in (reversed, type(reversed([]))):
        with suppress(IndexError, TypeError):
            return list(value.__reduce__()[1][0])[::-1]  # without using it up
    return items_of(value) if kind_of(value) in SEQUENCES else []


def looks_like_a_path(value: Any) -> bool:
    """Whether it is moves or a list of cells, and not one cell or a record such as (cell, cost)."""
    items = sequence_in(value)
    are_cells = len(items) > 1 and all(len(sequence_in(item)) == 2 for item in items[:2])
    return (are_cells and kind_of(value) is not tuple) or len(moves_in(value)) > 1


def moves_in(value: Any) -> list[Heading]:
    """From "DDRR", "down right" or ["D", "R"]. Nothing, unless all of it is moves."""
    if type(value) is str:
        words = re.findall(r"[^\s,'\"\[\]()-]+", re.sub(r"[-=]>", " ", value.lower()))
        if len(words) == 1 and words[0] not in WAYS:
            words = list(words[0])
    else:
        items = [item for item in sequence_in(value) if item is not None]
        if not all(type(item) is str for item in items):
            return []
        words = [item.lower() for item in items if item]
    # Letters of both kinds, as in "end", make a word and no moves.
    is_mixed = not set(words).isdisjoint("udlr") and not set(words).isdisjoint("nsew")
    return [] if is_mixed or not set(words) <= WAYS.keys() else [WAYS[word] for word in words]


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
