"""Rules that put one of the code's own names in the place of another."""

import ast
import re
from collections.abc import Iterator
from itertools import pairwise

from mazerun.homework.source.edits.code import Changes, Code
from mazerun.homework.source.edits.expressions import stands_alone
from mazerun.homework.source.sites import Loop

LONGEST_ENTRY = 4  # a longer tuple or list is a table, in which the order hardly matters


def exchange(node: ast.AST, code: Code) -> Changes:
    for first, second in side_by_side(node):
        a, b = code.of(first), code.of(second)
        if a.text != b.text:
            yield {a: b.text, b: a.text}


def side_by_side(node: ast.AST) -> Iterator[tuple[ast.expr, ast.expr]]:
    match node:
        case ast.Tuple(items) | ast.List(items) | ast.Call(_, items):
            are_cells = all(isinstance(item, ast.Tuple | ast.List) for item in items)
            if len(items) <= LONGEST_ENTRY and not (are_cells and len(items) > 2):
                yield from pairwise(items)
        case ast.Subscript(ast.Subscript(_, row), column):
            yield row, column
        case ast.Assign([ast.Subscript(_, key)], value):
            yield key, value


def other_pair(node: ast.AST, code: Code) -> Changes:
    """Such as the cell `x, y` for its neighbor `nx, ny`."""
    for first, second in side_by_side(node):
        if is_read(first) and is_read(second) and are_numbers(first, second, code):
            a, b = code.of(first), code.of(second)
            for new_a, new_b in pairs_in(code.scope_of(node), code):
                if {new_a, new_b}.isdisjoint((a.text, b.text)):
                    yield {a: new_a, b: new_b}


def pair_for_a_name(node: ast.AST, code: Code) -> Changes:
    """Such as `cell` for its neighbor `(nx, ny)`."""
    if isinstance(node, ast.expr) and code.kind_of(node) == "pair" and stands_alone(node, code):
        for a, b in pairs_in(code.scope_of(node), code):
            yield {code.of(node): f"({a}, {b})"}


def with_another_term(node: ast.AST, code: Code) -> Changes:
    """Such as the cost so far, in a priority."""
    if isinstance(node, ast.Assign) and isinstance(target := node.targets[0], ast.Name):
        value = code.of(node.value)
        is_repeated = any(isinstance(each, Loop) for each in code.around(node))
        if is_repeated and code.kind_of(target) == "number":
            yield from ({value: f"{other} + {value.text}"} for other in names_like(target, code))


def pairs_in(scope: ast.AST, code: Code) -> list[tuple[str, str]]:
    """The names of two numbers that stand side by side somewhere."""
    pairs = [pair for node in ast.walk(scope) for pair in side_by_side(node)]
    names = [(code.of(a).text, code.of(b).text) for a, b in pairs if are_numbers(a, b, code)]
    return list(dict.fromkeys(names))


def are_numbers(first: ast.expr, second: ast.expr, code: Code) -> bool:
    return code.kind_of(first) == code.kind_of(second) == "number"


def is_read(node: ast.AST) -> bool:
    return isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Load)


def its_partner(node: ast.AST, code: Code) -> Changes:
    """Such as `rows` for `cols`, or `start` for `goal`."""
    if isinstance(node, ast.expr) and is_read(node):
        part = code.of(node)
        for other in names_like(node, code):
            if code.kind_of(node) != "number" or are_partners(part.text, other, code):
                yield {part: other}


def partner_for_a_twin(node: ast.AST, code: Code) -> Changes:
    """A line that has `rows` twice, and no `cols`, was often made by copying its first half."""
    for change in its_partner(node, code):
        [(part, partner)] = change.items()
        names = re.findall(r"[\w.]+", code.lines[code.line_of(part) - 1])
        if names.count(part.text) == 2 and partner not in names:
            yield change


def are_partners(name: str, other: str, code: Code) -> bool:
    """Whether they are set in the same statement, or in two that follow each other."""
    lines = code.lines_that_set
    return any(abs(a - b) <= 1 for a in lines.get(name, ()) for b in lines.get(other, ()))


def any_other_name(node: ast.AST, code: Code) -> Changes:
    if isinstance(node, ast.expr) and is_read(node):
        yield from ({code.of(node): other} for other in names_like(node, code))


def names_like(node: ast.expr, code: Code) -> list[str]:
    """The others in its reach that held the same kind of value."""
    kind = code.kind_of(node)
    if not kind or is_changed_here(node, code):
        return []
    if isinstance(node, ast.Attribute):
        owner = code.of(node.value).text
        others = [
            owner + name for name in code.kinds if name[0] == "." and code.kinds[name] == kind
        ]
    else:
        in_reach = [name for each in code.around(node) for name in code.names_set_in.get(each, ())]
        others = [name for name in in_reach if code.kinds.get(name) == kind]
    return [other for other in dict.fromkeys(others) if other != code.of(node).text]


def is_changed_here(node: ast.expr, code: Code) -> bool:
    """As `path` is in `path.append(cell)`. Another list there would only take the line away."""
    match list(code.around(node)):
        case [_, ast.Attribute(), ast.Call(), ast.Expr(), *_]:
            return True
    return False
