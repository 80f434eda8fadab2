"""Count a script's pauses, to tell an animation or a window that stays open from a hang."""

from mazerun.homework.child.output import Output
from mazerun.homework.record.recorder import Recorder

FEW_PAUSES = 3
ROOM_FOR_A_LONGER_PATH = 4  # so many times the pauses that it made on its own maze
LINES_OF_A_FRAME = 3  # with fewer for each pause, it may be printing its path a cell at a time


class Pauses:
    """A pause is a call that would have waited. News is a step, or a print from a new place."""

    def __init__(self, recorder: Recorder, output: Output) -> None:
        self.recorder, self.output = recorder, output
        self.in_a_row = 0  # since the latest news
        self.lines_by_then = 0  # that it had printed at the first of those
        self._news = 0, 0
        self._most_before_news = 0

    def note(self) -> None:
        self._catch_up()
        if not self.in_a_row:
            self.lines_by_then = self.output.count
        self.in_a_row += 1

    def _catch_up(self) -> None:
        news = self.recorder.hits, len(self.output.printers)
        if news != self._news:
            has_searched = self._news[0] > 0
            if has_searched:
                self._most_before_news = max(self._most_before_news, self.in_a_row)
            self._news, self.in_a_row = news, 0

    @property
    def is_animating(self) -> bool:
        self._catch_up()
        return self.in_a_row > FEW_PAUSES

    def enough(self) -> int | None:
        """If it ended with an animation: after how many pauses in a row a later run may be cut."""
        self._catch_up()
        enough = FEW_PAUSES + ROOM_FOR_A_LONGER_PATH * self._most_before_news
        lines = self.output.count - self.lines_by_then
        are_frames = lines == 0 or lines >= LINES_OF_A_FRAME * self.in_a_row
        return enough if self.in_a_row > enough and are_frames else None
