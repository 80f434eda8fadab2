"""Several Timelines side by side, each with its name above and its figures below."""

from mazerun.core.run.timeline import Timeline
from mazerun.core.solvers.table import KEYS
from mazerun.core.steps import Solver
from mazerun.core.words import counted, figure
from mazerun.view.palette import BAD, GOOD, PLAIN, SELECTED, TITLE, WARNING
from mazerun.view.rows import (
    Row,
    end_of,
    flowed,
    heading,
    in_the_middle,
    indented,
    padded,
    side_by_side,
    width_of,
    wrapped,
)
from mazerun.view.screen.counts import keyed_figures
from mazerun.view.screen.layout import (
    MARGIN,
    SENTENCE_ROWS,
    SMALLEST,
    Layout,
    Needs,
    compact_board,
    largest_board,
    scrolling_board,
)
from mazerun.view.screen.messages import has_failed, message, notes
from mazerun.view.screen.pane import draw_pane
from mazerun.view.screen.panel import draw_panel, first_words, frontier_line
from mazerun.view.screen.places import place_of, who_won
from mazerun.view.screen.sentences import best_kind
from mazerun.view.screen.state import PlayState

NARROWEST_PANE, USUAL_PANE, GAP = 24, 40, 4
HEAD_AND_FOOT = 3  # the name, the figures and the verdict
SHORTEST_PANEL, TALLEST_PANEL = 5, 12


def shown_panes(state: PlayState, width: int) -> range:
    """As many as fit, with the active one among them."""
    shown = min(len(state.timelines), max(width // NARROWEST_PANE, 1))
    first = max(state.active + 1 - shown, 0)
    return range(first, first + shown)


def race_layout(state: PlayState, width: int, height: int) -> Layout:
    """All the boards are alike, so that they can be compared."""
    maze, look = state.maze, state.look
    width = width // len(shown_panes(state, width)) - MARGIN
    height = max(height - HEAD_AND_FOOT, 3)
    label_width = max(timeline.run.solver.label_width for timeline in state.timelines)
    needs = Needs(0, 1 + SENTENCE_ROWS, label_width)
    if board := largest_board(maze, look, needs, width, height):
        return board
    whole = compact_board(maze, look, width, height)
    shows_each_cell = whole.form or (whole.patch == 1 and look.is_filled and not maze.thin)
    if look.whole or shows_each_cell:
        return whole
    return scrolling_board(maze, SMALLEST, width, max(height - needs.rows_under, 2))


def draw_race(state: PlayState, width: int, height: int) -> list[Row]:
    shown, layout = shown_panes(state, width), race_layout(state, width, height)
    pane_width = min(max(MARGIN + layout.width + GAP, USUAL_PANE), width // len(shown))
    text_width = max(pane_width * len(shown), min(width, 80))
    text, must_show = race_text(state, text_width - 2)
    # The boards come first, unless there is something that must be read.
    least = layout.height + HEAD_AND_FOOT
    text_rows = max(
        min(max(len(text), SENTENCE_ROWS), height - least - 1), min(must_show, height - 3)
    )
    remarks = notes(state.lasting_notes, text_width - 2)[: max(height - least - 1 - text_rows, 0)]
    room = min(height - text_rows - len(remarks), least + 2 + TALLEST_PANEL)
    if room < least + 1 + SHORTEST_PANEL:
        room = min(room, least + 2)
    # Where the boards fill their panes, a second ruler would touch the first maze.
    has_gap = MARGIN + layout.width < pane_width
    panes = [
        (racer(state, index, layout, pane_width, room, has_gap or index == shown[0]), pane_width)
        for index in shown
    ]
    under = remarks + padded(whole_sentences(text, text_rows), text_rows)
    rows = side_by_side(panes, room) + indented(under, MARGIN - 1)
    return in_the_middle(rows, text_width, width, height)


def race_text(state: PlayState, width: int) -> tuple[list[Row], int]:
    """The sentences under the race, and how many of their rows must be shown."""
    if state.notice:
        text = message(state, state.timeline, width)
        return text, len(text)
    timelines = [state.timeline, *state.timelines]
    is_over = all(timeline.finished for timeline in timelines)
    ending = wrapped(who_won(state.timelines), width, TITLE) if is_over else []
    for timeline in timelines:
        if timeline.run.solver.is_guest and has_failed(timeline):
            text = ending + message(state, timeline, width)
            return text, len(text)
    for timeline in timelines:
        if is_over and timeline.run.solver.overestimates(state.maze):
            return ending + message(state, timeline, width), 1
    return (ending, 1) if is_over else (message(state, state.timeline, width), 0)


def whole_sentences(text: list[Row], height: int) -> list[Row]:
    """The first rows, ending at a full stop if some must be left out."""
    if not 0 < height < len(text):
        return text
    words, role = text[height - 1][-1]
    if ". " in words:
        words = words.rpartition(". ")[0] + "."
    return [*text[: height - 1], [(words, role)]]


def racer(
    state: PlayState, index: int, layout: Layout, width: int, height: int, numbers_rows: bool
) -> list[Row]:
    """One pane. Short of rows, it loses its panel, its ruler, its figures, and then its board."""
    timeline, look = state.timelines[index], state.look
    board = draw_pane(timeline, layout, look, numbers_rows)
    board = indented(board, max(width - GAP - MARGIN - layout.width, 0) // 2)
    inner = max(width - MARGIN - 2, min(layout.width, width - MARGIN))
    figures = flowed(keyed_figures(timeline, look.glyphs), inner)
    if len(figures) > 1:
        figures = flowed(keyed_figures(timeline, None)[-2:], inner)[:1]
    spare = height - 1 - len(board) - 2
    if spare >= SHORTEST_PANEL:
        foot = [*figures, verdict(timeline), *draw_panel(timeline, look, inner, spare - 1)]
        foot = foot[: spare + 1]
    else:
        waiting = first_words(frontier_line(timeline, look), inner)
        foot = [*figures, verdict(timeline) or [(waiting, PLAIN)]]
        if height < layout.height + HEAD_AND_FOOT:
            foot = foot[1:]
    head = name_and_place(state, index, inner)
    return [
        *indented([head], MARGIN),
        *board[: max(height - 1 - len(foot), 0)],
        *indented(foot, MARGIN),
    ]


def name_and_place(state: PlayState, index: int, width: int) -> Row:
    timeline, rule = state.timelines[index], state.look.glyphs.lines.level
    name = end_of(keyed_name(timeline.run.solver), width - len(">    1st"))
    title = (f"> {name} ", SELECTED) if index == state.active else (name, TITLE)
    place = f"  {place_of(timeline, state.timelines)}".rstrip()
    return [title, *heading(place, width - width_of(title[0]), rule)]


def keyed_name(solver: Solver) -> str:
    key = "0" if solver.is_guest else KEYS.get(solver.name, "")
    return f"{key} {solver.name}".lstrip()


def verdict(timeline: Timeline) -> Row:
    result = timeline.result
    if not result:
        return []
    if timeline.run.ending.grade == "in doubt":
        return [("ended", WARNING)]
    if result.cost is None:
        return [(f"{result.outcome}", GOOD if result.outcome == "solved" else BAD)]
    if isinstance(result.cost, float) and not timeline.run.maze.diagonal:
        return [(f"cost {figure(result.cost)}, diagonally", PLAIN)]  # a script's own moves
    if result.score is not None and result.turns is not None:
        run = f"{counted(result.moves or 0, 'move')}, {counted(result.turns, 'turn')}"
        return [(f"run: {run}", PLAIN)]
    turns = "" if result.turns is None else f", {counted(result.turns, 'turn')}"
    best = best_kind(timeline.run.maze)
    size = (
        f"cost {figure(result.cost)}" if best == "cheapest" else counted(int(result.cost), "move")
    )
    if timeline.run.is_cheapest:
        return [(f"{size}, {best}", GOOD), (turns, PLAIN)]
    return [(f"{size}, not {best}", WARNING), (turns, PLAIN)]
