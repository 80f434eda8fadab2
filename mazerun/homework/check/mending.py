"""Find the line to mend by experiment: try small edits, until one earns a whole pass."""

import os
from contextlib import suppress
from typing import NamedTuple

from mazerun.homework.check.edit_order import edits_to_try
from mazerun.homework.check.edited_runs import MOST_LINES, EditedRuns, NoGood
from mazerun.homework.check.examination import Examination, Task
from mazerun.homework.check.runs import OutOfTime
from mazerun.homework.check.shrinking import Witness
from mazerun.homework.child.protocol import Order
from mazerun.homework.judge.mended import is_mended, look_right
from mazerun.homework.judge.trials import Trial
from mazerun.homework.judge.verdicts import Verdict
from mazerun.homework.reading import Reading
from mazerun.homework.source.edits.edit import Edit
from mazerun.homework.source.locations import location_at

MOST_WORK = 1_200_000  # that takes about 3 s
SPARE_LINES, SPARE_LINES_FOR_A_CELL = 3000, 120  # in a quick test, besides twice the faulty run's
QUICK_MAZES = 8  # besides those that show a fault


class Mend(NamedTuple):
    edit: Edit
    line: int  # in a notebook, counted within its cell
    place: str  # such as "line 7"
    mazes: int  # that the mended code passed


def mend_for(verdict: Verdict, witnesses: list[Witness], exam: Examination) -> Mend | None:
    link = exam.runs.child.link
    printed = link.log
    try:
        return Experiment(verdict, witnesses, exam).mend()
    except NoGood:  # its lines cannot be counted
        return None
    except OutOfTime:
        exam.runs.is_cut_short = True
        return None
    finally:
        link.log = printed  # --play must not show what edited code has printed


class Experiment:
    def __init__(self, verdict: Verdict, witnesses: list[Witness], exam: Examination) -> None:
        self.verdict, self.exam = verdict, exam
        self.runs = EditedRuns(exam.runs.child, exam.runs.copy, exam.runs.budget)
        failing = [witness.fault.trial for witness in witnesses]
        some_others = verdict.trials[:: len(verdict.trials) // QUICK_MAZES + 1]
        trials = [*failing, *sorted(some_others, key=lambda trial: trial.floor_cells)]
        self.quick_tests = [exam.order_of(trial.reading) for trial in trials]
        self.faulty, self.faulty_lines = failing[0].reading, 0

    def mend(self) -> Mend | None:
        report = self.runs.run(self.quick_tests[0]._replace(most_lines=MOST_LINES))
        assert report.lines
        self.faulty = report.reading
        was_stopped = self.faulty.failure and self.faulty.failure.is_limit
        if not (was_stopped or Trial(self.faulty).is_wasteful):
            self.faulty_lines = report.lines.total
        originals = self.runs.copy.originals
        for edit in edits_to_try(self._with_its_other_searches(), report.lines, originals):
            if self.runs.work > MOST_WORK:
                break
            self.runs.edit = edit
            if self._passes_the_quick_tests() and (mazes := self._mazes_of_a_whole_pass()):
                return self._as_a_mend(edit, originals[edit.file], mazes)
        return None

    def _as_a_mend(self, edit: Edit, original: str, mazes: int) -> Mend:
        location = location_at(original, edit.line)
        place = location.place
        if edit.file != self.runs.child.program.file:
            place += f" of {os.path.basename(edit.file)}"
        return Mend(edit.as_written_in(original), location.line, place, mazes)

    def _with_its_other_searches(self) -> Reading:
        """Only the run on its own maze has looked for those."""
        own = self.exam.readings[0]
        return self.faulty._replace(search=own.search) if own.search else self.faulty

    def _passes_the_quick_tests(self) -> bool:
        """Most edits fail the first, which is the small maze that showed the fault."""
        readings = []
        with suppress(NoGood):
            for order in self.quick_tests:
                readings.append(self._run_quickly(order))
                if not self._look_right(readings):
                    return self._was_misread(readings[-1])
            return True
        return False

    def _was_misread(self, edited: Reading) -> bool:
        """A slip may have misled us too, such as about which of its numbers is the row.

        Then the mended code does not fit what we learned, and we must read it afresh.
        """
        own = self.exam.readings[0]
        if not (own.is_own_maze and own.search and self.quick_tests[0].binding):
            return False
        has_failed_there = any(fault.trial.reading is own for fault in self.verdict.faults)
        fits = edited.search and all(map(edited.maze.is_open, edited.cells))
        has_shown_much = own.search.has_arrived or Trial(own).worst_repeat
        if fits or has_shown_much or not has_failed_there:
            return False
        return self._look_right([self._run_quickly(Order())])

    def _run_quickly(self, order: Order) -> Reading:
        maze = order.maze or self.exam.readings[0].maze
        floor_cells = len(maze.costs) - maze.costs.count(0)
        most_lines = 2 * self.faulty_lines + SPARE_LINES + SPARE_LINES_FOR_A_CELL * floor_cells
        return self.runs.run(order._replace(most_lines=most_lines)).reading

    def _look_right(self, readings: list[Reading]) -> bool:
        has_changed = readings[-1] != self.faulty
        return has_changed and look_right(readings, self.verdict, self.exam.task.search)

    def _mazes_of_a_whole_pass(self) -> int:
        """0 if it earns none."""
        task = self.exam.task
        if task.mazes and not self._mazes_passed(task._replace(mazes={})):
            return 0  # the user's mazes may be too few to prove it
        return self._mazes_passed(task)

    def _mazes_passed(self, task: Task) -> int:
        exam = self.exam.again(task, self.runs)
        try:
            after = exam.judged()
        except NoGood as failed:
            self._test_next_on(failed.order)
            return 0
        if self.runs.is_cut_short:
            raise OutOfTime
        for fault in after.faults[:1]:
            self._test_next_on(exam.order_of(fault.trial.reading))
        return len(after.trials) if is_mended(self.verdict, after) else 0

    def _test_next_on(self, order: Order) -> None:
        """A maze that has shown one edit to be wrong may well show the next."""
        if order.maze and self.quick_tests[0].maze:
            self.quick_tests.insert(1, self.exam.order_for(order.maze))
