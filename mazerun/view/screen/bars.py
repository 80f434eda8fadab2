"""The first row and the last row of every screen."""

from mazerun.view.glyphs import Glyphs
from mazerun.view.palette import BAR, KEY, PLAIN
from mazerun.view.rows import Row, fitted, printable, width_of


def bar(left: Row, right: Row, width: int) -> Row:
    used = sum(width_of(printable(text)) for text, _ in left + right)
    gap = " " * max(width - used - 2, 1)
    return fitted([(" ", BAR), *left, (gap, BAR), *right, (" ", BAR)], width)


def key_row(keys: list[str], glyphs: Glyphs, width: int) -> Row:
    """As many as fit, and always the last two. Each is a key, a space, and what it does."""
    arrows = {"sideways": glyphs.sideways_keys, "up_and_down": glyphs.up_and_down_keys}
    keys = [key.format(**arrows) for key in keys]
    while len(keys) > 2 and len("  ".join(keys)) + 1 > width:
        keys = keys[:-3] + keys[-2:]
    row: Row = []
    for key, _, deed in (entry.partition(" ") for entry in keys):
        row += [(f" {key}", KEY), (f" {deed} ", PLAIN)]
    if len("  ".join(keys)) + 1 == width:  # some terminals cannot write their last cell
        row[0] = row[0][0].lstrip(), KEY
    return fitted(row, width)
