"""Several Timelines side by side, each with its name above and its figures below."""

from mazerun.core.run.timeline import Timeline
from mazerun.core.solvers.table import KEYS
from mazerun.core.steps import Solver
from mazerun.core.words import counted, figure
from mazerun.view.board.cells import MARKS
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
    if look.whole or (whole.shows_each_cell and look.shows == MARKS):
        return whole
    return scrolling_board(maze, look, needs, width, max(height - needs.rows_under, 2))


def draw_race(state: PlayState, width: int, height: int) -> list[Row]:
    shown, layout = shown_panes(state, width), race_layout(state, width, height)
    pane_width = min(max(MARGIN + layout.width + GAP, USUAL_PANE), width // len(shown))
    used_width = pane_width * len(shown)
    short_pane = layout.height + 1 + HEAD_AND_FOOT  # with its ruler
    under = text_under(state, used_width - 2, height - short_pane, height - HEAD_AND_FOOT)
    spare = height - len(under) - short_pane
    pane_height = short_pane + min(spare, TALLEST_PANEL if spare >= SHORTEST_PANEL else 1)
    panes = []
    for index in shown:
        # Where the boards fill their panes, a second ruler would touch the first maze.
        numbers_rows = index == shown[0] or MARGIN + layout.width < pane_width
        rows = racer(state, index, layout, pane_width, pane_height, numbers_rows)
        panes.append((rows, pane_width))
    rows = side_by_side(panes, pane_height) + indented(under, MARGIN)
    return in_the_middle(rows, used_width, width, height)


def text_under(state: PlayState, width: int, spare: int, most: int) -> list[Row]:
    """It has the spare rows. What must be read may take more, from the panes."""
    text, must_show = race_text(state, width)
    height = max(min(max(len(text), SENTENCE_ROWS), spare), min(must_show, most))
    remarks = notes(state.lasting_notes, width)[: max(spare - height, 0)]
    return remarks + padded(whole_sentences(text, height), height)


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
    spare = height - len(board) - HEAD_AND_FOOT
    ending = verdict(timeline)
    if sum(len(text) for text, _ in ending) > inner:
        ending = ending[:1]  # without its turns
    if spare >= SHORTEST_PANEL:
        panel = draw_panel(timeline, look, inner, spare - 1)[: spare - 1]
        foot = [*figures, ending, *panel]
    else:
        waiting = first_words(frontier_line(timeline, look), inner)
        foot = [*figures, ending or [(waiting, PLAIN)]]
    if height < layout.height + HEAD_AND_FOOT:
        foot = foot[1:]
    head = [name_and_place(state, index, inner)]
    board = board[: max(height - len(head + foot), 0)]
    return indented(head, MARGIN) + board + indented(foot, MARGIN)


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
        return [(result.outcome, GOOD if result.outcome == "solved" else BAD)]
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
