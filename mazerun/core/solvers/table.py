"""The solver table. `list`, `--help` and Tab read it, and its first nine have the keys 1 to 9."""

from mazerun.core.maze.model import MazeError
from mazerun.core.solvers.best_first import ASTAR, DIJKSTRA, GREEDY
from mazerun.core.solvers.bfs import BFS
from mazerun.core.solvers.bidirectional import BIDIRECTIONAL
from mazerun.core.solvers.deepening import DEEPENING
from mazerun.core.solvers.dfs import DFS
from mazerun.core.solvers.flood_fill import FLOOD_FILL
from mazerun.core.solvers.flood_turns import FLOOD_TURNS
from mazerun.core.solvers.heuristics import with_heuristic
from mazerun.core.solvers.tremaux import TREMAUX
from mazerun.core.solvers.wall_follower import LEFT_HAND, RIGHT_HAND
from mazerun.core.steps import Solver

TABLE = (
    RIGHT_HAND,
    GREEDY,
    BFS,
    DFS,
    ASTAR,
    DIJKSTRA,
    LEFT_HAND,
    TREMAUX,
    FLOOD_FILL,
    DEEPENING,
    BIDIRECTIONAL,
    FLOOD_TURNS,
)
OTHER_NAMES = {"ucs": DIJKSTRA, "iddfs": DEEPENING}

SOLVERS = {solver.name: solver for solver in TABLE}
KEYS = {solver.name: str(key) for key, solver in enumerate(TABLE[:9], 1)}


class SolverError(MazeError):
    """There is no such solver."""


def usual_spelling(spec: str) -> str:
    """A built-in may be named in any case, and `A*` is `astar`. Other names stay as they are."""
    name, colon, heuristic = spec.partition(":")
    name = "astar" if name.lower() == "a*" else name.lower()
    return name + colon + heuristic if name in SOLVERS | OTHER_NAMES else spec


def built_in(spec: str) -> Solver | None:
    if spec in OTHER_NAMES:
        return OTHER_NAMES[spec]._replace(name=spec)
    return SOLVERS.get(spec) or with_heuristic(spec)
