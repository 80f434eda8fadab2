"""Spot a call to a generator that nothing runs. Python itself says nothing about that."""

import ast
import linecache
from typing import TypeGuard

# Where a generator is dropped, or only tested for truth.
DEAD_ENDS = (ast.Expr, ast.If, ast.While, ast.BoolOp, ast.UnaryOp, ast.Compare)


def forgotten_yield_from(file: str) -> str:
    """A sentence on the first such call in the file, or an empty string."""
    try:
        nodes = list(ast.walk(ast.parse("".join(linecache.getlines(file)))))
    except (SyntaxError, ValueError):
        return ""
    generators = {
        node.name
        for node in nodes
        if isinstance(node, ast.FunctionDef)
        and any(isinstance(inner, ast.Yield | ast.YieldFrom) for inner in ast.walk(node))
    }
    run = {ast.unparse(node.value) for node in nodes if isinstance(node, ast.YieldFrom)}
    run |= {ast.unparse(node.iter) for node in nodes if isinstance(node, ast.For)}
    run |= {ast.unparse(node.args[0]) for node in nodes if is_call_to(node, {"next"}) and node.args}
    for node in nodes:
        kept_unused = isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) not in run
        if kept_unused or isinstance(node, DEAD_ENDS):
            for call in ast.iter_child_nodes(node):
                if is_call_to(call, generators):
                    name = ast.unparse(call.func)
                    return (
                        f"line {call.lineno} calls {name}() without `yield from`, so it never runs."
                    )
    return ""


def is_call_to(node: ast.AST, names: set[str]) -> TypeGuard[ast.Call]:
    return isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in names
