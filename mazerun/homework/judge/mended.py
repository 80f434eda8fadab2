"""Whether an edit has mended code that failed, and has not only hidden its fault."""

from collections.abc import Sequence

from mazerun.core.maze.model import Maze
from mazerun.homework.judge.doubts import has_a_right_answer, is_answer_judged
from mazerun.homework.judge.faults import is_slow_by_right, suspicions_in
from mazerun.homework.judge.habits import trials_of
from mazerun.homework.judge.moves import FOUR
from mazerun.homework.judge.trials import Trial
from mazerun.homework.judge.verdicts import Verdict
from mazerun.homework.reading import Reading

RUNS_TO_READ_AN_ANSWER = 5  # with fewer, a right one may be unclear


def look_right(readings: Sequence[Reading], before: Verdict, search: str | None) -> bool:
    """A quick look at a few runs of the edited code. It proves nothing."""
    last = readings[-1]
    if last.kind == "script" and not last.search:
        return False
    if last.is_own_maze and not has_the_same_maze(before, last.maze):
        return False
    trials = trials_of(readings, search)
    for trial in trials:
        if before.habits.hides_order:
            trial = Trial(trial.reading, trial.habits._replace(hides_order=True))
        was_stopped = trial.failure and trial.failure.is_limit
        if suspicions_in(trial, search) or (was_stopped and not is_slow_by_right(trial, search)):
            return False
    if len(readings) < RUNS_TO_READ_AN_ANSWER or not any(trial.fewest for trial in trials):
        return True
    sources = trials[0].habits.sources
    return gives_its_answer(before, trials) and bool(sources.paths or not sources.unclear)


def is_mended(before: Verdict, after: Verdict) -> bool:
    if after.word != "PASSED" or needs_a_new_excuse(before, after):
        return False
    own = after.trials[0].reading
    if own.is_own_maze and not has_the_same_maze(before, own.maze):
        return False
    return gives_its_answer(before, after.trials)


def needs_a_new_excuse(before: Verdict, after: Verdict) -> bool:
    """Each of these lets code pass with less."""
    old, new = before.habits, after.habits
    has_other_moves = new.moves not in (FOUR, old.moves)
    has_lost_its_memory = new.has_no_memory and not old.has_no_memory
    has_a_new_failed_cell = not new.spare_code_cells <= old.spare_code_cells
    has_lost_its_answer = after.judged == "order" and any(map(came_to_its_answer, before.trials))
    return has_other_moves or has_lost_its_memory or has_a_new_failed_cell or has_lost_its_answer


def came_to_its_answer(trial: Trial) -> bool:
    return is_answer_judged(trial) or (trial.has_crashed and trial.stopped_at_a_goal())


def has_the_same_maze(before: Verdict, new: Maze) -> bool:
    if not before.trials:
        return True  # it crashed before we saw its maze
    old = before.trials[0].reading.maze
    if (old.width, old.start, old.goals) != (new.width, new.start, new.goals):
        return False
    # We take for walls what its search keeps out of. So a slip in that test has misled us too.
    ends = {old.index(end) for end in (old.start, *old.goals)}
    cells = [pair for index, pair in enumerate(zip(old.costs, new.costs)) if index not in ends]
    had_no_walls = all(old_cost for old_cost, _ in cells)
    had_them_reversed = all(bool(old_cost) != bool(new_cost) for old_cost, new_cost in cells)
    return old.costs == new.costs or had_no_walls or had_them_reversed


def gives_its_answer(before: Verdict, trials: Sequence[Trial]) -> bool:
    """An edit must not get past a fault by leaving out the part that has it."""
    old, new = before.habits.sources, trials[0].habits.sources
    had_a_wrong_length = any(fault.flaw == "length" for fault in before.faults)
    needs_a_length = had_a_wrong_length or (old.length and not new.paths)
    if (old.paths and not new.paths) or (needs_a_length and not new.length):
        return False
    if had_a_wrong_length and any(map(has_an_impossible_length, trials)):
        return False
    right = [trial for trial in trials if trial.fewest is not None and has_a_right_answer(trial)]
    was_printed = any(has_printed_an_answer(fault.trial) for fault in before.faults)
    if was_printed and not any(map(has_printed_an_answer, right)):
        return False
    crashed = crash_before_its_answer(before)
    sources = [source for source in (*new.paths, new.length) if source]
    return not crashed or any(not source.given_in(crashed.reading) for source in sources)


def has_an_impossible_length(trial: Trial) -> bool:
    """Some searches may give a long path, but not in a maze that has only one."""
    number = trial.length.length if trial.length else None
    if number is None or trial.fewest is None or not trial.has_one_way:
        return False
    return not trial.is_best_length(number - trial.habits.sources.length_over_moves)


def has_printed_an_answer(trial: Trial) -> bool:
    answers = (trial.answer, trial.length)
    return any(each and each.verb == "printed" and each.kind != "unread" for each in answers)


def crash_before_its_answer(verdict: Verdict) -> Trial | None:
    """We have then not seen its answer, so it must now give a path or a length."""
    for trial in verdict.trials:
        has_come_through = trial.fewest and trial.stopped_at_a_goal() and not trial.has_crashed
        if has_come_through or trial.reading.kind == "solve":
            return None
    solvable = [fault.trial for fault in verdict.faults if fault.trial.fewest is not None]
    return next((trial for trial in solvable if trial.has_crashed), None)
