"""Read a function's text for what its `return` means."""

import ast
from functools import cache

from mazerun.homework.source.files import (
    Function,
    called,
    function_at,
    is_at_top_level,
    names_read,
    own_nodes,
    statement_at,
)
from mazerun.homework.source.notebook import is_notebook


@cache
def may_be_an_answer(file: str, line: int, caller: tuple[str, int]) -> bool:
    """Whether the value that was returned at this line can tell us anything."""
    function = function_at(file, line)
    return function is not None and can_say_yes(function) and is_used(function, *caller)


def says_no(statement: ast.Return) -> bool:
    """Whether it returns None, False, [] or -1, as it is written."""
    match statement.value:
        case None | ast.Constant(None | False) | ast.List([]) | ast.UnaryOp(ast.USub()):
            return True
    return False


def can_say_yes(function: Function) -> bool:
    """Whether it returns anything but None, False, some words or what its own call returned."""
    for node in own_nodes(function):
        if isinstance(node, ast.Return) and node.value and not says_no(node):
            is_words = isinstance(node.value, ast.Constant) and isinstance(node.value.value, str)
            if not is_words and called(node.value) not in (function.name, "print"):
                return True
    return False


def is_used(function: Function, file: str, line: int) -> bool:
    """Whether the caller, at this line, does anything with the value."""
    match statement_at(file, line):
        case ast.Expr(value) as statement if called(value) == function.name:
            return is_notebook(file) and is_at_top_level(statement, file)  # which shows it
        case ast.Assign([ast.Name(name)]):
            return name in names_read(file)
        case None:
            return False
    return True


def values_returned(file: str, line: int) -> list[ast.expr]:
    """The value of a `return`: for a tuple, each of its items."""
    match statement_at(file, line):
        case ast.Return(ast.Tuple(items)):
            return items
        case ast.Return(ast.expr() as value):
            return [value]
    return []
