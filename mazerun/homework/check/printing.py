"""Verdicts as JSON, as rows of CSV, and as text to read."""

from collections import defaultdict
from dataclasses import replace
from itertools import zip_longest
from textwrap import wrap

from mazerun.core.maze.model import Maze
from mazerun.core.words import listed
from mazerun.formats.write import dotted
from mazerun.homework.check.features import BEYOND_ITS_OWN, FEATURES
from mazerun.homework.check.probes import probes
from mazerun.homework.check.verdicts import Fault, Verdict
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


def maze_of(fault: Fault) -> Maze:
    """Every fault has a maze in JSON. One that came before any search gets our smallest."""
    return fault.run.maze if fault.run else probes()[0]


def as_text(maze: Maze) -> str:
    """A script's goal may be off its grid, where no file can have it."""
    return dotted(replace(maze, goals=tuple(filter(maze.contains, maze.goals))))


def as_record(verdict: Verdict) -> Record:
    faults = [
        {"kind": f.kind, "message": f.message, "maze": as_text(maze_of(f)), "step": f.step}
        for f in verdict.faults
    ]
    record: Record = {"solver": verdict.solver, "as": verdict.search, "passed": not faults}
    record |= {"judged": verdict.judged, "like": verdict.like, "mazes": verdict.mazes}
    record |= {"message": verdict.message, "faults": faults}
    return record | {"not_tried": verdict.not_tried, "remarks": verdict.remarks}


def as_row(verdict: Verdict) -> Record:
    """A verdict with its first fault. The maze's rows are parted by `/`, to keep it to a line."""
    record = as_record(verdict)
    del record["not_tried"], record["remarks"]
    first: Record = [*record.pop("faults"), {}][0]
    record |= {"like": " ".join(verdict.like), "kind": first.get("kind"), "step": first.get("step")}
    record["maze"] = "/".join(first.get("maze", "").splitlines())
    return record | {"not_tried": " ".join(verdict.not_tried), "remarks": " ".join(verdict.remarks)}


def paragraph(text: str, indent: str = "  ") -> list[str]:
    return wrap(
        text, WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )


def as_lines(verdict: Verdict) -> list[str]:
    if not verdict.is_checked:
        return [f"{verdict.solver}: NOT CHECKED", *paragraph(verdict.message)]
    if verdict.faults:
        role = f" as {verdict.search}" if verdict.search else ""
        lines = [f"{verdict.solver}: FAILED{role}", *fault_lines(verdict)]
    else:
        lines = [f"{verdict.solver}: PASSED", *paragraph(verdict.message)]
        if verdict.not_tried and "other-mazes" not in verdict.not_tried:
            names = [(FEATURES | BEYOND_ITS_OWN)[name] for name in verdict.not_tried]
            lines += paragraph(f"Not tried: mazes with {listed(names)}.")
    return lines + [line for remark in verdict.remarks for line in paragraph(remark)]


def fault_lines(verdict: Verdict) -> list[str]:
    """The first fault in full, since mending it often mends the others."""
    fault, *others = verdict.faults
    lines = ["", *paragraph(fault.message)]
    if source := fault.location.source:
        lines += ["", f"  {fault.location.line} | {source[len(source) // 2].strip()}"]
    if fault.run and (fault.cells or fault.kind != "error" or verdict.mazes > 1):
        lines += ["", *(f"  {line}".rstrip() for line in counter_example(fault))]
    if others:
        seen = "; ".join(IN_WORDS[other.kind] for other in others)
        lines += ["", *paragraph(f"Fix that first. On some mazes, also: {seen}.")]
    return lines


def counter_example(fault: Fault) -> list[str]:
    """The maze, and beside it the order of the visits."""
    maze, search = maze_of(fault), fault.run and fault.run.stopped.search
    heading, rows = "maze", as_text(maze).splitlines()
    if fault.run and search and not fault.run.given_maze:
        heading = "its own maze"
    elif search and search.grid_text:
        heading, rows = "paste this over its grid:", search.grid_text.splitlines()
    elif fault.run and fault.run.program.call and not maze.thin:
        heading = f"start = {maze.start[::-1]}, goal = {maze.goals[0][::-1]}"
        rows = ["grid = [", *(f"    {row}," for row in maze.grid()), "]"]
    widest = max(map(len, [heading, *rows]))
    if widest > WIDTH - 2 or len(rows) > MOST_ROWS:
        return ["The maze is too large to show here: --play opens it, and --json has it."]
    room = WIDTH - 2 - widest - len(GAP)
    visits = numbered_grid(maze, fault.cells, room) if fault.cells else []
    if not visits:
        return [heading, *rows]
    # The rows of a list begin on the line after its name.
    titles = ["", "order of visits"] if len(rows) > len(visits) + 1 else ["order of visits"]
    pairs = zip_longest([heading, *rows], [*titles, *visits], fillvalue="")
    return table([list(pair) for pair in pairs], words=2, gap=GAP)


def summary(verdicts: list[Verdict]) -> list[str]:
    """For the teacher: who passed, who failed and why, and who was not checked."""
    unchecked = [verdict.solver for verdict in verdicts if not verdict.is_checked]
    failed: dict[str, list[str]] = defaultdict(list)
    for verdict in verdicts:
        if verdict.faults and verdict.is_checked:
            failed[verdict.faults[0].kind].append(verdict.solver)
    failures = sum(map(len, failed.values()))
    passes = len(verdicts) - failures - len(unchecked)
    lines = [
        f"{passes} of {len(verdicts)} passed, {failures} failed, {len(unchecked)} not checked."
    ]
    groups = {f"{IN_WORDS[kind]} ({kind})": names for kind, names in failed.items()}
    for heading, names in (groups | {"not checked": unchecked}).items():
        if names:
            lines += [f"  {len(names)}: {heading}", *paragraph(", ".join(names), "     ")]
    return lines
