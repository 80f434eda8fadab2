"""A batch's records as tables to read."""

from statistics import mean

from mazerun.core.words import counted
from mazerun.view.rows import printable, table
from mazerun.view.text.records import Record

FIGURES = ("visited", "walked", "peak_frontier", "moves", "turns", "cost", "optimal", "score")
TOTALS = ("visited", "walked", "moves", "turns", "cost")
MOST_FAILURES_A_SOLVER = 20


def as_tables(
    records: list[Record], specs: list[str], late_failures: set[tuple[str, str]]
) -> list[str]:
    made = [record for record in records if record["solver"]]
    if not made:
        return []
    is_one_maze = len(records) == len(made) == len(specs)
    failed = [r for r in made if not r["correct"] or (r["maze"], r["solver"]) in late_failures]
    return one_maze(records, failed) if is_one_maze else many_mazes(records, specs, failed)


def one_maze(records: list[Record], failed: list[Record]) -> list[str]:
    """A row a solver."""
    first = max(records, key=lambda record: record["best_cost"] is not None)
    best = f": fewest moves {first['best_moves']}, cheapest cost {shown(first['best_cost'])}"
    rows = [["solver", "outcome", *(name.removeprefix("peak_") for name in FIGURES)]]
    for record in records:
        rows.append([shown(record[key]) for key in ("solver", "outcome", *FIGURES)])
    lines = [
        f"{first['maze']} {first['width']}x{first['height']}"
        + ("" if first["best_cost"] is None else best),
        *table(without_empty_score(rows), words=2, gap=" "),
    ]
    if failed:
        lines += ["", *(f"{record['solver']}: {record['message']}" for record in failed)]
    return lines


def many_mazes(records: list[Record], specs: list[str], all_failed: list[Record]) -> list[str]:
    """A summary a solver, and then the runs that failed."""
    runs_of = {spec: [record for record in records if record["solver"] == spec] for spec in specs}
    # Totals compare only if they are over the same mazes. A solver with no path at all stays out.
    paths = [{run["maze"] for run in runs if run["cost"] is not None} for runs in runs_of.values()]
    shared = set.intersection(*filter(None, paths)) if any(paths) else set()
    rows = [["solver", "mazes", "correct", "optimal", *TOTALS, "mean score"]]
    failures = [f"  {record['message']}" for record in records if record["solver"] is None]
    for spec, runs in runs_of.items():
        correct, optimal = (sum(bool(run[key]) for run in runs) for key in ("correct", "optimal"))
        possible = sum(run["best_cost"] is not None for run in runs)
        summed = [run for run in runs if run["maze"] in shared and run["cost"] is not None]
        known = ([run[key] for run in summed if run[key] is not None] for key in TOTALS)
        totals = [sum(values) if values else None for values in known]
        scores = [run["score"] for run in runs if run["score"] is not None]
        score = round(mean(scores), 1) if scores else None
        figures = spec, len(runs), correct, f"{optimal}/{possible}", *totals, score
        rows.append([shown(value) for value in figures])
        failed = [run for run in all_failed if run["solver"] == spec]
        for run in failed[:MOST_FAILURES_A_SOLVER]:
            failures.append(f"  {spec} on {run['maze']}: {run['outcome']}. {run['message']}")
        if (more := len(failed) - MOST_FAILURES_A_SOLVER) > 0:
            failures.append(f"  {spec} on {more} more: --csv lists every run.")
    return [
        *table(without_empty_score(rows), words=1),
        "",
        "optimal counts only the mazes that have a path.",
        f"Totals are over the {counted(len(shared), 'maze')} that all these solvers solved.",
        *(["", "Failed:", *failures] if failures else []),
    ]


def without_empty_score(rows: list[list[str]]) -> list[list[str]]:
    """The last column is for micromice."""
    return rows if any(row[-1] != "-" for row in rows[1:]) else [row[:-1] for row in rows]


def shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        value = round(value, 2)
    return "-" if value is None else printable(str(value))
