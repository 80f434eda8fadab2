"""Plant another maze in a script: write our walls into its own grid, in its own symbols."""

from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from types import FrameType
from typing import Any

from mazerun.core.maze.model import Cell, Maze
from mazerun.homework.child.tracer import Tracer
from mazerun.homework.record.addresses import Address, follow, held_in, is_array
from mazerun.homework.record.frames import locals_of, their_frames, without_dunders
from mazerun.homework.record.grids import GRID_DEPTH, as_rows, by_attribute, tucked_away
from mazerun.homework.record.objects import kind_of
from mazerun.homework.record.tracks import OFF_THE_GRID, Binding, SeenGrid
from mazerun.homework.source.sites import sites_in

# Where each script's grid was first seen, so that later runs need look nowhere else.
FIRST_SIGHTS: dict[str, tuple[str, int]] = {}


class Planter:
    def __init__(self, binding: Binding, own_maze: Maze, maze: Maze, tracer: Tracer) -> None:
        self.binding, self.own_maze, self.maze, self.tracer = binding, own_maze, maze, tracer
        self.grid_text = ""  # what was written, as Python
        self.file = binding.site[0]
        sites = sites_in(self.file, tracer.recorder.hints.line)
        site = next(each for each in sites if each.key == binding.site)
        self._search_lines = site.episode or site.lines
        self._function = site.name
        tracer.before_search = self.at_line

    def at_line(self, frame: FrameType) -> None:
        place = frame.f_code.co_filename, frame.f_lineno
        is_in_search = place[1] in self._search_lines and not self._function
        if place[0] == self.file and (is_in_search or frame.f_code.co_name == self._function):
            for each in their_frames(frame):
                self._plant_in(locals_of(each))
            self._plant_in(frame.f_globals)
            self.tracer.before_search = None
            return
        # If we are early, all that the script works out from its grid is about our maze too.
        may_be_made = self.binding.plants_early and FIRST_SIGHTS.get(self.file, place) == place
        if may_be_made and self._plant_in(locals_of(frame)):
            FIRST_SIGHTS[self.file] = place
            self.tracer.before_search = None

    def _plant_in(self, scope: Any) -> bool:
        """Write on each grid in a scope that has the script's own maze. Says if there was one."""
        variables = without_dunders(scope)
        has_planted = False
        for address, value in held_in(variables | dict(tucked_away(variables)), GRID_DEPTH):
            for field, grid in self._grids_in(value):
                if walls_of(grid, self.own_maze) is None:
                    continue
                with suppress(TypeError, AttributeError, LookupError):  # it cannot be changed
                    planted = self._planted(value, field, grid)
                    if planted is not value:
                        rebind(scope, address, planted)
                    self.grid_text = self.grid_text or as_python(address, planted)
                    has_planted = True
        return has_planted

    def _grids_in(self, value: Any) -> Iterator[tuple[str, SeenGrid]]:
        if kind_of(value) in (list, tuple) and not 0 <= len(value) - self.maze.height <= 1:
            return
        if rows := as_rows(value):
            yield "", SeenGrid("", rows)
        else:
            yield from ((field, SeenGrid("", rows)) for field, rows in by_attribute(value))

    def _planted(self, value: Any, field: str, grid: SeenGrid) -> Any:
        """The value with our walls: itself, or a new one if it is a string or a tuple."""
        maze, own = self.maze, self.own_maze
        wall = grid[self.binding.wall_example or (0, 0)]
        floor = grid[self.binding.floor_example or (0, 0)]
        symbols = {
            cell: floor if maze.is_open(cell) else wall
            for cell in cells_of(grid)
            if cell != maze.start
            and cell not in maze.goals
            and (maze.is_open(cell) or own.is_open(cell))
        }
        if field:
            for (x, y), symbol in symbols.items():
                setattr(value[y][x], field, symbol)
        elif kind_of(value) is dict:
            is_column_first = list(value)[1] == (1, 0)
            value.update({c if is_column_first else c[::-1]: s for c, s in symbols.items()})
        elif type(value) is str:
            margin = len(value) - len(value.lstrip("\n"))
            return value[:margin] + "\n".join(with_symbols(value[margin:].split("\n"), symbols))
        else:
            return with_symbols(value, symbols)
        return value


def cells_of(grid: SeenGrid) -> list[Cell]:
    return [(x, y) for y, row in enumerate(grid.rows) for x in range(len(row))]


def walls_of(grid: SeenGrid, maze: Maze) -> frozenset[Any] | None:
    """The symbols that make a grid this maze, or None if it is another."""
    if len(grid.rows) != maze.height or max(map(len, grid.rows)) != maze.width:
        return None
    walls, floors = set[Any](), set[Any]()
    for cell in cells_of(grid):
        if cell != maze.start and cell not in maze.goals:
            (floors if maze.is_open(cell) else walls).add(grid[cell])
    return frozenset(walls - {OFF_THE_GRID}) if walls.isdisjoint(floors) else None


def with_symbols(rows: Any, symbols: dict[Cell, Any]) -> Any:
    """Rows with these symbols in them. What can be changed is changed in place."""
    changed = []
    for y, row in enumerate(rows):
        items = [symbols.get((x, y), old) for x, old in enumerate(row)]
        if isinstance(row, str | tuple):
            row = "".join(items) if isinstance(row, str) else tuple(items)
        else:
            row[:] = items
        changed.append(row)
    if type(rows) is tuple:
        return tuple(changed)
    if not is_array(rows):
        rows[:] = changed
    return rows


def rebind(scope: Any, address: Address, value: Any) -> None:
    if len(address) == 1:
        scope[address[0]] = value
        return
    holder = follow(scope[address[0]], address[1:-1])
    if kind_of(holder):
        holder[address[-1]] = value
    else:
        setattr(holder, str(address[-1]), value)


def as_python(address: Address, grid: Any) -> str:
    """An assignment to paste over the script's own, or nothing if its grid has no such form."""
    name = ".".join(map(str, address))
    if type(grid) is str:
        return f'{name} = """{grid}"""'
    rows = grid.tolist() if is_array(grid) else grid
    if kind_of(rows) is dict or not as_rows(rows):
        return ""
    lines = "".join(f"    {row_as_python(row)},\n" for row in rows)
    return f"{name} = np.array([\n{lines}])" if is_array(grid) else f"{name} = [\n{lines}]"


def row_as_python(row: Any) -> str:
    if isinstance(row, str):
        return repr(row)
    symbols = row.tolist() if is_array(row) else row
    texts = (f"{type(s).__name__}.{s.name}" if isinstance(s, Enum) else repr(s) for s in symbols)
    return f"[{', '.join(texts)}]"
