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
    ("bfs", "dfs"): "It behaves like a stack, which gives the newest cell first.",
    ("dfs", "bfs"): "It behaves like a queue, which gives the oldest cell first.",
    ("bfs", "dijkstra"): "It behaves like Dijkstra's search, which counts costs and not moves.",
    ("dijkstra", "bfs"): "It behaves as if mud cost the same as other floor.",
    ("astar", "dijkstra"): "It behaves like Dijkstra's search, which has no estimate.",
    ("greedy", "dijkstra"): "It behaves like Dijkstra's search, which has no estimate.",
    ("astar", "greedy"): "It behaves like greedy search, which leaves out the cost so far.",
    ("greedy", "astar"): "It behaves like A*, which adds the cost so far to the estimate.",
}
WORST_FIRST = "It takes the worst cell first, and not the best."
ON_THE_CELL = "It takes cells in the order of their row and column numbers."
WRONG_TARGETS: list[tuple[Literal["start", "swapped goal"], str]] = [
    ("start", "It behaves as if its estimate were the distance to the start, and not to the goal."),
    ("swapped goal", "It behaves as if its estimate mixed up the goal's row and column."),
]
# Rules that are wrong in a well-known way.
SLIPS = [
    (Variant("", lambda cost, estimate, cell: cell[0] * 10_000 + cell[1]), ON_THE_CELL),
    (Variant("", lambda cost, estimate, cell: -cost, marks_early=True), WORST_FIRST),
    (Variant("", lambda cost, estimate, cell: -estimate), WORST_FIRST),
    (Variant("", lambda cost, estimate, cell: -cost - estimate), WORST_FIRST),
    (
        Variant("astar", lambda cost, estimate, cell: cost + estimate, counts_mud=False),
        MISTAKEN["dijkstra", "bfs"],
    ),
    (
        Variant("greedy", lambda cost, estimate, cell: cost + estimate, counts_mud=False),
        "It behaves as if it added the moves so far to the estimate.",
    ),
    (
        Variant("astar", lambda cost, estimate, cell: cost + estimate, marks_early=True),
        "It behaves as if a waiting cell kept its old cost when a cheaper way to it is found.",
    ),
    (
        Variant("astar", lambda cost, estimate, cell: cost + 2 * estimate),
        "It behaves as if the estimate were doubled. That is too large.",
    ),
    (
        Variant("astar", lambda cost, estimate, cell: cost + estimate**2, "straight-line"),
        "It behaves as if the estimate were squared. That is too large.",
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
