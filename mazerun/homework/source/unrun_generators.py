"""Spot a call to a generator that nothing runs. Python itself says nothing about that."""

import ast
from functools import cache

from mazerun.homework.source.files import (
    called,
    functions_in,
    own_nodes,
    parents_in,
    parsed,
    reached_from,
)


@cache
def unrun_generator(file: str, solve: str) -> str:
    """A sentence on the first call of which that is certain, or an empty string."""
    reached = reached_from({solve}, file)
    nodes = [n for each in functions_in(file) if each.name in reached for n in ast.walk(each)]
    for call in [node for node in nodes if isinstance(node, ast.Call)]:
        if is_generator(called(call), file) and is_dropped(call, file):
            name = ast.unparse(call.func)
            return f"line {call.lineno} calls {name}() without `yield from`, so it never runs."
    return ""


def is_generator(name: str, file: str) -> bool:
    """Whether each function of this name surely is one. A decorator may make it anything."""
    functions = [function for function in functions_in(file) if function.name == name]
    for function in functions:
        has_yield = any(isinstance(n, ast.Yield | ast.YieldFrom) for n in own_nodes(function))
        if function.decorator_list or not has_yield:
            return False
    return bool(functions)


def is_dropped(node: ast.AST, file: str) -> bool:
    """Whether the value is thrown away, or only tested for truth."""
    parents = parents_in(file)
    match parents[node]:
        case ast.Expr() | ast.If() | ast.While() | ast.UnaryOp():
            return True
        case ast.Compare(ops=[ast.Is() | ast.IsNot() | ast.Eq() | ast.NotEq()]):
            return True
        case ast.BoolOp() as either:
            return is_dropped(either, file)
        case ast.Assign(targets=[ast.Name(name) as target]) if isinstance(node, ast.Call):
            uses = [n for n in parsed(file) if isinstance(n, ast.Name) and n.id == name]
            uses.remove(target)
            return all(isinstance(parents[n], ast.Return) or is_dropped(n, file) for n in uses)
    return False
