"""A guess may decide what is shown and what is tried. It never decides that code has failed."""

from typing import Literal

from mazerun.homework.judge.faults import Fault, goes_in_circles, suspicions_in
from mazerun.homework.judge.rulings import Ruling, on_its_ending, rule_on
from mazerun.homework.judge.trials import Trial

Guess = Literal["line", "goal", "walls", "costs", "meaning"]


def faults_in(trial: Trial, search: str | None) -> list[Fault]:
    """Those that the run proves. `search` is what --as names."""
    return [fault for fault in suspicions_in(trial, search) if not guess_behind(fault)]


def guess_behind(fault: Fault) -> Guess | None:
    """What we would have to be right about, for it to be a fault."""
    trial, habits = fault.trial, fault.trial.habits
    if not trial.reading.search:
        return None
    ruling = rule_on(trial) if fault.flaw == "ending" else None
    finding = ruling.finding if ruling else None
    if trial.is_line_a_guess and rests_on_its_steps(fault):
        return "line"
    if fault.flaw == "repeats" or finding in ("failure", "closed cell"):
        return None
    if habits.is_goal_in_doubt and needs_a_goal(fault, ruling):
        return "goal"
    if habits.are_walls_in_doubt and finding != "broken path":
        return "walls"
    if trial.reading.terrain != "plain" and fault.kind in ("wrong-order", "not-best"):
        return "costs"
    return "meaning" if finding == "unread, at the goal" else None


def needs_a_goal(fault: Fault, ruling: Ruling | None) -> bool:
    """A gap in a path is one wherever the goal is. The rules of bfs and dfs need none either."""
    if fault.variant:
        return fault.variant.search in ("greedy", "astar")
    return not (ruling and ruling.broken and not ruling.broken.is_at_an_end)


def rests_on_its_steps(fault: Fault) -> bool:
    """And not on a wrong answer, a crash or a hang."""
    trial = fault.trial
    if fault.flaw != "ending":
        return fault.flaw == "repeats"
    if trial.failure and trial.failure.cause == "steps":
        # We stopped it. It may have been about to end, unless it had only one way to each cell.
        return not (trial.has_one_way or goes_in_circles(trial))
    return not trial.failure and on_its_ending(trial).answer != "wrong"
