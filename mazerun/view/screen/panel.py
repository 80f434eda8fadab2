"""The panel: the data on which a solver decides its next step."""

from collections.abc import Mapping

from mazerun.core.maze.edits import cell_at
from mazerun.core.maze.model import HEADINGS
from mazerun.core.run.timeline import Timeline
from mazerun.core.steps import Entry, FrontierPanel, Location, Solver, Step
from mazerun.core.words import HEADING_NAMES, figure, shortened
from mazerun.view.cells import ASCII, UNICODE
from mazerun.view.rows import CURSOR, FAINT, NEW, PLAIN, TITLE, VISITED, WAITING, Row, table
from mazerun.view.screen.layout import Look


def draw_panel(timeline: Timeline, look: Look, width: int, height: int) -> list[Row]:
    solver, step, counts = timeline.run.solver, timeline.step, figures(timeline)
    glyphs = ASCII if look.ascii else UNICODE
    location = (timeline.culprit or step).location or Location()
    code = source(location, width, 1 if height < 20 else 2)
    if frontier := frontier_of(timeline):
        # The counts double as the key to the board.
        key = [(f"{glyphs.visited} ", VISITED), (counts[0], PLAIN)]
        glyph = glyphs.path if frontier.holds_calls else glyphs.waiting
        key += [(f"  {glyph} ", WAITING), (counts[1], PLAIN)]
        room = height - 2 - len(code)
        room = max(room // 2, min(room, 6)) if location.variables else room
        if look.hides_answer:
            return [key, [], *unsorted(timeline, frontier, look, room)]
        queue = waiting(timeline, frontier, width, room)
        return [key, [], *code, *queue, *variables(location, width)]
    if (heading := timeline.scene.heading) and width > 16:
        counts.append(f"heading {HEADING_NAMES[heading]}")
    if step.score is not None and not step.stats:
        counts.append(f"score {step.score:g}")
    lines = ["  ".join(counts[:2]), *counts[2:]] if width > 24 else counts
    rows: list[Row] = [[(line, PLAIN)] for line in lines]
    if step.stats:
        return [*mms_stats(step.stats), [], *rows]
    return [
        *rows,
        [],
        *code,
        *variables(location, width),
        *rule(solver, step),
        [],
        *sides(timeline),
    ]


def frontier_of(timeline: Timeline) -> FrontierPanel | None:
    return timeline.step.frontier or timeline.run.solver.frontier


def frontier_line(timeline: Timeline, look: Look) -> str:
    scene, frontier = timeline.scene, frontier_of(timeline)
    if look.hides_answer and frontier:
        return "oldest first: " + "  ".join(
            " ".join(row) for row in quiz_rows(timeline, frontier, look, 3)[1]
        )
    cells = [entry.cell for entry in scene.waiting.next_to_leave(20)]
    named = map(scene.maze.named, cells if scene.now.steps else [scene.maze.start])
    if not frontier:
        return ""
    return f"{'next' if frontier.is_ranked else frontier.kind}: {' '.join(named)}"


def panel_line(timeline: Timeline, look: Look, width: int) -> Row:
    """The panel, where there is room for only one line."""
    scene, step, parts = timeline.scene, timeline.step, figures(timeline)
    if frontier_of(timeline):
        line = frontier_line(timeline, look)
        parts = [line] if look.hides_answer else [*parts, line]
    elif step.stats:
        parts += [f"{name} {step.stats[name]:g}" for name in ("score", "best-score")]
    elif step.location:
        parts += [f"{name}: {kind or items}" for name, kind, items in step.location.variables]
    elif step.reason and scene.heading:
        parts += [f"heading {HEADING_NAMES[scene.heading]}", step.reason.name]
        if look.hides_answer and step.sees:
            parts = [f"{HEADING_NAMES[way]} {number}" for way, number in step.sees.items()]
    return [(first_words("  ".join(parts), width), PLAIN)]


def figures(timeline: Timeline) -> list[str]:
    """Cells examined and moves walked are different work, so each has its own word."""
    scene = timeline.scene
    frontier = frontier_of(timeline)
    if frontier and frontier.holds_calls:
        work = f"open calls {len(scene.waiting)}"
    elif frontier:
        work = f"waiting {len(scene.waiting) if scene.now.steps else 1}"
    elif timeline.run.solver.walks:
        work = f"moves {scene.now.walked}"
    else:
        work = f"steps {scene.now.steps}"
    return [f"visited {scene.now.visited}", work]


def waiting(timeline: Timeline, frontier: FrontierPanel, width: int, height: int) -> list[Row]:
    """The waiting cells, in the order that they will leave."""
    scene, step = timeline.scene, timeline.step
    maze, title = scene.maze, [(frontier.title, TITLE)]
    if not scene.now.steps:
        return [title, [("  cell", FAINT)], [(f"> {maze.named(maze.start)}", TITLE)]]
    room = max(height - 2, 2)
    entries = scene.waiting.next_to_leave(room if len(scene.waiting) <= room else room - 1)
    longest = len(maze.named((maze.width - 1, maze.height - 1)))
    cells = [["cell".ljust(longest), *numbers(frontier, Entry(step.cell, step.cell, 0, 0, ()))]]
    cells += [[maze.named(entry.cell), *numbers(frontier, entry).values()] for entry in entries]
    if frontier.has_halves:
        for row, half in zip(cells, ["from", *map(half_of, entries)]):
            row.append(half)
    lines = table(cells, words=1, gap=" ")
    for long, short in (("estimate", "est."), ("distance", "dist."), ("priority", "prio.")):
        if len(f"> {lines[0]} new") > width:
            cells[0] = [name.replace(long, short) for name in cells[0]]
            lines = table(cells, words=1, gap=" ")
    rows = [title, [(f"  {lines[0]}", FAINT)]]
    for entry, line in zip(entries, lines[1:]):
        is_next, is_new = entry is entries[0], entry in step.added
        news = " up" if has_moved_up(entry, step) else " new"
        text = f"{'>' if is_next else ' '} {line.ljust(longest)}"
        if is_new:
            text += news if len(text + news) <= width else "+"
        rows.append([(text, NEW if is_new else TITLE if is_next else PLAIN)])
    more = len(scene.waiting) - len(entries)
    return [*rows, [(f"  and {more:,} more" if more else "" if entries else "  empty", FAINT)]]


def half_of(entry: Entry) -> str:
    return "goal" if entry.is_from_goal else "start"


def unsorted(timeline: Timeline, frontier: FrontierPanel, look: Look, height: int) -> list[Row]:
    """For the quiz: the waiting cells as they arrived, without what gives the answer away."""
    first, cells = quiz_rows(timeline, frontier, look, max(height - 4, 1))
    head, *lines = table([["cell", *needed(frontier)], *cells], words=1, gap=" ")
    guess = timeline.scene.maze.named(cell_at(look.cursor or (0, 0)))
    rows: list[Row] = [[(frontier.title, TITLE)], [(f"  {head}", FAINT)]]
    rows.append([(f"  {first:,} older" if first else "  (oldest)", FAINT)])
    for row, line in zip(cells, lines):
        rows.append([(f"? {line}", CURSOR) if row[0] == guess else (f"  {line}", PLAIN)])
    more = len(timeline.scene.waiting) - first - len(cells)
    return [*rows, [(f"  {more:,} newer" if more else "  (newest)", FAINT)]]


def quiz_rows(
    timeline: Timeline, frontier: FrontierPanel, look: Look, most: int
) -> tuple[int, list[list[str]]]:
    """Those around the cursor, and how many come before them."""
    entries, guess = timeline.scene.waiting.by_arrival(), cell_at(look.cursor or (0, 0))
    place = next((n for n, entry in enumerate(entries) if entry.cell == guess), 0)
    first = max(min(place - most // 2, len(entries) - most), 0)
    named, names = timeline.scene.maze.named, needed(frontier)
    shown = entries[first : first + most]
    return first, [
        [named(e.cell), *(figure(frontier.numbers_of(e)[n]) for n in names)] for e in shown
    ]


def needed(frontier: FrontierPanel) -> list[str]:
    return [name for name in frontier.numbers if name != "sum"]


def has_moved_up(entry: Entry, step: Step) -> bool:
    return not step.location and any(replaced.cell == entry.cell for replaced in step.removed[1:])


def numbers(frontier: FrontierPanel, entry: Entry) -> dict[str, str]:
    values = frontier.numbers_of(entry)
    if len(values) == 1 and (priority := frontier.priority(entry)) is not None:
        values.setdefault("priority", priority)
    return {name: figure(number) for name, number in values.items()}


def rule(solver: Solver, step: Step) -> list[Row]:
    """A walker's rule, with a pointer to the part that decided this move."""
    chosen, parts = step.reason, solver.rule
    if chosen and chosen.name and chosen not in parts:
        parts = (chosen, *parts)
    rows: list[Row] = [[(solver.title, TITLE)]]
    for index, part in enumerate(parts):
        if part == chosen:
            rows.append([(f"> {part.name}", NEW)])
        elif part.passed_over and chosen in parts[index:]:
            rows.append([(f"  {part.name:<12} {part.passed_over}", PLAIN)])
        else:
            rows.append([(f"  {part.name}", FAINT)])
    return rows


def sides(timeline: Timeline) -> list[Row]:
    """What a walker will choose from next."""
    step = timeline.step
    if not step.sees:
        return []
    here = timeline.scene.labels.get(step.cell)
    cells = [] if here is None else [["here", str(here)]]
    cells += [[HEADING_NAMES[way], str(step.sees.get(way, "-"))] for way in HEADINGS]
    lines = table(cells, words=1)
    return [[(timeline.run.solver.sees, TITLE)], *([(f"  {line}", PLAIN)] for line in lines)]


def source(location: Location, width: int, around: int) -> list[Row]:
    """A guest's line, and those around it."""
    if not location.line:
        return []
    rows: list[Row] = [[(f"{location.file} {location.place}", TITLE)]]
    for offset, text in enumerate(location.source, -(len(location.source) // 2)):
        if abs(offset) <= around and location.line + offset > 0:
            line = f"{' ' if offset else '>'} {text}"
            rows.append([(shortened(line, width), FAINT if offset else NEW)])
    return [*rows, []]


def variables(location: Location, width: int) -> list[Row]:
    rows: list[Row] = []
    for name, kind, items in location.variables:
        if kind or len(f"{name} = {items}") > width:
            rows.append([(f"{name} ", TITLE), (kind, FAINT)])
            rows.append([(f"  {first_words(items, width - 2)}", PLAIN)])
        else:
            rows.append([(name, TITLE), (f" = {items}", PLAIN)])
    return rows


def first_words(items: str, width: int) -> str:
    """Cut between two items, since half a number would be read as a whole one."""
    whole = items[: width - 3].rpartition(" ")[0]
    return f"{whole} ..." if whole and len(items) > width else shortened(items, width)


def mms_stats(values: Mapping[str, float]) -> list[Row]:
    stats = {name: "-" if value < 0 else f"{value:g}" for name, value in values.items()}
    rows: list[Row] = [[(f"score {stats['score']}", TITLE)]]
    rows.append([(f" best {stats['best-score']}", PLAIN)])
    for scope in ("current-run", "best-run", "total"):
        rows.append([(scope, TITLE)])
        rows.append([(f" dist. {stats[f'{scope}-distance']}", PLAIN)])
        rows.append([(f" turns {stats[f'{scope}-turns']}", PLAIN)])
    return rows
