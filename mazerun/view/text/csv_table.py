"""Records as CSV that is safe to open in a spreadsheet."""

import csv
import io
import json

from mazerun.view.rows import printable
from mazerun.view.text.records import Record


def as_csv(records: list[Record]) -> bytes:
    """With a BOM, without which Excel takes UTF-8 for the local code page."""
    rows = [{k: v for k, v in r.items() if k != "mms"} | r.get("mms", {}) for r in records]
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(key for row in rows for key in row)))
    writer.writeheader()
    for row in rows:
        if "notes" in row:
            row["notes"] = " ".join(row["notes"])
        writer.writerow({key: csv_field(value) for key, value in row.items()})
    return text.getvalue().encode("utf-8-sig")


def csv_field(value: object) -> str:
    if not isinstance(value, str):
        return "" if value is None else json.dumps(value, default=list)
    # A spreadsheet would run such a text as a formula.
    return ("'" if value.lstrip().startswith(("=", "+", "-", "@")) else "") + printable(value)
