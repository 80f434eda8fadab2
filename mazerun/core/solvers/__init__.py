"""The built-in solvers. Each is a generator of steps; table.py lists them."""
