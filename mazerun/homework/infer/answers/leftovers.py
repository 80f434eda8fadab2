"""Find a path that a script has left in a variable. It may be drawn, but it is no answer."""

import math
from typing import Any

from mazerun.core.maze.model import Cell, Maze
from mazerun.homework.infer.answers.places import reader_for, returns_of
from mazerun.homework.infer.answers.values import chains_in, paths_in
from mazerun.homework.infer.answers.words import names_in
from mazerun.homework.infer.search.fit import Fit
from mazerun.homework.reading import Answer
from mazerun.homework.record.addresses import held_in
from mazerun.homework.record.frames import without_dunders
from mazerun.homework.record.grids import GRID_DEPTH, as_rows
from mazerun.homework.record.tracks import Record


def path_left_behind(record: Record, fit: Fit, maze: Maze, until: float) -> list[Cell] | None:
    """A variable may hold an unfinished path, so this one must have its goal."""
    scopes: list[dict[str, Any]] = [
        {"": each.value} | without_dunders(each.variables) for each in returns_of(fit, until)
    ]
    if until == math.inf:  # or else a later search may have changed the globals
        scopes.append(without_dunders(record.variables))
    reader, paths = reader_for(fit, maze), []
    rules = reader.rules._replace(may_lack_goal=False)
    values = {
        id(value): (address, value)
        for scope in scopes
        for address, value in held_in(scope, GRID_DEPTH)
    }
    for address, value in values.values():
        if "visits" in names_in(str(address[-1])) or as_rows(value) == fit.grid.rows:
            continue
        ways = paths_in(value, Answer(), reader) | chains_in(value, Answer(), reader)
        paths += [
            rules.legal(each.path) for each in ways.values() if each.kind == "path" and each.path
        ]
    return min(filter(None, paths), key=len, default=None)
