"""Whether an edit has mended code that failed, and has not only hidden its fault."""

from collections.abc import Sequence

from mazerun.core.maze.model import HEADINGS, Heading, Maze
from mazerun.homework.judge.doubts import is_answer_judged
from mazerun.homework.judge.faults import is_slow_by_right, suspicions_in
from mazerun.homework.judge.habits import trials_of
from mazerun.homework.judge.kept_answers import gives_its_answer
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
    if not moves_seen(before) <= moves_seen(after):
        return False  # in a small grid, it may pass without one
    own = after.trials[0].reading
    if own.is_own_maze and not has_the_same_maze(before, own.maze):
        return False
    return gives_its_answer(before, after.trials)


def moves_seen(verdict: Verdict) -> set[Heading]:
    return {way for way in HEADINGS if any(trial.has_moved(way) for trial in verdict.trials)}


def needs_a_new_excuse(before: Verdict, after: Verdict) -> bool:
    """Each of these lets code pass with less."""
    old, new = before.habits, after.habits
    has_other_moves = new.moves not in (FOUR, old.moves) or (jumps(after) and not jumps(before))
    has_lost_its_memory = new.has_no_memory and not old.has_no_memory
    has_a_new_failed_cell = not new.spare_code_cells <= old.spare_code_cells
    has_lost_its_answer = after.judged == "order" and any(map(came_to_its_answer, before.trials))
    return has_other_moves or has_lost_its_memory or has_a_new_failed_cell or has_lost_its_answer


def jumps(verdict: Verdict) -> bool:
    return any(trial.jumps for trial in verdict.trials)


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
