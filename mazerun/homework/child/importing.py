"""Run a user's file from the top, afresh, with the files beside it."""

import builtins
import os
import random
import sys
from functools import cache, lru_cache
from importlib.machinery import SourceFileLoader
from types import CodeType, ModuleType

from mazerun.homework.child.no_waiting import close_plots, patch_libraries
from mazerun.homework.child.protocol import Program
from mazerun.homework.child.shadowed_modules import open_folder
from mazerun.homework.source.edits.edit import Edit, python_lines
from mazerun.homework.source.files import lines_in, source_of
from mazerun.homework.source.notebook import is_notebook

PLAIN_GET_CODE = SourceFileLoader.get_code


def fresh_module(program: Program, path: str, edit: Edit | None) -> ModuleType:
    """An empty module for the file to run in, and a world that looks new to it."""

    def after_import(name: str) -> None:
        patch_libraries(program)
        if program.is_seeded and name == "numpy" and mentions_random(path):
            sys.modules[name].random.seed(0)

    open_folder(os.path.dirname(path), after_import)
    if edit:
        import_with(edit)
    close_plots()
    if program.is_seeded:
        random.seed(0)
    module = ModuleType("__main__" if program.is_script else "guest")
    module.__file__ = path
    sys.modules[module.__name__] = module
    sys.argv = [program.file if program.is_script else path]
    sys.argv += program.arguments
    if is_notebook(path):
        vars(builtins).setdefault("display", print)
    return module


@cache
def mentions_random(path: str) -> bool:
    """numpy's dice are slow to import, so they are seeded only for a file that may use them."""
    return any("random" in line for line in lines_in(path))


@lru_cache(maxsize=2)  # the file that is run, and the one that is edited
def compiled(path: str, edit: Edit | None) -> CodeType:
    source = source_of(path)
    if edit and edit.file == path:
        source = "\n".join(edit.made_in(python_lines(path)))
    return compile(source, path, "exec", dont_inherit=True)


def import_with(edit: Edit) -> None:
    """The edit may be in a file that the code imports."""

    def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
        if loader.path == edit.file:
            return compiled(edit.file, edit)
        return PLAIN_GET_CODE(loader, name)

    SourceFileLoader.get_code = get_code  # type: ignore[method-assign, assignment]
