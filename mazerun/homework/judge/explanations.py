"""Say why a rule forbids a step, and name the usual cause where the steps show it."""

from collections.abc import Callable
from typing import Literal

from mazerun.core.maze.model import Cell
from mazerun.core.words import counted, figure
from mazerun.homework.judge.rules import AS_TAKEN, Progress, Variant

NAMES = {"bfs": "breadth-first search", "dfs": "depth-first search", "greedy": "greedy search"}
NAMES |= {"dijkstra": "Dijkstra's search", "astar": "A*"}

# When a solver obeys another search's rule: the one that it should be, and the one that it is.
MISTAKEN = {
    ("bfs", "dfs"): "It behaves like a stack: which end are cells taken from?",
    ("dfs", "bfs"): "It behaves like a queue: which end are cells taken from?",
    ("bfs", "dijkstra"): "It orders cells by cost, but breadth-first search counts only moves.",
    ("dijkstra", "bfs"): "It behaves as if every move cost 1: is the mud counted?",
    ("astar", "dijkstra"): "Its estimate is the same for all cells, or is left out of the "
    "priority: is it measured to the goal?",
    ("greedy", "dijkstra"): "It does not go by the estimate: is that measured to the goal?",
    ("astar", "greedy"): "It goes by the estimate alone: is the cost so far part of the priority?",
    ("greedy", "astar"): "It adds the cost so far, which greedy search leaves out.",
}
EITHER_SIGN = "It takes the worst cell first: does the queue give the lowest or the highest?"
ON_THE_CELL = "It takes cells in the order of their coordinates: what is the queue sorted on?"
WRONG_TARGETS: list[tuple[Literal["start", "swapped goal"], str]] = [
    ("start", "Its estimate is measured to the start, and not to the goal."),
    ("swapped goal", "Its estimate has the goal's row and column the wrong way round."),
]
# Rules that are wrong in a well-known way. One is named only if it explains every run.
SLIPS = [
    (Variant("", lambda cost, estimate, cell: cell[0] * 10_000 + cell[1]), ON_THE_CELL),
    (Variant("", lambda cost, estimate, cell: -cost, marks_early=True), EITHER_SIGN),
    (Variant("", lambda cost, estimate, cell: -estimate), EITHER_SIGN),
    (Variant("", lambda cost, estimate, cell: -cost - estimate), EITHER_SIGN),
    (
        Variant("astar", lambda cost, estimate, cell: cost + estimate, counts_mud=False),
        MISTAKEN["dijkstra", "bfs"],
    ),
    (
        Variant("greedy", lambda cost, estimate, cell: cost + estimate, counts_mud=False),
        "It adds the moves so far, which greedy search leaves out.",
    ),
    (
        Variant("astar", lambda cost, estimate, cell: cost + estimate, marks_early=True),
        "A waiting cell seems to keep its place when a cheaper way to it is found.",
    ),
    (
        Variant("astar", lambda cost, estimate, cell: cost + 2 * estimate),
        "It behaves as if the estimate were doubled, and so too large.",
    ),
    (
        Variant("astar", lambda cost, estimate, cell: cost + estimate**2, "straight-line"),
        "It behaves as if the estimate were squared, and so too large.",
    ),
]
SLIPS += [
    (variant._replace(toward=toward), cause)
    for variant in AS_TAKEN
    if variant.search in ("greedy", "astar") and variant.estimate in ("Manhattan", "straight-line")
    for toward, cause in WRONG_TARGETS
]


def usual_cause(search: str, like: list[str], explains: Callable[[Variant], bool]) -> str:
    if like:
        known = (MISTAKEN[search, other] for other in like if (search, other) in MISTAKEN)
        return next(known, f"It behaves like {NAMES[like[0]]}.")
    slips = (cause for slip, cause in SLIPS if slip.search in ("", search) and explains(slip))
    return next(slips, "")


def why_forbidden(cell: Cell, variant: Variant, progress: Progress) -> str:
    named = progress.maze.named
    if cell not in progress.waiting:
        return f"took {named(cell)}, though no cell beside it had been taken."
    best = progress.best()
    if not variant.key:
        return f"took {named(cell)}. {named(best)} was reached later, so it should come first."

    def standing(cell: Cell) -> str:
        cost, estimate = progress.cost[cell], progress.estimate(cell)
        return {
            "bfs": f"{counted(int(cost), 'move')} from the start",
            "greedy": f"{figure(estimate)} from a goal",
            "dijkstra": f"at cost {cost}",
            "astar": f"at cost {cost} + estimate {figure(estimate)} = {figure(cost + estimate)}",
        }[variant.search]

    text = f"took {named(cell)}, {standing(cell)}. "
    text += f"{named(best)}, {standing(best)}, should come first."
    if variant.search in ("greedy", "astar"):
        text += f" These are {variant.estimate} distances. No other usual estimate fits."
    return text
