"""Millions of cells in a byte each. A large Pacman level has a goal on every dot."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import compress, islice
from typing import Any

Cell = tuple[int, int]
MOST_AS_TUPLES = 100_000


@dataclass(frozen=True)
class ManyCells(Sequence[Cell]):
    """It reads like a tuple of cells, row by row, and `in` is as quick as for a set."""

    width: int
    mask: bytes = field(repr=False)  # a 1 for each of them

    def __len__(self) -> int:
        return self.mask.count(1)

    def __iter__(self) -> Iterator[Cell]:
        for y, left in enumerate(range(0, len(self.mask), self.width)):
            yield from (
                (x, y) for x in compress(range(self.width), self.mask[left : left + self.width])
            )

    def __contains__(self, cell: Any) -> bool:
        x, y = cell
        index = y * self.width + x
        return 0 <= x < self.width and 0 <= index < len(self.mask) and bool(self.mask[index])

    def __getitem__(self, place: Any) -> Any:
        places = range(len(self))[place]
        if isinstance(places, range):
            return tuple(islice(self, places.start, places.stop, places.step))
        return next(islice(self, places, None))


def cells_in(width: int, mask: bytes) -> Sequence[Cell]:
    cells = ManyCells(width, mask)
    return cells if len(cells) > MOST_AS_TUPLES else tuple(cells)
