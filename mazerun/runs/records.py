"""A run as the object that `--json` prints. Its keys are a promise: see docs/results.md."""

from typing import Any

from mazerun.core.maze import Maze
from mazerun.core.tally import Result

Record = dict[str, Any]


def record_of(name: str, maze: Maze | None, notes: list[str], result: Result) -> Record:
    record: Record = {"maze": name}
    record |= {key: getattr(maze, key, None) for key in ("width", "height", "start", "goals")}
    record |= {"notes": notes, **vars(result)}
    if result.mms is None:
        del record["mms"]
    return record


def judged(record: Record, best_moves: int | None, best_cost: float | None) -> Record:
    """As compare gives it: without the path, and held against the best that can be done."""
    return {key: value for key, value in record.items() if key != "path"} | {
        "best_moves": best_moves,
        "best_cost": best_cost,
        "correct": record["outcome"] in ("solved", "unreachable"),
        "optimal": None if record["cost"] is None else record["cost"] == best_cost,
    }
