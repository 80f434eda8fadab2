"""The figures of a run so far. They double as the key to the board."""

from mazerun.core.run.timeline import Timeline
from mazerun.core.solvers.score import NO_SCORE
from mazerun.core.words import HEADING_NAMES
from mazerun.view.glyphs import Glyphs
from mazerun.view.palette import PLAIN, VISITED, WAITING
from mazerun.view.rows import Row, flowed, heading
from mazerun.view.screen.layout import PANEL, Look
from mazerun.view.screen.panel import first_words, frontier_line, frontier_of

WIDE_ENOUGH_FOR_ONE_ROW = len("... visited 999  + waiting 99")


def counts_part(timeline: Timeline, look: Look, width: int) -> list[Row]:
    items = keyed_figures(timeline, look.glyphs if width >= PANEL else None)
    if timeline.scene.heading and width >= PANEL and not frontier_of(timeline):
        items.append([(f"heading {HEADING_NAMES[timeline.scene.heading]}", PLAIN)])
    rows = flowed(items, width)
    if len(rows) == 1 and width < WIDE_ENOUGH_FOR_ONE_ROW:
        rows = [items[0], *flowed(items[1:], width)]  # now, or the panel would jump later
    return [heading("so far", width, look.glyphs.lines.level), *rows]


def keyed_figures(timeline: Timeline, glyphs: Glyphs | None) -> list[Row]:
    """With glyphs, each kind of cell is shown before its count."""
    items: list[Row] = [[(text, PLAIN)] for text in figures(timeline)]
    if glyphs:
        items[0] = [*flood_sample(glyphs), (" ", PLAIN), *items[0]]
    if glyphs and (frontier := frontier_of(timeline)):
        glyph = glyphs.path if frontier.holds_calls else glyphs.waiting
        items[1] = [(glyph, WAITING), (" ", PLAIN), *items[1]]
    return items


def flood_sample(glyphs: Glyphs) -> Row:
    if glyphs.visited:
        return [(glyphs.visited, VISITED[0])]
    return [(" ", role) for role in VISITED[1::3]]


def figures(timeline: Timeline) -> list[str]:
    """Cells examined and moves walked are different work, so each has its own word."""
    scene, frontier, score = timeline.scene, frontier_of(timeline), timeline.step.score
    if frontier and frontier.holds_calls:
        work = f"open calls {len(scene.waiting)}"
    elif frontier:
        work = f"waiting {len(scene.waiting) if scene.now.steps else 1}"
    elif timeline.run.solver.walks:
        work = f"moves {scene.now.walked}"
    else:
        work = f"steps {scene.now.steps}"
    found = [f"visited {scene.now.visited}", work]
    return found if score in (None, NO_SCORE) else [*found, f"score {score:g}"]


def panel_line(timeline: Timeline, look: Look, width: int) -> Row:
    """The panel, where there is room for only one line."""
    scene, step, parts = timeline.scene, timeline.step, figures(timeline)
    if frontier_of(timeline):
        line = frontier_line(timeline, look)
        parts = [line] if look.hides_answer else [*parts, line]
    elif step.location:
        parts += [f"{name}: {kind or items}" for name, kind, items in step.location.variables]
    elif step.reason and scene.heading:
        parts += [f"heading {HEADING_NAMES[scene.heading]}", step.reason.name]
        if look.hides_answer and step.sees:
            parts = [f"{HEADING_NAMES[way]} {number}" for way, number in step.sees.items()]
    return [(first_words("  ".join(parts), width), PLAIN)]
