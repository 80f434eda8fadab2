"""Read what a file takes from other modules, and what it offers to them."""

import ast
import sys
from collections import deque
from contextlib import suppress
from functools import cache
from importlib import import_module
from types import ModuleType

from mazerun.homework.source.files import called, line_that_defines, parsed

EVERYDAY_METHODS = {name for kind in (list, dict, set, str, deque) for name in dir(kind)}


def modules_named_in(path: str) -> set[str]:
    """Every word of its imports: `from a.b import c` names a, b and c."""
    return {word for name in modules_imported_by(path) for word in name.split(".")}


def modules_imported_by(path: str) -> set[str]:
    """By their whole names: `from a.b import c` imports a.b, and a.b.c if that is a module."""
    modules = set()
    for node in parsed(path):
        match node:
            case ast.Import(aliases) | ast.ImportFrom(None, aliases):
                modules |= {alias.name for alias in aliases}
            case ast.ImportFrom(str(module), aliases):
                modules |= {module, *(f"{module}.{alias.name}" for alias in aliases)}
    return modules


def means_this_file(importer: str, module: str, file: str) -> bool:
    """Whether an import is of the file, and not of something else that has the same name."""
    taken = names_from(module, importer)
    if module not in sys.stdlib_module_names:
        if "*" in taken:
            taken = {"*", *undefined_in(importer)}
        return not taken or any(line_that_defines(name, file) for name in taken)
    if taken.isdisjoint(defined_in(file)):
        return False
    with suppress(ImportError):
        return needs_own_module(importer, file, import_module(module))
    return False


def defined_in(path: str) -> set[str]:
    """Its functions, classes and methods."""
    return {node.name for node in parsed(path) if isinstance(node, ast.FunctionDef | ast.ClassDef)}


def assigned_in(path: str) -> set[str]:
    names = [node for node in parsed(path) if isinstance(node, ast.Name)]
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


def undefined_in(path: str) -> set[str]:
    """The names that it uses, and that only a `from module import *` can have given it."""
    used, known = set(), defined_in(path) | assigned_in(path)
    for node in parsed(path):
        match node:
            case ast.Name(name):
                used.add(name)
            case ast.arg(name) | ast.alias(name, None) | ast.alias(_, str(name)):
                known.add(name)
    return used - known


def names_from(module: str, path: str) -> set[str]:
    """What a file takes from a module, by `from module import name` or as `module.name`."""
    names, aliases = set(), set()
    for node in parsed(path):
        if isinstance(node, ast.ImportFrom) and node.module == module:
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.Import):
            aliases |= {alias.asname or module for alias in node.names if alias.name == module}
    takes_all = "*" in names
    for node in parsed(path):
        match node:
            case ast.Attribute(ast.Name(owner), name) if owner in aliases:
                names.add(name)
            case ast.Call(ast.Name(name)) if takes_all and name not in defined_in(path):
                names.add(name)
    return names


@cache
def needs_own_module(importer: str, own_file: str, standard: ModuleType) -> bool:
    """Whether the importer uses something that the own file has, and the standard one lacks."""
    defined = defined_in(own_file) | assigned_in(own_file)
    used = names_from(standard.__name__, importer) & defined
    if not used:
        return False
    if not used <= set(dir(standard)):
        return True
    # Both have the classes that it uses, so its methods tell which one is meant.
    offered = {method for name in used for method in dir(getattr(standard, name))}
    methods = methods_used(importer, used)
    return len(methods & (defined - offered)) > len(methods & (offered - defined))


def methods_used(path: str, classes: set[str]) -> set[str]:
    """One such as `append` counts only on an object of these classes, since lists have it too."""
    nodes = parsed(path)
    made = [
        node for node in nodes if isinstance(node, ast.Assign) and called(node.value) in classes
    ]
    objects = {ast.unparse(assignment.targets[0]) for assignment in made}
    methods = set()
    for node in nodes:
        if not isinstance(node, ast.Attribute):
            continue
        if node.attr not in EVERYDAY_METHODS or ast.unparse(node.value) in objects:
            methods.add(node.attr)
    return methods - classes
