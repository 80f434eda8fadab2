"""It is there to be imported."""
