"""Check one hand-in: gather, judge, shrink, explain."""

import time
from contextlib import closing, suppress

from mazerun.guests.process.link import GuestLink
from mazerun.homework.check.examination import Examination, OutOfTime, Task
from mazerun.homework.check.function_exam import FunctionExam
from mazerun.homework.check.reports import CheckReport, not_checked, report_on
from mazerun.homework.check.script_exam import ScriptExam
from mazerun.homework.check.shrinking import witness_of
from mazerun.homework.judge.faults import KINDS
from mazerun.homework.judge.verdicts import verdict_on
from mazerun.homework.runner.parent import Child
from mazerun.homework.source.files import called, parsed


def check(task: Task) -> CheckReport:
    began = time.monotonic()
    try:
        if task.program.is_script:
            return check_script(task, began)
        return check_function(task, began)
    except Exception as error:  # of ours. It must not cost the rest of the class their rows
        return not_checked(task, f"mazerun could not check this file ({error!r}).")


def examine(exam: Examination) -> CheckReport:
    with closing(exam.child):
        with suppress(OutOfTime):
            exam.gather()
        verdict = verdict_on(exam.readings, exam.task.search, exam.samples)
        if verdict.takes_many_mazes:
            with suppress(OutOfTime):
                exam.gather_more()
            verdict = verdict_on(exam.readings, exam.task.search, exam.samples)
        kinds = {fault.kind for fault in verdict.faults}
        witnesses = [witness_of(kind, verdict, exam) for kind in KINDS if kind in kinds]
    return report_on(verdict, witnesses, exam)


def child_for(task: Task) -> Child:
    return Child(task.program, GuestLink(task.program.timeout, watched=False, is_seeded=True))


def check_script(task: Task, began: float) -> CheckReport:
    if task.mazes:
        return not_checked(task, "It is a script, and --maze is for `solve(maze)` and for --call.")
    return examine(ScriptExam(task, child_for(task), began))


def check_function(task: Task, began: float) -> CheckReport:
    program = task.program
    exam = FunctionExam(task, child_for(task), began)
    report = examine(exam)
    is_named_by_the_user = program.call or task.name != program.file
    if is_named_by_the_user or report.word == "PASSED":
        return report
    # A script may have a `solve` of its own kind, which takes a grid or the name of a file.
    script_task = task._replace(program=program._replace(function=None))
    if exam.takes_maze_for_rows:
        return check_script(script_task, began)
    if exam.fails_at_once and any(called(node) == "solve" for node in parsed(program.file)):
        as_script = check_script(script_task, began)
        if as_script.mazes:
            return as_script
    return report
