"""Rules that change a word, a number or a term."""

import ast
from collections.abc import Callable, Iterator
from itertools import pairwise

from mazerun.homework.source.edits.code import Changes, Code, Part
from mazerun.homework.source.files import called

Rule = Callable[[ast.AST, Code], Changes]


def swap(*pairs: str) -> Rule:
    """A rule from pairs such as "< -> <="."""
    swaps = [pair.split(" -> ") for pair in pairs]

    def rule(node: ast.AST, code: Code) -> Changes:
        for word in words_of(node, code):
            yield from ({word: new} for old, new in swaps if old == word.text)

    return rule


def words_of(node: ast.AST, code: Code) -> Iterator[Part]:
    match node:
        case ast.Compare(first, _, others):
            yield from (code.between(*sides) for sides in pairwise([first, *others]))
        case ast.BoolOp(_, parts):
            yield from (code.between(*sides) for sides in pairwise(parts))
        case ast.BinOp(left, _, right) | ast.AugAssign(left, _, right):
            yield code.between(left, right)
        case ast.Call(ast.Attribute(owner) as method):
            yield code.after(owner, method)
            yield code.after(owner, node)
        case ast.Name() | ast.Constant() | ast.Break() | ast.Continue() | ast.Return() | ast.Pass():
            yield code.of(node)
        case ast.If():
            yield code.first_word_of(node)


def every_and_or(node: ast.AST, code: Code) -> Changes:
    if isinstance(node, ast.BoolOp) and len(node.values) > 2:
        other = "or" if isinstance(node.op, ast.And) else "and"
        yield dict.fromkeys(words_of(node, code), other)


def opposite_test(node: ast.AST, code: Code) -> Changes:
    match node:
        case ast.UnaryOp(ast.Not()):
            yield {code.of(node): code.of(node).text.removeprefix("not").lstrip()}
        case ast.Call() | ast.Name() | ast.Attribute() | ast.Subscript():
            parent = code.parent[node]
            if isinstance(parent, ast.BoolOp) or getattr(parent, "test", None) is node:
                yield {code.of(node): f"not {code.of(node).text}"}


def other_number(node: ast.AST, code: Code) -> Changes:
    """One more, one less, or the other sign."""
    parent = code.parent[node]
    match node:
        case ast.UnaryOp(ast.USub(), ast.Constant(int(size))):
            number = -size
        case ast.Constant(int(number)) if not isinstance(number, bool):
            if isinstance(parent, ast.UnaryOp):
                return
        case _:
            return
    is_a_term = isinstance(parent, ast.BinOp | ast.AugAssign)
    others = {number - 1, number + 1, -number} - {number}
    for other in sorted(others, key=lambda each: (each < 0, abs(each))):
        # Nobody writes `x + 0` or `x + -1`, and `x + 2` for `x + 1` would jump over walls.
        if not is_a_term or (other > 0 and number != 1):
            yield {code.of(node): str(other)}


def one_more_or_less(node: ast.AST, code: Code) -> Changes:
    is_an_entry = isinstance(node, ast.Subscript) and code.kind_of(node.value) != "pair"
    may_be_a_number = code.kind_of(node) == "number" or called(node) == "len" or is_an_entry
    if may_be_a_number and isinstance(node, ast.expr) and stands_alone(node, code):
        part = code.of(node)
        yield {part: f"{part.text} + 1"}
        yield {part: f"{part.text} - 1"}


def stands_alone(node: ast.expr, code: Code) -> bool:
    """Whether its value is used as it is."""
    if isinstance(getattr(node, "ctx", None), ast.Store):
        return False
    match code.parent[node]:
        case ast.Subscript(_, index):
            return node is index
        case ast.Call(_, arguments):
            return node in arguments
        case ast.Assign() | ast.Return() | ast.Tuple() | ast.List() | ast.Compare():
            return True
    return False


def without_a_term(node: ast.AST, code: Code) -> Changes:
    match node:
        case ast.BinOp(left, _, right):
            yield {code.of(node): code.of(left).text}
            if not isinstance(right, ast.Constant):
                yield {code.of(node): code.of(right).text}
        case ast.UnaryOp(ast.USub(), value) if not isinstance(value, ast.Constant):
            yield {code.of(node): code.of(value).text}


def lower_bound(node: ast.AST, code: Code) -> Changes:
    match node:
        case ast.Compare(index, [ast.Lt() | ast.LtE()]) if not isinstance(index, ast.Constant):
            yield {code.of(node): f"0 <= {code.of(node).text}"}
        case ast.Compare(index, [ast.GtE()], [size]) if not isinstance(size, ast.Constant):
            yield {code.of(node): f"not 0 <= {code.of(index).text} < {code.of(size).text}"}


def upper_bound(node: ast.AST, code: Code) -> Changes:
    match node:
        case ast.Compare(ast.Constant(0), [ast.LtE()], [index]) | ast.Compare(
            index, [ast.GtE()], [ast.Constant(0)]
        ):
            for grid in [name for name, kind in code.kinds.items() if kind == "rows"]:
                grid = f"self{grid}" if grid.startswith(".") else grid
                for size in (f"len({grid})", f"len({grid}[0])"):
                    yield {code.of(node): f"0 <= {code.of(index).text} < {size}"}


def distance(node: ast.AST, code: Code) -> Changes:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub):
        part = code.of(node)
        with_brackets = code.part(part.start - 1, part.end + 1)
        if with_brackets.text == f"({part.text})" and not called(code.parent[node]):
            yield {with_brackets: f"abs({part.text})"}
        elif not isinstance(node.right, ast.Constant):
            yield {part: f"abs({part.text})"}


def other_side(node: ast.AST, code: Code) -> Changes:
    """The number of rows for the number of columns, or the other way round."""
    match node:
        case ast.Call(ast.Name("len"), [ast.Subscript(grid)]):
            yield {code.of(node): f"len({code.of(grid).text})"}
        case ast.Call(ast.Name("len"), [grid]) if code.kind_of(grid) not in ("list", "pair"):
            yield {code.of(node): f"len({code.of(grid).text}[0])"}


def other_axis(node: ast.AST, code: Code) -> Changes:
    """`a[0] - b[0]` was copied for the columns, and not changed."""
    match node:
        case ast.BinOp(ast.Subscript(_, first), _, ast.Subscript(_, second)):
            a, b = code.of(first), code.of(second)
            if a.text == b.text and a.text in ("0", "1"):
                yield dict.fromkeys([a, b], "1" if a.text == "0" else "0")
