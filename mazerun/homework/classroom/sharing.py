"""Which of a class's files a hand-in may use, besides its author's own."""

import os
from collections import defaultdict

from mazerun.homework.check.own_files import names_in
from mazerun.homework.classroom.entries import Listing
from mazerun.homework.classroom.helpers import Imports
from mazerun.homework.source.imports import modules_named_in


def shared_files(listing: Listing, imports: Imports) -> dict[str, str]:
    """The loose mazes and notes, and the loose files that a classmate imports, by their names."""
    shared = listing.nobodys[:]
    for submission in listing.submissions.values():
        for file in submission.files:
            shared += [other for other in imports.get(file, []) if other not in submission.files]
    return {file.name: file.path for file in shared}


def private_entries(listing: Listing, imports: Imports, shared: dict[str, str]) -> frozenset[str]:
    """No student's files may change a classmate's verdict. But a folder may be the teacher's."""
    imported_with = imports_by_name(imports)
    private = set()
    for owner, submission in listing.submissions.items():
        name = submission.entries[0].name
        programs = [file.name for file in submission.files if file in imports]
        if programs and os.path.isdir(submission.entries[0].path):
            serves_others = is_a_library(name, programs, imported_with[name])
        else:  # data, such as `mazes/`. But Python would take any folder for a package
            serves_others = not programs and name not in imported_with[name]
        if owner.is_from_a_site or not serves_others:
            private |= {entry.path for entry in submission.entries}
    return frozenset(private - set(shared.values()))


def imports_by_name(imports: Imports) -> defaultdict[str, set[str]]:
    """For each name in the programs, what those programs import and have not found yet."""
    found: defaultdict[str, set[str]] = defaultdict(set)
    for file, others in imports.items():
        modules = modules_named_in(file.path) - {each.name.removesuffix(".py") for each in others}
        for name in names_in(file.path):
            found[os.path.basename(name.rstrip("/"))] |= modules
    return found


def is_a_library(folder: str, programs: list[str], imported: set[str]) -> bool:
    """As `lib` is in `from lib.grid import Grid`, or after `sys.path.append("lib")`."""
    modules = {name.removesuffix(".py") for name in programs} - {folder}
    if "__init__" in modules:
        modules.add(folder)
    return not modules.isdisjoint(imported)
