"""Suggest the --call for a file that defines a search, from that function's own parameters."""

import ast
import re

from mazerun.homework.source.files import called, parsed

# What a parameter's name says that it wants. The first that fits is taken.
WANTS = (
    (r"(n_?|num_?)?rows|n|h|height", "len(grid)"),
    (r"(n_?|num_?)?col(umn)?s|m|w|width", "len(grid[0])"),
    (r"(start_?|s|src_?)?(r|row|i|x)[01]?", "start[0]"),
    (r"(start_?|s|src_?)?(c|col|j|y)[01]?", "start[1]"),
    (r"((end|goal|target|dest)_?|[egt])?(r|row|i|x)2?", "goal[0]"),
    (r"((end|goal|target|dest)_?|[egt])?(c|col|j|y)2?", "goal[1]"),
    (r".*(start|source|src|begin|origin|entr).*", "start"),
    (r".*(goal|end|target|dest|exit|finish).*", "goal"),
    (r".*(grid|maze|board|map|matrix|lab|field|world).*", "grid"),
    (r"visited|seen", "set()"),
    (r"path", "[]"),
)


def call_advice(file: str, name: str | None) -> str:
    """A sentence, or nothing. Without a name, it is about a search that the file never runs."""
    nodes = parsed(file)
    top = nodes[0].body if nodes and isinstance(nodes[0], ast.Module) else []
    functions = [node for node in top if isinstance(node, ast.FunctionDef) and node.args.args]
    named = [function for function in functions if function.name == name]
    unrun = [f for f in functions if is_search(f, functions) and not is_called(f, nodes)]
    if not (named or unrun):
        return ""
    function = (named or unrun)[-1]
    advice = f'Give --call "{function.name}({", ".join(arguments_for(function))})".'
    return advice if named else f"It defines `{function.name}`, but never runs it. {advice}"


def is_search(function: ast.FunctionDef, functions: list[ast.FunctionDef]) -> bool:
    """Whether it has a `while` or a recursion, or calls a function that has."""
    calls = {called(node) for node in ast.walk(function)}
    for each in (function, *(other for other in functions if other.name in calls)):
        for node in ast.walk(each):
            inner = node.name if isinstance(node, ast.FunctionDef) else None
            if isinstance(node, ast.While) or (inner and inner in map(called, ast.walk(node))):
                return True
    return False


def is_called(function: ast.FunctionDef, nodes: list[ast.AST]) -> bool:
    inside = set(ast.walk(function))
    return any(called(node) == function.name for node in nodes if node not in inside)


def arguments_for(function: ast.FunctionDef) -> list[str]:
    """By their names, and where those say nothing, in the order grid, start, goal."""
    parameters = function.args.args
    required = parameters[: len(parameters) - len(function.args.defaults)] or parameters[:1]
    wanted = [
        next((value for names, value in WANTS if re.fullmatch(names, each.arg.lower())), "")
        for each in required
    ]
    if len(wanted) <= 3 and not any("grid" in each and "len" not in each for each in wanted):
        wanted = ["" if "len" in each else each for each in wanted]  # `m` may be the maze
    unused = [
        name for name in ("grid", "start", "goal") if not any(w.startswith(name) for w in wanted)
    ]
    return [each or (unused.pop(0) if unused else "...") for each in wanted]
