"""Watch the tests that a program makes. One of them asks whether a cell is the goal."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from types import CodeType, FrameType
from typing import Any, NamedTuple

from mazerun.homework.record.addresses import cell_sources_in, follow, number
from mazerun.homework.record.frames import locals_of
from mazerun.homework.record.grids import are_symbols
from mazerun.homework.record.objects import kind_of
from mazerun.homework.source.files import called, parsed

HARMLESS_CALLS = ("len", "tuple", "list", "int")
HARMLESS_NODES = (ast.Name, ast.Attribute, ast.Subscript, ast.Constant, ast.Tuple, ast.List)
MOST_PAIRS_IN_A_NODE = 6
UNKNOWN = object()  # the value of an expression that we dare not evaluate, or that failed


@dataclass(eq=False)
class Comparison:
    """`cell == goal`, or `x == 4 and y == 4` read as `(x, y) == (4, 4)`; or a table's one entry."""

    file: str
    line: int
    sides: tuple[CodeType | None, ...]  # an entry such as `table[4][4]` has only one
    may_be_of_a_symbol: bool = False


class Operand(NamedTuple):
    """What one side was at one time."""

    pairs: tuple[tuple[int, int], ...]  # the pair that it is, or those in a node
    symbol: Any
    kind: type | None  # such as list or tuple


class Sample(NamedTuple):
    comparison: Comparison
    clock: int
    operands: tuple[Operand, ...]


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


def candidates_in(statement: ast.stmt) -> Iterator[tuple[list[ast.expr], bool]]:
    match statement:
        case ast.If(test, body) if not is_refusal(body):
            yield from equalities_in(test, is_loop=False)
        case ast.While(test):
            yield from equalities_in(test, is_loop=True)
        case ast.Return(ast.expr() as value) | ast.Expr(ast.Call(ast.Name("print")) as value):
            yield from equalities_in(value, is_loop=False)
            yield from entries_in(value)
        case ast.Assign(_, ast.Compare() | ast.BoolOp() as value):
            yield from equalities_in(value, is_loop=False)


def is_refusal(body: list[ast.stmt]) -> bool:
    """Whether an `if` only turns a cell down, as for a wall."""
    match body:
        case [ast.Continue() | ast.Pass() | ast.Return(ast.Constant(False))]:
            return True
    return False


def equalities_in(test: ast.expr, is_loop: bool) -> Iterator[tuple[list[ast.expr], bool]]:
    """The two sides of each `==`, and whether it could be about a symbol on the grid."""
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
            case ast.BoolOp(operator, parts):
                wanted = ast.Eq if isinstance(operator, ast.And) else ast.NotEq
                halves = [
                    p for p in parts if isinstance(p, ast.Compare) and type(p.ops[0]) is wanted
                ]
                if len(halves) >= 2:
                    a, b = halves[:2]
                    lefts, rights = (a.left, b.left), (a.comparators[0], b.comparators[0])
                    yield [as_tuple(*lefts), as_tuple(*rights)], False


def entries_in(value: ast.expr) -> Iterator[tuple[list[ast.expr], bool]]:
    """A search that fills a table may name its goal only in `print(table[n - 1][m - 1])`."""
    for node in ast.walk(value):
        match node:
            case ast.Subscript(ast.Subscript(_, row), column):
                yield [as_tuple(row, column)], False
            case ast.Subscript(_, ast.Tuple() | ast.Name() as key):
                yield [key], False


def as_tuple(first: ast.expr, second: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Tuple([first, second], ast.Load()), first)


def compiled_if_harmless(expression: ast.expr) -> CodeType | None:
    """None if to evaluate it could change something."""
    for node in ast.walk(expression):
        is_sum = isinstance(node, ast.BinOp | ast.UnaryOp | ast.Slice)
        is_harmless = isinstance(node, HARMLESS_NODES) or is_sum or called(node) in HARMLESS_CALLS
        if isinstance(node, ast.expr) and not is_harmless:
            return None
    return compile(ast.Expression(expression), "<comparison>", "eval")


def sampled(comparison: Comparison, frame: FrameType, clock: int) -> Sample:
    values = (value_of(side, frame) for side in comparison.sides)
    return Sample(comparison, clock, tuple(map(as_operand, values)))


def value_of(side: CodeType | None, frame: FrameType) -> Any:
    if side is None:
        return UNKNOWN
    own, shared = locals_of(frame), frame.f_globals
    for name in side.co_names:
        value = own[name] if name in own else shared.get(name)
        if hasattr(type(value), "__missing__"):
            return UNKNOWN  # a look into a defaultdict would add to it
    try:
        return eval(side, shared, own)
    except Exception:  # the program's own test may stop before it gets to this part
        return UNKNOWN


def as_operand(value: Any) -> Operand:
    if value is UNKNOWN or are_symbols([value]):
        return Operand((), value, None)
    kind = kind_of(value)
    if kind in (set, dict) or (kind and number(next(kind.__iter__(value), None)) is None):
        return Operand((), UNKNOWN, kind)  # a collection of cells
    holder = {"": value}
    sources = sorted(cell_sources_in(holder), key=lambda source: len(source[0]))
    pairs = [(int(follow(holder, a)), int(follow(holder, b))) for a, b in sources]
    return Operand(tuple(pairs[:MOST_PAIRS_IN_A_NODE]), UNKNOWN, kind)
