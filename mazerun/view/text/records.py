"""A run as the object that `--json` prints. Its keys are a promise: see docs/commands.md."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import Any

from mazerun.core.maze.model import Maze
from mazerun.core.run.run import Result

Record = dict[str, Any]
GOALS_AT_ONCE = 10_000


def record_of(name: str, maze: Maze | None, notes: list[str], result: Result) -> Record:
    record: Record = {"maze": name}
    record |= {key: getattr(maze, key, None) for key in ("width", "height", "start", "goals")}
    record |= {"notes": notes, **vars(result)}
    if result.mms is None:
        del record["mms"]
    return record


def as_json_line(record: Record) -> Iterator[str]:
    """In pieces, since a Pacman level can have more goals than would fit in memory as one list."""
    before, _, after = json.dumps(record | {"goals": []}).partition(', "goals": [')
    goals = iter(record["goals"])
    yield f'{before}, "goals": ['
    separator = ""
    while some := list(islice(goals, GOALS_AT_ONCE)):
        yield separator + json.dumps(some)[1:-1]
        separator = ", "
    yield f"{after}\n"


def judged(record: Record, best_moves: int | None, best_cost: float | None) -> Record:
    """As compare gives it: without the path, and held against the best that can be done."""
    return {key: value for key, value in record.items() if key != "path"} | {
        "best_moves": best_moves,
        "best_cost": best_cost,
        "correct": record["outcome"] in ("solved", "unreachable"),
        "optimal": None if record["cost"] is None else record["cost"] == best_cost,
    }
