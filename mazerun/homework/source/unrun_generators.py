"""Spot a call to a generator that nothing runs. Python itself says nothing about that."""

import ast
from functools import cache

from mazerun.homework.source.files import called, own_nodes, parents_in, parsed


@cache
def unrun_generator(file: str, function: str) -> str:
    """A sentence on the first call of which that is certain, or an empty string."""
    nodes = parsed(file)
    parents = parents_in(file)
    functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
    generators = {f.name for f in functions} - {f.name for f in functions if not is_generator(f)}
    reached = {function}
    for _ in functions:
        reached |= {called(n) for f in functions if f.name in reached for n in ast.walk(f)}

    def is_dropped(node: ast.AST) -> bool:
        """Whether the value is thrown away, or only tested for truth."""
        match parents[node]:
            case ast.Expr() | ast.If() | ast.While() | ast.UnaryOp():
                return True
            case ast.Compare(ops=[ast.Is() | ast.IsNot() | ast.Eq() | ast.NotEq()]):
                return True
            case ast.BoolOp() as either:
                return is_dropped(either)
            case ast.Assign(targets=[ast.Name(name) as target]) if isinstance(node, ast.Call):
                uses = [n for n in nodes if isinstance(n, ast.Name) and n.id == name]
                return all(
                    isinstance(parents[n], ast.Return) or n is target or is_dropped(n) for n in uses
                )
        return False

    for call in (n for f in functions if f.name in reached for n in ast.walk(f)):
        if isinstance(call, ast.Call) and called(call) in generators and is_dropped(call):
            name = ast.unparse(call.func)
            return f"line {call.lineno} calls {name}() without `yield from`, so it never runs."
    return ""


def is_generator(function: ast.FunctionDef) -> bool:
    """Whether it surely is one. A decorator may make it anything."""
    has_yield = any(isinstance(node, ast.Yield | ast.YieldFrom) for node in own_nodes(function))
    return has_yield and not function.decorator_list
