"""The help screen: the keys in groups, the solvers, the glyphs, and how the maze was read."""

from mazerun.core.words import how_it_was_read
from mazerun.view import palette
from mazerun.view.palette import BAR, BAR_TITLE, FAINT, KEY, PLAIN
from mazerun.view.rows import (
    Row,
    fitted,
    flowed,
    heading,
    in_the_middle,
    indented,
    side_by_side,
    wrapped,
)
from mazerun.view.screen.bars import bar
from mazerun.view.screen.counts import flood_sample
from mazerun.view.screen.menu import solver_menu
from mazerun.view.screen.messages import notes
from mazerun.view.screen.panel import frontier_of
from mazerun.view.screen.state import PlayState

COLUMN = 38
WIDEST = 80
SOLVER_GROUP = "Solver"

Groups = dict[str, list[tuple[str, str]]]  # under each heading, keys and what they do


def help_pages(
    state: PlayState, groups: Groups, remarks: list[str], width: int, height: int
) -> list[list[Row]]:
    room, glyphs = max(min(width, WIDEST) - 2, 1), state.look.glyphs
    rows = [*key_rows(groups, glyphs.lines.level, room), []]
    if SOLVER_GROUP in groups:
        rows += solver_menu(state.timeline.run.solver, glyphs, room)
    rows += flowed(legend(state), room)
    order = "(row,column)" if state.maze.row_col else "(x,y)"
    reading = f"A cell is {order}, from 0 at the top left: {how_it_was_read(state.maze)}."
    rows += [row for text in (reading, *remarks) for row in wrapped(text, room, FAINT)]
    rows += notes(state.notes, room)
    lines = max(height - 1, 1)
    pages = []
    for top in range(0, len(rows), lines):
        more = "more" if top + lines < len(rows) else "back"
        title = bar([("Help", BAR_TITLE)], [(f"Any key: {more}. q quit", BAR)], width)
        body = in_the_middle(indented(rows[top : top + lines]), room + 2, width, lines)
        pages.append([fitted(row, width) for row in (title, *body)][:height])
    return pages


def key_rows(groups: Groups, rule: str, width: int) -> list[Row]:
    """In two columns if they fit. Each group goes to the column that is shorter so far."""
    columns: list[list[Row]] = [[], []] if width > 2 * COLUMN else [[]]
    for title, keys in groups.items():
        column = min(columns, key=len)
        if column:
            column.append([])
        column.append(heading(title, min(COLUMN, width), rule))
        column += [[(f"{label:<10}", KEY), (deed, PLAIN)] for label, deed in keys]
    return side_by_side([(column, COLUMN + 2) for column in columns], max(map(len, columns)))


def legend(state: PlayState) -> list[Row]:
    """The kinds of cell that these runs can show."""
    glyphs = state.look.glyphs
    frontiers = [frontier_of(timeline) for timeline in state.timelines]
    samples = {
        "mouse": [("@", palette.MOUSE)],
        "start": [("S", palette.START)],
        "goal": [("G", palette.GOAL)],
        "visited" if glyphs.visited else "visited, old to new": flood_sample(glyphs),
        "path": [(glyphs.bends[12] + glyphs.links[0], palette.PATH)],
    }
    if any(frontier and not frontier.holds_calls for frontier in frontiers):
        samples["waiting"] = [(glyphs.waiting, palette.WAITING)]
        samples["next"] = [(glyphs.next, palette.NEXT)]
    if any(frontier and frontier.holds_calls for frontier in frontiers):
        samples["open call"] = [(glyphs.path, palette.WAITING)]
    if any(not frontier or frontier.holds_calls for frontier in frontiers):
        samples["dead end"] = [(glyphs.dead_end, palette.DEAD_END)]
    if any(frontier and frontier.has_halves for frontier in frontiers):
        samples["visited from the goal"] = [(glyphs.from_goal or " ", palette.FROM_GOAL[4])]
        samples["waiting there"] = [(glyphs.waiting_from_goal, palette.WAITING)]
        samples["they meet"] = [(glyphs.meeting, palette.CURSOR)]
    if state.maze.has_mud():
        samples["mud that costs 5"] = [(f"{glyphs.mud}5", palette.DEEP_MUD)]
    return [[*sample, (f" {meaning}", PLAIN)] for meaning, sample in samples.items()]
