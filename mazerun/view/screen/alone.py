"""One solver: its board, its panel and its sentence, together in the middle of the window."""

from typing import NamedTuple

from mazerun.view.rows import Row, heading, in_the_middle, indented, padded, side_by_side
from mazerun.view.screen.counts import counts_part, panel_line
from mazerun.view.screen.layout import MARGIN, PANEL, SENTENCE_ROWS, Layout, Needs, lay_out
from mazerun.view.screen.menu import solver_menu
from mazerun.view.screen.messages import message, notes
from mazerun.view.screen.pane import draw_pane
from mazerun.view.screen.panel import draw_panel, frontier_of
from mazerun.view.screen.state import PlayState

WIDEST_PANEL, WIDEST_GAP = 32, 4
PANEL_FOR_CODE, WIDEST_PANEL_FOR_CODE = 38, 56
ROWS_FOR_CODE = 4  # the ending of a script is long
TEXT_WIDTH = 80
PANEL_ROWS = 20
SHORTEST_PANEL = 10
ROWS_FOR_THE_FRONTIER = 7
SENTENCE_ROWS_IN_PANEL = 5


class Stage(NamedTuple):
    """The part of the window that is used, and where the board and the panel are on it."""

    layout: Layout
    width: int
    height: int
    left: int  # of the board's margin
    top: int  # of the board
    gap: int
    panel: int


def stage_of(state: PlayState, width: int, height: int) -> Stage:
    """It does not depend on the step, so nothing jumps about during a run."""
    solver = state.timeline.run.solver
    has_code = solver.is_guest and not solver.is_micromouse
    text_rows = len(notes(state.notes, min(width, TEXT_WIDTH) - 2))
    text_rows += ROWS_FOR_CODE if has_code else SENTENCE_ROWS
    needs = Needs(PANEL_FOR_CODE if has_code else PANEL, 1 + text_rows, solver.label_width)
    layout = lay_out(state.maze, state.look, needs, width, height)

    gap, panel = 0, 0
    if layout.has_panel:
        widest = WIDEST_PANEL_FOR_CODE if has_code else WIDEST_PANEL
        gap, panel = gap_and_panel(width - MARGIN - layout.width, widest)
    used = MARGIN + layout.width + gap + panel
    stage_width = min(max(used + 1, TEXT_WIDTH), width)

    board_rows = layout.height + 1  # with its ruler
    pane_rows = max(board_rows, PANEL_ROWS) if panel else board_rows + PANEL_ROWS
    stage_height = min(pane_rows + 1 + text_rows, height)
    rows_round_board = min(pane_rows, stage_height - text_rows) - board_rows
    top = max(rows_round_board // 2, 0) if panel else 0
    return Stage(layout, stage_width, stage_height, (stage_width - used) // 2, top, gap, panel)


def gap_and_panel(columns: int, widest: int) -> tuple[int, int]:
    """The gap gets a third of the columns that the narrowest panel does not need."""
    gap = min(max((columns - PANEL) // 3, 1), WIDEST_GAP)
    panel = columns - gap
    if panel > PANEL:
        panel -= 1  # so that it does not touch the edge of the window
    return gap, min(panel, widest)


def corner_of(stage: Stage, width: int, height: int) -> tuple[int, int]:
    """Where the board's margin begins, in a body of this size."""
    return (width - stage.width) // 2 + stage.left, (height - stage.height) // 2 + stage.top


def draw_alone(state: PlayState, width: int, height: int) -> list[Row]:
    stage = stage_of(state, width, height)
    spare = stage.height - stage.top - stage.layout.height  # the first of them is the ruler's
    if stage.panel >= PANEL:
        under, in_panel = text_beside_a_panel(state, stage, spare)
    else:
        under, in_panel = text_with_no_panel(state, stage, spare)[: stage.height - 1], []
    pane_rows = stage.height - len(under)
    board = padded([], stage.top) + draw_pane(state.timeline, stage.layout, state.look)
    blocks = [([], stage.left), (board, MARGIN + stage.layout.width), ([], stage.gap)]
    if stage.panel:
        blocks.append((whole_panel(state, stage.panel, pane_rows, in_panel), stage.panel))
    rows = side_by_side(blocks, pane_rows) + indented(under)
    return in_the_middle(rows, stage.width, width, height)


def text_beside_a_panel(state: PlayState, stage: Stage, spare: int) -> tuple[list[Row], list[Row]]:
    """What goes under the board, and what goes into the panel because it does not fit there."""
    under, in_panel = message(state, state.timeline, stage.width - 2), []
    under = padded(under, max(len(under), SENTENCE_ROWS))
    if len(under) > spare:
        text = message(state, state.timeline, stage.panel)
        title = heading("now", stage.panel, state.look.glyphs.lines.level)
        under, in_panel = [], [title, *padded(text, max(len(text), SENTENCE_ROWS_IN_PANEL))]
    remarks = notes(state.lasting_notes, stage.width - 2)
    if len(remarks + under) < spare:
        under = remarks + under
    elif remarks:
        in_panel = [*notes(state.lasting_notes, stage.panel)[: stage.height // 3], *in_panel]
    has_a_free_row = len(under) + 1 < spare and stage.height > PANEL_ROWS + len(under)
    if under and has_a_free_row:
        under = [[], *under]
    return under, in_panel


def text_with_no_panel(state: PlayState, stage: Stage, spare: int) -> list[Row]:
    """All that goes under the board: the panel if there is room, or else one line of it."""
    timeline, width = state.timeline, stage.width - 2
    text = message(state, timeline, width)
    text = padded(text, max(len(text), min(SENTENCE_ROWS, spare - 1)))
    room = spare - 1 - len(text)
    if stage.panel:
        panel = []
    elif room >= SHORTEST_PANEL and frontier_of(timeline):
        remarks = notes(state.lasting_notes, width)[: room - SHORTEST_PANEL]
        return whole_panel(state, width, room - len(remarks), []) + remarks + text
    else:
        panel = [panel_line(timeline, state.look, width)]
    remarks = notes(state.lasting_notes, width)[: max(room - len(panel), 0)]
    menu = solver_menu(timeline.run.solver, state.look.glyphs, width)
    if not state.offers_solvers or len(panel + remarks + menu) > room:
        menu = []
    return panel + menu + remarks + text


def whole_panel(state: PlayState, width: int, height: int, text: list[Row]) -> list[Row]:
    """What decides the next step comes first, and gets all the rows that the rest leave."""
    timeline, look = state.timeline, state.look
    parts = [counts_part(timeline, look, width)]
    if state.offers_solvers and width >= PANEL:
        title = heading("solver", width, look.glyphs.lines.level)
        parts.append([title, *solver_menu(timeline.run.solver, look.glyphs, width)])
    last: list[Row] = [[], *text] if text else []
    below: list[Row] = []
    for part in parts:
        if height - len(below + part + last) > ROWS_FOR_THE_FRONTIER:
            below += [[], *part]
    room = max(height - len(below + last), 0)
    return padded(draw_panel(timeline, look, width, room), room) + below + last
