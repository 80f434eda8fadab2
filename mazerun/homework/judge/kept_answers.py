"""Whether edited code still gives its answer. To leave a wrong one out is not to mend it."""

from collections.abc import Sequence

from mazerun.homework.judge.doubts import has_a_right_answer
from mazerun.homework.judge.trials import Trial
from mazerun.homework.judge.verdicts import Verdict


def gives_its_answer(before: Verdict, trials: Sequence[Trial]) -> bool:
    """In the way that it did before the edit: as a path or a length, drawn or printed."""
    old, new = before.habits.sources, trials[0].habits.sources
    had_a_wrong_length = any(fault.flaw == "length" for fault in before.faults)
    needs_a_length = had_a_wrong_length or (old.length and not new.paths)
    if (old.paths and not new.paths) or (needs_a_length and not new.length):
        return False
    if had_a_wrong_length and any(map(has_an_impossible_length, trials)):
        return False
    was_a_picture = any(fault.trial.answer.is_picture for fault in before.faults)
    if was_a_picture and not any(map(gives_a_picture, trials)):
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


def gives_a_picture(trial: Trial) -> bool:
    answers = [source.given_in(trial.reading) for source in trial.habits.sources.paths]
    return any(answer and answer.is_picture for answer in answers)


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
