"""Reports as JSON, as rows of CSV, and as text to read."""

from itertools import zip_longest
from textwrap import wrap

from mazerun.homework.check.reports import CheckReport, ToldFault, on_mend
from mazerun.homework.check.shown_maze import ShownMaze, as_text
from mazerun.homework.judge.trials import Trial
from mazerun.homework.reading import NO_MAZE
from mazerun.homework.source.edits.edit import Edit
from mazerun.view.rows import clipped, printable, table, width_of
from mazerun.view.text.records import Record
from mazerun.view.text.trace import numbered_grid

WIDTH, MOST_ROWS = 79, 30
GAP, CUT = "     ", "..."
IN_WORDS = {
    "error": "it crashed",
    "illegal": "it went where it cannot, or its answer is broken",
    "wrong-order": "it took cells in the wrong order",
    "repeats": "it took a cell again and again",
    "not-best": "its path is not the best",
    "gave-up": "it was wrong about whether there is a path",
    "limit": "we had to stop it",
}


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
        "line": report.mend and report.mend.line,
        "mend": report.mend and report.mend.edit.new,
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
    if report.word == "PASSED":
        lines += paragraph(on_what_was_not_tried(report))
    for remark in report.remarks:
        lines += paragraph(remark)
    return lines


def on_what_was_not_tried(report: CheckReport) -> str:
    """Only what matters to its search."""
    names = []
    if "mud" in report.not_tried and report.search in ("dijkstra", "astar"):
        names.append("mud")
    if "no-path" in report.not_tried:
        names.append("no path")
    return f"It was not tried on mazes with {' or with '.join(names)}." if names else ""


def fault_lines(report: CheckReport) -> list[str]:
    """The first fault in full, since mending it often mends the others."""
    fault, *others = report.faults
    lines = []
    if mend := report.mend:
        question, proof = on_mend(mend)
        lines += ["", *paragraph(question), "", *marked_line(mend.line, mend.edit)]
        lines += paragraph(proof)
    lines += ["", *paragraph(fault.message)]
    if (source := fault.location.source) and not mend:
        lines += ["", f"  {fault.location.line} | {source[len(source) // 2].strip()}"]
    # The maze tells nothing of a crash that comes at once, on any maze.
    trial = fault.trial
    if trial and fault.maze and (trial.cells or fault.kind != "error" or report.mazes > 1):
        example = counter_example(fault.maze, trial, fault.step)
        lines += ["", *(f"  {line}".rstrip() for line in example)]
    if others and not mend:
        lines += ["", "  Fix this first. We also saw that:"]
        lines += [f"  - {IN_WORDS[other.kind]}" for other in others]
    return lines


def marked_line(number: int, edit: Edit) -> list[str]:
    """The line as it is, with `^` under the part to change. A long one is cut round that part."""
    text, marks = "", ""
    for place, char in enumerate(edit.old.rstrip()):
        if text or not char.isspace():
            shown = " " if char.isspace() else printable(char)
            text += shown
            marks += ("^" if any(place in mark for mark in edit.marks) else " ") * width_of(shown)
    margin = f"  {number} | "
    room = WIDTH - len(margin)
    marks = marks.rstrip()
    while len(marks) > room - len(CUT) and marks.index("^") > len(CUT):
        cut_off = text[: len(CUT) + 1]
        text, marks = CUT + text[len(cut_off) :], marks[width_of(cut_off) - len(CUT) :]
    if width_of(text) > room:
        text = clipped(text, room - len(CUT)) + CUT
    return [margin + text, " " * len(margin) + marks[:room]]


def counter_example(maze: ShownMaze, trial: Trial, last_step: int | None) -> list[str]:
    """The maze, and beside it the order of the visits."""
    heading, rows = maze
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
