"""The mazes that a script is tried on. They keep its size, its ends and any outer wall."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import compress, islice, product
from random import Random

from mazerun.core.maze.model import HEADINGS, Cell, Maze, heading_to
from mazerun.core.maze.paths import border_of, fewest_moves
from mazerun.core.maze.sides import block_sides
from mazerun.homework.record.grids import around, beside

SMALLEST_WALLED_SIDE = 5  # a smaller grid has walls along its edge by chance
CLOSED_SHARE = 0.8  # of a border that is wall, for the rest to be mere gaps in an outer wall
CORRIDORS_MADE, CORRIDORS_TRIED = 60, 8
SHARE_TOWARD_GOAL = 0.4  # of a corridor's moves: so it winds, but does not fill a large grid
SHARE_OF_DEAD_ENDS = 0.5  # of those that could begin or go on
SHUT_OF_A_KIND = 6  # mazes with no path
MAZES_WITH_COSTS = 30
WALL_SHARES = (0.15, 0.25, 0.35)
CELLS_IN_RANDOM_MAZES = 8000  # in all of them together
FEWEST_RANDOM_MAZES, MOST_RANDOM_MAZES = 6, 80
ROOM_REACH = (1, 2, 4)  # from an end to the wall of the room round it


class OwnGrid:
    def __init__(self, own: Maze, visited: list[Cell], keeps_border: bool) -> None:
        self.own, self.ends = own, {own.start, *own.goals}
        everywhere = {(x, y) for y in range(own.height) for x in range(own.width)}
        self.border = border_of(own) - self.ends
        closed = self._outer_wall() - set(visited)  # it may need a gap that it went through
        if keeps_border:
            closed |= {cell for cell in self.border if not own.is_open(cell)}
        self.free = sorted(everywhere - closed | self.ends)  # the cells that may be floor
        self._random = Random(0).random  # the one method whose sequence never changes

    def _outer_wall(self) -> set[Cell]:
        """The whole border if it is nearly all wall, and else each side that is."""
        if max(self.own.width, self.own.height) < SMALLEST_WALLED_SIDE:
            return set()
        walls = {cell for cell in self.border if not self.own.is_open(cell)}
        if len(walls) >= CLOSED_SHARE * len(self.border):
            return set(self.border)
        sides = [edge - self.ends for edge in edges_of(border_of(self.own))]
        return {cell for side in sides if side <= walls for cell in side}

    def with_floor(self, floor: Iterable[Cell]) -> Maze:
        own, costs = self.own, bytearray(len(self.own.costs))
        for cell in (*floor, *self.ends):
            costs[own.index(cell)] = 1
        sides = block_sides(own.width, bytes(costs))
        return replace(own, costs=bytes(costs), sides=sides, notes=())

    def mazes(self) -> list[Maze]:
        """Some of each kind come first, as a slow script gets no further. Then the smallest."""
        corridors = self.corridors()
        branched = [self.with_floor(self._with_dead_ends(corridor)) for corridor in corridors]
        rooms = [self.with_floor(floor) for floor in (*self._rooms(corridors[:1]), self.free)]
        scattered = [self.with_floor(floor) for floor in self._random_floors()]
        shut = [
            self._walled_off(maze)
            for maze in (*branched[:SHUT_OF_A_KIND], *rooms[:2], *scattered[:SHUT_OF_A_KIND])
        ]
        first = [*branched[:6], *shut[:2], *scattered[:FEWEST_RANDOM_MAZES]]
        rest = [*branched, *shut, *rooms, *scattered]
        return list(dict.fromkeys([*sorted(first, key=floor_size), *sorted(rest, key=floor_size)]))

    def with_its_costs(self) -> list[Maze]:
        """Random mazes, with the kinds of floor that its own has."""
        kinds, mazes = sorted(set(self.own.costs) - {0}), []
        for floor in islice(self._random_floors(), MAZES_WITH_COSTS):
            maze = self.with_floor(floor)
            costs = bytearray(cost * kinds[int(self._random() * len(kinds))] for cost in maze.costs)
            for end in self.ends:  # they keep their symbols
                costs[maze.index(end)] = self.own.costs[maze.index(end)]
            mazes.append(replace(maze, costs=bytes(costs)))
        return mazes

    def _with_dead_ends(self, corridor: list[Cell]) -> set[Cell]:
        """It still has only one path, so that tells a path from a list of visits."""
        floor, grown, free = {*corridor, *self.ends}, corridor[:], set(self.free)
        for cell in grown:
            for side in beside(cell):
                is_apart = (
                    side in free
                    and side not in floor
                    and len(floor.intersection(beside(side))) == 1
                )
                if is_apart and self._random() < SHARE_OF_DEAD_ENDS:
                    floor.add(side)
                    grown.append(side)
        return floor

    def corridors(self) -> list[list[Cell]]:
        """The shortest that force each move and reach each edge, the longest, and others."""
        made = sorted(filter(None, (self._corridor() for _ in range(CORRIDORS_MADE))), key=len)
        chosen = made[:1] + made[-1:]
        for way in HEADINGS:
            chosen += [cells for cells in made if way in map(heading_to, cells, cells[1:])][:1]
        for edge in edges_of(self.free):
            chosen += [cells for cells in made if not edge.isdisjoint(cells[1:-1])][:1]
        return chosen + made[:: CORRIDORS_MADE // CORRIDORS_TRIED]

    def _corridor(self) -> list[Cell]:
        """A winding way to a goal that never touches itself, or none if it runs into a corner."""
        goal, untried = self.own.goals[0], set(self.free) - {self.own.start}
        path, on_path = [self.own.start], {self.own.start}
        while path and path[-1] not in self.own.goals:
            options = [cell for cell in beside(path[-1]) if cell in untried]
            options = [cell for cell in options if len(on_path.intersection(beside(cell))) == 1]
            if not options:
                on_path.remove(path.pop())
                continue
            options.sort(key=lambda cell: abs(cell[0] - goal[0]) + abs(cell[1] - goal[1]))
            goes_toward = options[0] == goal or self._random() < SHARE_TOWARD_GOAL
            cell = options[0] if goes_toward else options[int(self._random() * len(options))]
            path.append(cell)
            on_path.add(cell)
            untried.remove(cell)
        return path

    def _rooms(self, corridors: list[list[Cell]]) -> Iterator[list[Cell]]:
        """A corridor with a room round one of its ends."""
        for corridor in corridors:
            for (x, y), reach in product((corridor[0], corridor[-1]), ROOM_REACH):
                room = [(a, b) for a, b in self.free if max(abs(a - x), abs(b - y)) <= reach]
                yield corridor + room

    def _random_floors(self) -> Iterator[list[Cell]]:
        """Each has a path, and most have several."""
        count = CELLS_IN_RANDOM_MAZES // len(self.free)
        for number in range(min(max(count, FEWEST_RANDOM_MAZES), MOST_RANDOM_MAZES)):
            walls = WALL_SHARES[number % len(WALL_SHARES)]
            floor = [cell for cell in self.free if self._random() > walls]
            if fewest_moves(self.with_floor(floor)) is None:
                floor += self._corridor()
            yield floor

    def _walled_off(self, maze: Maze) -> Maze:
        walls = {cell for goal in maze.goals for cell in around(goal)}
        return self.with_floor(set(floor_of(maze)) - walls)

    def smaller(self, maze: Maze) -> Iterator[Maze]:
        """The maze with less floor: first large pieces of it go, and then single cells."""
        floor = [cell for cell in floor_of(maze) if cell not in self.ends]
        for axis in (1, 0):
            for line in sorted({cell[axis] for cell in floor}):
                yield self.with_floor(cell for cell in floor if cell[axis] != line)
        for gone in floor[::-1]:
            yield self.with_floor(cell for cell in floor if cell != gone)


def edges_of(cells: Collection[Cell]) -> list[set[Cell]]:
    """The cells that are furthest left, right, up and down."""
    edges = []
    for axis, furthest in product((0, 1), (min, max)):
        at = furthest(cell[axis] for cell in cells)
        edges.append({cell for cell in cells if cell[axis] == at})
    return edges


def floor_size(maze: Maze) -> int:
    return maze.costs.count(1)


def floor_of(maze: Maze) -> list[Cell]:
    cells = [(x, y) for y in range(maze.height) for x in range(maze.width)]
    return list(compress(cells, maze.costs))
