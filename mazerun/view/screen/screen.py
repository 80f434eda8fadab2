"""The whole screen of play: a header, one solver or a race, any output, and the keys."""

from mazerun.core.maze.model import Side
from mazerun.view.palette import BAR, BAR_GAUGE, BAR_TITLE, PLAIN
from mazerun.view.rows import Row, end_of, fitted, heading, indented, padded, width_of, wrapped
from mazerun.view.screen.alone import corner_of, draw_alone, stage_of
from mazerun.view.screen.bars import bar, key_row
from mazerun.view.screen.layout import Layout
from mazerun.view.screen.pane import spot_at
from mazerun.view.screen.race import draw_race, race_layout, shown_panes
from mazerun.view.screen.state import PlayState

LEAST_WIDTH, LEAST_HEIGHT = 20, 7
WIDTH_FOR_A_GAUGE = 70
LONGEST_SOLVER_NAME, SHORTEST_TITLE = 24, 8


def too_small(width: int, height: int) -> list[Row] | None:
    if width >= LEAST_WIDTH and height >= LEAST_HEIGHT:
        return None
    return wrapped(f"Too small: needs {LEAST_WIDTH}x{LEAST_HEIGHT}. q quits.", width)[:height]


def draw_screen(state: PlayState, keys: list[str], width: int, height: int) -> list[Row]:
    room = state.body_height(height)
    draw = draw_alone if len(state.timelines) == 1 else draw_race
    body = draw(state, width, room) + output(state, width, height - 2 - room)
    body = [fitted(row, width) for row in body]
    return [header(state, width), *body, key_row(keys, state.look.glyphs, width)]


def layout_of(state: PlayState, width: int, height: int) -> Layout:
    if len(state.timelines) == 1:
        return stage_of(state, width, state.body_height(height)).layout
    return race_layout(state, width, state.body_height(height))


def clicked_spot(state: PlayState, width: int, height: int, x: int, y: int) -> Side | None:
    """What is under a character of the screen, when one solver is shown."""
    room = state.body_height(height)
    stage = stage_of(state, width, room)
    left, top = corner_of(stage, width, room)
    return spot_at(state.timeline, stage.layout, state.look, x - left, y - 1 - top)


def header(state: PlayState, width: int) -> Row:
    """Short of room, the maze's size gives way, and then its name."""
    steps = max(timeline.steps_taken for timeline in state.timelines)
    solver, step, right = f"{solver_name(state, width)}  ", f"step {steps}", status(state, width)
    room = width - width_of(solver + step) - sum(width_of(text) for text, _ in right) - 5
    title, size = state.title, f" {state.maze.width}x{state.maze.height}"
    if width_of(title) > room:
        title = title.removesuffix(" (bundled)")
    if width_of(title + size) > room:
        size = ""
    left = [(solver, BAR_TITLE), (step, BAR)]
    if room >= min(width_of(title), SHORTEST_TITLE):
        left = [(end_of(title, room), BAR_TITLE), (f"{size}  ", BAR), *left]
    return bar(left, right, width)


def solver_name(state: PlayState, width: int) -> str:
    panes, shown = len(state.timelines), len(shown_panes(state, width))
    if panes > 1:
        return "race" if shown == panes else f"race, {shown} of {panes}"
    name = state.timeline.run.solver.name
    return "your code" if name == state.title else end_of(name, LONGEST_SOLVER_NAME)


def status(state: PlayState, width: int) -> Row:
    speed = state.status
    if isinstance(speed, str):
        return [(speed, BAR_TITLE)]
    label = ("paused ", BAR_TITLE) if speed.is_paused else ("speed ", BAR)
    delay = f"{speed.delay:g} s" if speed.delay else "top"
    if width < WIDTH_FOR_A_GAUGE:
        return [label, (delay, BAR)]
    on, off = state.look.glyphs.gauge
    gauge = [(on * speed.level, BAR_GAUGE), (off * (speed.levels - speed.level), BAR)]
    return [label, *gauge, (f" {delay}", BAR)]


def output(state: PlayState, width: int, height: int) -> list[Row]:
    if state.log is None:
        return []
    title = heading("output (o hides it)", width - 2, state.look.glyphs.lines.level)
    lines = (state.log or ["(nothing yet)"])[1 - height :]
    return padded(indented([title, *([(line, PLAIN)] for line in lines)]), height)
