"""Judge a Python guest by the cells that it yields and the path that it returns."""

from collections.abc import Generator, Iterable
from contextlib import closing, suppress
from itertools import groupby, pairwise
from typing import NamedTuple

from mazerun.core.judge.repeats import remark_on_repeats
from mazerun.core.maze.cell_maps import CellDict
from mazerun.core.maze.model import Cell, Maze
from mazerun.core.solvers.walkers import without_loops
from mazerun.core.steps import Ending, Location, Outcome, OutOfSteps, Step, Steps

SWAP_HINT = " Is it (row, col)? A cell is (x, y): column first."


class Stopped(NamedTuple):
    """How a guest's code stopped: it failed with an outcome, or it returned, with a path or not."""

    location: Location = Location()
    failure: Outcome | None = None
    remark: str = ""
    path: list[Cell] | None = None
    read_maze: bool = True
    says: bool | None = None  # if it returned True or False, and no path
    recorded: Iterable[Step] = ()  # in play, the steps of a guest that yielded none


GuestSteps = Generator[Step | None, None, Stopped]


def judge(maze: Maze, guest: GuestSteps) -> Steps:
    """Pass on the guest's steps while they are legal, then decide its outcome."""
    cells: list[Cell] = []
    recorded: list[Cell] = []
    location = Location()
    with closing(guest):
        try:
            while True:
                step = next(guest)
                location = (step and step.location) or location
                if step and not maze.is_open(step.cell):
                    hint = SWAP_HINT if looks_swapped(maze, [*cells, step.cell]) else ""
                    where = f"Step {len(cells) + 1}{in_file(location)}"
                    remark = f"{where}: {why_closed(maze, step.cell)}.{hint}"
                    return Ending("illegal", remark=remark, culprit=step)
                yield step
                if step and step.is_counted:
                    cells.append(step.cell)
        except OutOfSteps as limit:
            stopped = Stopped(location, "limit", f"{limit} (--max-steps). Does it repeat itself?")
        except StopIteration as stop:
            stopped = stop.value
    with suppress(OutOfSteps):  # they are only shown, so that solve and play agree
        for step in stopped.recorded:
            yield step
            recorded += [step.cell] * step.is_counted
    if stopped.failure:
        ending = Ending(stopped.failure, remark=stopped.remark)
    elif stopped.path:
        ending = judge_path(maze, stopped.path)
    else:
        ending = judge_cells(maze, cells, stopped.remark)
        if ending.outcome == "gave-up" and not stopped.read_maze:
            ending = ending._replace(remark=f"{ending.remark} It never read `maze`.", failed=True)
    if ending.walked is None:  # a walker has to pass through a cell to get anywhere
        remark = ending.remark + remark_on_repeats(maze, cells or recorded)
        ending = ending._replace(remark=remark.strip())
    if ending.outcome == "solved":
        return ending
    location = stopped.location if stopped.location.line else location
    when = f"After step {len(cells)} at {maze.named(cells[-1])}" if cells else "Before step 1"
    return ending._replace(
        remark=f"{when}{in_file(location)}: {ending.remark}",
        culprit=Step(cells[-1] if cells else maze.start, location=location),
    )


def judge_path(maze: Maze, returned: list[Cell]) -> Ending:
    path, remarks = mended(maze, returned)
    fault = fault_in(maze, path)
    if not fault:
        return Ending("solved", path, " ".join(remarks))
    swapped, _ = mended(maze, [(y, x) for x, y in returned])
    hint = "" if fault_in(maze, swapped) else SWAP_HINT
    return Ending("illegal", remark=f"the returned path is broken: {fault}.{hint}")


def mended(maze: Maze, returned: list[Cell]) -> tuple[list[Cell], list[str]]:
    """Forgive the two slips of following came_from back from the goal."""
    path, remarks = [cell for cell, _ in groupby(returned)], []
    near_start = [maze.start, *maze.neighbors(maze.start)]
    forwards = path[0] in near_start and path[-1] in maze.goals
    if not forwards and path[0] in maze.goals and path[-1] in near_start:
        path.reverse()
        remarks.append("The path was returned backwards.")
    if path[0] in near_start[1:]:
        path.insert(0, maze.start)
        remarks.append("The path was returned without its start.")
    return path, remarks


def fault_in(maze: Maze, path: list[Cell]) -> str:
    for cell in path:
        if not maze.is_open(cell):
            return why_closed(maze, cell)
    if path[0] != maze.start:
        return f"it begins at {maze.named(path[0])}, not at the start {maze.named(maze.start)}"
    for a, b in pairwise(path):
        if b not in maze.neighbors(a):
            beside = abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1
            if abs(a[0] - b[0]) == abs(a[1] - b[1]) == 1 and maze.diagonal:
                return f"the move from {maze.named(a)} to {maze.named(b)} cuts a corner"
            what = "wall" if beside else "gap"
            return f"there is a {what} between {maze.named(a)} and {maze.named(b)}"
    return "" if path[-1] in maze.goals else f"it ends at {maze.named(path[-1])}, which is no goal"


def judge_cells(maze: Maze, cells: list[Cell], suspicion: str) -> Ending:
    """With no path returned, the yielded cells must show that a goal was reached."""
    goals = maze.goal_set()
    walk = [cell for cell, _ in groupby([maze.start, *cells])]
    arrival = next((index for index, cell in enumerate(walk) if cell in goals), None)
    if arrival is None:
        reason = suspicion or "it ended with no goal yielded and no path returned."
        swapped = looks_swapped(maze, cells) and any((y, x) in goals for x, y in cells)
        return Ending("gave-up", remark=reason + (SWAP_HINT if swapped else ""))
    if all(b in maze.neighbors(a) for a, b in pairwise(walk)):
        last_exit = CellDict(maze)
        for cell, neighbor in pairwise(walk[: arrival + 1]):
            last_exit[cell] = neighbor
        path = without_loops(maze.start, last_exit, walk[arrival])
        return Ending("solved", path, walked=len(walk) - 1)
    unreached, reached = set(cells) - {maze.start}, [maze.start]
    for cell in reached:
        joined = unreached.intersection(maze.neighbors(cell))
        unreached -= joined
        reached += joined
    if any(cell in goals for cell in reached):
        return Ending("solved", remark="Solved: its cells reach a goal, but it returned no path.")
    reason = suspicion or "it yielded a goal, but not the cells that join it to the start."
    return Ending("gave-up", remark=reason)


def looks_swapped(maze: Maze, cells: list[Cell]) -> bool:
    """Whether the cells would all be legal with x and y exchanged, and begin at the start."""
    swapped = [(y, x) for x, y in cells]
    near_start = [maze.start, *maze.neighbors(maze.start)]
    return bool(cells) and swapped[0] in near_start and all(map(maze.is_open, swapped))


def why_closed(maze: Maze, cell: Cell) -> str:
    outside = f"outside the {maze.width}x{maze.height} maze"
    return f"{maze.named(cell)} is {'a wall' if maze.contains(cell) else outside}"


def in_file(location: Location) -> str:
    return f", {location.file} line {location.line}" if location.line else ""
