"""Who won a race, and why."""

from mazerun.core.run.timeline import Timeline
from mazerun.core.words import amount, counted, listed, ordinal
from mazerun.view.rows import end_of
from mazerun.view.screen.messages import has_failed
from mazerun.view.screen.sentences import best_kind

LONGEST_NAME = 24


def at_the_goal(timelines: list[Timeline]) -> list[Timeline]:
    return [each for each in timelines if each.result and not has_failed(each)]


def goes_by_score(timelines: list[Timeline]) -> bool:
    return all(each.run.result.score is not None for each in at_the_goal(timelines))


def mark_of(timeline: Timeline, timelines: list[Timeline]) -> float:
    """Lower is better: micromice go by score, and others by steps on the shared clock."""
    score = timeline.run.result.score
    return score if score is not None and goes_by_score(timelines) else timeline.steps_taken


def place_of(timeline: Timeline, timelines: list[Timeline]) -> str:
    solved = at_the_goal(timelines)
    if timeline not in solved:
        return ""
    if goes_by_score(timelines) and not all(each.result for each in timelines):
        return ""  # one that is still running may yet score better
    own = mark_of(timeline, timelines)
    return ordinal(1 + sum(mark_of(other, timelines) < own for other in solved))


def who_won(timelines: list[Timeline]) -> str:
    """Once all have ended."""
    solved = sorted(at_the_goal(timelines), key=lambda each: mark_of(each, timelines))
    if not solved:
        has_no_path = any(each.run.result.outcome == "unreachable" for each in timelines)
        return f"Nobody wins: {'there is no path' if has_no_path else 'none solved it'}."
    winner, *others = solved
    if not others:
        return f"{name_of(winner)} wins: no other solved it."
    if not winner.steps_taken:
        return f"{name_of(winner)} showed no steps, so the race has no winner."
    best, second = mark_of(winner, timelines), mark_of(others[0], timelines)
    if goes_by_score(timelines):
        figure, against, remark = f"a score of {best:g}", f"{second:g}", "Lower is better."
    else:
        figure, against, remark = counted(int(best), "step"), f"{second:,}", on_the_paths(solved)
    if best == second:
        tied = [name_of(each) for each in solved if mark_of(each, timelines) == best]
        return f"{listed(tied)} tie: {figure} each."
    return f"{name_of(winner)} wins: {figure} against {against}. {remark}".rstrip()


def on_the_paths(solved: list[Timeline]) -> str:
    """The first to finish need not have the best path."""
    winner, best = solved[0], best_kind(solved[0].run.maze)
    costs = {each: each.run.result.cost for each in solved if each.run.result.cost is not None}
    if winner.run.ending.grade == "in doubt":
        return "But its answer is in doubt."
    if winner not in costs:
        return ""
    if all(each in costs and each.run.is_cheapest for each in solved):
        return f"{'Both' if len(solved) == 2 else 'All'} paths are the {best}."
    if winner.run.is_cheapest:
        return f"Its path is the {best}."
    rival = min(costs, key=costs.__getitem__)
    if costs[rival] == costs[winner]:
        return f"But its path is not the {best}."
    own = f"costs {amount(costs[winner])}" if best == "cheapest" else f"has {costs[winner]:,} moves"
    return f"But its path {own}, and {name_of(rival)}'s {amount(costs[rival])}."


def name_of(timeline: Timeline) -> str:
    return end_of(timeline.run.solver.name, LONGEST_NAME)
