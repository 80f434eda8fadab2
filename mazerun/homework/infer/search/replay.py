"""From a Fit to steps, as messages: the cells that were visited, and how the frontier changed."""

import math
import pickle
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from mazerun.core.maze.model import Cell
from mazerun.homework.backtracking import is_backtracking
from mazerun.homework.infer.search.fit import Fit
from mazerun.homework.infer.search.frontier_rules import TakingRule, rule_of
from mazerun.homework.infer.search.own_maze import maze_of
from mazerun.homework.reading import StepMessage
from mazerun.homework.record.frontier_log import FrontierLog

STEPS_IN_A_BATCH = 500


def steps_of(fit: Fit, unwinds: bool, with_frontier: bool = True) -> Iterator[StepMessage]:
    """`unwinds`: whether a recursion came all the way back, having found nothing."""
    yield from calls(fit, unwinds) if fit.track.depths else takes(fit, with_frontier)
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


def takes(fit: Fit, with_frontier: bool) -> Iterator[StepMessage]:
    track, cells = fit.track, fit.cells[: fit.fault]
    log = track.frontier if with_frontier else None
    floor = set(fit.order)
    hits = [hit for hit, cell in enumerate(cells) if cell in floor]
    if not track.takes:  # a walker that stands still has made no step
        hits = [hit for hit in hits if hit == 0 or cells[hit] != cells[hit - 1]]
    if not (log and fit.item_places and any(left for left, _ in log.changes)):
        for hit in hits:
            yield {"cell": cells[hit]}
        return
    frontier = ShownFrontier(fit, log, rule_of(log, fit.item_places, track.site))
    for hit in hits:
        # We look just before each take, so what came of one shows at the next look.
        yield frontier.step_to(cells[hit], hit + 1 if track.takes else hit)


class ShownFrontier:
    """The frontier of a loop, as the screen has been told of it so far."""

    def __init__(self, fit: Fit, log: FrontierLog, rule: TakingRule) -> None:
        self.fit, self.log, self.rule = fit, log, rule
        self.waiting: set[int] = set()
        self.looks_shown = 0
        # The whole run is known, so the order in which cells will leave is not a guess.
        self.leaves_at = {each: look for look, (left, _) in enumerate(log.changes) for each in left}

    def step_to(self, cell: Cell, look: int) -> StepMessage:
        log, waiting = self.log, self.waiting
        if look >= len(log.changes):  # the log is spent, so only its size is known
            self.waiting = set()
            size = log.sizes[min(look, len(log.sizes) - 1)]
            return {"cell": cell, "removed": list(waiting), "waiting": size}
        removed, added = [], []
        for left, came in log.changes[self.looks_shown : look + 1]:
            removed += [arrival for arrival in left if arrival in waiting]
            for arrival in came:
                item, leaves_at = log.items[arrival], self.leaves_at.get(arrival, math.inf)
                new_cell = self.fit.cell_in(item)
                if new_cell and leaves_at > look and self.fit.is_floor(new_cell):
                    rank = leaves_at, *self.rule.rank_of(item)
                    added.append((arrival, new_cell, item[self.rule.place], rank))
                    waiting.add(arrival)
        waiting.difference_update(removed)
        self.looks_shown = look + 1
        return {"cell": cell, "frontier": self.rule.kind, "removed": removed, "added": added}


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
