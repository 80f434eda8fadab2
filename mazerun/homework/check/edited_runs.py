"""Run code with an edit in it, and count the work that takes.

Work is counted in lines of the user's code, and not in seconds, so that a file always gets the
same line to mend.
"""

from mazerun.homework.check.runs import Runs
from mazerun.homework.child.protocol import Order, Report
from mazerun.homework.source.edits.edit import Edit

WORK_OF_A_RUN, WORK_OF_A_CELL = 1200, 10  # to start it, to plant its maze and to judge it
WORK_OF_A_HANG = 700_000  # code that waits, or hangs inside one line, has no lines to count
WORK_OF_GUESSING = 4  # times as much for a line, where its search must be found again
MOST_LINES, LINES_FOR_A_CELL = 100_000, 2000  # in one run, since an edit may make a loop endless


class NoGood(Exception):
    """The code has hung, or the edit has made it crash. No other maze need be tried."""

    def __init__(self, order: Order) -> None:
        self.order = order


class EditedRuns(Runs):
    edit: Edit | None = None
    work = 0

    def run(self, order: Order) -> Report:
        cells = len(order.maze.costs) if order.maze else 0
        most_lines = order.most_lines or MOST_LINES + LINES_FOR_A_CELL * cells
        report = super().run(order._replace(edit=self.edit, most_lines=most_lines))
        failure = report.reading.failure
        if not report.lines or (failure and failure.cause == "time"):
            self.work += WORK_OF_A_HANG
            raise NoGood(order)
        lines = report.lines.total
        self.work += WORK_OF_A_RUN + WORK_OF_A_CELL * cells
        self.work += lines if order.maze else WORK_OF_GUESSING * lines
        if self.edit and (lines >= most_lines or (failure and failure.is_surely_a_fault)):
            raise NoGood(order)
        return report
