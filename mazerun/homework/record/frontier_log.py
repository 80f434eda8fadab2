"""Follow a container of the program's own, and work out the order in which its items leave."""

import math
import re
from collections.abc import Callable, Container
from operator import is_
from typing import Any

from mazerun.core.maze.model import Cell
from mazerun.core.steps import Rank
from mazerun.homework.record.addresses import Address, follow, number, numbers_in, side_by_side

MOST_ITEMS_SEEN = 6_000_000  # each look goes through the whole container
TELLING_LOOKS = 300  # enough to tell a stack from a queue from a heap

# How a container gives up its items.
TakingRule = tuple[str, int, int]  # a name, and the place and sign of the number that comes first
QUEUE, STACK, UNKNOWN = ("queue", 0, 1), ("stack", 0, -1), ("frontier", 0, 1)
HINTS = {
    "priority queue": r"heappop|PriorityQueue|\bmin\(|\.sort\(",
    "queue": r"popleft|pop\(0\)|\[1:\]|Queue|dequeue",
    "stack": r"pop\(\)|\[-1\]|Stack|Lifo",
}


class FrontierLog:
    """An item is known by its arrival, and kept as that and then the numbers in it."""

    def __init__(self) -> None:
        self.addresses: list[Address] = []
        self.items: list[tuple[float, ...]] = []
        self.changes: list[tuple[list[int], range]] = []  # at each look: who left, and who came
        self.sizes: list[int] = []
        self.waiting: list[int] = []  # the arrivals, in the container's order
        self._held: list[Any] = []  # keeps the items alive, so that their ids stay theirs
        self._seen = 0

    @property
    def is_spent(self) -> bool:
        return self._seen > MOST_ITEMS_SEEN

    def look(self, items: list[Any]) -> None:
        left, known = self._compare(items)
        first = len(self.items)
        for place in range(known.index(-1) if -1 in known else len(known), len(known)):
            if known[place] < 0:
                item, known[place] = items[place], len(self.items)
                self.addresses = self.addresses or [address for address, _ in numbers_in(item, ())]
                self.items.append(
                    (known[place], *(number_at(item, address) for address in self.addresses))
                )
        self._held, self.waiting = items, known
        self.changes.append((left, range(first, len(self.items))))

    def _compare(self, items: list[Any]) -> tuple[list[int], list[int]]:
        """The arrivals that have left, and that of each item, or -1 if it is new."""
        self._seen += len(items)
        # Most containers are queues or stacks, which are quick to confirm.
        for gone, kept in ((slice(1), slice(1, None)), (slice(-1, None), slice(-1))):
            stayed = self._held[kept]
            if 0 < len(stayed) <= len(items) and all(map(is_, stayed, items)):
                if len(items) > len(stayed) and items[len(stayed)] is self._held[-1]:
                    break
                return self.waiting[gone], self.waiting[kept] + [-1] * (len(items) - len(stayed))
        self._seen += 3 * len(items)
        arrivals = dict(zip(map(id, self._held), self.waiting))
        known = [arrivals.pop(key, -1) for key in map(id, items)]
        return [*set(self.waiting).difference(known)], known

    def cell_places(
        self, near: Container[Cell], taken: Container[Cell] = ()
    ) -> tuple[int, int] | None:
        """Where an item has its cell: the two numbers that most often name one of these."""
        places = [
            (self.addresses.index(a) + 1, self.addresses.index(b) + 1)
            for a, b in side_by_side(self.addresses)
        ]
        places = [*places[::-1], *((b, a) for a, b in places[::-1])]

        def score(place: tuple[int, int]) -> int:
            pairs = {(item[place[0]], item[place[1]]) for item in self.items[:TELLING_LOOKS]}
            return sum(1 if pair in near else -1 for pair in pairs)

        def takes_explained(place: tuple[int, int]) -> int:
            """A column and a count of moves may lie near the cells too, but were not taken."""
            gone = (self.items[each] for left, _ in self.changes[:TELLING_LOOKS] for each in left)
            return sum((item[place[0]], item[place[1]]) in taken for item in gone)

        places = [place for place in places if score(place) > 0]
        return max(places, key=lambda place: (takes_explained(place), score(place)), default=None)

    def rule(self, cell_places: tuple[int, int], code: list[str]) -> TakingRule:
        """The first rule that every take has obeyed. While several have, the code decides."""
        others = [place for place in range(1, len(self.addresses) + 1) if place not in cell_places]
        # A number that only repeats a half of the cell is not a priority.
        early = self.items[:TELLING_LOOKS]
        halves = [[item[place] for item in early] for place in cell_places]
        others = [place for place in others if [item[place] for item in early] not in halves]
        rules = [QUEUE, STACK, *(("priority queue", p, s) for s in (1, -1) for p in others)]
        waiting: set[int] = set()
        for left, came in self.changes[:TELLING_LOOKS]:
            if left:
                rules = [rule for rule in rules if self._allows(rule, left, waiting)]
            waiting = waiting.difference(left).union(came)
        hints = (name for text in code for name, sign in HINTS.items() if re.search(sign, text))
        hint = next(hints, "")
        return min(rules, key=lambda rule: rule[0] != hint, default=UNKNOWN)

    def _allows(self, rule: TakingRule, left: list[int], waiting: set[int]) -> bool:
        _, place, sign = rule
        keys = {arrival: sign * self.items[arrival][place] for arrival in waiting}
        return min(keys[arrival] for arrival in left) == min(keys.values())

    def entry(
        self, arrival: int, rule: TakingRule, cell_of: Callable[[Any], Cell], first: float = 0
    ) -> tuple[int, Cell, float, Rank]:
        """As a message has it: its name, its cell, its priority and its rank."""
        name, place, sign = rule
        item = self.items[arrival]
        # Python settles a tie between tuples by their later items.
        ties = item[place + 1 :] if name == "priority queue" and sign > 0 else ()
        return arrival, cell_of(item), item[place], (first, sign * item[place], *ties, arrival)


def number_at(item: Any, address: Address) -> float:
    try:
        found = number(follow(item, address))
    except (LookupError, TypeError, AttributeError):
        found = None
    return math.inf if found is None else found
