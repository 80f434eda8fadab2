"""The mazes that a script is tried on. They keep its size, its ends and any outer wall."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from random import Random

from mazerun.core.maze.model import HEADINGS, Cell, Maze, ahead, heading_to
from mazerun.core.maze.paths import fewest_moves
from mazerun.core.maze.sides import block_sides
from mazerun.homework.check.features import border_of

CLOSED_SHARE = 0.8  # of a border that is wall, for the rest to be mere gaps in an outer wall
CORRIDORS_MADE, CORRIDORS_TRIED = 60, 8
SHARE_TOWARD_GOAL = 0.4  # of a corridor's moves: so it winds, but does not fill a large grid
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
        own = self.own
        walls = {cell for cell in self.border if not own.is_open(cell)}
        if len(walls) >= CLOSED_SHARE * len(self.border):
            return set(self.border)
        edges = (0, 0), (0, own.width - 1), (1, 0), (1, own.height - 1)
        sides = ({cell for cell in self.border if cell[axis] == at} for axis, at in edges)
        return {cell for side in sides if side <= walls for cell in side}

    def with_floor(self, floor: Iterable[Cell]) -> Maze:
        own, costs = self.own, bytearray(len(self.own.costs))
        for cell in (*floor, *self.ends):
            costs[own.index(cell)] = 1
        return replace(
            own, costs=bytes(costs), sides=block_sides(own.width, bytes(costs)), notes=()
        )

    def mazes(self) -> list[Maze]:
        """Those with the least floor first."""
        corridors = self.corridors()
        floors: list[Iterable[Cell]] = [
            *corridors,
            *self._rooms(corridors[:1]),
            *self._random_floors(),
        ]
        mazes = [self.with_floor(floor) for floor in floors]
        mazes += [self._walled_off(maze) for maze in mazes[: 2 * CORRIDORS_TRIED]]
        return sorted(dict.fromkeys(mazes), key=lambda maze: maze.costs.count(1))

    def corridors(self) -> list[list[Cell]]:
        """The shortest that force each move and reach each edge, and some others."""
        made = sorted(filter(None, (self._corridor() for _ in range(CORRIDORS_MADE))), key=len)
        chosen = made[:1]
        for way in HEADINGS:
            chosen += [c for c in made if any(heading_to(a, b) == way for a, b in pairwise(c))][:1]
        for axis in (0, 1):
            for edge in (min, max):
                at = edge(cell[axis] for cell in self.free)
                chosen += [c for c in made if any(cell[axis] == at for cell in c[1:-1])][:1]
        return chosen + made[:: CORRIDORS_MADE // CORRIDORS_TRIED]

    def _corridor(self) -> list[Cell]:
        """A winding way to a goal that never touches itself, or none if it runs into a corner."""
        goal, untried = self.own.goals[0], set(self.free)
        path, on_path = [self.own.start], {self.own.start}
        while path and path[-1] not in self.own.goals:
            options = [
                cell
                for cell in beside(path[-1])
                if cell in untried
                and cell not in on_path
                and len(on_path & beside(cell).keys()) == 1
            ]
            if not options:
                on_path.remove(path.pop())
                continue
            options.sort(key=lambda cell: abs(cell[0] - goal[0]) + abs(cell[1] - goal[1]))
            goes_toward = options[0] == goal or self._random() < SHARE_TOWARD_GOAL
            path.append(options[0 if goes_toward else int(self._random() * len(options))])
            on_path.add(path[-1])
            untried.remove(path[-1])
        return path

    def _rooms(self, corridors: list[list[Cell]]) -> Iterator[Iterable[Cell]]:
        for corridor in corridors:
            for x, y in (corridor[0], corridor[-1]):
                for reach in ROOM_REACH:
                    room = [c for c in self.free if max(abs(c[0] - x), abs(c[1] - y)) <= reach]
                    yield [*corridor, *room]
        yield self.free

    def _random_floors(self) -> Iterator[list[Cell]]:
        """Each has a path, and most have several."""
        count = CELLS_IN_RANDOM_MAZES // len(self.free)
        for number in range(min(max(count, FEWEST_RANDOM_MAZES), MOST_RANDOM_MAZES)):
            walls = WALL_SHARES[number % len(WALL_SHARES)]
            floor = [cell for cell in self.free if self._random() > walls]
            yield (
                floor
                if fewest_moves(self.with_floor(floor)) is not None
                else floor + self._corridor()
            )

    def _walled_off(self, maze: Maze) -> Maze:
        around = {cell for goal in maze.goals for cell in beside(goal)}
        return self.with_floor(set(floor_of(maze)) - around)

    def smaller(self, maze: Maze) -> Iterator[Maze]:
        """The maze with less floor: first large pieces of it go, and then single cells."""
        floor = [cell for cell in floor_of(maze) if cell not in self.ends]
        for axis in (1, 0):
            for line in sorted({cell[axis] for cell in floor}):
                yield self.with_floor(cell for cell in floor if cell[axis] != line)
        for gone in floor[::-1]:
            yield self.with_floor(cell for cell in floor if cell != gone)

    def with_own_border(self, maze: Maze) -> Maze:
        closed = {cell for cell in self.border if not self.own.is_open(cell)}
        return self.with_floor(set(floor_of(maze)) - closed)


def beside(cell: Cell) -> dict[Cell, None]:
    return dict.fromkeys(ahead(cell, way) for way in HEADINGS)


def floor_of(maze: Maze) -> list[Cell]:
    return [
        (index % maze.width, index // maze.width) for index, cost in enumerate(maze.costs) if cost
    ]


def has_loops(maze: Maze) -> bool:
    """Whether there are two ways to some cell that can be reached."""
    reached, came_from = [maze.start], {maze.start: maze.start}
    for cell in reached:
        for neighbor in maze.neighbors(cell):
            if neighbor not in came_from:
                came_from[neighbor] = cell
                reached.append(neighbor)
            elif neighbor != came_from[cell]:
                return True
    return False
