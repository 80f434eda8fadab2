"""The panel: the data on which a solver decides its next step."""

from mazerun.core.maze import HEADINGS, ahead, side
from mazerun.core.scene import Scene
from mazerun.core.solvers.table import Kind, Solver
from mazerun.core.steps import Choice, Drove, Entry, Searched, Walked, Yielded
from mazerun.core.words import HEADING_NAMES, named
from mazerun.view.cells import Glyphs
from mazerun.view.rows import FAINT, NEW, PLAIN, TITLE, VISITED, WAITING, Row, table
from mazerun.view.sentences import TURNS

CHOICE_NAMES = {
    Choice.RIGHT: "turn right",
    Choice.AHEAD: "go straight",
    Choice.LEFT: "turn left",
    Choice.BACK: "turn back",
    Choice.SEEK_WALL: "look for a wall",
    Choice.MEET_WALL: "put its hand on the wall",
    Choice.REFUSE_LOOP: "been here: turn back",
    Choice.NEW_PASSAGE: "take an unmarked passage",
    Choice.RETREAT: "none left: retreat (x)",
    Choice.EXPLORING: "exploring",
    Choice.RETURNING: "returning",
    Choice.SPEED_RUN: "speed run",
}


def draw_panel(scene: Scene, solver: Solver, glyphs: Glyphs, width: int, height: int) -> list[Row]:
    now = scene.now
    counts = figures(scene, solver)
    if solver.kind is Kind.SEARCHER:
        # The counts double as the key to the board.
        key = [(f"{glyphs.visited} ", VISITED), (counts[0], PLAIN)]
        key += [(f"  {glyphs.waiting} ", WAITING), (counts[1], PLAIN)]
        return [key, [], *frontier(scene, solver, width, height - 2)]
    if now.heading and width > 16:
        counts.append(f"heading {HEADING_NAMES[now.heading]}")
    lines = ["  ".join(counts[:2]), *counts[2:]] if width > 24 else counts
    rows: list[Row] = [[(line, PLAIN)] for line in lines]
    if isinstance(now.step, Yielded):
        return [*rows, [], *guest_code(now.step)]
    if isinstance(now.step, Drove):
        return [*mms_stats(now.step), [], *rows]
    rows += [[], *rule(scene, solver)]
    return rows + neighbor_distances(scene) if solver.kind is Kind.MICROMOUSE else rows


def panel_line(scene: Scene, solver: Solver) -> Row:
    """The panel, where there is room for only one line."""
    now, step = scene.now, scene.now.step
    parts = figures(scene, solver)
    if solver.kind is Kind.SEARCHER:
        cells = " ".join(named(entry.cell) for entry in scene.waiting.next_to_leave(20))
        parts.append(f"{solver.panel_title.partition(':')[0]}: {cells}")
    elif isinstance(step, Walked) and now.heading:
        parts += [f"heading {HEADING_NAMES[now.heading]}", CHOICE_NAMES.get(step.choice, "")]
    elif isinstance(step, Yielded):
        parts += [f"{name}: {kind or items}" for name, kind, items in step.place.variables]
    elif isinstance(step, Drove):
        parts += [f"{name} {step.stats[name]:g}" for name in ("score", "best-score")]
    return [("  ".join(parts), PLAIN)]


def figures(scene: Scene, solver: Solver) -> list[str]:
    """Cells examined and moves walked are different work, so each has its own word."""
    now = scene.now
    visited = f"visited {now.visited}"
    if solver.kind is Kind.SEARCHER:
        return [visited, f"waiting {len(scene.waiting) if now.steps else 1}"]
    return [visited, f"steps {now.steps}" if solver.kind is Kind.PYTHON else f"moves {now.walked}"]


def frontier(scene: Scene, solver: Solver, width: int, height: int) -> list[Row]:
    """The waiting cells, in the order that they will leave."""
    step, title = scene.now.step, [(solver.panel_title, TITLE)]
    if not isinstance(step, Searched):
        return [title, [("  cell", FAINT)], [(f"> {named(scene.maze.start)}", TITLE)]]
    room = max(height - 2, 2)
    entries = scene.waiting.next_to_leave(room if len(scene.waiting) <= room else room - 1)
    longest = len(named((scene.maze.width - 1, scene.maze.height - 1)))
    cells = [["cell".ljust(longest), *numbers(solver, step.taken)]]
    cells += [[named(entry.cell), *numbers(solver, entry).values()] for entry in entries]
    lines = table(cells, words=1, gap=" ")
    if len(f"> {lines[0]} new") > width:
        cells[0] = [name.replace("estimate", "est.") for name in cells[0]]
        lines = table(cells, words=1, gap=" ")
    rows = [title, [(f"  {lines[0]}", FAINT)]]
    for entry, line in zip(entries, lines[1:]):
        is_next, is_new = entry is entries[0], entry in step.added
        news = " up" if entry.cell in scene.now.moved_up else " new" if is_new else ""
        text = f"{'>' if is_next else ' '} {line.ljust(longest)}{news}"
        rows.append([(text, NEW if is_new else TITLE if is_next else PLAIN)])
    more = len(scene.waiting) - len(entries)
    return [*rows, [(f"  and {more:,} more" if more else "" if entries else "  empty", FAINT)]]


def numbers(solver: Solver, entry: Entry) -> dict[str, str]:
    values = solver.numbers(entry)
    if len(values) == 1 and (priority := solver.priority(entry)) is not None:
        values["priority"] = priority
    return {name: f"{n:.2f}" if isinstance(n, float) else str(n) for name, n in values.items()}


def rule(scene: Scene, solver: Solver) -> list[Row]:
    """A walker's rule, with a pointer to the part that decided this move."""
    step = scene.now.step
    chosen = step.choice if isinstance(step, Walked) else Choice.START
    choices = solver.choices
    if chosen not in (*choices, Choice.START):
        choices = (chosen, *choices)
    rows: list[Row] = [[(solver.panel_title, TITLE)]]
    for index, choice in enumerate(choices):
        name = CHOICE_NAMES[choice]
        if choice is chosen:
            rows.append([(f"> {name}", NEW)])
        elif chosen in TURNS and index < choices.index(chosen):
            rows.append([(f"  {name:<12} wall", PLAIN)])
        else:
            rows.append([(f"  {name}", FAINT)])
    return rows


def neighbor_distances(scene: Scene) -> list[Row]:
    """What flood fill will choose from next."""
    cell = scene.now.mouse
    cells = [["here", str(scene.labels.get(cell, "?"))]]
    for way in HEADINGS:
        distance = None if scene.walls.get(side(cell, way)) else scene.labels.get(ahead(cell, way))
        cells.append([HEADING_NAMES[way], "-" if distance is None else str(distance)])
    lines = table(cells, words=1) if scene.labels.get(cell) is not None else []
    return [[], [("distance", TITLE)], *([(f"  {line}", PLAIN)] for line in lines)]


def guest_code(step: Yielded) -> list[Row]:
    place = step.place
    if not place.line:
        return []
    rows: list[Row] = [[(f"{place.file} line {place.line}", TITLE)], [(place.code, NEW)], []]
    for name, kind, items in place.variables:
        if kind:
            rows += [[(f"{name} ", TITLE), (kind, FAINT)], [(f"  {items}", PLAIN)]]
        else:
            rows.append([(name, TITLE), (f" = {items}", PLAIN)])
    return rows


def mms_stats(step: Drove) -> list[Row]:
    stats = {name: "-" if value < 0 else f"{value:g}" for name, value in step.stats.items()}
    rows: list[Row] = [[(f"score {stats['score']}", TITLE)]]
    rows.append([(f" best {stats['best-score']}", PLAIN)])
    for scope in ("current-run", "best-run", "total"):
        rows.append([(scope, TITLE)])
        rows.append([(f" dist. {stats[f'{scope}-distance']}", PLAIN)])
        rows.append([(f" turns {stats[f'{scope}-turns']}", PLAIN)])
    return rows
