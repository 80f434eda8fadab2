"""Plant another maze in a script: write our walls into its own grid, in its own symbols."""

from contextlib import suppress
from enum import Enum
from types import FrameType
from typing import Any

from mazerun.core.maze.model import Cell, Maze
from mazerun.core.maze.paths import border_of
from mazerun.homework.record.addresses import Address, follow, is_array, is_pair
from mazerun.homework.record.frames import locals_of, their_frames, without_dunders
from mazerun.homework.record.grids import (
    SeenGrid,
    as_rows,
    grids_of,
    has_column_first,
    possible_grids,
    rows_from_walls,
)
from mazerun.homework.record.objects import kind_of
from mazerun.homework.record.tracer import Tracer
from mazerun.homework.record.tracks import Binding
from mazerun.homework.source.sites import sites_in

# Where each script's grid was first seen, so that later runs need look nowhere else.
FIRST_SIGHTS: dict[str, tuple[str, int]] = {}


class Planter:
    def __init__(self, binding: Binding, own_maze: Maze, maze: Maze, tracer: Tracer) -> None:
        self.binding, self.own_maze, self.maze, self.tracer = binding, own_maze, maze, tracer
        self.has_planted = False
        self.grid_text = ""  # what was written, as Python
        self.file = binding.site[0]
        sites = sites_in(self.file, tracer.recorder.hints.line)
        self.site = next(each for each in sites if each.key == binding.site)
        tracer.before_search = self.at_line

    def at_line(self, frame: FrameType) -> None:
        place = frame.f_code.co_filename, frame.f_lineno
        if self._has_search_begun(frame):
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

    def _has_search_begun(self, frame: FrameType) -> bool:
        site = self.site
        is_an_earlier_run = len(self.tracer.recorder.tracks) < self.binding.earlier_runs
        is_running = any(not track.is_over for track in self.tracer.recorder.tracks)
        if frame.f_code.co_filename != site.file or is_an_earlier_run or is_running:
            return False
        if site.kind == "function":
            return frame.f_code.co_name == site.name
        return frame.f_lineno in (site.search_loop or site.lines)

    def _plant_in(self, scope: Any) -> bool:
        """Write on each grid in a scope that has the script's own maze. Says if there was one."""
        has_planted = False
        for address, value in possible_grids(without_dunders(scope)):
            is_rows = kind_of(value) in (list, tuple) and not (len(value) and is_pair(value[0]))
            if is_rows and not 0 <= len(value) - self.maze.height <= 1:
                continue  # not worth copying. The one row more may be an empty last line
            for attribute, rows in grids_of(value):
                grid = SeenGrid("", rows)
                if symbols_of_walls(grid, self.own_maze) is None:
                    continue
                with suppress(TypeError, AttributeError, LookupError):  # it cannot be changed
                    planted = self._planted(value, attribute, grid)
                    if planted is not value:
                        rebind(scope, address, planted)
                    self.grid_text = self.grid_text or as_python(address, planted)
                    has_planted = self.has_planted = True
        return has_planted

    def _planted(self, value: Any, attribute: str, grid: SeenGrid) -> Any:
        """The value with our walls: itself, or a new one if it is a string or a tuple."""
        symbols = self._new_symbols(grid)
        if rows_from_walls(value):
            self._plant_pairs(value, symbols)
        elif attribute:
            for (x, y), symbol in symbols.items():
                setattr(value[y][x], attribute, symbol)
        elif kind_of(value) is dict:
            for (x, y), symbol in symbols.items():
                value[(x, y) if has_column_first(value) else (y, x)] = symbol
        elif type(value) is str:
            margin = len(value) - len(value.lstrip("\n"))
            return value[:margin] + "\n".join(with_symbols(value[margin:].split("\n"), symbols))
        else:
            return with_symbols(value, symbols)
        return value

    def _plant_pairs(self, walls: Any, symbols: dict[Cell, Any]) -> None:
        if any(
            map(self.own_maze.is_open, border_of(self.maze) - {self.maze.start, *self.maze.goals})
        ):
            raise TypeError("with no outer wall, we do not know its size")
        kept = [(y, x) for y, x in walls if (x, y) not in symbols]
        pairs = kept + [(y, x) for (x, y), symbol in symbols.items() if symbol == "#"]
        walls.clear()
        (walls.update if kind_of(walls) is set else walls.extend)(pairs)

    def _new_symbols(self, grid: SeenGrid) -> dict[Cell, Any]:
        """Its ends keep their symbols, and so do those of its walls that stay."""
        symbol_for = {cost: grid[cell] for cost, cell in self.binding.examples}
        symbols = {}
        for cell in grid.cells_but_the_ends(self.maze):
            if self.maze.is_open(cell) or self.own_maze.is_open(cell):
                symbols[cell] = symbol_for[self.maze.costs[self.maze.index(cell)]]
        return symbols


def symbols_of_walls(grid: SeenGrid, maze: Maze) -> frozenset[Any] | None:
    """The symbols that make a grid this maze, or None if it is another."""
    if len(grid.rows) != maze.height or max(map(len, grid.rows)) != maze.width:
        return None
    walls, floors = set(), set()
    for cell in grid.cells_but_the_ends(maze):
        if maze.is_open(cell):
            floors.add(grid[cell])
        else:
            walls.add(grid[cell])
    return frozenset(walls) if walls.isdisjoint(floors) else None


def with_symbols(rows: Any, symbols: dict[Cell, Any]) -> Any:
    """Rows with these symbols in them. What can be changed is changed in place."""
    changed = []
    for y, row in enumerate(rows):
        items = [symbols.get((x, y), old) for x, old in enumerate(row)]
        if isinstance(row, str):
            row = "".join(items)
        elif isinstance(row, tuple):
            row = tuple(items)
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
    if rows_from_walls(grid):
        return ""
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
