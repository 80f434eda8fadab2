"""mazerun compare"""

import json

import click

from mazerun.cli import output
from mazerun.cli.options import jobs_option, settings_options, solver_option
from mazerun.compare.batch import Batch
from mazerun.compare.folders import find_mazes, find_solvers
from mazerun.compare.reports import as_tables
from mazerun.core.settings import Settings
from mazerun.core.solvers.table import KEYS
from mazerun.view.text.csv_table import as_csv


@click.command("compare")
@click.argument("names", metavar="MAZE|DIR...", nargs=-1, required=True)
@solver_option("Or a folder of .py files. May repeat.  [default: the nine with a key]")
@click.option("--json", "wants_json", is_flag=True, help="Print every run as JSON.")
@click.option("--csv", "wants_csv", is_flag=True, help="Print every run as CSV.")
@jobs_option
@settings_options()
def command(
    names: tuple[str, ...],
    specs: tuple[str, ...],
    wants_json: bool,
    wants_csv: bool,
    jobs: int | None,
    settings: Settings,
) -> int:
    """Run solvers on mazes, and tabulate how they did.

    A folder means the mazes in it and in its subfolders. Exits with 0 if every run was made,
    whatever its outcome, and with 2 if a maze could not be used.
    """
    if wants_json and wants_csv:
        raise click.UsageError("choose one of --json and --csv")
    solvers = find_solvers(list(specs or KEYS), output.note)
    mazes = list(find_mazes(names, settings, output.note))
    if not mazes:
        raise click.UsageError(f"no maze was found in {', '.join(names)}")

    batch = Batch(mazes, solvers, settings)
    for _ in output.with_progress(batch.run(jobs), len(batch.wanted_runs)):
        pass
    records = batch.records()

    for line in dict.fromkeys(f"{r['maze']}: {note}" for r in records for note in r["notes"]):
        output.note(line)
    for problem in batch.problems:
        output.tell(f"mazerun: {problem}")
    if wants_json:
        print("[" + ",\n".join(json.dumps(record, default=list) for record in records) + "]")
    elif wants_csv:
        click.echo(as_csv(records), nl=False)
    else:
        output.say(*as_tables(records, solvers, settings, batch.late_failures()))
    return 2 if batch.problems else 0
