"""The whole screen of play: a header, the panes, a sentence, and the keys."""

from collections.abc import Sequence
from typing import NamedTuple

from mazerun.core.maze.model import Maze
from mazerun.core.run.timeline import Timeline
from mazerun.core.solvers.table import KEYS
from mazerun.view.rows import (
    BAD,
    FAINT,
    GOOD,
    MUD,
    PLAIN,
    SELECTED,
    TITLE,
    WARNING,
    Role,
    Row,
    Span,
    clipped,
    fitted,
    width_of,
    wrapped,
)
from mazerun.view.screen.layout import PANEL, Layout, Look, lay_out
from mazerun.view.screen.pane import draw_pane
from mazerun.view.screen.panel import draw_panel, frontier_of, panel_line
from mazerun.view.screen.race import draw_race, keyed_name, race_layout, shown_panes
from mazerun.view.screen.sentences import sentence

LEAST_WIDTH, LEAST_HEIGHT = 20, 7
SHORTEST_PANEL_UNDER_BOARD = 7


class PlayState(NamedTuple):
    """What play has to show."""

    timelines: list[Timeline]
    active: int
    look: Look
    notes: list[str]
    log: list[str] | None  # a guest's output, if it is to be shown
    title: str = ""
    status: str = ""
    notice: str = ""
    offers_solvers: bool = False
    says: Sequence[Span] = ()  # a mode's own sentences, in place of the step's

    @property
    def maze(self) -> Maze:
        return self.timelines[0].run.maze

    def body_height(self, height: int) -> int:
        return height - 2 - (0 if self.log is None else height // 3)

    def layout(self, width: int, height: int) -> Layout:
        """That of the active pane."""
        timeline, height = self.timelines[self.active], self.body_height(height)
        if len(self.timelines) == 1:
            return lay_out(
                timeline.run.maze, timeline.run.solver.label_width, self.look, width, height, False
            )
        panes = len(shown_panes(len(self.timelines), self.active, width))
        return race_layout(timeline, self.look, width // panes, height)


def draw_screen(state: PlayState, keys: list[str], width: int, height: int) -> list[Row]:
    if width < LEAST_WIDTH or height < LEAST_HEIGHT:
        return wrapped(f"Too small: needs {LEAST_WIDTH}x{LEAST_HEIGHT}. q quits.", width)[:height]
    room = state.body_height(height)
    if len(state.timelines) == 1:
        body = alone(state, state.layout(width, height), width, room)
    else:
        body = racing(state, width, room)
    log = [] if state.log is None else output(state.log, width, height - 2 - room)
    return [header(state, width), *body, *log, key_row(keys, width)]


def alone(state: PlayState, layout: Layout, width: int, height: int) -> list[Row]:
    """Text goes under the board where it fits there, and else at the bottom of a wide panel."""
    timeline = state.timelines[0]
    spare, wide = height - layout.height, layout.panel >= PANEL
    in_panel: list[Row] = []
    text = indented(message(state, timeline, width - 2))
    under = [] if layout.panel else panel_under_board(state, width, spare - 1 - max(len(text), 2))
    if spare >= max(len(text), 2) or not wide:
        under += text + [[]] * (min(2, spare - len(under)) - len(text))
    else:
        in_panel = [[], *message(state, timeline, layout.panel - 3)]
        in_panel += [[]] * (5 - len(in_panel))
    room = spare - 3  # less a row for the ruler, and two for the sentence
    if wide and len(about_maze(state, width - 2, height)) > room:
        notes = about_maze(state._replace(offers_solvers=False), width - 2, height)
        if len(notes) <= room:
            under, state = indented(notes) + under, state._replace(notes=[])
        in_panel = about_maze(state, layout.panel - 2, height // 3) + in_panel
    else:
        under = indented(about_maze(state, width - 2, spare - len(under))) + under
    under = under[: height - 1]
    pane = draw_pane(timeline, layout, state.look, height - len(under), in_panel)
    return pane + [fitted(row, width) for row in under]


def panel_under_board(state: PlayState, width: int, height: int) -> list[Row]:
    timeline = state.timelines[0]
    if height < SHORTEST_PANEL_UNDER_BOARD or not frontier_of(timeline):
        return indented([panel_line(timeline, state.look, width - 2)])
    rows = draw_panel(timeline, state.look, width - 2, height)
    return indented([*rows, *[[]] * height][:height])


def racing(state: PlayState, width: int, height: int) -> list[Row]:
    """The boards come first: only a notice or a guest's failure takes rows from them."""
    active = state.timelines[state.active]
    failed = [t for t in (active, *state.timelines) if t.run.solver.is_guest and has_failed(t)]
    risky = [
        t
        for t in (active, *state.timelines)
        if t.finished and t.run.solver.overestimates(state.maze)
    ]
    text = indented(message(state, [*failed, *risky, active][0], width - 2))[: height - 3]
    cut = len(text) if failed or state.notice else 0
    panes = draw_race(state.timelines, state.active, state.look, width, height, cut)
    spare = height - len(panes)
    text = (whole_sentences(text, spare) + [[]] * 2)[: min(max(len(text), 2), spare)]
    under = indented(about_maze(state, width - 2, spare - len(text))) + text
    under = [[]] * (spare - len(under)) + under
    return panes + [fitted(row, width) for row in under]


def whole_sentences(text: list[Row], height: int) -> list[Row]:
    """The first rows, ending at a full stop if some must be left out."""
    if not 0 < height < len(text):
        return text
    words, role = text[height - 1][-1]
    if ". " in words:
        words = words.rpartition(". ")[0] + "."
    return [*text[: height - 1], *indented([[(words, role)]])]


def has_failed(timeline: Timeline) -> bool:
    return timeline.result is not None and timeline.result.outcome != "solved"


def role_of_sentence(timeline: Timeline) -> Role:
    if not timeline.finished:
        return PLAIN
    ending = timeline.run.ending
    if ending.grade == "in doubt":
        return WARNING
    if has_failed(timeline):
        return GOOD if ending.grade == "right" else BAD
    return WARNING if ending.path and not timeline.run.is_cheapest else GOOD


def message(state: PlayState, timeline: Timeline, width: int) -> list[Row]:
    if state.notice:
        return wrapped(state.notice, width, TITLE)
    if state.says:
        return [row for text, role in state.says for row in wrapped(text, width, role)]
    role = role_of_sentence(timeline)
    text = sentence(timeline)
    if timeline is not state.timelines[state.active]:
        text = f"{timeline.run.solver.name}: {text}"
    return wrapped(text, width, role)


def about_maze(state: PlayState, width: int, height: int) -> list[Row]:
    """The notes on the maze, and then the solvers' keys if they all fit."""
    result = state.timelines[state.active].result
    notes = [note for note in state.notes if not (result and note in result.message)]
    rows = [row for note in notes for row in wrapped(note, width, MUD)]
    menu = solver_menu(width)
    if state.offers_solvers and len(rows) + len(menu) <= height:
        rows += menu
    return rows[: max(height, 0)]


def solver_menu(width: int) -> list[Row]:
    """The solvers with their keys, in columns."""
    column = max(map(len, KEYS)) + len("1 ") + 2
    per_row = max((width + 2) // column, 1)
    items = [[(key, TITLE), (f" {name}".ljust(column - 1), FAINT)] for name, key in KEYS.items()]
    return [
        [span for item in items[first : first + per_row] for span in item]
        for first in range(0, len(items), per_row)
    ]


def header(state: PlayState, width: int) -> Row:
    run = state.timelines[state.active].run
    panes, shown = len(state.timelines), len(shown_panes(len(state.timelines), state.active, width))
    solver = keyed_name(run.solver) if panes == 1 else "race"
    if panes == 1 and run.solver.name == state.title:
        solver = "0 your code"
    solver += f", {shown} of {panes}" if shown < panes else ""
    steps = max(timeline.scene.now.steps for timeline in state.timelines)
    gap = "   " if width >= 60 + len(solver) else "  " if width >= 60 else " "
    right = f"{gap}{solver}{gap}step {steps}{gap}{state.status} "
    size = f" {run.maze.width}x{run.maze.height}"
    room = width - width_of(right) - len(size) - 1
    # Of a long path, the end says the most.
    fits = width_of(state.title) <= room
    title = state.title if fits else "..." + clipped(state.title[::-1], room - 3)[::-1]
    left = f" {title}{size}" if fits or room > 8 else ""
    return fitted([(left, TITLE), (right if left else f" {right.lstrip()}", PLAIN)], width)


def output(log: list[str], width: int, height: int) -> list[Row]:
    lines = (log or ["(nothing yet)"])[1 - height :]
    rows = [[(" output (o hides it) ".ljust(width), SELECTED)]]
    rows += indented([[(line, PLAIN)] for line in lines]) + [[]] * height
    return [fitted(row, width) for row in rows[:height]]


def key_row(keys: list[str], width: int) -> Row:
    """As many as fit, and always the last two."""
    while len(keys) > 2 and len("  ".join(keys)) + 1 > width:
        keys = keys[:-3] + keys[-2:]
    row: Row = []
    for key, _, deed in (entry.partition(" ") for entry in keys):
        row += [(f" {key}", TITLE), (f" {deed} ", PLAIN)]
    if len("  ".join(keys)) + 1 == width:  # some terminals cannot write their last cell
        row[0] = row[0][0].lstrip(), TITLE
    return fitted(row, width)


def indented(rows: list[Row]) -> list[Row]:
    return [[(" ", PLAIN), *row] for row in rows]
