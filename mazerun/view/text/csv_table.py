"""Records as CSV that is safe to open in a spreadsheet."""

import csv
import io
import json

from mazerun.view.rows import printable
from mazerun.view.text.records import Record


def as_csv(records: list[Record]) -> bytes:
    """With a BOM, without which Excel takes UTF-8 for the local code page."""
    has_mms = any("mms" in record for record in records)
    rows = [flattened(record, has_mms) for record in records]
    text = io.StringIO()
    columns = list(dict.fromkeys(key for row in rows for key in row))
    stats = next((list(record["mms"]) for record in records if "mms" in record), [])
    last = [*stats, *(key for key in ("turns", "score") if key in columns and key not in stats)]
    columns = [key for key in columns if key not in last] + last
    writer = csv.DictWriter(text, columns)
    writer.writeheader()
    for row in rows:
        if "notes" in row:
            row["notes"] = " ".join(row["notes"])
        writer.writerow({key: csv_field(value) for key, value in row.items()})
    return text.getvalue().encode("utf-8-sig")


def flattened(record: Record, has_mms: bool) -> Record:
    """An mms mouse's stats get columns, one of which is `score`. Then `best-score` is for all."""
    row = {key: value for key, value in record.items() if key != "mms"}
    if has_mms:
        row["best-score"] = record["score"]
    stats: Record = record.get("mms", {})
    return row | stats


def csv_field(value: object) -> str:
    if not isinstance(value, str):
        return "" if value is None else json.dumps(value, default=list)
    text = printable(value.expandtabs(4))  # a line of code may be indented with tabs
    # A spreadsheet would run such a text as a formula.
    return ("'" if value.lstrip().startswith(("=", "+", "-", "@")) else "") + text
