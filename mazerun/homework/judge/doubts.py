"""What keeps code with no proved fault from a pass."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from mazerun.homework.judge.faults import FIND_THE_BEST, Fault, own_path, suspicions_in
from mazerun.homework.judge.rulings import rule_on
from mazerun.homework.judge.trials import Trial
from mazerun.homework.reading import Answer

LEAST_OTHER_MAZES = 6  # that a script must have run on to its end

Obstacle = Literal[
    # Its first run shows these.
    "no runs",
    "cannot run",
    "no search",
    # The rest come with what did hold.
    "no goal",
    "own maze alone",
    "few mazes",
    "unproved",
    "unclear answer",
    "missing answer",
    "costs",
    "order unseen",
    "nothing read",
]


class Doubt(NamedTuple):
    obstacle: Obstacle
    trial: Trial | None = None  # that shows it
    suspicion: Fault | None = None


def doubt_in(trials: Sequence[Trial], unfair: Sequence[Trial], search: str | None) -> Doubt | None:
    """`unfair` are the trials that do not count."""
    first = trials[0]
    for trial in (*trials, *unfair):
        if trial.failure and trial.failure.cause in ("version", "ours"):
            return Doubt("cannot run", trial)
    if first.habits.is_goal_in_doubt and not first.reading.goal_basis:
        return Doubt("no goal", first)
    if first.is_script and len(trials) == 1:
        return Doubt("own maze alone", first)
    for trial in trials:
        for suspicion in suspicions_in(trial, search):
            return Doubt("unproved", trial, suspicion)
    return (
        doubt_of_its_answer(trials)
        or (doubt_of_its_mazes(trials, unfair, search) if first.is_script else None)
        or doubt_of_its_order(trials, search)
    )


def doubt_of_its_answer(trials: Sequence[Trial]) -> Doubt | None:
    solvable = [trial for trial in trials if trial.fewest is not None and not trial.has_crashed]
    # Best of all is a maze on which it is plainly not the answer.
    unclear = [trial for trial in (*solvable, *trials) if trial.unclear]
    if unclear:
        return Doubt("unclear answer", min(unclear, key=seems_right))
    search = trials[0].reading.search
    if search and search.shares_its_output and not any(map(is_answer_judged, trials)):
        return Doubt("missing answer", trials[0])
    return next(
        (Doubt("missing answer", each) for each in solvable if lacks_its_answer(each)), None
    )


def seems_right(trial: Trial) -> bool:
    answer = trial.unclear or Answer()
    if answer.kind == "path" and answer.path:
        return trial.path_rules.legal(answer.path) is not None
    return trial.fewest is not None and answer.length in (trial.fewest, trial.fewest + 1)


def lacks_its_answer(trial: Trial) -> bool:
    """On a maze with a path, though it gives one on others."""
    answer = trial.answer
    if not trial.is_script:
        return trial.reading.kind == "call" and answer.kind == "unread"
    is_given = answer.kind in ("path", "length") or answer.is_picture
    return trial.habits.sources.give_more_than_yes and not (is_given or trial.is_ending_unseen)


def doubt_of_its_mazes(
    trials: Sequence[Trial], unfair: Sequence[Trial], search: str | None
) -> Doubt | None:
    own, *others = trials
    ended = [trial for trial in others if not trial.has_crashed]
    lost = [trial for trial in unfair if trial.is_within_its_task]
    if len(ended) < LEAST_OTHER_MAZES or len(lost) > len(trials):
        return Doubt("few mazes")
    if search in ("dijkstra", "astar") and own.reading.terrain == "unknown":
        return Doubt("costs", own)
    return None


def doubt_of_its_order(trials: Sequence[Trial], search: str | None) -> Doubt | None:
    """What --as asks must be judged: by its order, or by its shortest paths."""
    if is_order_judged(trials, search):
        return None
    if not any(map(is_answer_judged, trials)):
        return Doubt("nothing read")
    has_best_paths = search in FIND_THE_BEST and any(map(is_length_judged, trials))
    return Doubt("order unseen") if search and not has_best_paths else None


def is_order_judged(trials: Sequence[Trial], search: str | None) -> bool:
    """With no --as, a script's order is right if it reaches the goal just when there is a path."""
    if not search and trials[0].is_script and not any(map(is_answer_judged, trials)):
        return any(len(trial.visits) > 1 for trial in trials)
    return any(len(trial.order) > 1 for trial in trials)


def is_answer_judged(trial: Trial) -> bool:
    if trial.answer.kind in ("yes", "no") and not trial.reading.yielded:
        return True
    return is_length_judged(trial)


def has_a_right_answer(trial: Trial) -> bool:
    return is_answer_judged(trial) and rule_on(trial).answer == "right" and not trial.failure


def is_length_judged(trial: Trial) -> bool:
    return trial.length is not None or own_path(trial, rule_on(trial)) is not None
