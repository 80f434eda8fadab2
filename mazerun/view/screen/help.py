"""The help screen: the keys, the solvers, the glyphs, and how the maze was read."""

from mazerun.core.solvers.table import KEYS
from mazerun.view.cells import ASCII, UNICODE
from mazerun.view.rows import PLAIN, SELECTED, TITLE, Row, fitted, side_by_side, wrapped
from mazerun.view.screen.screen import PlayState, about_maze, indented

COLUMN = 38


def help_pages(
    state: PlayState, keys: list[tuple[str, str]], width: int, height: int
) -> list[list[Row]]:
    rows = [[(f"{label:<10}", TITLE), (deed, PLAIN)] for label, deed in keys]
    if width >= 2 * COLUMN + 1:
        half = (len(rows) + 1) // 2
        rows = side_by_side([(rows[:half], COLUMN), (rows[half:], COLUMN)], half)
    g = ASCII if state.look.ascii else UNICODE
    order = "(row,column)" if state.maze.row_col else "(x,y)"
    solvers = "  ".join(f"{key}:{name}" for name, key in KEYS.items())
    paragraphs = (
        solvers,
        "",
        f"@ mouse  S start  G goal  {g.visited} visited  {g.waiting} waiting  {g.next} next  "
        f"{g.bends[12] + g.links[0]} path  {g.dead_end} dead end",
        f"{g.mud}5 is mud that costs 5. A cell is {order}, from 0 at the top left.",
    )
    room = max(width - 2, 1)
    rows += [row for text in ("", *paragraphs) for row in wrapped(text, room) or [[]]]
    rows += about_maze(state, room)
    lines = max(height - 1, 1)
    pages = []
    for top in range(0, len(rows), lines):
        more = "more" if top + lines < len(rows) else "back"
        body = (indented(rows[top : top + lines]) + [[]] * lines)[:lines]
        page = [*body, [(f" Help. Any key: {more}. q quit ", SELECTED)]]
        pages.append([fitted(row, width) for row in page[:height]])
    return pages
