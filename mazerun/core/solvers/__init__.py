"""The built-in solvers, one to a file. Begin with bfs.py. table.py lists them all."""
