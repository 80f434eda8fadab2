"""Find the hand-ins, tell a guest from a script, and check each one."""

import ast
import os
import sys
import time
from collections.abc import Sequence
from contextlib import closing
from typing import NamedTuple

from mazerun.core.solvers.table import SolverError
from mazerun.formats.listing import Note, files_in
from mazerun.guests.process.link import GuestLink
from mazerun.homework.check.function_exam import FunctionExamination
from mazerun.homework.check.script_exam import ScriptExamination
from mazerun.homework.check.verdicts import Task, Verdict, not_checked
from mazerun.homework.child.shadowed_modules import names_from
from mazerun.homework.runner.parent import Child
from mazerun.homework.source.files import called, parsed
from mazerun.homework.source.notebook import is_notebook
from mazerun.homework.source.solver_files import defines_solve, python_file


class HandIn(NamedTuple):
    name: str
    file: str
    function: str | None  # None for a script
    is_in_a_folder: bool


def find_handins(specs: Sequence[str], note: Note) -> list[HandIn]:
    found: dict[str, HandIn] = {}
    for spec in specs:
        if os.path.isdir(spec):
            found |= {
                file: HandIn(file, file, solver_in(file), True) for file in handins_in(spec, note)
            }
        elif is_notebook(spec):
            if not os.path.isfile(spec):
                raise SolverError(f"{spec}: no such notebook")
            found[spec] = HandIn(spec, spec, None, False)
        else:
            file, function = python_file(spec)
            found[spec] = HandIn(spec, file, solver_in(file) if file == spec else function, False)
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
    sure = [path for path in sources if path not in imported or solver_in(path)]
    used = sure[:]
    for path in used:
        used += [other for other in imports[path] if other not in used]
    return [path for path in sources if path in sure or path not in used]


def solver_in(path: str) -> str | None:
    """Gives "solve" if the file has one at its top level that may take a maze alone."""
    nodes = parsed(path)
    if is_notebook(path) or not nodes:
        return "solve" if not is_notebook(path) and defines_solve(path) else None
    inner = {
        each
        for node in nodes
        if isinstance(node, ast.FunctionDef | ast.ClassDef)
        for each in ast.walk(node)
        if each is not node
    }
    for node in (node for node in nodes if node not in inner):
        match node:
            case ast.FunctionDef("solve", arguments):
                most = len(arguments.posonlyargs) + len(arguments.args)
                if most - len(arguments.defaults) <= 1 and (most or arguments.vararg):
                    return "solve"
            case ast.Name("solve", ast.Store()) | ast.alias("solve", None) | ast.alias(_, "solve"):
                return "solve"
    return None


def imported_by(path: str, sources: list[str]) -> list[str]:
    names = {"__init__"}
    for node in parsed(path):
        if isinstance(node, ast.Import | ast.ImportFrom):
            dotted = [getattr(node, "module", None) or "", *(alias.name for alias in node.names)]
            names.update(".".join(dotted).split("."))
    folder = os.path.join(os.path.dirname(path), "")
    near = {other: os.path.basename(other)[:-3] for other in sources if other.startswith(folder)}
    return [
        other
        for other, name in near.items()
        if name in names and other != path and not means_the_standard_one(path, name, other)
    ]


def means_the_standard_one(importer: str, name: str, path: str) -> bool:
    """A hand-in that is named `queue.py` is not what its classmates import."""
    defined = {n.name for n in parsed(path) if isinstance(n, ast.FunctionDef | ast.ClassDef)}
    return name in sys.stdlib_module_names and defined.isdisjoint(
        names_from(name, parsed(importer))
    )


def check(task: Task) -> Verdict:
    try:
        return verdict_on(task, time.monotonic())
    except Exception as error:  # of ours. It must not cost the rest of the class their rows
        return not_checked(task, f"mazerun could not check this file ({error!r}).")


def verdict_on(task: Task, began: float) -> Verdict:
    program = task.program
    if program.is_script and task.mazes:
        return not_checked(task, "It is a script, and --maze is for `solve(maze)` and for --call.")
    with closing(Child(program, GuestLink(program.timeout, False, is_seeded=True))) as child:
        if program.is_script:
            return ScriptExamination(task, child, began).verdict()
        examination = FunctionExamination(task, child, began)
        verdict = examination.verdict()
    if task.name != program.file or program.call or not verdict.faults:
        return verdict
    # A script may have a `solve` of its own kind, which takes a grid or the name of a file.
    runs_it = any(called(node) == "solve" for node in parsed(program.file))
    is_own_kind = examination.takes_maze_for_rows
    if is_own_kind or (runs_it and examination.fails_at_once):
        as_script = verdict_on(task._replace(program=program._replace(function=None)), began)
        if is_own_kind or as_script.mazes:
            return as_script
    return verdict
