"""The solver table. Its order gives the keys; `list`, `--help`, Tab and compare all read it."""

from importlib import import_module

from mazerun.core.solvers.heuristics import with_heuristic
from mazerun.core.steps import Solver

# A file in this folder, and the Solver in it.
TABLE = (
    ("walkers", "RIGHT_HAND"),
    ("searchers", "GREEDY"),
    ("searchers", "BFS"),
    ("searchers", "DFS"),
    ("searchers", "ASTAR"),
    ("searchers", "DIJKSTRA"),
    ("walkers", "LEFT_HAND"),
    ("walkers", "TREMAUX"),
    ("flood_fill", "FLOOD_FILL"),
)

BUILT_INS: list[Solver] = [getattr(import_module(f".{f}", __package__), name) for f, name in TABLE]
SOLVERS = {solver.name: solver for solver in BUILT_INS}
KEYS = {solver.name: str(key) for key, solver in enumerate(BUILT_INS[:9], 1)}


def built_in(spec: str) -> Solver | None:
    return SOLVERS.get(spec) or with_heuristic(spec)
