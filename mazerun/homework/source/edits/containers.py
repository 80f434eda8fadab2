"""Rules for the ways in which a list, a set or a heap surprises a beginner."""

import ast

from mazerun.homework.source.edits.code import Changes, Code
from mazerun.homework.source.edits.expressions import stands_alone

DIRECTIONS = {"0, 1", "1, 0", "0, -1", "-1, 0"}


def as_a_heap(node: ast.AST, code: Code) -> Changes:
    module = "heapq." if "import heapq" in code.text else ""
    match node:
        case ast.Call(ast.Attribute(heap, "pop")) if "heappush" in code.text:
            yield {code.of(node): f"{module}heappop({code.of(heap).text})"}
        case ast.Call(ast.Attribute(heap, "append"), [entry]) if "heappop" in code.text:
            yield {code.of(node): f"{module}heappush({code.of(heap).text}, {code.of(entry).text})"}


def whole_cell(node: ast.AST, code: Code) -> Changes:
    """`set(start)` holds two numbers, and no cell."""
    match node:
        case ast.Call(ast.Name("set" | "deque" | "list") | ast.Attribute(_, "deque"), [cell]):
            if isinstance(cell, ast.Tuple) or code.kind_of(cell) == "pair":
                yield {code.of(cell): f"[{code.of(cell).text}]"}


def in_a_list(node: ast.AST, code: Code) -> Changes:
    """`path + [cell]`, for `path + cell`."""
    match node:
        case ast.BinOp(left, ast.Add(), cell) if code.kind_of(left) == "list":
            yield {code.of(cell): f"[{code.of(cell).text}]"}


def as_a_tuple(node: ast.AST, code: Code) -> Changes:
    """A list is never equal to a tuple."""
    match node:
        case ast.List([_, _], ast.Load()):
            yield {code.of(node): f"({code.of(node).text[1:-1]})"}
        case ast.Compare(left, [ast.Eq() | ast.NotEq()], [right]):
            for side in (left, right):
                if code.kind_of(side) == "list":
                    yield {code.of(side): f"tuple({code.of(side).text})"}


def own_copy(node: ast.AST, code: Code) -> Changes:
    match node:
        case ast.BinOp(ast.List([row]), ast.Mult(), rows) if isinstance(row, ast.BinOp):
            yield {code.of(node): f"[{code.of(row).text} for _ in range({code.of(rows).text})]"}
        case ast.expr() if code.kind_of(node) in ("list", "rows") and stands_alone(node, code):
            yield {code.of(node): f"{code.of(node).text}.copy()"}


def fourth_direction(node: ast.AST, code: Code) -> Changes:
    if isinstance(node, ast.List | ast.Tuple) and len(node.elts) == 3:
        given = {ast.unparse(item)[1:-1] for item in node.elts}
        if given < DIRECTIONS:
            [missing], last = DIRECTIONS - given, code.of(node.elts[-1])
            yield {last: f"{last.text}, ({missing})"}
