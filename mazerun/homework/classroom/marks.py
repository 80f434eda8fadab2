"""One verdict for each student, from the reports on their files."""

import ast
import os
from collections import Counter, defaultdict
from typing import NamedTuple

from mazerun.core.words import listed
from mazerun.homework.check.printing import IN_WORDS, paragraph
from mazerun.homework.check.reports import CheckReport, ToldFault
from mazerun.homework.classroom.students import HandIn, Student
from mazerun.homework.source.files import called, functions_in, is_recursive, parsed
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
    for report in reports:
        if report.message == STOPPED or len(reports) == 1:
            return Mark(student, reports, report)
    meant = those_meant(list(zip(student.handins, reports)), search)
    if len({report.word for report in meant}) == 1:
        return Mark(student, reports, meant[0])
    verdicts = listed([f"{os.path.basename(each.solver)} ({each.word})" for each in meant])
    reason = f"We cannot tell which file is meant, and they disagree: {verdicts}."
    files = ", ".join(report.solver for report in meant)
    result = CheckReport(files, search, "NOT CHECKED", reason, [ToldFault("error", reason)])
    return Mark(student, reports, result)


def those_meant(files: list[tuple[HandIn, CheckReport]], search: str | None) -> list[CheckReport]:
    """As among the searches of one file: those named as --as says, or else those that obey it."""
    searches = [(each, report) for each, report in files if report.mazes or may_search(each)]
    named, obeying = [], []
    for handin, report in searches if search else []:
        if search in searches_named_by(handin):
            named.append(report)
        if report.word == "PASSED" or (search in report.like and report.mazes > 1):
            obeying.append(report)
    return named or obeying or [report for _, report in searches or files]


def may_search(handin: HandIn) -> bool:
    """It has a `while` or a recursion, or we cannot see that it has none."""
    path = handin.file
    if handin.problem or not parsed(path):
        return True
    has_while = any(isinstance(node, ast.While) for node in parsed(path))
    return has_while or any(is_recursive(function, path) for function in functions_in(path))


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
