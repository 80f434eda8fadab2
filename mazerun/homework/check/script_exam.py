"""The mazes for a script: its own, and then other walls in its own grid."""

from collections.abc import Iterator
from dataclasses import replace

from mazerun.core.maze.model import Maze
from mazerun.core.maze.paths import fewest_moves, has_loops, why_closed
from mazerun.homework.check.examination import Examination, Task, most_steps
from mazerun.homework.check.own_grid import OwnGrid, floor_of
from mazerun.homework.check.runs import Runs
from mazerun.homework.child.protocol import Order, Report
from mazerun.homework.judge.faults import suspicions_in
from mazerun.homework.judge.habits import trial_alone
from mazerun.homework.judge.trials import Trial
from mazerun.homework.judge.verdicts import obstacle_in
from mazerun.homework.reading import KnownSearch, Reading, Search
from mazerun.homework.record.tracks import Binding
from mazerun.homework.source.files import function_at
from mazerun.homework.source.search_names import search_named_by

MOST_CELLS = 40_000  # in a larger grid, too few other mazes could be tried in the time
IGNORES_OUR_WALLS = "its search did not follow the walls that we wrote into its grid"


class ScriptExam(Examination):
    enough_steps, mazes_to_shrink = 2500, 1  # its mazes are larger, and each step is traced
    binding: Binding
    grid: OwnGrid
    is_bound = False  # its binding works on a maze that we plant, as far as we know

    def __init__(self, task: Task, runs: Runs, wanted: KnownSearch | None = None) -> None:
        super().__init__(task, runs)
        self.wanted = wanted
        self.rivals: list[KnownSearch] = []  # if no name says which of its searches is meant

    def gather(self) -> None:
        report = self._run_on_its_own_maze()
        own = report.reading
        self.readings.append(own)
        if obstacle_in(own) or not (own.search and report.binding):
            return
        self.binding = report.binding
        reason = why_no_other_mazes(own, own.search, self.binding)
        self.is_bound = not reason
        if not reason and self.has_hung:
            reason = "it did not end in time"
        if reason := reason or self._try_other_mazes(trial_alone(own)):
            del self.readings[1:]
            self.may_shrink, self.why_alone = False, reason
            self.is_bound &= self.has_hung

    def _run_on_its_own_maze(self) -> Report:
        """Of several searches, it follows the one whose name says the --as."""
        wanted = self.wanted.key if self.wanted else None
        report = self.run(Order(wants_binding=True, wanted=wanted))
        found, search = report.reading.search, self.task.search
        if self.wanted or not (found and search):
            return report
        known = [found.known, *found.others]
        named = [each for each in known if search_named_by(each.names) == search]
        if not named:
            self.rivals = list(found.others)
            return report
        # A later draft with the same name replaces an earlier one.
        drafts = [each for each in named if each.names[:2] == named[0].names[:2]]
        self.wanted = max(drafts, key=top_of_its_function)
        self.has_hung = False
        return report if self.wanted == found.known else self._run_on_its_own_maze()

    def again(self, task: Task, runs: Runs) -> "ScriptExam":
        return ScriptExam(task, runs, self.wanted)

    def order_for(self, maze: Maze) -> Order:
        return Order(maze, most_steps(maze), self.binding)

    def order_of(self, reading: Reading) -> Order:
        if self.is_bound:
            return self.order_for(reading.maze)
        return Order(wanted=self.wanted.key if self.wanted else None)  # it takes no maze of ours

    def smaller(self, maze: Maze) -> Iterator[Maze]:
        for smaller in self.grid.smaller(maze):
            if has_path(smaller) == has_path(maze):
                yield smaller

    def _try_other_mazes(self, own: Trial) -> str:
        """Gives a reason if that does not work."""
        self.grid = OwnGrid(own.reading.maze, own.cells, "open-edges" in self.task.without)
        mazes = self.grid.mazes()
        if not self._follows_our_walls(own, mazes):
            self.binding = self.binding._replace(plants_early=False)
            if not self._follows_our_walls(own, mazes):
                return IGNORES_OUR_WALLS
        again = self.attempt(replace(own.reading.maze, notes=()))
        if not ends_alike(own.reading, again):
            return "it needs more from its grid than walls and floor"
        self.has_hung = False  # a smaller maze may show that too
        if "no-path" in self.task.without:
            mazes = [maze for maze in mazes if has_path(maze)]
        if own.reading.terrain == "costs" and self.task.search in ("dijkstra", "astar"):
            mazes += self.grid.with_its_costs()
        if own.has_shape("walker"):  # it may have no memory, and never end on the others
            mazes.sort(key=lambda maze: not has_path(maze) or has_loops(maze))
        if not own.reading.goal_basis:  # its own run is not judged by a goal that we assumed
            self.readings.append(again)
        self.may_shrink = True
        self.try_all(mazes)
        if any(enters_new_floor(reading, own.maze) for reading in self.readings):
            return ""
        # It may see only the walls that we add. Those can still make its own fault smaller.
        self.readings = [each for each in (*self.readings, again) if is_within(each.maze, own.maze)]
        return "" if suspicions_in(trial_alone(again), self.task.search) else IGNORES_OUR_WALLS

    def _follows_our_walls(self, own: Trial, mazes: list[Maze]) -> bool:
        """Whether our walls reach its search, and leave its ends as they are."""
        opened = self.attempt(self.grid.with_floor(self.grid.free))
        if not opened.search:
            return False
        if self.binding.plants_early:  # its grid may not have been finished by then
            is_searched = all(self.attempt(maze).search for maze in mazes[:2])
            return is_searched and enters_new_floor(opened, own.maze)
        # It may have made a graph from its grid by then.
        visited = [cell for cell in dict.fromkeys(own.cells) if cell not in self.grid.ends]
        new_walls = {visited[len(visited) // 2]} if visited else set()
        blocked = self.attempt(self.grid.with_floor(set(floor_of(own.maze)) - new_walls))
        return blocked.search is not None and new_walls.isdisjoint(blocked.cells)


def top_of_its_function(search: KnownSearch) -> int:
    """A later loop in the same function is no new draft. It may only trace the path back."""
    function = function_at(search.file, search.line)
    return function.lineno if function else search.line


def why_no_other_mazes(own: Reading, search: Search, binding: Binding) -> str:
    maze = own.maze
    if not own.goal_basis and not (own.claims and maze.goals[0] != maze.start):
        return "we found no goal in it: give --goal X,Y"
    for goal in maze.goals:
        if not maze.is_open(goal):
            return f"its goal {why_closed(maze, goal)}"
    if any(goal in maze.neighbors(maze.start) for goal in maze.goals):
        return "its goal is beside its start, so no wall can come between them"
    if not binding.own_maze:
        return "its maze is not in a grid of its own"
    if not {0, 1} <= dict(binding.examples).keys():
        return "its grid has no wall or no floor to copy"
    if search.moves == "jumps":
        return "it moves by more than one cell" if search.basis.is_sure else "we cannot follow it"
    if search.shape == "two halves":
        return "it searches from both ends"
    return "its grid is too large" if len(maze.costs) > MOST_CELLS else ""


def ends_alike(own: Reading, again: Reading) -> bool:
    """If it gets through its own maze, it must do so too when we write that into its grid."""
    if own.failure or (again.failure and again.failure.cause in ("steps", "waits")):
        return True
    if again.failure or not (own.search and again.search):
        return False
    has_left_the_floor = not all(map(own.maze.is_open, [*own.cells, *again.cells]))
    return has_left_the_floor or own.search.has_arrived == again.search.has_arrived


def has_path(maze: Maze) -> bool:
    return fewest_moves(maze) is not None


def enters_new_floor(reading: Reading, own_maze: Maze) -> bool:
    return any(not own_maze.is_open(cell) for cell in Trial(reading).cells)


def is_within(maze: Maze, other: Maze) -> bool:
    return all(map(other.is_open, floor_of(maze)))
