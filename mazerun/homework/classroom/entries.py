"""List what each student of a class has handed in. Their zips are opened."""

import os
from dataclasses import dataclass, field
from typing import NamedTuple

from mazerun.homework.classroom.archives import (
    MEGABYTE,
    Allowance,
    BadZip,
    allowance_for_a_student,
    is_zip,
    unpacked,
)
from mazerun.homework.classroom.names import (
    MOODLE,
    Owner,
    is_clutter,
    is_from_canvas,
    read_name,
    without_txt,
)

MOST_ZIPS_DEEP = 2  # in what one student has handed in
MOST_MEGABYTES_OF_PYTHON = 2  # to parse a file takes far more memory than its size
TOO_LARGE = f"this program is too large: the limit is {MOST_MEGABYTES_OF_PYTHON} MB"
TOO_DEEP = f"this zip is inside too many others: the limit is {MOST_ZIPS_DEEP} deep"


class File(NamedTuple):
    path: str  # the full one, which may be in a temporary folder
    shown: str  # such as class.zip/ana/bfs.py
    name: str  # that its author gave it
    problem: str = ""  # why it was not opened


@dataclass
class Submission:
    entries: list[File] = field(default_factory=list)  # at the top of the class
    files: list[File] = field(default_factory=list)  # those, and all that is in them


class Listing(NamedTuple):
    submissions: dict[Owner, Submission]
    nobodys: list[File]  # mazes and notes


def list_class(folder: str, shown: str, temporary: str, left_out: set[str]) -> Listing:
    """`left_out` has the teacher's own files and folders, which may be in the same place."""
    entries = entries_in(File(os.path.abspath(folder), shown, ""), left_out)
    while len(entries) == 1 and (inner := wrapped_by(entries[0], left_out)):
        entries = inner
    from_canvas = is_from_canvas([entry.name for entry in entries if os.path.isfile(entry.path)])
    listing = Listing({}, [])
    for entry in entries:
        owner, name = read_name(entry.path, from_canvas)
        if owner:
            submission = listing.submissions.setdefault(owner, Submission())
            submission.entries.append(entry._replace(name=name))
        else:
            listing.nobodys.append(entry)
    for submission in listing.submissions.values():
        allowance = allowance_for_a_student()
        for entry in submission.entries:
            submission.files += files_of(entry, allowance, temporary, zips_deep=0)
    return listing


def wrapped_by(entry: File, left_out: set[str]) -> list[File]:
    is_a_wrapper = os.path.isdir(entry.path) and not MOODLE.fullmatch(entry.name)
    return entries_in(entry, left_out) if is_a_wrapper and not os.path.islink(entry.path) else []


def entries_in(folder: File, left_out: set[str]) -> list[File]:
    """In the same order on every system."""
    entries = []
    for name in sorted(os.listdir(folder.path)):
        path = os.path.join(folder.path, name)
        if not is_clutter(name) and path not in left_out:
            entries.append(File(path, os.path.join(folder.shown, name), without_txt(name)))
    return entries


def files_of(entry: File, allowance: Allowance, temporary: str, zips_deep: int) -> list[File]:
    if is_zip(entry.name) and os.path.isfile(entry.path):
        if zips_deep == MOST_ZIPS_DEEP:
            return [entry._replace(problem=TOO_DEEP)]
        try:
            entry = entry._replace(path=unpacked(entry.path, allowance, temporary))
        except BadZip as error:
            return [entry._replace(problem=str(error))]
        zips_deep += 1
    if not os.path.isdir(entry.path):
        return as_a_file(entry)
    try:
        inside = entries_in(entry, set())
    except OSError as error:
        return [entry._replace(problem=f"this folder could not be read ({error.strerror})")]
    files = []
    for each in inside:
        may_lead_back = os.path.islink(each.path) and os.path.isdir(each.path)
        if not may_lead_back:
            files += files_of(each, allowance, temporary, zips_deep)
    return files


def as_a_file(entry: File) -> list[File]:
    if not os.path.exists(entry.path):
        return [entry]  # a broken link gets its error when it is run
    if not os.path.isfile(entry.path):
        return []  # a pipe, which could keep us waiting
    is_python = entry.name.lower().endswith(".py")
    if is_python and os.path.getsize(entry.path) > MOST_MEGABYTES_OF_PYTHON * MEGABYTE:
        return [entry._replace(problem=TOO_LARGE)]
    return [entry]
