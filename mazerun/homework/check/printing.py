"""Reports as JSON, as rows of CSV, and as text to read."""

from dataclasses import replace
from itertools import zip_longest
from textwrap import wrap

from mazerun.core.maze.model import Maze
from mazerun.core.words import listed
from mazerun.formats.write import dotted
from mazerun.homework.check.features import ALL_FEATURES
from mazerun.homework.check.reports import CheckReport, ToldFault
from mazerun.homework.judge.trials import Trial
from mazerun.homework.reading import NO_MAZE
from mazerun.view.rows import table
from mazerun.view.text.records import Record
from mazerun.view.text.trace import numbered_grid

WIDTH, MOST_ROWS = 79, 30
GAP = "     "
IN_WORDS = {
    "error": "it crashed",
    "illegal": "it went where it cannot, or its answer is broken",
    "wrong-order": "it took cells in the wrong order",
    "repeats": "it took a cell again and again",
    "not-best": "its path is not the best",
    "gave-up": "it was wrong about whether there is a path",
    "limit": "it did not end",
}


def as_text(maze: Maze) -> str:
    """A script's goal may be off its grid, where no file can have it."""
    return dotted(replace(maze, goals=tuple(filter(maze.contains, maze.goals))))


def fault_record(fault: ToldFault) -> Record:
    maze = as_text(fault.trial.reading.maze if fault.trial else NO_MAZE)
    return {"kind": fault.kind, "message": fault.message, "maze": maze, "step": fault.step}


def as_record(report: CheckReport, student: str | None) -> Record:
    return {
        "solver": report.solver,
        "as": report.search,
        "passed": report.word == "PASSED",
        "judged": report.judged,
        "like": report.like,
        "mazes": report.mazes,
        "message": report.message,
        "faults": [fault_record(fault) for fault in report.faults],
        "not_tried": report.not_tried,
        "remarks": report.remarks,
        "student": student,
        "mazes_passed": report.mazes_passed,
        "line": None,
        "mend": None,
    }


def as_row(report: CheckReport, student: str | None) -> Record:
    """A report with its first fault. The maze's rows are parted by `/`, to keep it to a line."""
    record = as_record(report, student)
    del record["faults"], record["not_tried"], record["remarks"]
    last = {key: record.pop(key) for key in ("student", "mazes_passed", "line", "mend")}
    first = fault_record(report.faults[0]) if report.faults else {}
    return record | {
        "like": " ".join(report.like),
        "kind": first.get("kind"),
        "step": first.get("step"),
        "maze": "/".join(first.get("maze", "").splitlines()),
        "not_tried": " ".join(report.not_tried),
        "remarks": " ".join(report.remarks),
        **last,
    }


def paragraph(text: str, indent: str = "  ") -> list[str]:
    return wrap(
        text, WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )


def as_lines(report: CheckReport) -> list[str]:
    heading = f"{report.solver}: {report.word}"
    if report.word == "FAILED":
        role = f" as {report.search}" if report.search else ""
        lines = [heading + role, *fault_lines(report)]
    else:
        lines = [heading, *paragraph(report.message)]
    if report.word == "PASSED" and report.not_tried:
        names = [ALL_FEATURES[name] for name in report.not_tried]
        lines += paragraph(f"Not tried: mazes with {listed(names)}.")
    for remark in report.remarks:
        lines += paragraph(remark)
    return lines


def fault_lines(report: CheckReport) -> list[str]:
    """The first fault in full, since mending it often mends the others."""
    fault, *others = report.faults
    lines = ["", *paragraph(fault.message)]
    if source := fault.location.source:
        lines += ["", f"  {fault.location.line} | {source[len(source) // 2].strip()}"]
    # The maze tells nothing of a crash that comes at once, on any maze.
    if fault.trial and (fault.trial.cells or fault.kind != "error" or report.mazes > 1):
        lines += ["", *(f"  {line}".rstrip() for line in counter_example(fault.trial, fault.step))]
    if others:
        seen = "; ".join(IN_WORDS[other.kind] for other in others)
        lines += ["", *paragraph(f"Fix that first. On some mazes, also: {seen}.")]
    return lines


def counter_example(trial: Trial, last_step: int | None) -> list[str]:
    """The maze, and beside it the order of the visits."""
    heading, rows = maze_to_show(trial)
    widest = max(map(len, [heading, *rows]))
    if widest > WIDTH - 2 or len(rows) > MOST_ROWS:
        return ["The maze is too large to show here: --play opens it, and --json has it."]
    room, cells = WIDTH - 2 - widest - len(GAP), trial.cells[:last_step]
    visits = numbered_grid(trial.maze, cells, room) if cells else []
    if not visits:
        return [heading, *rows]
    # The rows of a list begin on the line after its name.
    titles = ["", "order of visits"] if len(rows) > len(visits) + 1 else ["order of visits"]
    pairs = zip_longest([heading, *rows], [*titles, *visits], fillvalue="")
    return table([list(pair) for pair in pairs], words=2, gap=GAP)


def maze_to_show(trial: Trial) -> tuple[str, list[str]]:
    """A heading, and the maze in the form that its author can use."""
    reading, maze = trial.reading, trial.reading.maze
    if reading.grid_text:
        return "paste this over its grid:", reading.grid_text.splitlines()
    if reading.kind == "call" and not maze.thin:
        heading = f"start = {maze.start[::-1]}, goal = {maze.goals[0][::-1]}"
        return heading, ["grid = [", *(f"    {row}," for row in maze.grid()), "]"]
    return "its own maze" if reading.is_own_maze else "maze", as_text(maze).splitlines()
