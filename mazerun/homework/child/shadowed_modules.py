"""Let users' code import the files beside it, even one that has a standard module's name.

A class shares one folder, where one student's `queue.py` must not replace another's standard
`queue`. So such a file serves only an importer that uses something which it alone defines.
"""

import ast
import builtins
import os
import sys
from collections import deque
from collections.abc import Callable
from functools import cache
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

from mazerun.homework.source.files import called, is_theirs, parsed

PLAIN_IMPORT = builtins.__import__
NOT_THEIRS = {"guest", "__main__"}
EVERYDAY_METHODS = {name for kind in (list, dict, set, str, deque) for name in dir(kind)}


class LibrariesFirst:
    """For a name that a library has too, it finds the library and not the file in the folder."""

    def __init__(self, folder: str) -> None:
        self.folder = folder

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if path or not os.path.isfile(os.path.join(self.folder, f"{name}.py")):
            return None
        elsewhere = [each for each in sys.path if os.path.abspath(each) != self.folder]
        return PathFinder.find_spec(name, elsewhere)


def open_folder(folder: str, after_import: Callable[[str], None]) -> None:
    """Called again, it forgets the user's modules, so that they are imported afresh."""
    for name in set(sys.modules) - NOT_THEIRS:
        file = getattr(sys.modules[name], "__dict__", {}).get("__file__") or ""
        if file.startswith(folder) and is_theirs(file):
            del sys.modules[name]
        else:
            NOT_THEIRS.add(name)
    own: dict[str, ModuleType] = {}

    def choosy_import(name: str, globals: Any = None, *rest: Any, **options: Any) -> ModuleType:
        module = PLAIN_IMPORT(name, globals, *rest, **options)
        importer = (globals or {}).get("__file__") or ""
        if not importer.startswith(folder) or not is_theirs(importer):
            return module
        after_import(name)
        path = os.path.join(folder, f"{name}.py")
        is_own_already = getattr(module, "__file__", None) == path
        if is_own_already or importer == path or not os.path.isfile(path):
            return module
        if not needs(importer, path, module):
            return module
        if name not in own:
            own[name] = ModuleType(name)
            own[name].__file__ = path
            SourceFileLoader(name, path).exec_module(own[name])
        return own[name]

    builtins.__import__ = choosy_import
    if not any(isinstance(finder, LibrariesFirst) for finder in sys.meta_path):
        sys.meta_path.insert(sys.meta_path.index(PathFinder), LibrariesFirst(folder))
        sys.path.insert(0, folder)


@cache
def needs(importer_path: str, path: str, standard: ModuleType) -> bool:
    """Whether the importer uses a function, a class or a method that only the file has."""
    importer, own_file = parsed(importer_path), parsed(path)
    used = names_from(standard.__name__, importer)
    defined = {n.name for n in own_file if isinstance(n, ast.FunctionDef | ast.ClassDef)}
    defined |= {n.id for n in own_file if isinstance(n, ast.Name) and type(n.ctx) is ast.Store}
    if used & defined - set(dir(standard)):
        return True
    # Both have the class that it uses, so its methods tell which one is meant.
    classes = used & defined
    instances = {
        ast.unparse(node.targets[0])
        for node in importer
        if isinstance(node, ast.Assign) and called(node.value) in classes
    }
    methods = {
        node.attr
        for node in importer
        if isinstance(node, ast.Attribute)
        and (node.attr not in EVERYDAY_METHODS or ast.unparse(node.value) in instances)
    } - classes
    offered = {method for name in classes for method in dir(getattr(standard, name))}
    return bool(classes) and len(methods & defined - offered) > len(methods & offered - defined)


def names_from(module: str, nodes: list[ast.AST]) -> set[str]:
    """What a file takes from a module, by `from module import name` or as `module.name`."""
    names, aliases = set(), set()
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module == module:
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.Import):
            aliases |= {alias.asname or module for alias in node.names if alias.name == module}
    if "*" in names:
        own = {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)}
        names |= {
            n.func.id for n in nodes if isinstance(n, ast.Call) and isinstance(n.func, ast.Name)
        } - own
    attributes = (node for node in nodes if isinstance(node, ast.Attribute))
    return names | {node.attr for node in attributes if ast.unparse(node.value) in aliases}
