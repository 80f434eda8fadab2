"""Find the hand-ins among files and folders, and tell a function from a script."""

import os
import sys
from collections.abc import Sequence
from typing import NamedTuple

from mazerun.core.solvers.table import SolverError
from mazerun.formats.listing import Note, files_in
from mazerun.homework.source.imports import defined_in, modules_named_in, names_from
from mazerun.homework.source.notebook import is_notebook
from mazerun.homework.source.solver_files import is_solver_file, python_file


class HandIn(NamedTuple):
    name: str
    file: str
    function: str | None  # None for a script
    is_in_a_folder: bool


def find_handins(specs: Sequence[str], note: Note) -> list[HandIn]:
    found: dict[str, HandIn] = {}
    for spec in specs:
        if os.path.isdir(spec):
            for file in handins_in(spec, note):
                found[file] = HandIn(file, file, "solve" if is_solver_file(file) else None, True)
        elif is_notebook(spec):
            if not os.path.isfile(spec):
                raise SolverError(f"{spec}: no such notebook")
            found[spec] = HandIn(spec, spec, None, False)
        else:
            file, function = python_file(spec)
            is_script = file == spec and not is_solver_file(file)
            found[spec] = HandIn(spec, file, None if is_script else function, False)
    return list(found.values())


def handins_in(folder: str, note: Note) -> list[str]:
    """Its Python files and notebooks, but for those that only serve another."""
    files = list(files_in(folder, note))
    sources = [path for path in files if path.lower().endswith(".py") or is_notebook(path)]
    if rest := [path for path in files if path not in sources]:
        note(f"Skipped these, which are not .py files or notebooks: {', '.join(rest)}")
    if not sources:
        raise SolverError(f"{folder}: this folder has no .py file and no notebook")
    imports = {path: imported_by(path, sources) for path in sources}
    imported = {other for others in imports.values() for other in others}
    mains = [path for path in sources if path not in imported or is_solver_file(path)]
    used = mains[:]
    for path in used:
        used += [other for other in imports[path] if other not in used]
    # Files that only import each other serve no main file, so each is a hand-in.
    return [path for path in sources if path in mains or path not in used]


def imported_by(path: str, sources: list[str]) -> list[str]:
    names, folder = modules_named_in(path) | {"__init__"}, os.path.join(os.path.dirname(path), "")
    imported = []
    for other in sources:
        name = os.path.basename(other).removesuffix(".py")
        if other == path or not other.startswith(folder) or name not in names:
            continue
        # A hand-in that is named `queue.py` is not what its classmates import.
        if name not in sys.stdlib_module_names or defined_in(other) & names_from(name, path):
            imported.append(other)
    return imported
