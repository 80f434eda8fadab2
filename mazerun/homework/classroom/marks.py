"""One verdict for each student, from the reports on their files."""

import os
from collections import Counter, defaultdict
from typing import NamedTuple

from mazerun.core.words import listed
from mazerun.homework.check.printing import IN_WORDS, paragraph
from mazerun.homework.check.reports import CheckReport, not_checked
from mazerun.homework.classroom.students import HandIn, Student
from mazerun.homework.source.files import called, has_while_or_recursion, parsed
from mazerun.homework.source.imports import defined_in
from mazerun.homework.source.search_names import search_named_by

STOPPED = "The check was stopped before this was done."


class Mark(NamedTuple):
    student: Student
    reports: list[CheckReport]  # one for each of their hand-ins
    result: CheckReport  # the one that counts

    @property
    def label(self) -> str:
        return self.student.name if self.student.belongings else self.result.solver


def mark_for(student: Student, reports: list[CheckReport], search: str | None) -> Mark:
    stopped = [report for report in reports if report.message == STOPPED]
    meant = stopped or those_meant(list(zip(student.handins, reports)), search)
    if all(report.word == meant[0].word for report in meant):
        return Mark(student, reports, meant[0])
    verdicts = listed([f"{os.path.basename(each.solver)} ({each.word})" for each in meant])
    reason = f"We cannot tell which file is meant, and they disagree: {verdicts}."
    files = ", ".join(report.solver for report in meant)
    return Mark(student, reports, not_checked(files, search, reason))


def those_meant(files: list[tuple[HandIn, CheckReport]], search: str | None) -> list[CheckReport]:
    """As among the searches of one file: those named as --as says, or else those that obey it."""
    searches, named, obeying = [], [], []
    for handin, report in files:
        if not (report.mazes or may_have_a_search(handin)):
            continue
        searches.append(report)
        if search and search in searches_named_by(handin):
            named.append(report)
        if search and report.obeys:
            obeying.append(report)
    return named or obeying or searches or [report for _, report in files]


def may_have_a_search(handin: HandIn) -> bool:
    if handin.problem or not parsed(handin.file):
        return True  # we cannot see that it has none
    whole_file = parsed(handin.file)[0]
    return has_while_or_recursion(whole_file, handin.file)


def searches_named_by(handin: HandIn) -> set[str | None]:
    """By the name of its file, or else by those of the functions that it has or calls."""
    if search := search_named_by([os.path.basename(handin.shown)]):
        return {search}
    if handin.problem:
        return set()
    names = defined_in(handin.file) | set(map(called, parsed(handin.file)))
    return {search_named_by([name]) for name in names}


def summary(marks: list[Mark]) -> list[str]:
    """For the teacher: who passed, who failed and why, and who was not checked."""
    words = Counter(mark.result.word for mark in marks)
    failed, unchecked = f"{words['FAILED']} failed", f"{words['NOT CHECKED']} not checked"
    lines = [f"{words['PASSED']} of {len(marks)} passed, {failed}, {unchecked}."]
    groups: dict[str, list[str]] = defaultdict(list)
    for mark in marks:
        if mark.result.word == "FAILED":
            kind = mark.result.faults[0].kind
            groups[f"{IN_WORDS[kind]} ({kind})"].append(mark.label)
    groups["not checked"] = [mark.label for mark in marks if mark.result.word == "NOT CHECKED"]
    for heading, names in groups.items():
        if names:
            lines += [f"  {len(names)}: {heading}", *paragraph(", ".join(names), "     ")]
    return lines
