"""Read a value: cells, moves, a table of marks, many paths, a number, yes or no."""

import math
from contextlib import suppress
from itertools import repeat
from typing import Any

from mazerun.core.maze.model import Heading
from mazerun.core.words import shortened
from mazerun.homework.infer.answers.marks import ways_of_marks
from mazerun.homework.infer.answers.reader import Reader, doubted
from mazerun.homework.infer.answers.words import (
    SAYS_NO,
    SAYS_YES,
    as_moves,
    moves_in_text,
    names_in,
)
from mazerun.homework.reading import AS_A_NUMBER, AS_WORDS, Answer, Claims, Ways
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
from mazerun.homework.record.grids import as_rows
from mazerun.homework.record.objects import brief, fields_of, kind_of

MOST_SOURCES = 4  # pairs in one item that may be its cell
MOST_PATHS = 200  # of a search for all paths; the rest are not looked at
LONGEST_TEXT = 30


def claims_in(place: str, value: Any, names: list[str], like: Answer, reader: Reader) -> Claims:
    """`names` are the program's own words for the value, or for each item of a tuple."""
    claims: Claims = {}
    for index, (part, name) in enumerate(named_parts(value, names)):
        answer = like._replace(text=shortened(brief(part), LONGEST_TEXT), names=names_in(name))
        # Parents are seldom the whole answer, so a broken chain may be no fault.
        unsure = answer._replace(basis=doubted(answer.basis, unless=False))
        ways = chains_in(part, unsure, reader) | paths_in(part, answer, reader)
        # An empty list beside the answer may be no more than what is left of its frontier.
        may_say_no = index == 0 or type(part) is bool or "path" in answer.names
        if is_no(part):
            ways[AS_WORDS] = answer._replace(kind="no" if may_say_no else "unread")
        else:
            is_yes = part is True or (type(part) is str and SAYS_YES.search(part))
            ways[AS_WORDS] = answer._replace(kind="yes" if is_yes else "unread")
            if (length := number(part)) is not None:
                ways[AS_A_NUMBER] = answer._replace(kind="length", length=length)
        claims[f"{place}, part {index + 1}"] = ways
    return claims


def paths_in(value: Any, like: Answer, reader: Reader) -> Ways:
    if many := many_paths_in(value):
        return one_of_many([paths_in(each, like, reader) for each in many], reader)
    if moves := moves_in(value):
        return {"as moves": reader.walk_of(moves, like)}
    maze, rows = reader.rules.maze, as_rows(value)
    if rows and len(rows) == maze.height and len(rows[0]) == maze.width > 2:
        return ways_of_marks("as a table", rows, like, reader)
    return lists_in(sequence_in(value), like, reader)


def lists_in(items: list[Any], like: Answer, reader: Reader) -> Ways:
    """Of pairs, or of nodes that each have one."""
    ways: Ways = {}
    items = [item for item in items if item is not None]
    for first, second in sources_in(items[0])[:MOST_SOURCES] if items else []:
        with suppress(LookupError, TypeError, AttributeError, ValueError, OverflowError):
            pairs = [(int(follow(item, first)), int(follow(item, second))) for item in items]
            where = "".join(f"[{step}]" for step in first)
            ways |= reader.ways_of_pairs(f"as cells that begin at item{where}", pairs, like)
    return ways


def one_of_many(each_path: list[Ways], reader: Reader) -> Ways:
    """For each way to read them all: the first that is broken, or else the shortest."""
    ways = {}
    for way in each_path[0]:
        answers = [path[way] for path in each_path if way in path]
        broken = [each for each in answers if not reader.rules.legal(each.path or [])]
        ways[way] = broken[0] if broken else min(answers, key=lambda each: len(each.path or []))
        if len(broken) == len(answers):  # they may be its levels, or its tree
            ways[way] = broken[0]._replace(basis=doubted(broken[0].basis, unless=False))
    return ways


def chains_in(value: Any, like: Answer, reader: Reader) -> Ways:
    """From a node that has parents, or a dict that gives each cell's parent or its next cell."""
    if kind_of(value) is not dict:
        return lists_in(ancestors_of(value), like, reader)
    ways, maze = Ways(), reader.rules.maze
    ends = [(y, x) if reader.row_first else (x, y) for x, y in (maze.goals[0], maze.start)]
    goal, start = ((a + reader.origin, b + reader.origin) for a, b in ends)
    for shape, pair, last in ("as parents", goal, start), ("as next cells", start, goal):
        pairs: dict[Pair, None] = {}  # in their order, and quick to look into
        while is_pair(pair) and pair not in pairs and last not in pairs:
            pairs[pair] = None
            pair = dict.get(value, pair)  # type: ignore[assignment]
        if len(pairs) > 1:
            ways |= reader.ways_of_pairs(shape, list(pairs), like)
    return ways


def named_parts(value: Any, names: list[str]) -> list[tuple[Any, str]]:
    """The parts of a value such as `(path, cost)`, each with the program's word for it."""
    is_a_record = kind_of(value) is dict and 0 < len(value) <= MOST_PARTS
    if is_a_record and all(type(key) is str for key in dict.keys(value)):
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
        return moves_in_text(value)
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
