"""The one judge: from the steps and the answer of users' code to its outcome."""

from contextlib import closing, suppress
from itertools import groupby, pairwise

from mazerun.core.maze.cell_maps import CellDict
from mazerun.core.maze.model import Cell, Maze
from mazerun.core.maze.paths import PathRules, why_closed
from mazerun.core.solvers.walking import without_loops
from mazerun.core.steps import Ending, Location, OutOfSteps, Step, Steps
from mazerun.homework.judge.causes import WRAPS_ROUND, cause_of_failure
from mazerun.homework.judge.repeats import remark_on_repeats
from mazerun.homework.judge.script_runs import judge_script
from mazerun.homework.reading import GuestSteps, Stopped, in_file

SWAP_HINT = " Is it (row, col)? A cell is (x, y): column first."


def judge(maze: Maze, guest: GuestSteps, is_script: bool = False) -> Steps:
    """Pass on the steps while they are legal, and then decide the outcome."""
    cells: list[Cell] = []
    location = Location()
    with closing(guest):
        try:
            while True:
                step = next(guest)
                if step and step.location:
                    location = step.location
                if step and not maze.is_open(step.cell):
                    return illegal_step(maze, cells, step, is_script)
                yield step
                if step and step.is_counted:
                    cells.append(step.cell)
        except OutOfSteps as limit:
            stopped = Stopped(location, "limit", f"{limit} (--max-steps).", "steps")
        except StopIteration as stop:
            stopped = stop.value
    if stopped.search and (script_ending := (yield from judge_script(maze, cells, stopped))):
        return script_ending
    traced: list[Cell] = []
    with suppress(OutOfSteps):  # these are only shown, so that solve and play agree
        for step in stopped.traced:
            if not maze.is_open(step.cell):
                break
            yield step
            if step.is_counted:
                traced.append(step.cell)
    ending = judge_function(maze, cells, stopped)
    if ending.walked is None:  # a walker has to pass through a cell to get anywhere
        remark = f"{ending.remark} {remark_on_repeats(maze, cells or traced)}"
        ending = ending._replace(remark=remark.strip())
    if ending.outcome == "solved":
        return ending
    if stopped.location.line:
        location = stopped.location
    when = f"After step {len(cells)} at {maze.named(cells[-1])}" if cells else "Before step 1"
    remark = f"{when}{in_file(location)}: {ending.remark}"
    cause = cause_of_failure(stopped).sentence
    return ending._replace(
        remark=f"{cause} {remark}".lstrip(),
        cause=cause,
        culprit=Step(cells[-1] if cells else maze.start, location=location),
    )


def illegal_step(maze: Maze, cells: list[Cell], step: Step, is_script: bool) -> Ending:
    where = f"Step {len(cells) + 1}{in_file(step.location or Location())}"
    cause, remark = "", f"{where}: {why_closed(maze, step.cell)}."
    if not is_script and looks_swapped(maze, [*cells, step.cell]):
        remark += SWAP_HINT
    elif min(step.cell) < 0:
        cause = WRAPS_ROUND
    elif is_script and maze.contains(step.cell):
        cause = "It walked through a wall: is each cell tested first?"
    return Ending("illegal", remark=f"{cause} {remark}".lstrip(), culprit=step, cause=cause)


def judge_function(maze: Maze, cells: list[Cell], stopped: Stopped) -> Ending:
    answer = stopped.answer
    if stopped.failure:
        return Ending(stopped.failure, remark=stopped.remark)
    if answer.path:
        return judge_path(maze, answer.path)
    if answer.kind == "length":
        return Ending("solved", remark=f"It returned the length {answer.text}.")
    ending = judge_cells(maze, cells, stopped.remark)
    if ending.outcome == "gave-up" and stopped.uses == frozenset():
        return ending._replace(remark=f"{ending.remark} It never read `maze`.", failed=True)
    return ending


def judge_path(maze: Maze, returned: list[Cell]) -> Ending:
    rules = PathRules(maze)
    path, remarks = rules.mended(returned)
    broken = rules.first_break(path)
    if not broken:
        return Ending("solved", path, " ".join(remarks))
    hint = SWAP_HINT if rules.legal([(y, x) for x, y in returned]) else ""
    return Ending("illegal", remark=f"the returned path is broken: {broken.why}.{hint}")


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
    return (
        bool(cells)
        and PathRules(maze).is_near_start(swapped[0])
        and all(map(maze.is_open, swapped))
    )
