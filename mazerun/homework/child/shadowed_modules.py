"""Let users' code import the files beside it, even one that has a standard module's name.

A class shares one folder, where one student's `queue.py` must not replace another's standard
`queue`. So such a file serves only an importer that uses something which it alone defines.
"""

import builtins
import os
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

from mazerun.homework.source.files import is_theirs
from mazerun.homework.source.imports import needs_own_module

PLAIN_IMPORT = builtins.__import__
NOT_THEIRS = {"guest", "__main__"}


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
        if not needs_own_module(importer, path, module):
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
