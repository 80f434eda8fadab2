"""From a Fit to steps, as messages: the cells that were visited, and how the frontier changed."""

import math
import pickle
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from mazerun.core.maze.model import Cell
from mazerun.homework.backtracking import is_backtracking
from mazerun.homework.infer.search.fitting import Fit
from mazerun.homework.infer.search.own_maze import maze_of
from mazerun.homework.reading import StepMessage
from mazerun.homework.source.files import lines_in
from mazerun.homework.source.sites import Site

STEPS_IN_A_BATCH = 500


def steps_of(fit: Fit, unwinds: bool) -> Iterator[StepMessage]:
    """`unwinds`: whether a recursion came all the way back, having found nothing."""
    yield from calls(fit, unwinds) if fit.track.depths else takes(fit)
    if fit.fault is not None:
        yield {"cell": fit.cells[fit.fault]}  # the judge will find what is wrong with it


class Replay(NamedTuple):
    cells: list[Cell]
    batches: list[bytes]  # pickled, they take a tenth of the memory
    is_cut: bool  # at the step limit


def packed(steps: Iterator[StepMessage], limit: int) -> Replay:
    cells, batches = list[Cell](), list[bytes]()
    while batch := list(islice(steps, STEPS_IN_A_BATCH)):
        for place, step in enumerate(batch):
            if "dead_end" in step:
                continue  # a return is shown, but is not a step
            if len(cells) == limit:
                return Replay(cells, [*batches, pickle.dumps(batch[:place])], is_cut=True)
            cells.append(step["cell"])
        batches.append(pickle.dumps(batch))
    return Replay(cells, batches, is_cut=False)


def code_at(site: Site) -> list[str]:
    """The site's own line, and then its whole file."""
    lines = lines_in(site.file)
    return ["".join(lines[site.lines[0] - 1 : site.lines[0]]), "\n".join(lines)]


def takes(fit: Fit) -> Iterator[StepMessage]:
    track, log, places = fit.track, fit.track.frontier, fit.item_places
    hits = list(range(len(fit.cells) if fit.fault is None else fit.fault))
    if not track.takes:  # a walker that stands still has made no step
        hits = [hit for hit in hits if not hit or fit.cells[hit] != fit.cells[hit - 1]]
    if not (log and places and any(left for left, _ in log.changes)):
        for hit in hits:
            if fit.is_floor(fit.cells[hit]):
                yield {"cell": fit.cells[hit]}
        return
    rule = log.rule(places, code_at(track.site))
    # The whole run is known, so the order in which cells will leave is not a guess.
    leaves = {arrival: look for look, (left, _) in enumerate(log.changes) for arrival in left}
    # A take is seen just before it, so what came of it shows at the next look.
    lag, shown, waiting = int(track.takes), 0, dict[int, None]()
    for hit in hits:
        if not fit.is_floor(fit.cells[hit]):
            continue
        if hit + lag >= len(log.changes):
            yield {"cell": fit.cells[hit], "removed": [*waiting]}
            waiting.clear()
            continue
        gone: list[int] = []
        new: dict[int, None] = {}
        for left, came in log.changes[shown : hit + lag + 1]:
            for arrival in left:
                if arrival in new:
                    del new[arrival]  # it came and went between two steps
                elif arrival in waiting:
                    del waiting[arrival]
                    gone.append(arrival)
            new |= dict.fromkeys(came)
        shown = hit + lag + 1
        entries = [log.entry(each, rule, fit.cell_in, leaves.get(each, math.inf)) for each in new]
        entries = [entry for entry in entries if fit.is_floor(entry[1])]
        waiting |= dict.fromkeys(entry[0] for entry in entries)
        yield {"cell": fit.cells[hit], "frontier": rule[0], "removed": gone, "added": entries}


def calls(fit: Fit, unwinds: bool) -> Iterator[StepMessage]:
    stack, seen = CallStack(), set()
    further = fit.track.went_further()
    for cell, depth, goes_on in zip(fit.cells[: fit.fault], fit.track.depths, further):
        # A call that finds a wall or a visited cell, and returns, is not a visit.
        if fit.is_floor(cell) and (goes_on or cell not in seen):
            seen.add(cell)
            yield from stack.back_to(depth)
            yield stack.call(cell, depth)
    if unwinds:
        yield from stack.back_to(1)


class CallStack:
    """The frontier of a recursion."""

    def __init__(self) -> None:
        self.calls: list[tuple[int, Cell]] = []  # the depth and the cell of each

    def call(self, cell: Cell, depth: int) -> StepMessage:
        came_from = self.calls[-1][1] if self.calls else cell
        self.calls.append((depth, cell))
        entry = (depth, cell, 0, (-depth,))
        return {"cell": cell, "frontier": "call stack", "added": [entry], "came_from": came_from}

    def back_to(self, depth: int) -> Iterator[StepMessage]:
        """Return from the calls that are this deep or deeper."""
        while self.calls and self.calls[-1][0] >= depth:
            name, dead_end = self.calls.pop()
            cell = self.calls[-1][1] if self.calls else dead_end
            yield {"cell": cell, "frontier": "call stack", "removed": [name], "dead_end": dead_end}


def tries_each_path_once(fit: Fit) -> bool:
    """Whether a recursion is a backtracker, which unmarks its cells, and has a right to be long."""
    if not fit.track.depths:
        return False
    steps = islice(calls(fit, unwinds=False), STEPS_IN_A_BATCH)
    return is_backtracking(maze_of(fit), [step["cell"] for step in steps if "dead_end" not in step])
