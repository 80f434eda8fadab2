"""The priority queue of the Python API, for courses whose queues give the highest first."""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class PriorityQueue(Generic[T]):
    """Highest priority first; among equals, the first added."""

    def __init__(self) -> None:
        self._heap: list[tuple[Any, int, T]] = []
        self._arrivals = count()

    def enqueue(self, item: T, priority: Any = None) -> None:
        """Add an item. Without a priority, the item is its own."""
        if priority is None:
            priority = item
        # heapq pops its smallest, so the order is turned round.
        try:
            rank = -priority
        except TypeError:
            rank = Reversed(priority)
        # The arrival number settles ties, so items are never compared.
        heapq.heappush(self._heap, (rank, next(self._arrivals), item))

    def dequeue(self) -> T:
        """Remove and return the next item."""
        if not self._heap:
            raise IndexError("dequeue from an empty priority queue")
        return heapq.heappop(self._heap)[2]

    def peek(self) -> T:
        """The next item, left in its place."""
        if not self._heap:
            raise IndexError("peek into an empty priority queue")
        return self._heap[0][2]

    def clear(self) -> None:
        self._heap.clear()

    def __len__(self) -> int:
        return len(self._heap)

    def __iter__(self) -> Iterator[T]:
        """The items in the order that they would leave. A look at the first few is cheap."""
        heap = self._heap
        # In a heap, an item can be next only once its parent has left.
        candidates = [(heap[0], 0)] if heap else []
        while candidates:
            (_, _, item), place = heapq.heappop(candidates)
            yield item
            for child in range(2 * place + 1, min(2 * place + 3, len(heap))):
                heapq.heappush(candidates, (heap[child], child))


@dataclass(slots=True)
class Reversed:
    """Does for strings and tuples what a minus sign does for numbers."""

    value: Any

    def __lt__(self, other: "Reversed") -> bool:
        return bool(other.value < self.value)
