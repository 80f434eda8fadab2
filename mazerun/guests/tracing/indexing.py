"""What a program's text says about its cells, by the way that it indexes its grids."""

import ast
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from mazerun.guests.python.shadowed_modules import parsed


class Indexing(NamedTuple):
    pairs: Counter[tuple[str, str]]  # how often it writes grid[a][b], for each a and b
    row_first: int  # votes for pairs that have the row first, less those against
    is_scaled: bool  # as in grid[2 * r + 1], where its cells are not the grid's

    def vote(self, first: str, second: str) -> int:
        """Above 0 if a cell that is read from these two names has its row first."""
        return self.pairs[first, second] - self.pairs[second, first] or self.row_first


@cache
def indexing_in(*files: str) -> Indexing:
    nodes = [node for file in files for node in parsed(file)]
    lookups = list(double_indexes(nodes))
    pairs = Counter((name_in(row), name_in(column)) for row, column in lookups)
    # Where two names stand side by side, as in `r, c = cell`, they show the order of a pair.
    lists = [[*map(name_in, n.elts)] for n in nodes if isinstance(n, ast.Tuple | ast.List)]
    lists += [[arg.arg for arg in n.args] for n in nodes if isinstance(n, ast.arguments)]
    written = {("0", "1"), *(pair for names in lists for pair in pairwise(names))}
    votes = sum(pairs[a, b] - pairs[b, a] for a, b in written if a and b)
    scaling = (isinstance(node, ast.Mult) for row, _ in lookups for node in ast.walk(row))
    return Indexing(pairs, votes, any(scaling))


def double_indexes(nodes: list[ast.AST]) -> Iterator[tuple[ast.expr, ast.expr]]:
    for node in nodes:
        match node:
            case ast.Subscript(ast.Subscript(_, row), column) | ast.Subscript(
                _, ast.Tuple([row, column])
            ):
                yield row, column


def name_in(index: ast.expr) -> str:
    """The `r` of `r`, `r + 1` and `node.r`, and the `0` of `cell[0]`."""
    match index:
        case ast.Name(name) | ast.Attribute(_, name):
            return name
        case ast.BinOp(left):
            return name_in(left)
        case ast.Subscript(_, ast.Constant(int(place))):
            return str(place)
    return ""
