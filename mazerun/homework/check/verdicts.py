"""What `check` is asked, and what it answers."""

from typing import NamedTuple

from mazerun.core.maze.model import Cell, Maze
from mazerun.core.steps import Location
from mazerun.homework.check.features import BEYOND_ITS_OWN, FEATURES
from mazerun.homework.child.protocol import Program
from mazerun.homework.runner.playback import Recording

# From the kind that best explains the others.
KINDS = ("error", "illegal", "wrong-order", "repeats", "not-best", "gave-up", "limit")


class Task(NamedTuple):
    name: str  # as it was given
    program: Program
    search: str | None = None
    mazes: tuple[Maze, ...] = ()  # the user's, in place of ours
    without: frozenset[str] = frozenset()
    row_col: bool = False


class Fault(NamedTuple):
    kind: str
    evidence: str
    run: Recording | None = None
    cells: tuple[Cell, ...] = ()  # those that it visited, up to the fault
    step: int | None = None
    location: Location = Location()
    cause: str = ""
    only_with: tuple[str, ...] = ()  # the features without which it did not show

    @property
    def message(self) -> str:
        parts = [self.cause, self.evidence]
        for feature in self.only_with:
            advice = f"If the task has none, give --without {feature}."
            parts.append(f"This shows only on mazes with {FEATURES[feature]}. {advice}")
        return " ".join(filter(None, parts))


class Verdict(NamedTuple):
    solver: str
    search: str | None
    faults: list[Fault]
    message: str
    judged: str
    like: tuple[str, ...] = ()
    mazes: int = 0
    not_tried: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()

    @property
    def is_checked(self) -> bool:
        return self.judged != "nothing"


def not_checked(task: Task, reason: str) -> Verdict:
    untried = (*FEATURES, *BEYOND_ITS_OWN)
    return Verdict(
        task.name, task.search, [Fault("error", reason)], reason, "nothing", (), 0, untried
    )
