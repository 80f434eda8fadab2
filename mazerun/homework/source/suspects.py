"""Read a search's text for well-known mistakes. One is named only if a run then shows it."""

import ast
from collections.abc import Iterator
from functools import cache

from mazerun.homework.reading import Mistake
from mazerun.homework.source.files import Function, called, own_nodes, parents_in, parsed

ADDING = {"append", "appendleft", "put", "push", "heappush", "add", "enqueue", "insert"}


@cache
def suspects_in(file: str) -> list[tuple[Mistake, int]]:
    """Each mistake that the file may have, with its line."""
    found: list[tuple[Mistake, int]] = []
    for node in parsed(file):
        if isinstance(node, Function):
            found += in_recursion(node, file)
        if isinstance(node, ast.For):
            found += in_loop(node, file)
        if isinstance(node, ast.Compare) and allows_the_length(node):
            found.append(("past the end", node.lineno))
    return found


def in_recursion(function: Function, file: str) -> Iterator[tuple[Mistake, int]]:
    nodes, parents = own_nodes(function), parents_in(file)
    calls = [node for node in nodes if isinstance(node, ast.Call) and called(node) == function.name]
    if any(isinstance(node, ast.Return) and node.value for node in nodes):
        for call in calls:
            user = parents[call]
            if isinstance(parents[user] if isinstance(user, ast.YieldFrom) else user, ast.Expr):
                yield "dropped result", call.lineno
    for node in nodes:
        match node:
            case ast.If(_, body, [ast.If(_, other_body) as other]):
                if calls_among(body, {function.name}) and calls_among(other_body, {function.name}):
                    yield "elif", other.lineno


def in_loop(loop: ast.For, file: str) -> Iterator[tuple[Mistake, int]]:
    """A `break` or a `return` in a loop that adds or calls the neighbors, and not for the goal."""
    parents = parents_in(file)
    around = parents[loop]
    while not isinstance(around, Function | ast.Module):
        around = parents[around]
    own_name = {getattr(around, "name", "<module>")}
    inside = [node for statement in loop.body for node in (statement, *own_nodes(statement))]
    inner_loops = [node for node in inside if isinstance(node, ast.For | ast.While)]
    nested = {node for inner in inner_loops for node in own_nodes(inner)}
    if not any(called(node) in ADDING | own_name for node in inside if node not in nested):
        return
    for node in inside:
        if node in nested or not isinstance(node, ast.Break | ast.Return):
            continue
        guard = parents[node]
        is_guarded = isinstance(guard, ast.If) and node in guard.body
        if isinstance(node, ast.Break) and isinstance(guard, ast.If) and guard.body == [node]:
            if not calls_among([guard.test], own_name):
                yield "break", node.lineno
        elif isinstance(node, ast.Return):
            passes_on = isinstance(guard, ast.If) and calls_among(guard.body, own_name)
            if not is_guarded or passes_on or says_no(node):
                yield "return", node.lineno


def calls_among(nodes: list[ast.stmt] | list[ast.expr], names: set[str]) -> bool:
    return any(called(each) in names for node in nodes for each in ast.walk(node))


def says_no(statement: ast.Return) -> bool:
    """Whether it returns None, False, [] or -1, as it is written."""
    match statement.value:
        case None | ast.Constant(None | False) | ast.List([]) | ast.UnaryOp(ast.USub()):
            return True
    return False


def allows_the_length(test: ast.Compare) -> bool:
    """Whether it is like `row <= len(maze)`, or `row > len(maze)`: both let the length pass."""
    limits = zip(test.ops, test.comparators)
    return any(isinstance(op, ast.LtE | ast.Gt) and called(limit) == "len" for op, limit in limits)
