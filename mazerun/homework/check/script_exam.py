"""The mazes for a script: its own, and then other walls in its own grid."""

from collections.abc import Iterator
from itertools import pairwise

from mazerun.core.maze.model import Cell, Maze
from mazerun.core.maze.paths import fewest_moves
from mazerun.core.run.run import Run
from mazerun.core.solvers.bfs import BFS
from mazerun.homework.check.examination import Examination, most_steps
from mazerun.homework.check.features import border_of, has_open_edges
from mazerun.homework.check.own_grid import OwnGrid, floor_of, has_loops
from mazerun.homework.child.protocol import Order
from mazerun.homework.judge.faults import faults_in
from mazerun.homework.judge.rulings import rule_on
from mazerun.homework.judge.trials import Trial
from mazerun.homework.judge.verdicts import counts, obstacle_in
from mazerun.homework.reading import Reading, Search
from mazerun.homework.record.tracks import Binding

MOST_CELLS = 40_000  # in a larger grid, too few other mazes could be tried in the time
IGNORES_OUR_WALLS = "its search did not follow the walls that we wrote into its grid"


class ScriptExam(Examination):
    enough_steps, mazes_to_shrink = 2500, 1  # its mazes are larger, and each step is traced
    binding: Binding
    grid: OwnGrid

    def gather(self) -> None:
        report = self.run(Order(wants_binding=True))
        own = report.reading
        self.readings.append(own)
        if obstacle_in(own, self.task.search) or not (own.search and report.binding):
            return
        self.binding = report.binding
        reason = why_no_other_mazes(own, own.search, self.binding)
        if not (reason or self.has_hung):
            reason = self._try_other_mazes(Trial(own))
        if reason:
            del self.readings[1:]
            self.may_shrink = False
            self.remarks.append(f"It was not tried on other mazes, because {reason}.")

    def attempt(self, maze: Maze) -> Reading:
        return self.run(Order(maze, most_steps(maze), self.binding)).reading

    def smaller(self, maze: Maze) -> Iterator[Maze]:
        for smaller in self.grid.smaller(maze):
            if has_path(smaller) == has_path(maze):
                yield smaller

    def with_closed_edges(self, maze: Maze) -> Maze:
        return self.grid.with_floor(set(floor_of(maze)) - self.grid.border)

    def _try_other_mazes(self, own: Trial) -> str:
        """Gives a reason if that does not work."""
        self.grid = OwnGrid(own.maze, own.cells, keeps_border="open-edges" in self.task.without)
        if not self._follows_our_walls(own):
            self.binding = self.binding._replace(plants_early=False)
            if not self._follows_our_walls(own):
                return IGNORES_OUR_WALLS
        mazes = self.grid.mazes()
        if "no-path" in self.task.without:
            mazes = [maze for maze in mazes if has_path(maze)]
        if own.has_shape("walker"):
            mazes = [maze for maze in mazes if has_path(maze) and not has_loops(maze)]
            self.remarks.append("It walks with no memory, so its mazes had a path and no loop.")
        self.may_shrink = True
        self.try_all(mazes)
        if any(enters_new_floor(reading, own.maze) for reading in self.readings):
            return ""
        # It may see only the walls that we add. Those can still make its own fault smaller.
        self.readings = [each for each in self.readings if is_within(each.maze, own.maze)]
        return "" if faults_in(own, self.task.search) else IGNORES_OUR_WALLS

    def _follows_our_walls(self, own: Trial) -> bool:
        return self._keeps_off_a_new_wall(own) and self._solves_its_path_alone(own)

    def _keeps_off_a_new_wall(self, own: Trial) -> bool:
        visited = [cell for cell in dict.fromkeys(own.cells) if cell not in self.grid.ends]
        new_walls = {visited[len(visited) // 2]} if visited else set()
        blocked = self.attempt(self.grid.with_floor(set(floor_of(own.maze)) - new_walls))
        return counts(Trial(blocked)) and new_walls.isdisjoint(blocked.cells)

    def _solves_its_path_alone(self, own: Trial) -> bool:
        """If it solved its own maze, it must also solve one with no floor but that path."""
        ruling = rule_on(own)
        if ruling.outcome != "solved":
            return True
        path = ruling.path or Run(own.maze, BFS).finish().path or floor_of(own.maze)
        corridor = Trial(self.attempt(self.grid.with_floor(with_corners(path, own.maze))))
        return counts(corridor) and rule_on(corridor).outcome == "solved"


def why_no_other_mazes(own: Reading, search: Search, binding: Binding) -> str:
    maze = own.maze
    # The one gap in an outer wall is the way out, even if the script does not say so.
    has_left = search.has_arrived and maze.goals[0] in border_of(maze) and not has_open_edges(maze)
    if not (own.goal_basis or has_left):
        return "we found no goal in it: give --goal X,Y"
    if not all(map(maze.is_open, maze.goals)):
        return "its goal is a wall or off the grid"
    if not binding.own_maze:
        return "its maze is not in a grid of its own"
    if not (binding.wall_example and binding.floor_example):
        return "its grid has no wall or no floor to copy"
    if search.moves == "jumps":
        return "it moves by more than one cell"
    if search.shape == "two halves":
        return "it searches from both ends"
    return "its grid is too large" if len(maze.costs) > MOST_CELLS else ""


def has_path(maze: Maze) -> bool:
    return fewest_moves(maze) is not None


def enters_new_floor(reading: Reading, own_maze: Maze) -> bool:
    return any(not own_maze.is_open(cell) for cell in Trial(reading).cells)


def is_within(maze: Maze, other: Maze) -> bool:
    return all(map(other.is_open, floor_of(maze)))


def with_corners(path: list[Cell], maze: Maze) -> list[Cell]:
    """The path, and the floor beside each diagonal move: some searches cut no corner."""
    cells = list(path)
    for (x, y), (next_x, next_y) in pairwise(path):
        cells += [corner for corner in ((x, next_y), (next_x, y)) if maze.is_open(corner)]
    return cells
