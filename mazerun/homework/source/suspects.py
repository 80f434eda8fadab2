"""Read a search's text for well-known mistakes. One is named only if a run then shows it."""

import ast
from collections.abc import Iterator, Sequence
from functools import cache

from mazerun.homework.reading import Mistake
from mazerun.homework.source.files import (
    Function,
    called,
    calls_in,
    function_at,
    own_nodes,
    parents_in,
    parsed,
)
from mazerun.homework.source.returns import says_no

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
    nodes, name = own_nodes(function), function.name
    has_results = any(isinstance(node, ast.Return) and node.value for node in nodes)
    for node in nodes:
        match node:
            case ast.Expr(ast.YieldFrom(call) | call) if has_results and called(call) == name:
                yield "dropped result", call.lineno
            case ast.If(_, body, [ast.If(_, other_body) as other]):
                if has_call(body, name) and has_call(other_body, name):
                    yield "elif", other.lineno


def in_loop(loop: ast.For, file: str) -> Iterator[tuple[Mistake, int]]:
    """A `break` or a `return` in a loop that adds or calls the neighbors, and not for the goal."""
    function = function_at(file, loop.lineno)
    own_name = function.name if function else "<module>"
    nodes = outside_inner_loops(loop)
    if not any(called(node) in (*ADDING, own_name) for node in nodes):
        return
    for node in nodes:
        guard = parents_in(file)[node]
        if isinstance(node, ast.Break):
            is_alone = isinstance(guard, ast.If) and guard.body == [node]
            if is_alone and isinstance(guard, ast.If) and not has_call([guard.test], own_name):
                yield "break", node.lineno
        elif isinstance(node, ast.Return):
            if not isinstance(guard, ast.If) or node not in guard.body:
                yield "return", node.lineno  # it comes in the first round, whatever happens
            elif says_no(node) or has_call(guard.body, own_name):
                yield "return", node.lineno


def outside_inner_loops(loop: ast.For) -> list[ast.AST]:
    nodes: list[ast.AST] = list(loop.body)
    for node in nodes:
        if not isinstance(node, ast.For | ast.While | Function | ast.Lambda):
            nodes += ast.iter_child_nodes(node)
    return nodes


def has_call(nodes: Sequence[ast.AST], name: str) -> bool:
    return any(name in calls_in(node) for node in nodes)


def allows_the_length(test: ast.Compare) -> bool:
    """Whether it is like `row <= len(maze)`, or `row > len(maze)`: both let the length pass."""
    limits = zip(test.ops, test.comparators)
    return any(isinstance(op, ast.LtE | ast.Gt) and called(limit) == "len" for op, limit in limits)
