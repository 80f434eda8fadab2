"""greedy and astar with another estimate: `greedy:HEURISTIC` and `astar:HEURISTIC[:WEIGHT]`."""

import math
import re
from functools import partial

from mazerun.core.maze.distances import Measure, chebyshev, manhattan, octile, straight_line
from mazerun.core.maze.model import ROOT_2, Maze, MazeError, exact
from mazerun.core.solvers.best_first import ASTAR, GREEDY, astar, greedy
from mazerun.core.steps import Solver
from mazerun.core.words import listed

HEURISTICS: dict[str, Measure] = {
    "manhattan": manhattan,
    "euclidean": straight_line,
    "chebyshev": chebyshev,
    "octile": octile,
    "zero": lambda dx, dy: 0,
}
MOST_WEIGHT = 1000


def with_heuristic(spec: str) -> Solver | None:
    """None if the spec has no heuristic. Raises MazeError if it has a bad one."""
    search, _, rest = spec.partition(":")
    if search not in ("astar", "greedy") or spec == search:
        return None
    name, has_weight, weight_text = rest.lower().partition(":")
    if name not in HEURISTICS:
        raise MazeError(f"{spec}: there is no such heuristic: use {listed([*HEURISTICS])}")
    if search == "greedy":
        if has_weight:
            raise MazeError(
                f"{spec}: a weight changes nothing in greedy: use greedy:{name}, or astar:{rest}"
            )
        return GREEDY._replace(name=spec, run=partial(greedy, measure=HEURISTICS[name]))
    if has_weight and not (
        re.fullmatch(r"\d{1,4}\.?\d*|\.\d+", weight_text) and float(weight_text) <= MOST_WEIGHT
    ):
        raise MazeError(f"{spec}: a weight is a number from 0 to {MOST_WEIGHT}, such as 1.5 or 2")
    weight = float(weight_text or 1)

    def overestimates(maze: Maze) -> bool:
        # The worst case is a goal straight ahead, or diagonally ahead, over plain floor.
        diagonal_cost = math.sqrt(2) if maze.diagonal else 2
        measure = HEURISTICS[name]
        return weight * max(measure(1, 0), measure(1, 1) / diagonal_cost) > 1 + 1e-9

    run = partial(astar, measure=weighted(HEURISTICS[name], weight))
    summary = f"A* with the {name} estimate"
    if has_weight:
        summary += f", times {weight:g}"
    return ASTAR._replace(
        name=spec, run=run, summary=summary, is_cheapest=False, overestimates=overestimates
    )


def weighted(measure: Measure, weight: float) -> Measure:
    """Its results add up exactly with costs, so that sums which are equal on paper tie."""
    factor = int(weight) if weight.is_integer() else weight

    def estimate(dx: int, dy: int) -> float:
        distance = measure(dx, dy)
        if isinstance(distance, float):
            diagonals = round(distance / ROOT_2)
            is_diagonal = abs(diagonals * ROOT_2 - distance) < 1e-6
            distance = diagonals * ROOT_2 if is_diagonal else distance
        total = factor * distance
        return exact(total) if isinstance(total, float) else total

    return estimate


def next_heuristic(spec: str, maze: Maze) -> str | None:
    """The same search with the next estimate, if it has one."""
    search, *rest = spec.split(":")
    usual = {"astar": "octile" if maze.diagonal else "manhattan", "greedy": "euclidean"}
    if search not in usual:
        return None
    names = [*HEURISTICS]
    following = names[(names.index(rest[0].lower() if rest else usual[search]) + 1) % len(names)]
    return (
        search
        if following == usual[search] and len(rest) < 2
        else ":".join([search, following, *rest[1:]])
    )
