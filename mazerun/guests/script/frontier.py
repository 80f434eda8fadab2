"""Follow a container of the program's own, and work out the order in which its items leave."""

import math
import re
from collections import Counter
from collections.abc import Callable, Container
from typing import Any

from mazerun.core.maze import Cell
from mazerun.guests.script.values import Path, follow, number, numbers_in, side_by_side

MOST_ITEMS_SEEN = 10_000_000  # each look goes through the whole container
TELLING_LOOKS = 300  # enough to tell a stack from a queue from a heap

Rule = tuple[str, int, int]  # a name, and the place and sign of the number that comes first
QUEUE, STACK, UNKNOWN = ("queue", 0, 1), ("stack", 0, -1), ("frontier", 0, 1)
HINTS = {
    "priority queue": r"heappop|PriorityQueue|\bmin\(|\.sort\(",
    "queue": r"popleft|pop\(0\)|\[1:\]|Queue|dequeue",
    "stack": r"pop\(\)|\[-1\]|Stack|Lifo",
}


class FrontierLog:
    """An item is known by its arrival, and kept as that and then the numbers in it."""

    def __init__(self) -> None:
        self.paths: list[Path] = []
        self.items: list[tuple[float, ...]] = []
        self.changes: list[tuple[list[int], range]] = []  # at each look: who left, and who came
        self.sizes: list[int] = []
        self._held: dict[Any, Any] = {}  # keeps the items alive, so that their ids stay theirs
        self._arrivals: dict[Any, int] = {}
        self._seen = 0

    @property
    def is_spent(self) -> bool:
        return self._seen > MOST_ITEMS_SEEN

    def look(self, items: list[Any]) -> None:
        self._seen += len(items)
        keys: list[Any] = list(map(id, items))
        held = dict(zip(keys, items))
        if len(held) < len(items):  # one object waits twice
            copies: Counter[int] = Counter()
            for place, key in enumerate(keys):
                copies[key] += 1
                keys[place] = key if copies[key] == 1 else (key, copies[key])
            held = dict(zip(keys, items))
        left = [self._arrivals.pop(key) for key in self._held.keys() - held.keys()]
        first = len(self.items)
        new = held.keys() - self._held.keys()
        for key in sorted(new, key=keys.index) if len(new) < 9 else filter(new.__contains__, keys):
            self.paths = self.paths or [path for path, _ in numbers_in(held[key], ())]
            self._arrivals[key] = len(self.items)
            self.items.append((len(self.items), *(number_at(held[key], p) for p in self.paths)))
        self._held = held
        self.changes.append((left, range(first, len(self.items))))

    def waiting(self) -> set[int]:
        return set(self._arrivals.values())

    def cell_places(self, near: Container[Cell]) -> tuple[int, int] | None:
        """Where an item has its cell: the two numbers that most often name one of these."""
        places = [
            (self.paths.index(a) + 1, self.paths.index(b) + 1) for a, b in side_by_side(self.paths)
        ]
        places = [*places[::-1], *((b, a) for a, b in places[::-1])]

        def score(place: tuple[int, int]) -> int:
            pairs = {(item[place[0]], item[place[1]]) for item in self.items[:TELLING_LOOKS]}
            return sum(1 if pair in near else -1 for pair in pairs)

        best = max(places, key=score, default=None)
        return best if best and score(best) > 0 else None

    def rule(self, cell_places: tuple[int, int], code: list[str]) -> Rule:
        """The first rule that every take has obeyed. While several have, the code decides."""
        others = [place for place in range(1, len(self.paths) + 1) if place not in cell_places]
        rules = [QUEUE, STACK, *(("priority queue", p, s) for s in (1, -1) for p in others)]
        waiting: set[int] = set()
        for left, came in self.changes[:TELLING_LOOKS]:
            if left:
                rules = [rule for rule in rules if self._allows(rule, left, waiting)]
            waiting = waiting.difference(left).union(came)
        hints = (name for text in code for name, sign in HINTS.items() if re.search(sign, text))
        hint = next(hints, "")
        return min(rules, key=lambda rule: rule[0] != hint, default=UNKNOWN)

    def _allows(self, rule: Rule, left: list[int], waiting: set[int]) -> bool:
        _, place, sign = rule
        keys = {arrival: sign * self.items[arrival][place] for arrival in waiting}
        return min(keys[arrival] for arrival in left) == min(keys.values())

    def entry(
        self, arrival: int, rule: Rule, cell_of: Callable[[Any], Cell], first: float = 0
    ) -> list[Any]:
        """As a message has it: its name, its cell, its priority and its rank."""
        name, place, sign = rule
        item = self.items[arrival]
        # Python settles a tie between tuples by their later items.
        ties = item[place + 1 :] if name == "priority queue" and sign > 0 else ()
        return [arrival, cell_of(item), item[place], [first, sign * item[place], *ties, arrival]]


def number_at(item: Any, path: Path) -> float:
    try:
        found = number(follow(item, path))
    except (LookupError, TypeError, AttributeError):
        found = None
    return math.inf if found is None else found
