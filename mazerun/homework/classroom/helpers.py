"""Tell the programs that are handed in from the files that only serve them."""

import os
from collections.abc import Mapping

from mazerun.homework.classroom.entries import File, Listing
from mazerun.homework.classroom.names import is_program, name_to_import
from mazerun.homework.source.imports import means_this_file, modules_imported_by
from mazerun.homework.source.solver_files import is_solver_file

Imports = dict[File, list[File]]  # each program, and those that it imports


def imports_in_class(listing: Listing) -> Imports:
    """A program can import its author's other files, and else the class's loose ones."""
    loose = {}
    for owner, submission in listing.submissions.items():
        entry = submission.entries[0]
        is_loose = not owner.is_from_a_site and submission.files == [entry]
        if is_loose and entry.name.endswith(".py"):
            loose[entry.name.removesuffix(".py")] = entry
    imports = Imports()
    for submission in listing.submissions.values():
        programs = [file for file in submission.files if is_program(file.name) and not file.problem]
        own = {name: file for file in programs for name in module_names_of(file)}
        for file in programs:
            imports[file] = imported_by(file, own, loose)
    return imports


def module_names_of(file: File) -> list[str]:
    """`lib/grid.py` is `grid` or `lib.grid`, as the folder that Python looks in may be either."""
    if not file.name.endswith(".py"):
        return []
    folders = os.path.dirname(file.shown).split(os.sep)
    parts = [*folders, name_to_import(file.name).removesuffix(".py")]
    return [".".join(parts[first:]) for first in range(len(parts))]


def imported_by(file: File, own: Mapping[str, File], loose: Mapping[str, File]) -> list[File]:
    imported = []
    for module in sorted(modules_imported_by(file.path)):
        other = own.get(module) or loose.get(module)
        if other and other != file and means_this_file(file.path, module, other.path):
            imported.append(other)
    return imported


def helpers_among(imports: Imports) -> set[File]:
    """Files that only import each other serve no main program, so they are not helpers."""
    imported = {other for others in imports.values() for other in others}
    mains = [file for file in imports if file not in imported or is_solver_file(file.path)]
    helpers, waiting = set(), mains[:]
    while waiting:
        for other in imports[waiting.pop()]:
            if other not in helpers:
                helpers.add(other)
                waiting.append(other)
    return helpers - set(mains)
