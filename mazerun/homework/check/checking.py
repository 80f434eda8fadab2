"""Check one hand-in: gather, judge, shrink, explain."""

from contextlib import suppress

from mazerun.homework.check.examination import Examination, Task
from mazerun.homework.check.function_exam import FunctionExam
from mazerun.homework.check.reports import CheckReport, not_checked, report_on
from mazerun.homework.check.runs import Budget, OutOfTime, runs_of
from mazerun.homework.check.script_exam import ScriptExam
from mazerun.homework.check.shrinking import witness_of
from mazerun.homework.judge.faults import KINDS
from mazerun.homework.judge.verdicts import Verdict, verdict_on
from mazerun.homework.source.files import called, parsed


def check(task: Task) -> CheckReport:
    if task.problem:
        return not_checked(task.name, task.search, task.problem)
    budget = Budget()
    try:
        if task.program.is_script:
            return check_script(task, budget)
        return check_function(task, budget)
    except Exception as error:  # of ours. It must not cost the rest of the class their rows
        return not_checked(
            task.name, task.search, f"mazerun could not check this file ({error!r})."
        )


def judged(exam: Examination) -> Verdict:
    with suppress(OutOfTime):
        exam.gather()
    verdict = verdict_on(exam.readings, exam.task.search, exam.samples)
    if verdict.takes_many_mazes:
        with suppress(OutOfTime):
            exam.gather_more()
        verdict = verdict_on(exam.readings, exam.task.search, exam.samples)
    return verdict


def reported(verdict: Verdict, exam: Examination) -> CheckReport:
    kinds = {fault.kind for fault in verdict.faults}
    witnesses = [witness_of(kind, verdict, exam) for kind in KINDS if kind in kinds]
    return report_on(verdict, witnesses, exam)


def check_script(task: Task, budget: Budget) -> CheckReport:
    if task.mazes:
        return not_checked(
            task.name,
            task.search,
            "It is a script, and --maze is for `solve(maze)` and for --call.",
        )
    with runs_of(task.program, task.belongings, task.temporary, budget) as runs:
        exam = ScriptExam(task, runs)
        verdict = judged(exam)
        if not verdict.obeys(task.search):
            for rival in exam.rivals:
                other_exam = ScriptExam(task, runs, rival)
                other_verdict = judged(other_exam)
                if other_verdict.obeys(task.search):
                    return reported(other_verdict, other_exam)
        return reported(verdict, exam)


def check_function(task: Task, budget: Budget) -> CheckReport:
    program = task.program
    with runs_of(program, task.belongings, task.temporary, budget) as runs:
        exam = FunctionExam(task, runs)
        report = reported(judged(exam), exam)
    if program.call or task.is_function_named or report.word == "PASSED":
        return report
    # A script may have a `solve` of its own kind, which takes a grid or the name of a file.
    script_task = task._replace(program=program._replace(function=None))
    if exam.takes_maze_for_rows:
        return check_script(script_task, budget)
    if exam.fails_at_once and any(called(node) == "solve" for node in parsed(program.file)):
        as_script = check_script(script_task, budget)
        if as_script.mazes:
            return as_script
    return report
