"""The likely cause of a wrong order: another rule, which explains every trial."""

from typing import Literal

from mazerun.homework.judge.habits import explains
from mazerun.homework.judge.rules import AS_TAKEN, Variant
from mazerun.homework.judge.verdicts import Verdict

NAMES = {
    "bfs": "breadth-first search",
    "dfs": "depth-first search",
    "greedy": "greedy search",
    "dijkstra": "Dijkstra's search",
    "astar": "A*",
}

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
# Rules that are wrong in a well-known way.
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


def cause_of_wrong_order(search: str, verdict: Verdict) -> str:
    for other in verdict.like:
        if (search, other) in MISTAKEN:
            return MISTAKEN[search, other]
    if verdict.like:
        return f"It behaves like {NAMES[verdict.like[0]]}."
    for slip, cause in SLIPS:
        if slip.search in ("", search) and explains(slip, verdict.trials):
            return cause
    return ""
