"""The examination of a script: on its own maze, and then on other walls in its own grid."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from mazerun.core.maze.model import (
    DOWN,
    HEADINGS,
    RIGHT,
    Cell,
    Heading,
    Maze,
    heading_to,
    move_table,
)
from mazerun.core.run.run import Run
from mazerun.core.solvers.table import SOLVERS
from mazerun.homework.check.evidence import Evidence, Habits, most_steps
from mazerun.homework.check.examination import Examination
from mazerun.homework.check.features import border_of, has_open_edges, shortest
from mazerun.homework.check.own_grid import OwnGrid, floor_of, has_loops
from mazerun.homework.check.verdicts import Fault, Verdict, not_checked
from mazerun.homework.child.protocol import Order
from mazerun.homework.judge.causes import needs
from mazerun.homework.judge.repeats import worst_repeat
from mazerun.homework.reading import Search, Stopped, in_file
from mazerun.homework.record.tracks import Binding
from mazerun.homework.runner.playback import Recording
from mazerun.homework.source.signatures import call_advice

MOST_CELLS = 40_000  # in a larger grid, too few other mazes could be tried in the time


class ScriptExamination(Examination):
    shrunk_failures, enough_steps = 1, 2500  # its mazes are larger, and each step is traced
    binding: Binding
    grid: OwnGrid
    goes_down_and_right = False

    def gather(self) -> Verdict | None:
        recording = self.record(Order())
        search, self.may_shrink = recording.stopped.search, False
        if not (search and recording.found and recording.found.binding):
            return self._without_search(recording.stopped)
        own = Evidence(recording, self.search, self.habits, None)
        if recording.stopped.cause in ("input", "lacking"):
            return not_checked(self.task, own.result.message)
        if not (search.shows_goal or own.stopped.failure or self.search in ("bfs", "dfs")):
            return not_checked(self.task, "We found no goal in the script: give --goal X,Y.")
        self.runs.append(own)
        self.binding = recording.found.binding
        self.has_hung &= bool(own.stopped.failure)
        if reason := self._why_no_other_mazes(own, search):
            self.remarks.append(f"It was not tried on other mazes, because {reason}.")
        elif not self.has_hung:
            self._try_other_mazes(own, search)
        self._learn_habits(search)
        return None

    def attempt(self, maze: Maze) -> Evidence | None:
        recording = self.record(Order(maze, most_steps(maze), self.binding))
        if not recording.stopped.search or recording.stopped.cause in (
            "input",
            "lacking",
            "assert",
        ):
            return None
        run = self._judged(recording, most_steps(maze))
        if recording.stopped.cause in ("recursion", "steps") and not worst_repeat(run.cells):
            return None  # our maze was too long for Python's stack, or we stopped it too soon
        return run

    def smaller(self, maze: Maze) -> Iterator[Maze]:
        has_path = shortest(maze) is not None
        return (
            each for each in self.grid.smaller(maze) if has_path == (shortest(each) is not None)
        )

    def with_closed_edges(self, maze: Maze) -> Maze:
        return self.grid.with_floor(set(floor_of(maze)) - self.grid.border)

    def _judged(self, recording: Recording, limit: int | None) -> Evidence:
        if self.habits.is_diagonal:
            recording = as_diagonal(recording)
        if self.goes_down_and_right:
            recording = recording.on(only_down_and_right(recording.maze))
        return Evidence(recording, self.search, self.habits, limit)

    def _without_search(self, stopped: Stopped) -> Verdict:
        where = in_file(stopped.location).removeprefix(", ")
        reason = (
            f"{where}: {stopped.remark}"
            if where
            else stopped.remark[0].upper() + stopped.remark[1:]
        )
        if stopped.cause == "no search":
            return not_checked(self.task, call_advice(self.task.program.file, None) or f"{reason}.")
        if stopped.cause == "lacking":
            return not_checked(self.task, f"{reason} If it needs arguments, give --args WORDS.")
        if stopped.cause in ("input", "time"):
            return not_checked(self.task, f"No search was found before it stopped. {reason}")
        fault = Fault(stopped.failure or "error", reason, location=stopped.location)
        return not_checked(self.task, reason)._replace(faults=[fault], judged="path")

    def _why_no_other_mazes(self, own: Evidence, search: Search) -> str:
        maze, binding = own.maze, self.binding
        # The one gap in an outer wall is the way out, even if the script does not say so.
        is_way_out = (
            search.has_arrived and maze.goals[0] in border_of(maze) and not has_open_edges(maze)
        )
        reasons = {
            "we found no goal in it: give --goal X,Y": not (search.shows_goal or is_way_out),
            "its goal is a wall or off the grid": not all(map(maze.is_open, maze.goals)),
            "its maze is not in a grid of its own": not binding.own_maze,
            "its grid has no wall or no floor to copy": not (
                binding.wall_example and binding.floor_example
            ),
            "it moves by more than one cell": search.moves == "jumps",
            "it searches from both ends": search.shape == "two halves",
            "its grid is too large": len(maze.costs) > MOST_CELLS,
        }
        return next((reason for reason in reasons if reasons[reason]), "")

    def _try_other_mazes(self, own: Evidence, search: Search) -> None:
        self.grid = OwnGrid(own.maze, own.cells, keeps_border="open-edges" in self.task.without)
        for plants_early in (True, False):
            self.binding = self.binding._replace(plants_early=plants_early)
            if self._passes_control(own):
                break
        else:
            return self._keep_to_its_own_maze()
        mazes = self.grid.mazes()
        if "no-path" in self.task.without or search.shape == "walker":
            mazes = [maze for maze in mazes if shortest(maze) is not None]
        if search.shape == "walker":
            mazes = [maze for maze in mazes if not has_loops(maze)]
            self.remarks.append("It walks with no memory, so its mazes had a path and no loop.")
        self.may_shrink = True
        self.try_all(mazes)
        if not any(not own.maze.is_open(cell) for run in self.runs for cell in run.cells):
            self.runs[1:] = [run for run in self.runs[1:] if is_within(run.maze, own.maze)]
            if not own.faults:
                self._keep_to_its_own_maze()

    def _passes_control(self, own: Evidence) -> bool:
        """Whether it keeps off a new wall, and still finds its path when that is all the floor."""
        visited = [cell for cell in dict.fromkeys(own.cells) if cell not in self.grid.ends]
        on_the_way = visited[len(visited) // 2 :][:1]
        blocked = self.attempt(self.grid.with_floor(set(floor_of(own.maze)) - set(on_the_way)))
        culprit = blocked and blocked.run.ending.culprit
        if not blocked or (culprit and culprit.cell in on_the_way):
            return False
        if own.result.outcome != "solved":
            return True
        path = own.result.path or shortest_path(own.maze)
        corridor = self.attempt(self.grid.with_floor(with_corners(path, own.maze)))
        return corridor is not None and corridor.result.outcome == "solved"

    def _keep_to_its_own_maze(self) -> None:
        del self.runs[1:]
        self.may_shrink = False
        reason = "its search did not follow the walls that we wrote into its grid"
        self.remarks.append(f"It was not tried on other mazes, because {reason}.")

    def _learn_habits(self, search: Search) -> None:
        searches = [run.stopped.search for run in self.runs if run.stopped.search]
        is_diagonal = any(each.moves != "sides" for each in searches)
        hides_order = search.shape not in ("plain", "guessed")
        self.allow_for(Habits(True, hides_order, is_diagonal, self.length_over_moves(False)))
        if is_diagonal:
            self.remarks.append("It has other moves than ours, so it had only to find a path.")
        elif self._goes_only_down_and_right():
            self.goes_down_and_right = True
            self.remarks.append("It moves only down and right, so its mazes needed no other move.")
        if is_diagonal or self.goes_down_and_right:
            own, *others = (self._judged(run.recording, run.limit) for run in self.runs)
            self.runs = [own, *(run for run in others if is_diagonal or run.fewest is not None)]
        # We only guessed which line takes its cells, so a wrong order may be our own mistake.
        if search.shape == "guessed" and self.variants_left()[1]:
            self.allow_for(self.habits._replace(hides_order=True))

    def _goes_only_down_and_right(self) -> bool:
        """From the top left, that is the usual task of the rat in a maze, and no fault."""
        own = self.runs[0]
        is_top_left = own.maze.start == min(floor_of(own.maze))
        if not is_top_left or "gave-up" in own.faults or not any(run.faults for run in self.runs):
            return False
        return self._ways_taken() <= {DOWN, RIGHT}

    def _ways_taken(self) -> set[Heading]:
        ways = set()
        for run in self.runs:
            ways |= {heading_to(e.came_from, e.cell) for step in run.steps for e in step.added}
            ways |= {heading_to(a, b) for a, b in pairwise(run.result.path or ())}
            ways |= {way for way in HEADINGS if needs((run.maze, run.cells), way)}
        return ways - {(0, 0)}


def as_diagonal(recording: Recording) -> Recording:
    """One run may have no room to show the diagonal moves that the others do."""
    search = recording.stopped.search
    stopped = recording.stopped._replace(search=search and search._replace(moves="diagonal"))
    return replace(recording, stopped=stopped)


def only_down_and_right(maze: Maze) -> Maze:
    return replace(maze, moves=move_table([DOWN, RIGHT]))


def is_within(maze: Maze, other: Maze) -> bool:
    return all(map(other.is_open, floor_of(maze)))


def shortest_path(maze: Maze) -> list[Cell]:
    """If there is none with four moves, all its floor."""
    return Run(maze, SOLVERS["bfs"]).finish().path or floor_of(maze)


def with_corners(path: list[Cell], maze: Maze) -> list[Cell]:
    """The path, and the floor beside each diagonal move: some searches cut no corner."""
    corners = [cell for (a, b), (x, y) in pairwise(path) for cell in ((a, y), (x, b))]
    return [*path, *filter(maze.is_open, corners)]
