"""Say why a rule forbids a step, and name the usual cause where the steps bear one out."""

from collections.abc import Callable

from mazerun.core.judge.rules import Progress, Variant
from mazerun.core.maze.model import Cell
from mazerun.core.words import counted, figure

NAMES = {"bfs": "breadth-first search", "dfs": "depth-first search", "greedy": "greedy search"}
NAMES |= {"dijkstra": "Dijkstra's search", "astar": "A*"}

# When a solver obeys another search's rule: the one that it should be, and the one that it is.
MISTAKEN = {
    ("bfs", "dfs"): "That is how a stack behaves: which end are cells taken from?",
    ("dfs", "bfs"): "That is how a queue behaves: which end are cells taken from?",
    ("bfs", "dijkstra"): "It orders cells by cost, but breadth-first search counts only moves.",
    ("dijkstra", "bfs"): "It behaves as if every move cost 1: is the mud counted?",
    ("astar", "dijkstra"): "It behaves as if the estimate were 0: is that part of the priority?",
    ("astar", "greedy"): "It goes by the estimate alone: is the cost so far part of the priority?",
    ("greedy", "astar"): "It adds the cost so far, which greedy search leaves out.",
}
EITHER_SIGN = "It takes the worst cell first: does the queue give the lowest or the highest?"
ON_THE_CELL = "It takes cells in the order of their coordinates: what is the queue sorted on?"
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


def usual_cause(search: str, like: list[str], explains: Callable[[Variant], bool]) -> str:
    if like:
        return MISTAKEN.get((search, like[0]), f"That is how {NAMES[like[0]]} behaves.")
    slips = (cause for slip, cause in SLIPS if slip.search in ("", search) and explains(slip))
    return next(slips, "")


def why_forbidden(cell: Cell, variant: Variant, progress: Progress) -> str:
    named = progress.maze.named
    if cell not in progress.waiting:
        return f"took {named(cell)}, though no cell beside it had been taken."
    best = progress.best()
    if not variant.key:
        return f"took {named(cell)}, while {named(best)}, which was reached later, still waited."

    def standing(cell: Cell) -> str:
        cost, estimate = progress.cost[cell], progress.estimate(cell)
        return {
            "bfs": f"{counted(int(cost), 'move')} from the start",
            "greedy": f"{figure(estimate)} from a goal",
            "dijkstra": f"at cost {cost}",
            "astar": f"at cost {cost} + estimate {figure(estimate)} = {figure(cost + estimate)}",
        }[variant.search]

    text = f"took {named(cell)}, {standing(cell)}, "
    text += f"while {named(best)}, {standing(best)}, still waited."
    if variant.search in ("greedy", "astar"):
        text += f" That is by {variant.estimate} distance, and no other usual one fits."
    return text
