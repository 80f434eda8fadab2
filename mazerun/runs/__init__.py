"""From `-s` to a running solver, one at a time or in batches."""
