"""The help screen: the keys in groups, the solvers, the glyphs, and how the maze was read."""

from mazerun.core.words import how_it_was_read
from mazerun.view.cells import ASCII, UNICODE
from mazerun.view.rows import (
    FAINT,
    MUD,
    PLAIN,
    SELECTED,
    TITLE,
    Row,
    fitted,
    side_by_side,
    wrapped,
)
from mazerun.view.screen.panel import frontier_of
from mazerun.view.screen.screen import PlayState, indented, solver_menu

COLUMN = 39
SOLVER_GROUP = "Solver"
HEADING = TITLE._replace(underline=True)

Groups = dict[str, list[tuple[str, str]]]  # under each heading, keys and what they do


def help_pages(state: PlayState, groups: Groups, width: int, height: int) -> list[list[Row]]:
    room = max(width - 2, 1)
    rows = [*key_rows(groups, width), []]
    if SOLVER_GROUP in groups:
        rows += solver_menu(room)
    rows += wrapped(legend(state), room)
    order = "(row,column)" if state.maze.row_col else "(x,y)"
    reading = f"A cell is {order}, from 0 at the top left: {how_it_was_read(state.maze)}."
    rows += wrapped(reading, room, FAINT)
    rows += [row for note in state.notes for row in wrapped(note, room, MUD)]
    lines = max(height - 1, 1)
    pages = []
    for top in range(0, len(rows), lines):
        more = "more" if top + lines < len(rows) else "back"
        body = (indented(rows[top : top + lines]) + [[]] * lines)[:lines]
        page = [*body, [(f" Help. Any key: {more}. q quit ", SELECTED)]]
        pages.append([fitted(row, width) for row in page[:height]])
    return pages


def key_rows(groups: Groups, width: int) -> list[Row]:
    """In two columns if they fit. Each group goes to the column that is shorter so far."""
    columns: list[list[Row]] = [[], []] if width > 2 * COLUMN else [[]]
    for heading, keys in groups.items():
        column = min(columns, key=len)
        if column:
            column.append([])
        column.append([(heading, HEADING)])
        column += [[(f"{label:<10}", TITLE), (deed, PLAIN)] for label, deed in keys]
    return side_by_side([(column, COLUMN) for column in columns], max(map(len, columns)))


def legend(state: PlayState) -> str:
    """The glyphs that these runs can show."""
    glyphs = ASCII if state.look.ascii else UNICODE
    frontiers = [frontier_of(timeline) for timeline in state.timelines]
    parts = ["@ mouse", "S start", "G goal", f"{glyphs.visited} visited"]
    parts.append(f"{glyphs.bends[12]}{glyphs.links[0]} path")
    if any(frontier and not frontier.holds_calls for frontier in frontiers):
        parts += [f"{glyphs.waiting} waiting", f"{glyphs.next} next"]
    if any(frontier and frontier.holds_calls for frontier in frontiers):
        parts.append(f"{glyphs.path} open call")
    if any(not frontier or frontier.holds_calls for frontier in frontiers):
        parts.append(f"{glyphs.dead_end} dead end")
    if any(frontier and frontier.has_halves for frontier in frontiers):
        parts.append(f"{glyphs.from_goal} visited from the goal")
        parts += [f"{glyphs.waiting_from_goal} waiting there", f"{glyphs.meeting} they meet"]
    if max(state.maze.costs) > 1:
        parts.append(f"{glyphs.mud}5 mud that costs 5")
    return "  ".join(parts)
