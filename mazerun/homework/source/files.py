"""A program's own files: which they are, and their text as a tree."""

import ast
import linecache
import os
from functools import cache

import mazerun
from mazerun.homework.source.notebook import code_cells, is_notebook, python_in

OUR_FOLDER = os.path.dirname(mazerun.__file__) + os.sep
STANDARD = (OUR_FOLDER, os.path.dirname(os.__file__) + os.sep, "<")
INSTALLED = (f"{os.sep}site-packages{os.sep}", f"{os.sep}dist-packages{os.sep}")

Function = ast.FunctionDef | ast.AsyncFunctionDef


@cache
def is_theirs(file: str) -> bool:
    """Whether a file is the user's own, and not ours or a library's."""
    return not (file.startswith(STANDARD) or is_installed(file))


def is_installed(file: str) -> bool:
    """Whether it is of a library that does not come with Python, such as matplotlib."""
    return any(folder in file for folder in INSTALLED) and not file.startswith(OUR_FOLDER)


def source_of(path: str) -> str | bytes:
    """The Python in a file. Raises OSError, or DamagedNotebook."""
    if is_notebook(path):
        return python_in(path)
    with open(path, "rb") as file:
        return file.read()


def lines_in(path: str) -> list[str]:
    if is_notebook(path):
        return [line for cell in code_cells(path) for line in cell.written]
    return [line.rstrip("\n") for line in linecache.getlines(path)]


@cache
def parsed(path: str) -> list[ast.AST]:
    """Every node of a file, the outer ones first, or none if it is broken."""
    try:
        return list(ast.walk(ast.parse(source_of(path))))
    except (OSError, SyntaxError, ValueError, RecursionError, MemoryError):
        return []


@cache
def parents_in(path: str) -> dict[ast.AST, ast.AST]:
    return {child: node for node in parsed(path) for child in ast.iter_child_nodes(node)}


def is_at_top_level(node: ast.AST, path: str) -> bool:
    """Whether it is in no function and no class."""
    parents = parents_in(path)
    while node in parents:
        node = parents[node]
        if isinstance(node, Function | ast.ClassDef):
            return False
    return True


def line_that_defines(name: str, path: str) -> int:
    """The first at the top level, or 0 if there is none."""
    lines = []
    for node in parsed(path):
        match node:
            case ast.Name(defined, ast.Store()) | ast.FunctionDef(defined) | ast.ClassDef(defined):
                pass
            case ast.alias(module, other_name):
                defined = other_name or module
            case _:
                continue
        if defined == name and is_at_top_level(node, path):
            lines.append(node.lineno)
    return min(lines, default=0)


def called(node: ast.AST) -> str:
    """The `pop` of `stack.pop()`, or an empty string if the node is not a call."""
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(_, name)):
            return name
    return ""


def calls_in(node: ast.AST) -> set[str]:
    """Without those such as `self.items.pop()`, which is not a call of the class's own `pop`."""
    names = set()
    for each in ast.walk(node):
        match each:
            case ast.Call(ast.Attribute(ast.Attribute(), name)) if hasattr(list, name):
                pass
            case ast.Call():
                names.add(called(each))
    return names - {""}


@cache
def functions_in(path: str) -> list[Function]:
    return [node for node in parsed(path) if isinstance(node, Function)]


def reached_from(names: set[str], path: str) -> set[str]:
    """These functions, those that they call, those that these call, and so on."""
    reached = list(names)
    for name in reached:
        for function in functions_in(path):
            if function.name == name:
                reached += calls_in(function) - set(reached)
    return set(reached)


@cache
def is_recursive(function: Function, path: str) -> bool:
    """Whether it calls itself, or calls a function that leads back to it."""
    return function.name in reached_from(calls_in(function), path)


def has_while_or_recursion(code: ast.AST, path: str) -> bool:
    """Nearly every search has one of these."""
    for node in ast.walk(code):
        if isinstance(node, ast.While) or (isinstance(node, Function) and is_recursive(node, path)):
            return True
    return False


def span(node: ast.stmt) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)


@cache
def statement_at(path: str, line: int) -> ast.stmt | None:
    """The innermost statement that has this line."""
    found = [node for node in parsed(path) if isinstance(node, ast.stmt) and line in span(node)]
    return found[-1] if found else None


@cache
def function_at(path: str, line: int) -> Function | None:
    """The innermost function that has this line."""
    found = [function for function in functions_in(path) if line in span(function)]
    return found[-1] if found else None


def while_at(path: str, line: int) -> ast.While | None:
    """The innermost `while` that has this line."""
    found = [node for node in parsed(path) if isinstance(node, ast.While) and line in span(node)]
    return found[-1] if found else None


def lines_reached_from(line: int, path: str) -> set[int]:
    """Those of its function or its top-level statement, and of all the functions that it calls."""
    around = (node for node in parsed(path) if isinstance(node, ast.stmt) and line in span(node))
    code = function_at(path, line) or next(around, None)
    if not code:
        return set()
    names = reached_from(calls_in(code), path)
    functions = [function for function in functions_in(path) if function.name in names]
    return {number for each in (code, *functions) for number in span(each)}


def class_at(path: str, line: int) -> str:
    """The name of the innermost class that has this line, if any."""
    found = [node for node in parsed(path) if isinstance(node, ast.ClassDef) and line in span(node)]
    return found[-1].name if found else ""


def own_nodes(function: ast.AST) -> list[ast.AST]:
    """The nodes of a function or a loop, without those of any function inside it."""
    nodes = list(ast.iter_child_nodes(function))
    for node in nodes:
        if not isinstance(node, Function | ast.Lambda):
            nodes += ast.iter_child_nodes(node)
    return nodes


@cache
def names_read(path: str) -> set[str]:
    """The variables and attributes whose value a file uses."""
    nodes = parsed(path)
    names = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
    return names | {node.attr for node in nodes if isinstance(node, ast.Attribute)}
