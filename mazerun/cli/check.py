"""mazerun check"""

import json
import os
import re
import shlex
from dataclasses import replace
from functools import partial
from tempfile import TemporaryDirectory

import click

from mazerun.cli import output
from mazerun.cli.options import jobs_option, settings_options
from mazerun.cli.script_flags import ScriptFlags, is_expression, script_options
from mazerun.compare.folders import find_mazes
from mazerun.compare.pool import map_in_pool, usable_cores
from mazerun.core.maze.model import Maze, MazeError
from mazerun.core.settings import Settings
from mazerun.core.solvers.table import usual_spelling
from mazerun.homework.check.checking import check
from mazerun.homework.check.examination import Task
from mazerun.homework.check.features import FEATURES
from mazerun.homework.check.printing import as_lines, as_record, as_row
from mazerun.homework.check.reports import CheckReport
from mazerun.homework.child.protocol import Program
from mazerun.homework.classroom.grading import Grading
from mazerun.homework.classroom.handback import make_report_folder, verdict_lines, write_report
from mazerun.homework.classroom.marks import Mark, summary
from mazerun.homework.classroom.students import Student, find_students
from mazerun.homework.judge.rules import SEARCHES
from mazerun.homework.runner.playback import Playback, ending_of
from mazerun.view.text.csv_table import as_csv


def search_name(given: str) -> str:
    return click.Choice(SEARCHES).convert(usual_spelling(given), None, None)


@click.command("check")
@click.argument("specs", metavar="FILE|DIR|ZIP...", nargs=-1, required=True)
@click.option(
    "--as",
    "search",
    type=search_name,
    metavar="NAME",
    help=f"The search that it should be: {', '.join(SEARCHES)}.",
)
@click.option("--call", metavar="EXPR", help='Call this in each file: "bfs(grid, start, goal)".')
@click.option(
    "--without",
    type=click.Choice(list(FEATURES), case_sensitive=False),
    multiple=True,
    metavar="WHAT",
    help=f"What the task leaves out: {', '.join(FEATURES)}. May repeat.",
)
@click.option("--report", "folder", metavar="DIR", help="Write marks, and a file for each student.")
@click.option("--json", "wants_json", is_flag=True, help="Print every verdict as JSON.")
@click.option("--csv", "wants_csv", is_flag=True, help="Print a row of CSV for each file.")
@click.option("--play", "wants_play", is_flag=True, help="Open the first fault at its step.")
@click.option("--maze", "names", metavar="FILE|DIR", multiple=True, help="Your mazes. May repeat.")
@click.option("--args", "words", metavar="WORDS", default="", help="A script's own arguments.")
@script_options
@jobs_option
@settings_options("wall", "goal", "row_col", "timeout", timeout=2.0)
def command(
    specs: tuple[str, ...],
    search: str | None,
    call: str | None,
    without: tuple[str, ...],
    folder: str | None,
    wants_json: bool,
    wants_csv: bool,
    wants_play: bool,
    names: tuple[str, ...],
    words: str,
    jobs: int | None,
    settings: Settings,
    **flags: str | None,
) -> int:
    """Find the fault in a search, or grade a class.

    FILE is a script, a notebook, a file with solve(maze), or FILE.py:FUNCTION. DIR or ZIP is a
    class, and all its code is run. Exits with 0 if all passed, 1 if not, and 2 on bad usage.
    """
    if wants_json + wants_csv + wants_play > 1:
        raise click.UsageError("choose one of --json, --csv and --play")
    if call is not None and not is_expression(call):
        raise click.UsageError('--call takes a Python expression, such as "bfs(grid, start, goal)"')
    with TemporaryDirectory(prefix="mazerun-", ignore_cleanup_errors=True) as temporary:
        teachers_own = [path for path in (folder, flags["input"], *names) if path]
        students = find_students(specs, teachers_own, temporary, output.note)
        mazes = open_mazes(names, settings, students, call)
        script_flags = ScriptFlags(**flags)
        program = Program("", "check", settings.timeout, None, call, is_seeded=True)
        program = program._replace(arguments=split(words), input=script_flags.input_text())
        common = Task("", program, search, mazes, frozenset(without), settings.row_col, temporary)
        hints_for = partial(script_flags.hints, settings=settings, is_shown=wants_play)
        grading = Grading(students, common, hints_for)
        if folder is not None:
            make_report_folder(folder)
        try:
            run_all(grading, jobs or usable_cores())
        finally:  # after Ctrl-C too, since a class takes a while
            marks = grading.marks()
            if folder is not None:
                write_report(folder, marks)
            if not grading.is_done:
                output.note("Stopped. What was not finished is NOT CHECKED.")
                show(marks, folder, wants_json, wants_csv)
    if wants_play:
        play_first_fault(marks, settings)
    show(marks, folder, wants_json, wants_csv)
    return 0 if all(mark.result.word == "PASSED" for mark in marks) else 1


def run_all(grading: Grading, jobs: int) -> None:
    work = map_in_pool(check, grading.tasks, jobs, 1)
    for place, report in output.with_progress(work, len(grading.tasks)):
        grading.reports[place] = report


def open_mazes(
    names: tuple[str, ...], settings: Settings, students: list[Student], call: str | None
) -> dict[str, Maze]:
    for student in students:
        handin = student.handins[0]
        if names and not (call or handin.function or student.belongings):
            advice = "--maze is for a file with solve(maze), and for --call"
            raise click.UsageError(f"{handin.shown} is a script, which has its own maze: {advice}")
    mazes = {}
    for name, maze in find_mazes(names, settings, output.note):
        if isinstance(maze, MazeError):
            raise maze
        if maze.thin and call and "grid" in call:
            raise click.UsageError(f"{name} has thin walls, so --call can have no `grid` of it")
        for note in maze.notes:
            output.note(f"{name}: {note}")
        mazes[name] = maze
    if names and not mazes:
        raise MazeError(f"--maze {names[0]}: this folder has no maze")
    # A single maze may be the task's own, which the code holds already.
    if call and len(mazes) != 1 and not re.search(r"\b(grid|maze)\b", call):
        advice = "If the code has its own maze, leave --call out"
        raise click.UsageError(f"--call must give the code a maze, as `grid` or `maze`. {advice}")
    return mazes


def split(words: str) -> tuple[str, ...]:
    try:
        return tuple(shlex.split(words.replace("\\", "\\\\")))  # a backslash is not an escape
    except ValueError:
        raise click.UsageError("--args has a quotation mark that is not closed") from None


def show(marks: list[Mark], folder: str | None, wants_json: bool, wants_csv: bool) -> None:
    rows = []
    for mark in marks:
        student = mark.student.name if mark.student.belongings else None
        rows += [(report, student) for report in mark.reports]
    if wants_json:
        print("[" + ",\n".join(json.dumps(as_record(*row)) for row in rows) + "]")
    elif wants_csv:
        click.echo(as_csv([as_row(*row) for row in rows]), nl=False)
    elif folder is not None:
        table = os.path.join(folder, "marks.csv")
        output.say(*summary(marks), f"Wrote {table}, and beside it a file for each student.")
    elif len(rows) == 1:
        output.say(*as_lines(marks[0].result))
    else:
        for mark in marks:
            for report in mark.reports:
                output.say(*as_lines(report), "")
            if len(mark.reports) > 1:
                output.say(*verdict_lines(mark), "")
        output.say(*summary(marks))


def play_first_fault(marks: list[Mark], settings: Settings) -> None:
    for mark in marks:
        for report in mark.reports:
            if report.faults and report.faults[0].trial:
                return play_fault(report, mark.student, settings)


def play_fault(verdict: CheckReport, student: Student, settings: Settings) -> None:
    from mazerun.tui.loop import play
    from mazerun.tui.player import Player
    from mazerun.tui.state.clock import Clock
    from mazerun.tui.state.shelf import MazeFile
    from mazerun.view.screen.layout import Look

    fault, name = verdict.faults[0], verdict.solver
    trial = fault.trial
    assert trial and verdict.link
    maze = replace(trial.reading.maze, notes=(fault.message,))
    clock = Clock(0.5, True, fault.step or len(trial.cells) + 1)
    settings = settings._replace(is_seeded=True)
    # solve(maze) runs again, so that its variables show. Other code is played from its reading.
    is_a_solver = trial.reading.kind == "solve" and not trial.reading.claims
    runs_again = is_a_solver and student.can_run_in_place
    playback = None if runs_again else Playback(name, trial, ending_of(trial), verdict.link)
    file = MazeFile("", "counter-example", settings, kept=maze)
    play(Player(file, maze, [name], clock, Look(), playback))
