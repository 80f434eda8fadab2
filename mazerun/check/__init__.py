"""Check a solver: try it on small mazes, and shrink the one that shows a fault."""
