"""Read a program's text for the places that print, and for the names of what they print."""

import ast
from functools import cache

from mazerun.homework.source.files import (
    Function,
    function_at,
    is_recursive,
    own_nodes,
    parents_in,
    span,
    statement_at,
)
from mazerun.homework.source.sites import Loop, Site

Place = tuple[str, int]  # a file and a line


@cache
def printer_of(stack: tuple[Place, ...], search: Site) -> tuple[Place, ...]:
    """The calls that led to a print, in a form that is the same on every maze.

    The branches of one loop count as one place, and so do all the depths of a recursion.
    """
    printer = []
    for file, line in stack:
        loop = loop_at(file, line)
        is_search_loop = loop and file == search.file and search.lines[0] in span(loop)
        printer.append((file, loop.lineno if loop and not is_search_loop else line))
        if (function := function_at(file, line)) and is_recursive(function, file):
            break
    return tuple(printer)


def loop_at(file: str, line: int) -> Loop | None:
    """The innermost, within its function."""
    node: ast.AST | None = statement_at(file, line)
    while node and not isinstance(node, Loop | Function):
        node = parents_in(file).get(node)
    return node if isinstance(node, Loop) else None


@cache
def names_at(file: str, line: int) -> str:
    """The variables of a statement, and of what its loop goes through."""
    statement, loop = statement_at(file, line), loop_at(file, line)
    roots = [statement] if statement and not hasattr(statement, "body") else []
    nodes = [node for root in roots for node in ast.walk(root)]
    if isinstance(loop, ast.For):
        nodes += ast.walk(loop.iter)
    names = [node.id for node in nodes if isinstance(node, ast.Name)]
    return " ".join(names + [node.attr for node in nodes if isinstance(node, ast.Attribute)])


@cache
def is_conditional(file: str, line: int) -> bool:
    """Whether the statement is one of several outcomes, and no heading that always comes."""
    node: ast.AST | None = statement_at(file, line)
    while node and not isinstance(node, Function):
        parent = parents_in(file).get(node)
        is_main_guard = isinstance(parent, ast.If) and "__name__" in ast.dump(parent.test)
        is_a_branch = isinstance(parent, ast.If | ast.ExceptHandler) and not is_main_guard
        if is_a_branch or (isinstance(parent, Loop) and node in parent.orelse):
            return True
        node = parent
    returns = [each for each in own_nodes(node) if isinstance(each, ast.Return)] if node else []
    return any(each.lineno < line for each in returns)
