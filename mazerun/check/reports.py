"""A verdict as JSON, as a row of CSV, and as text to read."""

from textwrap import wrap

from mazerun.check.evidence import Fault
from mazerun.check.verdicts import Verdict
from mazerun.formats.write import dotted
from mazerun.view.rows import table
from mazerun.view.text.records import Record
from mazerun.view.text.trace import numbered_grid

WIDTH = 79


def as_record(verdict: Verdict) -> Record:
    faults = [
        {"kind": f.kind, "message": f.message, "maze": dotted(f.maze), "step": f.step}
        for f in verdict.faults
    ]
    record: Record = {"solver": verdict.solver, "as": verdict.search, "passed": not faults}
    record |= {"judged": verdict.judged, "like": verdict.like, "mazes": verdict.mazes}
    return record | {"message": verdict.message, "faults": faults}


def as_row(verdict: Verdict) -> Record:
    """With its first fault. The maze's rows are parted by `/`, to keep a row to a line."""
    record = as_record(verdict)
    first: Record = [*record.pop("faults"), {}][0]
    record |= {"like": " ".join(verdict.like), "kind": first.get("kind"), "step": first.get("step")}
    return record | {"maze": "/".join(first.get("maze", "").splitlines())}


def as_lines(verdict: Verdict) -> list[str]:
    if not verdict.faults:
        return wrap(f"{verdict.solver}: {verdict.message}", WIDTH)
    lines = [f"{verdict.solver}: FAILED" + f" as {verdict.search}" * bool(verdict.search)]
    for fault in verdict.faults:
        lines += ["", *wrap(f"{fault.kind}: {fault.message}", WIDTH, subsequent_indent="  ")]
        if source := fault.location.source:
            lines += ["", f"  {fault.location.line} | {source[len(source) // 2].strip()}"]
        if fault.cells or fault.kind != "error" or verdict.mazes > 1:
            lines += ["", *(f"  {line}" for line in counter_example(fault))]
    return lines


def counter_example(fault: Fault) -> list[str]:
    """The maze, and beside it the order of the visits."""
    rows = dotted(fault.maze).splitlines()
    if len(rows[0]) > WIDTH / 3 or len(rows) > 40:
        return ["The maze is too large to show here: see --play."]
    visits = numbered_grid(fault.maze, fault.cells, WIDTH) if fault.cells else []
    if not visits:
        return ["maze", *rows]
    return table([["maze", "visits"], *map(list, zip(rows, visits))], words=2, gap="     ")
