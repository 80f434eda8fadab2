"""Check users' code: try it on many mazes, and show its fault on a small one."""
