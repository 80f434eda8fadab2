"""The solver table. Its order gives the keys; `list`, `--help` and the panel read its rows."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from mazerun.core.maze import Maze
from mazerun.core.solvers.flood_fill import flood_fill
from mazerun.core.solvers.searchers import astar, bfs, dfs, dijkstra, greedy
from mazerun.core.solvers.walkers import left_hand, right_hand, tremaux
from mazerun.core.steps import Choice, Entry, Steps


class Kind(Enum):
    SEARCHER = auto()
    WALKER = auto()
    MICROMOUSE = auto()  # a walker that finds the walls as it goes
    PYTHON = auto()
    MMS = auto()


class Solver(NamedTuple):
    name: str
    run: Callable[[Maze], Steps]
    kind: Kind
    summary: str = ""
    panel_title: str = ""
    # A searcher: why it takes a cell, and the numbers behind that. Priority is minus the last.
    reason: str = ""
    numbers: Callable[[Entry], dict[str, float]] = lambda entry: {}
    # A walker: the parts of its rule, in the order that it tries them.
    choices: tuple[Choice, ...] = ()

    @property
    def is_guest(self) -> bool:
        return self.kind in (Kind.PYTHON, Kind.MMS)

    def priority(self, entry: Entry) -> float | None:
        numbers = list(self.numbers(entry).values())
        return 0 - numbers[-1] if numbers else None  # a plain minus sign would make -0.0


def astar_numbers(entry: Entry) -> dict[str, float]:
    total = int(-entry.priority)  # without the tie-break
    return {"cost": entry.cost, "estimate": total - entry.cost, "sum": total}


TABLE = (
    Solver(
        "right-hand",
        right_hand,
        Kind.WALKER,
        "walks with its right hand on the wall; may go round in circles",
        "right hand on the wall",
        choices=(Choice.RIGHT, Choice.AHEAD, Choice.LEFT, Choice.BACK),
    ),
    Solver(
        "greedy",
        greedy,
        Kind.SEARCHER,
        "priority queue: the cell nearest the goal; quick, easily fooled",
        "priority queue: nearest",
        "the nearest to the goal at {distance:.2f}",
        lambda entry: {"distance": -entry.priority},
    ),
    Solver(
        "bfs",
        bfs,
        Kind.SEARCHER,
        "queue: the oldest cell; finds the fewest moves",
        "queue: first in, first out",
        "the oldest in the queue",
    ),
    Solver(
        "dfs",
        dfs,
        Kind.SEARCHER,
        "stack: the newest cell; finds some path",
        "stack: last in, first out",
        "the top of the stack",
    ),
    Solver(
        "astar",
        astar,
        Kind.SEARCHER,
        "priority queue: the lowest cost plus estimate; cheapest path",
        "priority queue: lowest sum",
        "lowest at cost {cost} + estimate {estimate} = {sum}",
        astar_numbers,
    ),
    Solver(
        "dijkstra",
        dijkstra,
        Kind.SEARCHER,
        "priority queue: the lowest cost so far; cheapest path",
        "priority queue: cheapest",
        "the cheapest so far at {cost}",
        lambda entry: {"cost": entry.cost},
    ),
    Solver(
        "left-hand",
        left_hand,
        Kind.WALKER,
        "walks with its left hand on the wall; may go round in circles",
        "left hand on the wall",
        choices=(Choice.LEFT, Choice.AHEAD, Choice.RIGHT, Choice.BACK),
    ),
    Solver(
        "tremaux",
        tremaux,
        Kind.WALKER,
        "walks and marks passages; always finds a goal that has a path",
        "mark every passage",
        choices=(Choice.REFUSE_LOOP, Choice.NEW_PASSAGE, Choice.RETREAT),
    ),
    Solver(
        "flood-fill",
        flood_fill,
        Kind.MICROMOUSE,
        "micromouse: explores unseen walls, then runs the fewest moves",
        "phase",
        choices=(Choice.EXPLORING, Choice.RETURNING, Choice.SPEED_RUN),
    ),
)
SOLVERS = {solver.name: solver for solver in TABLE}
KEYS = {solver.name: str(key) for key, solver in enumerate(TABLE[:9], 1)}
