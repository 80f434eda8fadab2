"""Read a program's text for its comparisons. One of them asks whether a cell is the goal."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from types import CodeType

from mazerun.homework.source.files import called, parsed

# To work out an expression that is made of these changes nothing.
HARMLESS_CALLS = ("len", "tuple", "list", "int")
HARMLESS_NODES = (
    *(ast.Name, ast.Attribute, ast.Subscript, ast.Slice, ast.Constant),
    *(ast.Tuple, ast.List, ast.BinOp, ast.UnaryOp),
)

Sides = tuple[list[ast.expr], bool]  # and whether they could be about a symbol on the grid


@dataclass(eq=False)
class Comparison:
    """`cell == goal`, or `x == 4 and y == 4` read as `(x, y) == (4, 4)`; or a table's one entry."""

    file: str
    line: int
    sides: tuple[CodeType | None, ...]  # an entry such as `table[4][4]` has only one
    may_be_of_a_symbol: bool = False


@cache
def comparisons_in(file: str) -> dict[int, list[Comparison]]:
    """Those that may be goal tests, by their line."""
    found: dict[int, list[Comparison]] = {}
    for node in parsed(file):
        if isinstance(node, ast.stmt):
            for sides, may_be_of_a_symbol in candidates_in(node):
                codes = tuple(map(compiled_if_harmless, sides))
                comparison = Comparison(file, node.lineno, codes, may_be_of_a_symbol)
                found.setdefault(node.lineno, []).append(comparison)
    return found


def candidates_in(statement: ast.stmt) -> Iterator[Sides]:
    match statement:
        case ast.If(_, [ast.Continue() | ast.Pass() | ast.Return(ast.Constant(False))]):
            pass  # it only turns a cell down, as for a wall
        case ast.If(test) | ast.Assign(_, ast.Compare() | ast.BoolOp() as test):
            yield from equalities_in(test, is_loop=False)
            yield from entries_in(test) if isinstance(test, ast.Compare) else ()
        case ast.While(test):
            yield from equalities_in(test, is_loop=True)
        case ast.Return(ast.expr() as value) | ast.Expr(ast.Call(ast.Name("print")) as value):
            yield from equalities_in(value, is_loop=False)
            yield from entries_in(value)


def equalities_in(test: ast.expr, is_loop: bool) -> Iterator[Sides]:
    for node in ast.walk(test):
        match node:
            case ast.Compare(x, [ast.Eq(), ast.Eq()], [y, both]):
                yield [as_tuple(x, y), as_tuple(both, both)], False
            case ast.Compare(left, [ast.Eq() | ast.Is()], [right]):
                yield [left, right], True
            case ast.Compare(left, [ast.NotEq() | ast.IsNot()], [right]):
                yield [left, right], is_loop
            case ast.Compare(left, [ast.NotIn()], [right]) if is_loop:
                yield [left, right], False
            case ast.BoolOp(ast.And(), parts):
                yield from halves_in(parts, ast.Eq)
            case ast.BoolOp(ast.Or(), parts):
                yield from halves_in(parts, ast.NotEq)


def halves_in(parts: list[ast.expr], operator: type[ast.cmpop]) -> Iterator[Sides]:
    """As in `x == 4 and y == 4`, or `x != 4 or y != 4`."""
    tests = [part for part in parts if isinstance(part, ast.Compare)]
    tests = [test for test in tests if not is_on_a_grid(test.left)]
    halves = [test for test in tests if isinstance(test.ops[0], operator)]
    if len(halves) >= 2:
        first, second = halves[:2]
        left = as_tuple(first.left, second.left)
        yield [left, as_tuple(first.comparators[0], second.comparators[0])], False


def is_on_a_grid(value: ast.expr) -> bool:
    """Such as `maze[r][c]`, which is a symbol. `path[-1][0]` is half of a cell."""
    match value:
        case ast.Subscript(ast.Subscript(), index):
            return not isinstance(index, ast.Constant)
    return False


def entries_in(value: ast.expr) -> Iterator[Sides]:
    """A search that fills a table may name its goal only in `print(table[n - 1][m - 1])`."""
    for node in ast.walk(value):
        match node:
            case ast.Subscript(ast.Subscript(_, row), column):
                yield [as_tuple(row, column)], False
            case ast.Subscript(_, ast.Tuple() | ast.Name() as key):
                yield [key], False
            case ast.Compare(ast.Tuple() | ast.Name() as key, [ast.In() | ast.NotIn()]):
                yield [key], False


def as_tuple(first: ast.expr, second: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Tuple([first, second], ast.Load()), first)


def compiled_if_harmless(expression: ast.expr) -> CodeType | None:
    for node in ast.walk(expression):
        is_harmless = isinstance(node, HARMLESS_NODES) or called(node) in HARMLESS_CALLS
        if isinstance(node, ast.expr) and not is_harmless:
            return None
    return compile(ast.Expression(expression), "<comparison>", "eval")
