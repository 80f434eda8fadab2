"""The work of checking a class: a task for each hand-in, and the marks so far."""

import os
from collections.abc import Callable

from mazerun.homework.check.examination import Task
from mazerun.homework.check.reports import CheckReport, not_checked
from mazerun.homework.classroom.marks import STOPPED, Mark, mark_for
from mazerun.homework.classroom.students import HandIn, Student
from mazerun.homework.record.tracks import Hints


class Grading:
    def __init__(
        self, students: list[Student], common: Task, hints_for: Callable[[str], Hints]
    ) -> None:
        """`common` has what is the same for every hand-in."""
        self.students, self.search = students, common.search
        self.tasks = []
        for student in students:
            for handin in student.handins:
                self.tasks.append(task_for(handin, student, common, hints_for))
        self.reports: dict[int, CheckReport] = {}  # by the place of their task

    @property
    def is_done(self) -> bool:
        return len(self.reports) == len(self.tasks)

    def marks(self) -> list[Mark]:
        reports = (
            self.reports.get(place) or not_checked(task.name, task.search, STOPPED)
            for place, task in enumerate(self.tasks)
        )
        marks = []
        for student in self.students:
            own_reports = [next(reports) for _ in student.handins]
            marks.append(mark_for(student, own_reports, self.search))
        return marks


def task_for(
    handin: HandIn, student: Student, common: Task, hints_for: Callable[[str], Hints]
) -> Task:
    task = common._replace(name=handin.shown, problem=handin.problem)
    if handin.problem:
        return task
    function = None if common.program.call else handin.function
    program = common.program._replace(
        file=handin.file, function=function, hints=hints_for(handin.file)
    )
    if not student.belongings:
        return task._replace(program=program, is_function_named=handin.shown != handin.file)
    program = program._replace(folder=os.path.dirname(handin.file))
    return task._replace(program=program, belongings=student.belongings)
