"""Check one hand-in: gather, judge, shrink, explain."""

from mazerun.homework.check.examination import Task
from mazerun.homework.check.function_exam import FunctionExam
from mazerun.homework.check.reports import CheckReport, not_checked, report_on
from mazerun.homework.check.runs import Budget, runs_of
from mazerun.homework.check.script_exam import ScriptExam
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


def check_script(task: Task, budget: Budget) -> CheckReport:
    if task.mazes:
        return not_checked(
            task.name,
            task.search,
            "It is a script, and --maze is for `solve(maze)` and for --call.",
        )
    with runs_of(task.program, task.belongings, task.temporary, budget) as runs:
        exam = ScriptExam(task, runs)
        verdict = exam.judged()
        if not verdict.obeys(task.search):
            for rival in exam.rivals:
                other_exam = ScriptExam(task, runs, rival)
                other_verdict = other_exam.judged()
                if other_verdict.obeys(task.search):
                    return report_on(other_verdict, other_exam)
        return report_on(verdict, exam)


def check_function(task: Task, budget: Budget) -> CheckReport:
    program = task.program
    with runs_of(program, task.belongings, task.temporary, budget) as runs:
        exam = FunctionExam(task, runs)
        verdict = exam.judged()
        if program.call or task.is_function_named or verdict.word == "PASSED":
            return report_on(verdict, exam)
        # A script may have a `solve` of its own kind, which takes a grid or the name of a file.
        script_task = task._replace(program=program._replace(function=None))
        if exam.takes_maze_for_rows:
            return check_script(script_task, budget)
        if exam.fails_at_once and any(called(node) == "solve" for node in parsed(program.file)):
            as_script = check_script(script_task, budget)
            if as_script.mazes:
                return as_script
        return report_on(verdict, exam)
