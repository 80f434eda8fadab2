"""Follow a container of the program's own, and note which items come and go."""

import math
from operator import is_
from types import FrameType
from typing import Any

from mazerun.homework.record.addresses import Address, follow, items_of, number, numbers_in
from mazerun.homework.record.frames import locals_of, value_at
from mazerun.homework.record.objects import kind_of

MOST_WORK = 6_000_000  # in items seen, since each look goes through the whole container
WORK_TO_MATCH_AN_ITEM = 4  # where the container is neither a queue nor a stack


class FrontierLog:
    """An item is known by its *arrival*: 0 for the first that came, 1 for the next, and so on."""

    def __init__(self, frame: FrameType, address: Address) -> None:
        self.frame, self.address = frame, address
        self.addresses: list[Address] = []  # of the numbers in an item
        self.items: list[tuple[float, ...]] = []  # of each: its arrival, and then those numbers
        self.changes: list[tuple[list[int], range]] = []  # at each look: who left, and who came
        self.sizes: list[int] = []  # at each look, even when it is spent
        self.waiting: list[int] = []  # the arrivals, in the container's order
        self.leftovers: list[Any] | None = None  # what it held when its loop ended
        self.most_looks = math.inf  # at its items. After those only its size is noted
        self._held: list[Any] = []  # keeps the items alive, so that their ids stay theirs
        self._work = 0

    @property
    def is_spent(self) -> bool:
        return self._work > MOST_WORK or len(self.changes) >= self.most_looks

    def container_in(self, frame: FrameType) -> Any:
        try:
            found = value_at(self.address, locals_of(frame), frame.f_globals)
        except (LookupError, TypeError, AttributeError):
            return []
        return found if kind_of(found) else []

    def look(self) -> None:
        self.look_at(self.container_in(self.frame))

    def look_at(self, container: Any) -> None:
        if self.is_spent:
            self.sizes.append(kind_of(container).__len__(container))
            return
        items, held, before = items_of(container), self._held, self.waiting
        first_new = len(self.items)
        # Most containers are queues or stacks, which are quick to confirm.
        if self._goes_on_from(held[1:], items):
            left, self.waiting = before[:1], before[1:] + self._arrive(items[len(held) - 1 :])
        elif self._goes_on_from(held[:-1], items):
            left, self.waiting = before[-1:], before[:-1] + self._arrive(items[len(held) - 1 :])
        else:
            self.waiting = self._matched(items)
            left = list(set(before).difference(self.waiting))
        self._held = items
        self.sizes.append(len(items))
        self.changes.append((left, range(first_new, len(self.items))))

    def _goes_on_from(self, stayed: list[Any], items: list[Any]) -> bool:
        """Whether one item has left, these have stayed in their order, and the rest are new."""
        if not 0 < len(stayed) <= len(items):
            return False
        if len(items) > len(stayed) and items[len(stayed)] is self._held[-1]:
            return False  # the last one is still there, as in a stack that was only peeked at
        if not all(map(is_, stayed, items)):
            return False
        self._work += len(items)
        return True

    def _matched(self, items: list[Any]) -> list[int]:
        """The arrival of each item."""
        self._work += WORK_TO_MATCH_AN_ITEM * len(items)
        known = dict(zip(map(id, self._held), self.waiting))
        arrivals = [known.pop(key, -1) for key in map(id, items)]
        for place in [place for place, arrival in enumerate(arrivals) if arrival < 0]:
            [arrivals[place]] = self._arrive([items[place]])
        return arrivals

    def _arrive(self, new_items: list[Any]) -> list[int]:
        first = len(self.items)
        for item in new_items:
            if not self.addresses:
                self.addresses = [address for address, _ in numbers_in(item, ())]
            numbers = [number_at(item, address) for address in self.addresses]
            self.items.append((len(self.items), *numbers))
        return list(range(first, len(self.items)))


def number_at(item: Any, address: Address) -> float:
    try:
        found = number(follow(item, address))
    except (LookupError, TypeError, AttributeError):
        return math.inf
    return math.inf if found is None else found
