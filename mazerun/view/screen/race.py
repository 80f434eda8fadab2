"""Several Timelines side by side, each with its name above and its figures below."""

from mazerun.core.run.run import Result
from mazerun.core.run.timeline import Timeline
from mazerun.core.solvers.table import KEYS
from mazerun.core.steps import Solver
from mazerun.core.words import counted, figure, ordinal
from mazerun.view.rows import (
    BAD,
    GOOD,
    PLAIN,
    SELECTED,
    TITLE,
    WAITING,
    WARNING,
    Row,
    clipped,
    side_by_side,
)
from mazerun.view.screen.layout import MARGIN, Layout, Look, lay_out
from mazerun.view.screen.pane import draw_pane
from mazerun.view.screen.panel import figures, first_words, frontier_line

NARROWEST_PANE = 24
HEAD_AND_FOOT = 3
SHORTEST_PANEL = 12  # rows, for its counts, its title and some cells


def shown_panes(count: int, active: int, width: int) -> range:
    """As many as fit, with the active one among them."""
    shown = min(count, max(width // NARROWEST_PANE, 1))
    first = max(active + 1 - shown, 0)
    return range(first, first + shown)


def race_layout(timeline: Timeline, look: Look, width: int, height: int) -> Layout:
    run = timeline.run
    return lay_out(
        run.maze, run.solver.label_width, look, width, max(height - HEAD_AND_FOOT, 2), True
    )


def draw_race(
    timelines: list[Timeline], active: int, look: Look, width: int, height: int, cut: int
) -> list[Row]:
    """At most `height - cut` rows: the boards give way to a message, without changing form."""
    shown = shown_panes(len(timelines), active, width)
    width //= len(shown)
    layouts = [race_layout(timelines[index], look, width, height) for index in shown]
    tallest = max(layout.height + 1 for layout in layouts)
    if any(layout.panel for layout in layouts):
        tallest = max(tallest, SHORTEST_PANEL)
    board_height = max(min(tallest, height - cut - HEAD_AND_FOOT), 0)
    results = [timeline.result for timeline in timelines]
    panes = []
    for index, layout in zip(shown, layouts):
        timeline, solver = timelines[index], timelines[index].run.solver
        name = clipped(keyed_name(solver), width - 9)
        head = [(f" > {name} ", SELECTED) if index == active else (f"   {name} ", TITLE)]
        rows = [[*head, (f" {place(timeline.result, results)}", TITLE)]]
        # Where the boards fill their panes, a second ruler would touch the first maze.
        has_room = index == shown[0] or all(each.width + MARGIN < width for each in layouts)
        rows += draw_pane(timeline, layout, look, board_height, [], numbers_rows=has_room)
        last = verdict(timeline) or [
            (f"  {first_words(frontier_line(timeline, look), width - 3)}", WAITING)
        ]
        counts = figures(timeline)
        if timeline.step.score is not None:
            counts = [counts[1], f"score {timeline.step.score:g}"]
        rows += [[("  " + "  ".join(counts), PLAIN)], last]
        panes.append((rows, width))
    return side_by_side(panes, board_height + HEAD_AND_FOOT)


def keyed_name(solver: Solver) -> str:
    if solver.is_guest:
        return f"0 {solver.name if len(solver.name) <= 24 else '...' + solver.name[-21:]}"
    return f"{KEYS.get(solver.name, '')} {solver.name}".lstrip()


def place(result: Result | None, results: list[Result | None]) -> str:
    """Among those that solved it: micromice by score, and others by steps on the shared clock."""
    if not result or result.outcome != "solved":
        return ""
    solved = [other for other in results if other and other.outcome == "solved"]
    scores = [other.score for other in solved if other.score is not None]
    if result.score is None or len(scores) < len(solved):
        ahead = sum(other.steps < result.steps for other in solved)
    elif None in results:
        return ""  # one that is still running may yet score better
    else:
        ahead = sum(score < result.score for score in scores)
    return ordinal(ahead + 1)


def verdict(timeline: Timeline) -> Row:
    result = timeline.result
    if not result:
        return []
    if timeline.run.ending.grade == "in doubt":
        return [("  ended", WARNING)]
    if result.cost is None:
        return [(f"  {result.outcome}", GOOD if result.outcome == "solved" else BAD)]
    if isinstance(result.cost, float) and not timeline.run.maze.diagonal:
        return [(f"  cost {figure(result.cost)}, diagonally", PLAIN)]  # a script's own moves
    if result.score is not None and result.turns is not None:
        run = f"{counted(result.moves or 0, 'move')}, {counted(result.turns, 'turn')}"
        return [(f"  run: {run}", PLAIN)]
    turns = "" if result.turns is None else f", {counted(result.turns, 'turn')}"
    if timeline.run.is_cheapest:
        return [(f"  cost {figure(result.cost)}, cheapest", GOOD), (turns, PLAIN)]
    return [(f"  cost {figure(result.cost)}, not cheapest", WARNING), (turns, PLAIN)]
