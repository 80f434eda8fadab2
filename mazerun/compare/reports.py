"""A batch's records as tables to read."""

from statistics import mean

from mazerun.core.settings import Settings
from mazerun.core.solvers.table import built_in
from mazerun.core.words import as_typed, counted
from mazerun.specs import is_mms
from mazerun.view.rows import end_of, printable, table, width_of
from mazerun.view.text.records import Record

FIGURES = ("visited", "walked", "peak_frontier", "moves", "turns", "cost", "optimal", "score")
TOTALS = ("visited", "walked", "moves", "turns", "cost")
TOTALS_OF_MICE = ("walked", "moves", "turns")
MOST_FAILURES_A_SOLVER = 20
MOST_LOSSES = 5
WIDTH = 79


def as_tables(
    records: list[Record], specs: list[str], settings: Settings, late_failures: set[tuple[str, str]]
) -> list[str]:
    made = [record for record in records if record["solver"]]
    if not made:
        return []
    failed = [r for r in made if not r["correct"] or (r["maze"], r["solver"]) in late_failures]
    if len(records) == len(made) == len(specs):
        return one_maze(records, failed, is_about_mice(specs))
    lines = summary(records, specs)
    if is_about_mice(specs):
        lines += losses(made, [spec for spec in specs if is_mouse(spec)], settings)
    return lines + failures(records, specs, failed)


def is_mouse(spec: str) -> bool:
    solver = built_in(spec)
    return solver.is_micromouse if solver else is_mms(spec)


def is_about_mice(specs: list[str]) -> bool:
    return any(map(is_mms, specs)) or all(map(is_mouse, specs))


def one_maze(records: list[Record], failed: list[Record], has_mice: bool) -> list[str]:
    """A row a solver."""
    first = max(records, key=lambda record: record["best_cost"] is not None)
    title = f"{first['maze']} {first['width']}x{first['height']}"
    if first["best_cost"] is not None:
        title += f": fewest moves {first['best_moves']}, cheapest cost {shown(first['best_cost'])}"
    keys = ("score", "outcome", *TOTALS_OF_MICE) if has_mice else ("outcome", *FIGURES)
    rows = [["solver", *(key.removeprefix("peak_") for key in keys)]]
    rows += [[shown(record[key]) for key in ("solver", *keys)] for record in records]
    lines = table_of_mice(rows) if has_mice else table(without_empty_score(rows), 2, gap=" ")
    if failed:
        lines += ["", *(f"{record['solver']}: {record['message']}" for record in failed)]
    return [title, *lines]


def summary(records: list[Record], specs: list[str]) -> list[str]:
    """A row a solver, for all the mazes."""
    runs_of = {spec: [record for record in records if record["solver"] == spec] for spec in specs}
    # Totals compare only if they are over the same mazes. A solver with no path at all stays out.
    paths = [{run["maze"] for run in runs if run["cost"] is not None} for runs in runs_of.values()]
    shared = set.intersection(*filter(None, paths)) if any(paths) else set()
    has_mice = is_about_mice(specs)
    if has_mice:
        keys = ["solver", "mean score", "mazes", "correct", *TOTALS_OF_MICE]
    else:
        keys = ["solver", "mazes", "correct", "optimal", *TOTALS, "mean score"]
    rows = [keys]
    for spec, runs in runs_of.items():
        figures = {"solver": spec} | figures_of(runs, shared)
        rows.append([shown(figures[key]) for key in keys])
    mazes = f"the {counted(len(shared), 'maze')} that all these solvers solved"
    if has_mice:
        return [*table_of_mice(rows), "", f"Scores and totals are over {mazes}."]
    return [
        *table(without_empty_score(rows), words=1),
        "",
        "optimal counts only the mazes that have a path.",
        f"Totals are over {mazes}.",
    ]


def figures_of(runs: list[Record], shared: set[str]) -> dict[str, object]:
    """Of one solver. Its totals and its mean score are over the shared mazes."""
    optimal = sum(bool(run["optimal"]) for run in runs)
    possible = sum(run["best_cost"] is not None for run in runs)
    figures: dict[str, object] = {
        "mazes": len(runs),
        "correct": sum(run["correct"] for run in runs),
        "optimal": f"{optimal}/{possible}",
    }
    summed = [run for run in runs if run["maze"] in shared and run["cost"] is not None]
    for key in TOTALS:
        values = [run[key] for run in summed if run[key] is not None]
        figures[key] = sum(values) if values else None
    scores = [run["score"] for run in summed if run["score"] is not None]
    figures["mean score"] = round(mean(scores), 1) if scores else None
    return figures


def losses(records: list[Record], mice: list[str], settings: Settings) -> list[str]:
    """The mazes on which the first mouse is furthest behind the best of the others."""
    scored: dict[str, dict[str, float]] = {}
    for run in records:
        if run["score"] is not None and run["best_cost"] is not None:
            scored.setdefault(run["maze"], {})[run["solver"]] = run["score"]
    first, found = mice[0], []
    for maze, scores in scored.items():
        winner = min(scores, key=scores.__getitem__)
        if first in scores and scores[first] > scores[winner]:
            found.append((scores[first] - scores[winner], maze, winner))
    lines = ["", "The first mouse lost most on these mazes:"] if found else []
    for loss, maze, winner in sorted(found, reverse=True)[:MOST_LOSSES]:
        own, best = scored[maze][first], scored[maze][winner]
        command = "mazerun", "play", maze, "-s", first, "-s", winner, *settings.as_flags()
        lines += [f"  by {loss:.1f}: {own:.1f} against {best:.1f}", f"    {as_typed(*command)}"]
    return lines


def failures(records: list[Record], specs: list[str], all_failed: list[Record]) -> list[str]:
    lines = [f"  {record['message']}" for record in records if record["solver"] is None]
    for spec in specs:
        failed = [run for run in all_failed if run["solver"] == spec]
        for run in failed[:MOST_FAILURES_A_SOLVER]:
            lines.append(f"  {spec} on {run['maze']}: {run['outcome']}. {run['message']}")
        if (more := len(failed) - MOST_FAILURES_A_SOLVER) > 0:
            lines.append(f"  {spec} on {more} more: --csv lists every run.")
    return ["", "Failed:", *lines] if lines else []


def table_of_mice(rows: list[list[str]]) -> list[str]:
    """A mouse's name is a whole command, so it is cut to fit. Its end says the most."""
    figures = max(map(width_of, table([["", *row[1:]] for row in rows], words=1)))
    return table([[end_of(row[0], WIDTH - figures), *row[1:]] for row in rows], words=1)


def without_empty_score(rows: list[list[str]]) -> list[list[str]]:
    """The last column is for micromice."""
    return rows if any(row[-1] != "-" for row in rows[1:]) else [row[:-1] for row in rows]


def shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        value = round(value, 2)
    return "-" if value is None else printable(str(value))
