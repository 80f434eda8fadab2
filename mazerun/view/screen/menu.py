"""The solvers with their keys."""

from mazerun.core.solvers.table import KEYS
from mazerun.core.steps import Solver
from mazerun.view.glyphs import Glyphs
from mazerun.view.palette import KEY, PLAIN, SELECTED
from mazerun.view.rows import Row, fitted

COLUMN = len(">1 right-hand")


def solver_menu(running: Solver, glyphs: Glyphs, width: int) -> list[Row]:
    """In columns, with a pointer to the one that runs."""
    name = running.name.partition(":")[0]  # without any heuristic
    pointer = glyphs.arrows[-1]
    items: list[Row] = []
    for other, key in KEYS.items():
        if other == name:
            items.append([(f"{pointer}{key} {other}".ljust(COLUMN), SELECTED)])
        else:
            items.append([(f" {key}", KEY), (f" {other}", PLAIN)])
    if name in KEYS or running.is_guest:
        items.append([(" tab", KEY), (" others", PLAIN)])
    else:
        items.append([(f"{pointer}{name}".ljust(COLUMN), SELECTED)])
    per_row = max((width + 3) // (COLUMN + 1), 1)
    column = min((width + 1) // per_row, COLUMN + 2)
    return [
        [span for item in items[first : first + per_row] for span in fitted(item, column)]
        for first in range(0, len(items), per_row)
    ]
