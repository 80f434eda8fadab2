"""Learn from all of its readings how the code means its steps and its answers."""

from collections.abc import Sequence

from mazerun.homework.judge.answers import Sources
from mazerun.homework.judge.claims import mostly
from mazerun.homework.judge.faults import suspicions_in
from mazerun.homework.judge.moves import DOWN_AND_RIGHT, EIGHT, FOUR, Moves
from mazerun.homework.judge.other_moves import (
    goes_only_down_and_right,
    may_move_diagonally,
    shows_a_diagonal,
)
from mazerun.homework.judge.rules import Variant, breach, variants_of
from mazerun.homework.judge.rulings import rule_on
from mazerun.homework.judge.sources import sources_of
from mazerun.homework.judge.trials import Habits, Trial
from mazerun.homework.reading import Reading

MUCH_BETTER = 4  # must diagonal moves that we did not see explain its runs: they excuse some gaps


def trials_of(
    readings: Sequence[Reading], search: str | None, samples: Sequence[Reading] = ()
) -> list[Trial]:
    """With the habits that explain the most runs. A script's first reading is of its own maze.

    A function's `samples` are runs on mazes where a search and its path cannot look the same.
    """

    def having(moves: Moves, has_no_memory: bool = False) -> list[Trial]:
        return with_habits(readings, search, samples, Habits(moves, has_no_memory=has_no_memory))

    def faults(trials: list[Trial]) -> int:
        return count_faults(trials, search)

    plain = having(FOUR)
    fair = [trial for trial in plain if trial.is_fair]
    if any(map(may_move_diagonally, fair)):
        is_seen = any(map(shows_a_diagonal, fair))
        if is_seen or faults(plain):
            with_eight = min(
                map(having, EIGHT), key=lambda each: (wrong_answers(each), faults(each))
            )
            is_needed = faults(plain) or not faults(with_eight)
            if (is_seen and is_needed) or MUCH_BETTER * faults(with_eight) < faults(plain):
                return with_eight
    if plain[0].has_shape("walker") and not search and faults(plain):
        without_memory = having(FOUR, has_no_memory=True)
        if faults(without_memory) < faults(plain):
            return without_memory
    may_be_a_rat = search in (None, "dfs") and plain[0].reading.search and fair
    return having(DOWN_AND_RIGHT) if may_be_a_rat and goes_only_down_and_right(fair) else plain


def trial_alone(reading: Reading) -> Trial:
    """For a run that has no others beside it, as under `watch`."""
    return trials_of([reading], None)[0]


def wrong_answers(trials: list[Trial]) -> int:
    return sum(rule_on(trial).answer == "wrong" for trial in trials if trial.is_fair)


def count_faults(trials: list[Trial], search: str | None) -> int:
    """An unclear answer counts too, or habits would gain by leaving it unread."""
    fair = [trial for trial in trials if trial.is_fair]
    return sum(len(suspicions_in(trial, search)) + (trial.unclear is not None) for trial in fair)


def with_habits(
    readings: Sequence[Reading], search: str | None, samples: Sequence[Reading], habits: Habits
) -> list[Trial]:
    """`habits` has its moves. The rest is learned."""
    bare = [Trial(reading, habits) for reading in (*readings, *samples)]
    fair = [trial for trial in bare if trial.reading.search or not trial.is_script]
    habits = habits._replace(sources=sources_of(fair) if fair else Sources())
    if readings[0].kind != "script":
        tried = [Trial(sample, habits) for sample in samples]
        gives_answers = any(sample.answer.kind in ("path", "length") for sample in tried)
        habits = habits._replace(
            gives_answers=gives_answers, hides_order=yields_only_its_path(tried)
        )
    elif readings[0].search:
        habits = habits._replace(spare_code_cells=spare_code_cells(fair, habits))
        tried = [Trial(reading, habits) for reading in readings]
        tried = [trial for trial in tried if trial.is_fair] or tried
        habits = habits._replace(
            gives_answers=True,
            hides_order=is_order_in_doubt(tried, search),
            is_goal_in_doubt=is_goal_in_doubt(tried),
            are_walls_in_doubt=len(tried) == 1 and not readings[0].maze_basis.is_sure,
        )
    return [Trial(reading, habits) for reading in readings]


def spare_code_cells(trials: list[Trial], habits: Habits) -> frozenset[int]:
    """The cells of a notebook that fail on every maze with a path, and that no answer needs."""
    own = trials[0].reading
    if not own.later_failures:
        return frozenset()
    solvable = [trial.reading for trial in trials if trial.fewest is not None] or [own]
    spare = {later.code_cell for later in own.later_failures}
    for reading in solvable:
        if not reading.failure:  # or else it may not have come to them
            spare &= {later.code_cell for later in reading.later_failures}
    if all(Trial(reading, habits).answer.kind == "unread" for reading in solvable):
        spare -= {later.code_cell for later in own.later_failures if later.uses_the_search}
    return frozenset(spare)


def yields_only_its_path(samples: list[Trial]) -> bool:
    paths = 0
    for sample in samples:
        path = rule_on(sample).path
        if path and sample.reading.yielded and sample.order == path:
            paths += 1
        elif path or len(sample.order) > 1:
            return False
    return paths > 1


def is_order_in_doubt(trials: list[Trial], search: str | None) -> bool:
    own = trials[0]
    if own.has_shape("rounds", "two halves") or own.habits.has_no_memory:
        return True
    if not own.is_line_a_guess or search is None:
        return False
    # We only guessed which line takes its cells, so a wrong order may be our own mistake.
    if any(len(trial.cells) < len(trial.reading.cells) for trial in trials):
        return True
    return not any(explains(each, trials) for each in variants_of(search, own.variants))


def is_goal_in_doubt(trials: list[Trial]) -> bool:
    own, *others = trials
    basis = own.reading.goal_basis
    if basis and basis.is_sure:
        return False
    answered = [trial for trial in trials if trial.answer.kind in ("path", "length")]
    most_open = max(trials, key=lambda trial: trial.floor_cells)
    says_no = bool(others) and most_open.answer.kind == "no"
    if says_no and most_open.missed_moves():
        return False  # it gave up with floor left untried, which is wrong wherever its goal is
    if not basis:  # we only assumed it
        return not (others and mostly(answered, answers_for_its_goal))
    if says_no and most_open.floor_cells > own.floor_cells:
        return False  # no wall is in its way there
    has_stopped_there = any(trial.cells[-1] in trial.maze.goals for trial in trials if trial.cells)
    return not (has_stopped_there or any(map(answers_for_its_goal, answered)))


def answers_for_its_goal(trial: Trial) -> bool:
    """A path that lacks its goal, or a picture, would fit a goal beside the real one too."""
    lacks_goal = any(source.form.lacks_goal for source in trial.habits.sources.paths)
    if lacks_goal or trial.answer.is_picture:
        return False
    return trial.answer.kind in ("path", "length") and rule_on(trial).answer == "right"


def explains(variant: Variant, trials: Sequence[Trial]) -> bool:
    return all(breach(trial.maze, trial.order, variant) is None for trial in trials)
