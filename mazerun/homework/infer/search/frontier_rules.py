"""From the log of a container: where its items have their cell, and by what rule they leave."""

import re
from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

from mazerun.core.steps import Rank
from mazerun.homework.record.addresses import Pair, side_by_side
from mazerun.homework.record.frontier_log import FrontierLog
from mazerun.homework.record.grids import around
from mazerun.homework.source.files import (
    calls_in,
    functions_in,
    lines_in,
    reached_from,
    span,
    statement_at,
)
from mazerun.homework.source.sites import Site

TELLING_LOOKS = 300  # enough to tell a stack from a queue from a heap
SIGNS_IN_CODE = {
    "priority queue": r"heappop|PriorityQueue|insort|\.sort\(|\.pop\([a-z_]+\)"
    r"|\b(min|max)\([\w.]+(\)|, *key)|\b(?P<sorted_anew>[\w.]+) *= *sorted\((?P=sorted_anew)\b",
    "queue": r"popleft|pop\(0\)|\[1:\]|Queue|dequeue",
    "stack": r"pop\(\)|\[-1\]|Stack|Lifo",
}

Places = tuple[int, int]  # of two of the numbers in an item


class TakingRule(NamedTuple):
    """The item with the lowest `sign * item[place]` leaves first. Place 0 has its arrival."""

    kind: str
    place: int = 0
    sign: int = 1

    def rank_of(self, item: tuple[float, ...]) -> Rank:
        # Python settles a tie between tuples by their later items.
        is_heap = self.kind == "priority queue" and self.sign > 0
        ties = item[self.place + 1 :] if is_heap else ()
        return self.sign * item[self.place], *ties, item[0]


@lru_cache(maxsize=16)
def places_of_the_cell(log: FrontierLog, looks: int, taken: frozenset[Pair]) -> Places | None:
    """It is slow, and the same for each grid and order. `looks` keeps an old answer from use."""
    near = taken.union(*map(around, taken))
    return cell_places(log, near, taken)


def cell_places(log: FrontierLog, near: Container[Pair], taken: Container[Pair]) -> Places | None:
    """The two numbers in its items that most often name a cell near the search."""
    place_of = {address: place for place, address in enumerate(log.addresses, 1)}
    forwards = [(place_of[a], place_of[b]) for a, b in reversed(side_by_side(log.addresses))]
    gone = [log.items[each] for left, _ in log.changes[:TELLING_LOOKS] for each in left]
    scores = {}
    for first, second in forwards + [(second, first) for first, second in forwards]:
        pairs = {(item[first], item[second]) for item in log.items[:TELLING_LOOKS]}
        nearness = sum(1 if pair in near else -1 for pair in pairs)
        if nearness > 0:
            # A column and a count of moves may lie near the cells too, but were not taken.
            takes = sum((item[first], item[second]) in taken for item in gone)
            scores[first, second] = takes, nearness
    return max(scores, key=scores.__getitem__, default=None)


def rule_of(log: FrontierLog, places: Places, site: Site) -> TakingRule:
    """A rule that every take has obeyed. While several have, the code decides."""
    rules = [TakingRule("queue"), TakingRule("stack", sign=-1)]
    for sign in (1, -1):
        rules += [TakingRule("priority queue", place, sign) for place in priorities(log, places)]
    kind = kind_in_code(site)
    rules.sort(key=lambda rule: rule.kind != kind)
    return next((rule for rule in rules if is_obeyed(rule, log)), TakingRule("frontier"))


def priorities(log: FrontierLog, places: Places) -> list[int]:
    """The places that may have one. A number that only repeats a half of the cell is none."""
    columns = list(zip(*log.items[:TELLING_LOOKS]))
    halves = [columns[place] for place in places]
    return [place for place in range(1, len(columns)) if columns[place] not in halves]


def is_obeyed(rule: TakingRule, log: FrontierLog) -> bool:
    keys: dict[int, float] = {}  # of the items that wait
    for left, came in log.changes[:TELLING_LOOKS]:
        taken = [keys.pop(arrival) for arrival in left]
        if taken and keys and min(keys.values()) < min(taken):
            return False
        for arrival in came:
            keys[arrival] = rule.sign * log.items[arrival][rule.place]
    return True


@lru_cache(maxsize=16)
def kind_in_code(site: Site) -> str:
    """By what its loop does, and the functions that it calls; or else by its whole file."""
    lines = lines_in(site.file)
    own_line = "".join(lines[site.lines[0] - 1 : site.lines[0]])
    numbers = list(site.search_loop or site.lines)
    loop = statement_at(site.file, numbers[0])
    used = reached_from(calls_in(loop), site.file) if loop else set()
    for function in functions_in(site.file):
        if function.name in used and site.lines[0] not in span(function):
            numbers += span(function)
    its_code = "\n".join(
        lines[number - 1].partition("#")[0] for number in numbers if number <= len(lines)
    )
    if re.search(SIGNS_IN_CODE["priority queue"], its_code):
        return "priority queue"  # even if it then pops an end
    for text in (own_line, its_code, "\n".join(lines)):
        for kind, sign in SIGNS_IN_CODE.items():
            if re.search(sign, text):
                return kind
    return ""
