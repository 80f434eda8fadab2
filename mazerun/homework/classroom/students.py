"""Find the students among files, folders and zips, and the programs that each has handed in."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mazerun.core.solvers.table import SolverError
from mazerun.core.words import listed, shortened
from mazerun.formats.listing import Note
from mazerun.homework.check.own_files import Belongings
from mazerun.homework.classroom.archives import BadZip, allowance_for_a_class, is_zip, unpacked
from mazerun.homework.classroom.entries import File, Listing, Submission, list_class
from mazerun.homework.classroom.helpers import helpers_among, imports_in_class
from mazerun.homework.classroom.names import is_program, name_to_import, without_txt
from mazerun.homework.classroom.sharing import private_entries, shared_files
from mazerun.homework.source.solver_files import PYTHON_FILE, is_solver_file, python_file
from mazerun.view.rows import printable

LONGEST_LIST = 120  # of the files that are not programs, in a message


class HandIn(NamedTuple):
    shown: str  # as it was given, or its place in the class
    file: str
    function: str | None = None  # None for a script
    problem: str = ""  # why there is nothing to run


class Student(NamedTuple):
    name: str
    number: str  # tells two of one name apart
    handins: list[HandIn]  # at least one
    belongings: Belongings | None = None  # None for a file that was named by itself

    @property
    def can_run_in_place(self) -> bool:
        """Or else only in a copy: its files came from a zip, or a download has renamed them."""
        if not self.belongings:
            return all(PYTHON_FILE.fullmatch(handin.shown) for handin in self.handins)
        is_renamed = any(self.belongings.as_written(path) != path for path in self.belongings.own)
        return not is_renamed and all(os.path.exists(handin.shown) for handin in self.handins)


def find_students(
    specs: Sequence[str], left_out: Sequence[str], temporary: str, note: Note
) -> list[Student]:
    """Zips are unpacked into `temporary`. The paths in `left_out` are nobody's."""
    students: list[Student] = []
    for spec in dict.fromkeys(specs):
        if os.path.isdir(spec) or is_zip(spec):
            folder = spec if os.path.isdir(spec) else unpacked_class(spec, temporary)
            listing = list_class(folder, spec, temporary, set(map(os.path.abspath, left_out)))
            if not listing.submissions:
                raise SolverError(f"{spec}: it has no .py file and no notebook")
            students += students_in(listing, note)
        else:
            handin = named_by_itself(spec)
            name, _ = os.path.splitext(without_txt(os.path.basename(handin.file)))
            students.append(Student(name, spec, [handin]))
    return told_apart(students)


def unpacked_class(path: str, temporary: str) -> str:
    if not os.path.isfile(path):
        raise BadZip(f"{path}: no such zip")
    try:
        return unpacked(path, allowance_for_a_class(), temporary)
    except BadZip as error:
        raise BadZip(f"{path}: {error}. If you can unzip it yourself, give that folder") from None


def named_by_itself(spec: str) -> HandIn:
    if is_program(spec) and os.path.isfile(spec):
        return as_handin(spec, spec)
    if is_program(spec) and not spec.lower().endswith(".py"):
        raise SolverError(f"{spec}: no such file")
    return HandIn(spec, *python_file(spec))


def as_handin(shown: str, file: str) -> HandIn:
    return HandIn(shown, file, "solve" if is_solver_file(file) else None)


def students_in(listing: Listing, note: Note) -> Iterator[Student]:
    imports = imports_in_class(listing)
    helpers = helpers_among(imports)
    shared = shared_files(listing, imports)
    private = private_entries(listing, imports, shared)
    nobodys = listing.nobodys[:]
    for owner, submission in listing.submissions.items():
        if helpers.issuperset(submission.entries):
            nobodys += submission.entries
            continue
        own = {file.path: file.name for file in (*submission.entries, *submission.files)}
        lent = shared | {name_to_import(file.name): file.path for file in submission.files}
        handins = handins_in(submission, helpers)
        yield Student(owner.name, owner.number, handins, Belongings(own, private, lent))
    if nobodys:
        names = listed([file.name for file in nobodys])
        note(f"Shared with the class, and not counted as a student: {names}.")


def handins_in(submission: Submission, helpers: set[File]) -> list[HandIn]:
    handins = []
    programs = [file for file in submission.files if is_program(file.name)]
    for file in submission.files:
        only_marks_a_package = file.name == "__init__.py" and len(programs) > 1
        if file.problem:
            handins.append(HandIn(file.shown, file.path, problem=f"Not opened: {file.problem}."))
        elif is_program(file.name) and file not in helpers and not only_marks_a_package:
            handins.append(as_handin(file.shown, file.path))
    if handins:
        return handins
    names = shortened(listed([file.name for file in submission.files]), LONGEST_LIST)
    problem = f"There is no .py file and no notebook, only {names}." if names else "It is empty."
    entry = submission.entries[0]
    return [HandIn(entry.shown, entry.path, problem=problem)]


def told_apart(students: list[Student]) -> list[Student]:
    """Each with a name that no other has. Two classes may repeat a number too."""
    students = with_tags(students, [student.number for student in students])
    return with_tags(students, [str(place + 1) for place in range(len(students))])


def with_tags(students: list[Student], tags: list[str]) -> list[Student]:
    """Only a name that several have gets its tag."""
    counts = Counter(printable(student.name) for student in students)
    tagged = []
    for student, tag in zip(students, tags):
        is_repeated = counts[printable(student.name)] > 1
        tagged.append(student._replace(name=f"{student.name} ({tag})") if is_repeated else student)
    return tagged
