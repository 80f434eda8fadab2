"""The panel: the data on which a solver decides its next step."""

from collections.abc import Mapping

from mazerun.core.maze.edits import cell_at
from mazerun.core.maze.model import HEADINGS
from mazerun.core.run.timeline import Timeline
from mazerun.core.steps import Entry, FrontierPanel, Location, Solver, Step
from mazerun.core.words import HEADING_NAMES, figure, shortened
from mazerun.view.palette import CURSOR, FAINT, NEW, PLAIN, SELECTED, TITLE
from mazerun.view.rows import Row, heading, table
from mazerun.view.screen.layout import PANEL, Look


def draw_panel(timeline: Timeline, look: Look, width: int, height: int) -> list[Row]:
    solver, step = timeline.run.solver, timeline.step
    location = (timeline.culprit or step).location or Location()

    def part(title: str, rows: list[Row]) -> list[Row]:
        return [*headed(title, look, width), *rows, []] if rows else []

    lines_around = 1 if height < 16 else 2
    code = part(f"{location.file} {location.place}", source(location, width, lines_around))
    known = part("variables", variables(location, width))
    if frontier := frontier_of(timeline):
        title = headed(frontier.title, look, width)
        room = height - len(code) - len(title)
        room = max(room // 2, min(room, 5)) if location.variables else room
        if look.hides_answer:
            return [*title, *unsorted(timeline, frontier, look, room)]
        return [*code, *title, *waiting(timeline, frontier, width, room), *known]
    if step.stats:
        return [row for title, rows in mms_stats(step.stats).items() for row in part(title, rows)]
    own_rule = part(solver.title or "last move", rule(solver, step))
    return [*code, *known, *own_rule, *part(solver.sees, sides(timeline, width))]


def headed(title: str, look: Look, width: int) -> list[Row]:
    """A title that is too long goes on in a second row, after its colon."""
    first, colon, rest = title.partition(": ")
    if len(title) <= width or not colon:
        return [heading(title, width, look.glyphs.lines.level)]
    return [heading(first, width, look.glyphs.lines.level), [(rest, TITLE)]]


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


def waiting(timeline: Timeline, frontier: FrontierPanel, width: int, height: int) -> list[Row]:
    """The waiting cells, in the order that they will leave."""
    scene, step = timeline.scene, timeline.step
    maze, has_columns = scene.maze, bool(frontier.numbers or frontier.has_halves)
    if not scene.now.steps:
        return [[(f"> {maze.named(maze.start)} ", SELECTED)]]
    room = max(height - 1 if has_columns else height, 2)
    entries = scene.waiting.next_to_leave(room if len(scene.waiting) <= room else room - 1)
    longest = len(maze.named((maze.width - 1, maze.height - 1)))
    cells = [["cell".ljust(longest), *numbers(frontier, Entry(step.cell, step.cell, 0, 0, ()))]]
    cells += [[maze.named(entry.cell), *numbers(frontier, entry).values()] for entry in entries]
    if frontier.has_halves:
        for row, half in zip(cells, ["from", *map(half_of, entries)]):
            row.append(half)
    lines = fitting_table(cells, width - len("> "))
    rows: list[Row] = [[(f"  {lines[0]}", FAINT)]] if has_columns else []
    for entry, line in zip(entries, lines[1:]):
        is_next, is_new = entry is entries[0], entry in step.added
        news = " up" if has_moved_up(entry, step) else " new"
        text = f"{'>' if is_next else ' '} {line.ljust(longest)}"
        rows.append([(text, SELECTED if is_next else PLAIN)])
        if is_new:
            rows[-1].append((news if len(text + news) <= width else "+", NEW))
    more = len(scene.waiting) - len(entries)
    return [*rows, [(f"  and {more:,} more" if more else "" if entries else "  empty", FAINT)]]


def fitting_table(cells: list[list[str]], width: int) -> list[str]:
    """Headings are shortened, and then columns go, since half a number would be misread."""
    head, *rows = cells
    lines = table(cells, words=1, gap=" ")
    for long, short in (("estimate", "est."), ("distance", "dist."), ("priority", "prio.")):
        if len(f"{lines[0]} new") > width:
            head = [name.replace(long, short) for name in head]
            lines = table([head, *rows], words=1, gap=" ")
    if len(lines[0]) > width and len(head) > 2:
        return table([[row[0], row[-1]] for row in (head, *rows)], words=1, gap=" ")
    return lines


def half_of(entry: Entry) -> str:
    return "goal" if entry.is_from_goal else "start"


def unsorted(timeline: Timeline, frontier: FrontierPanel, look: Look, height: int) -> list[Row]:
    """For the quiz: the waiting cells as they arrived, without what gives the answer away."""
    first, cells = quiz_rows(timeline, frontier, look, max(height - 3, 1))
    head, *lines = table([["cell", *needed(frontier)], *cells], words=1, gap=" ")
    guess = timeline.scene.maze.named(cell_at(look.cursor or (0, 0)))
    rows: list[Row] = [[(f"  {head}", FAINT)]]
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
    rows: list[Row] = []
    for index, part in enumerate(parts):
        if part == chosen:
            rows.append([(f"> {part.name} ", SELECTED)])
        elif part.passed_over and chosen in parts[index:]:
            rows.append([(f"  {part.name:<12} {part.passed_over}", PLAIN)])
        else:
            rows.append([(f"  {part.name}", FAINT)])
    return rows


def sides(timeline: Timeline, width: int) -> list[Row]:
    """What a walker will choose from next."""
    step = timeline.step
    if not step.sees:
        return []
    here = timeline.scene.labels.get(step.cell)
    cells = [[HEADING_NAMES[way], str(step.sees.get(way, "-"))] for way in HEADINGS]
    lines = table(cells if here is None else [*cells, ["here", str(here)]], words=1)
    if width >= PANEL:
        up, down, left, right, *here_too = lines
        lines = [f"{up}    {left}", f"{down}    {right}", *here_too]
    return [[(f"  {line}", PLAIN)] for line in lines]


def source(location: Location, width: int, around: int) -> list[Row]:
    """A guest's line, and those around it."""
    if not location.line:
        return []
    rows: list[Row] = []
    for offset, text in enumerate(location.source, -(len(location.source) // 2)):
        if abs(offset) <= around and location.line + offset > 0:
            line = f"{' ' if offset else '>'} {text}"
            rows.append([(shortened(line, width), FAINT if offset else TITLE)])
    return rows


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


def mms_stats(values: Mapping[str, float]) -> dict[str, list[Row]]:
    """Under their headings. There is no best run until the mouse has been in a goal."""
    parts = {}
    for title, scope in ("this run", "current-run"), ("best run", "best-run"), ("total", "total"):
        distance, turns = values[f"{scope}-distance"], values[f"{scope}-turns"]
        if distance >= 0:
            parts[title] = [[(f" dist. {distance:g}", PLAIN)], [(f" turns {turns:g}", PLAIN)]]
    return parts
