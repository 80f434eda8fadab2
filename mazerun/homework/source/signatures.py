"""Suggest the --call for a file that defines a search, from that function's own parameters."""

import ast
import re

from mazerun.homework.source.files import (
    Function,
    called,
    functions_in,
    has_while_or_recursion,
    is_at_top_level,
    parsed,
    reached_from,
)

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
    functions = [
        function
        for function in functions_in(file)
        if function.args.args and is_at_top_level(function, file)
    ]
    for function in reversed(functions):
        if function.name == name:
            return advice_for(function)
    for function in reversed(functions):
        if is_search(function, file) and not is_called(function, file):
            return f"It defines `{function.name}`, but never runs it. {advice_for(function)}"
    return ""


def advice_for(function: Function) -> str:
    arguments = arguments_for(function)
    if "grid" not in arguments:  # --call could then give it none of our mazes
        return f"Call `{function.name}` in the script, print its answer, and check the whole file."
    return f'Give --call "{function.name}({", ".join(arguments)})".'


def is_search(function: Function, file: str) -> bool:
    """Whether it has a `while` or a recursion, or calls a function that has."""
    reached = reached_from({function.name}, file)
    functions = [each for each in functions_in(file) if each.name in reached]
    return any(has_while_or_recursion(each, file) for each in functions)


def is_called(function: Function, file: str) -> bool:
    inside = set(ast.walk(function))
    return any(called(node) == function.name for node in parsed(file) if node not in inside)


def arguments_for(function: Function) -> list[str]:
    """By their names, and where those say nothing, in the order grid, start, goal."""
    names = [parameter.arg for parameter in function.args.args]
    required = names[: len(names) - len(function.args.defaults)] or names[:1]
    wanted = [wanted_by(name) for name in required]
    if len(wanted) <= 3 and "grid" not in wanted:  # then `m` is more likely the maze than a size
        wanted = ["" if each.startswith("len") else each for each in wanted]
    given = {each.partition("[")[0] for each in wanted}
    unused = [name for name in ("grid", "start", "goal") if name not in given]
    for place, each in enumerate(wanted):
        if not each:
            wanted[place] = unused.pop(0) if unused else "..."
    return wanted


def wanted_by(parameter: str) -> str:
    for names, value in WANTS:
        if re.fullmatch(names, parameter.lower()):
            return value
    return ""
