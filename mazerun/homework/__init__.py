"""Users' own Python: run it, record it, read the record, and judge it."""
