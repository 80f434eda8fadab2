"""What looks wrong in one trial. proofs.py says whether the run proves it."""

from itertools import pairwise
from typing import Literal, NamedTuple

from mazerun.core.maze.model import Cell, Maze
from mazerun.homework.backtracking import is_backtracking, is_deepening
from mazerun.homework.judge.rules import Variant, breach, variants_of
from mazerun.homework.judge.rulings import Ruling, rule_on
from mazerun.homework.judge.trials import NEARLY, Trial

# From the kind that best explains the others.
KINDS = ("error", "illegal", "wrong-order", "repeats", "not-best", "gave-up", "limit")
FIND_THE_BEST = ("bfs", "dijkstra", "astar")

Flaw = Literal[
    "ending", "yes with no path", "order", "repeats", "longer path", "dearer path", "length"
]


class Fault(NamedTuple):
    kind: str
    flaw: Flaw
    trial: Trial
    step: int | None = None  # if one step is to blame
    variant: Variant | None = None  # of a wrong order: the rule that it kept to for longest


def suspicions_in(trial: Trial, search: str | None) -> list[Fault]:
    """`search` is what --as names."""
    ruling = rule_on(trial)
    found = (
        wrong_ending(trial, ruling, search),
        wrong_order(trial, variants_of(search, trial.variants)),
        too_many_repeats(trial, search),
        wrong_length(trial, search) or worse_path(trial, ruling, search),
    )
    return [fault for fault in found if fault]


def wrong_ending(trial: Trial, ruling: Ruling, search: str | None) -> Fault | None:
    if ruling.finding == "unread, at the goal" and trial.fewest is None and not trial.jumps:
        return Fault("illegal", "ending", trial) if trial.answer.kind == "unread" else None
    if ruling.outcome in ("solved", "unreachable"):
        return None
    if ruling.finding == "failure" and trial.failure and trial.failure.cause == "version":
        return None
    if ruling.outcome == "gave-up":
        return wrong_about_a_path(trial, ruling)
    if ruling.outcome == "limit" and (is_slow_by_right(trial, search) or is_wandering(trial)):
        return None
    if ruling.finding == "closed cell":
        return Fault("illegal", "ending", trial, step=len(trial.cells) + 1)
    if trial.failure and trial.failure.cause == "raise" and trial.fewest is None:
        return None  # that is its way to say no
    return Fault(ruling.outcome, "ending", trial)


def wrong_about_a_path(trial: Trial, ruling: Ruling) -> Fault | None:
    reading = trial.reading
    only_says_yes = trial.answer.kind == "yes" and not reading.yielded
    if only_says_yes and trial.fewest is None:
        return None if trial.jumps else Fault("gave-up", "yes with no path", trial)
    if trial.is_script:
        is_wrong = ruling.finding != "no goal known"
    elif trial.fewest is None:
        is_wrong = ruling.finding == "maze not read"
    elif reading.kind == "call":
        is_wrong = trial.answer.kind == "no"
    else:
        is_wrong = not (only_says_yes or may_have_seen_a_goal(trial))
    return Fault("gave-up", "ending", trial) if is_wrong else None


def may_have_seen_a_goal(trial: Trial) -> bool:
    """A function that returns no path may stop on sight of a goal, and never yield it."""
    if trial.habits.gives_answers or trial.answer.kind == "no":
        return False
    beside = {cell for goal in trial.maze.goals for cell in trial.maze.neighbors(goal)}
    has_run = bool(trial.cells or trial.reading.uses)
    return has_run and not beside.isdisjoint(trial.order)


def is_slow_by_right(trial: Trial, search: str | None) -> bool:
    """Whether it is a backtracker or a deepening search, which visit cells again on purpose."""
    if trial.has_shape("rounds"):
        return True
    if search not in (None, "dfs") or not trial.worst_repeat:
        return False
    if search is None and is_deepening(trial.maze, trial.cells):
        return True
    return is_backtracking(trial.maze, trial.cells)


def is_wandering(trial: Trial) -> bool:
    """A walker that chooses at random may take any time. One that goes in circles never ends."""
    is_moving = trial.failure is not None and trial.failure.cause == "steps"
    return trial.habits.has_no_memory and is_moving and not goes_in_circles(trial)


def goes_in_circles(trial: Trial) -> bool:
    late = trial.cells[len(trial.cells) // 2 :]
    return any(late[lap:] == late[:-lap] for lap in range(1, len(late) // 3))


def wrong_order(trial: Trial, variants: list[Variant]) -> Fault | None:
    """None if any one of these variants explains its whole order."""
    furthest, best_variant = 0, None
    for variant in variants:
        place = breach(trial.maze, trial.order, variant)
        if place is None:
            return None
        if place > furthest:
            furthest, best_variant = place, variant
    if not best_variant:
        return None
    step = trial.cells.index(trial.order[furthest]) + 1
    return Fault("wrong-order", "order", trial, step, best_variant)


def too_many_repeats(trial: Trial, search: str | None) -> Fault | None:
    is_stopped = trial.is_script and trial.failure is not None and trial.failure.cause == "steps"
    if not (trial.worst_repeat and (search or is_stopped)):
        return None
    if is_slow_by_right(trial, search) or trial.has_shape("walker") or trial.jumps:
        return None
    repeated, _ = trial.worst_repeat
    steps = [step for step, cell in enumerate(trial.cells, 1) if cell == repeated]
    return Fault("repeats", "repeats", trial, steps[trial.most_repeats])


def wrong_length(trial: Trial, search: str | None) -> Fault | None:
    number = trial.length
    if not number or number.length is None or trial.fewest is None or trial.jumps:
        return None
    moves = number.length - trial.habits.sources.length_over_moves
    if moves < trial.fewest:
        return Fault("illegal", "length", trial)
    if moves == trial.fewest or search not in FIND_THE_BEST:
        return None
    if not trial.is_weighted:
        return Fault("not-best", "length", trial)
    # It may be a cost, with or without that of the start, or the moves of the cheapest path.
    least = trial.least_cost or 0
    most = least * (1 + NEARLY) + trial.maze.cost(trial.maze.start)
    return Fault("not-best", "length", trial) if moves > most else None


def worse_path(trial: Trial, ruling: Ruling, search: str | None) -> Fault | None:
    path = own_path(trial, ruling)
    if not path or search not in FIND_THE_BEST or trial.jumps:
        return None
    if search == "bfs" or not trial.is_weighted:
        return None if len(path) - 1 == trial.fewest else Fault("not-best", "longer path", trial)
    least, slack = trial.least_cost or 0, NEARLY if trial.maze.diagonal else 0
    if cost_of(trial.maze, path) <= least * (1 + slack):
        return None
    return Fault("not-best", "dearer path", trial)


def cost_of(maze: Maze, path: list[Cell]) -> float:
    return sum(maze.move_cost(cell, neighbor) for cell, neighbor in pairwise(path))


def own_path(trial: Trial, ruling: Ruling) -> list[Cell] | None:
    """A path that the code gave itself. A ruling can also make one out of a walk."""
    yields_its_path = trial.habits.hides_order and trial.reading.yielded
    return ruling.path if trial.answer.path or yields_its_path else None
