"""What play has to show."""

from collections.abc import Sequence
from typing import NamedTuple

from mazerun.core.maze.model import Maze
from mazerun.core.run.timeline import Timeline
from mazerun.view.rows import Span
from mazerun.view.screen.layout import Look

FEWEST_LOG_LINES = 2


class Speed(NamedTuple):
    delay: float
    level: int  # from 1, which is the slowest
    levels: int
    is_paused: bool


class PlayState(NamedTuple):
    timelines: list[Timeline]
    active: int
    look: Look
    notes: list[str]
    log: list[str] | None  # a guest's output, if it is to be shown
    title: str = ""
    status: Speed | str = ""
    notice: str = ""
    offers_solvers: bool = False
    says: Sequence[Span] = ()  # a mode's own sentences, in place of the step's

    @property
    def maze(self) -> Maze:
        return self.timelines[0].run.maze

    @property
    def timeline(self) -> Timeline:
        return self.timelines[self.active]

    @property
    def lasting_notes(self) -> list[str]:
        """Those that the ending does not say as well."""
        result = self.timeline.result
        return [note for note in self.notes if not (result and note in result.message)]

    def body_height(self, height: int) -> int:
        """The rows between the header and the keys, less those of any output."""
        if self.log is None:
            return height - 2
        return height - 2 - min(1 + max(len(self.log), FEWEST_LOG_LINES), height // 3)
