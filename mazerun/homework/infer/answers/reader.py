"""Read pairs and moves as paths, in each way that a program may mean them."""

from dataclasses import dataclass
from itertools import accumulate, product

from mazerun.core.maze.model import Cell, Heading, ahead
from mazerun.core.maze.paths import PathRules
from mazerun.homework.reading import Answer, Basis, Name, Ways
from mazerun.homework.record.addresses import Pair

CALLED_THE_PATH: frozenset[Name] = frozenset(["path"])


@dataclass
class Reader:
    rules: PathRules
    row_first: bool  # in its search
    origin: int  # 1 where its search counts cells from 1
    visits: list[Cell]  # the first ones, in order

    def as_cells(self, pairs: list[Pair], row_first: bool, origin: int) -> list[Cell]:
        cells = [(a - origin, b - origin) for a, b in pairs]
        return [(x, y) for y, x in cells] if row_first else cells

    def ways_of_pairs(self, shape: str, pairs: list[Pair], like: Answer) -> Ways:
        """In the order of its search first. Its answer may have the other, or count from 1."""
        ways = {}
        for origin in (self.origin, 1 - self.origin):
            for row_first in (self.row_first, not self.row_first):
                cells = self.as_cells(pairs, row_first, origin)
                is_on_the_grid = 2 * sum(map(self.rules.maze.contains, cells)) > len(cells)
                order = "row, column" if row_first else "column, row"
                ways[f"{shape}, each ({order}) from {origin}"] = like._replace(
                    kind="path", path=cells, basis=doubted(like.basis, unless=is_on_the_grid)
                )
        return ways

    def walk_of(self, moves: list[Heading], like: Answer) -> Answer:
        """If it is broken, but would be right with other meanings for its words, it is a guess."""
        walk = self._walk(moves)
        is_plain = self.rules.legal(walk) is not None or not self._may_mean_a_path(moves)
        names = like.names | CALLED_THE_PATH if like.basis.is_sure else like.names
        basis = doubted(like.basis, unless=is_plain)
        return like._replace(kind="path", path=walk, basis=basis, names=names, is_moves=True)

    def _walk(self, moves: list[Heading]) -> list[Cell]:
        return list(accumulate(moves, ahead, initial=self.rules.maze.start))

    def _may_mean_a_path(self, moves: list[Heading]) -> bool:
        """Its `up` may be down the page, its grid may be turned, or it may go backwards."""
        upside_down = [(dx, -dy) for dx, dy in moves]
        turned = [[(a * dy, b * dx) for dx, dy in moves] for a, b in product((1, -1), repeat=2)]
        from_the_goal = [(-dx, -dy) for dx, dy in reversed(moves)]
        meanings = [upside_down, *turned, from_the_goal, moves[::-1]]
        return any(self.rules.legal(self._walk(meant)) for meant in meanings)


def doubted(basis: Basis, unless: bool) -> Basis:
    return basis if unless else basis._replace(is_sure=False)
