"""Learn from all of its readings how the code means its steps and its answers."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from mazerun.core.maze.model import LEFT, UP, heading_to
from mazerun.core.maze.paths import PathRules
from mazerun.homework.judge.rules import Variant, breach, has_mud, likeness, variants_of
from mazerun.homework.judge.rulings import rule_on
from mazerun.homework.judge.trials import Habits, Trial
from mazerun.homework.reading import Reading

LEAST_SHARE_OF_LENGTHS = 1 / 4  # of a script's numbers. If fewer are right, they are no lengths


def habits_of_function(readings: Sequence[Reading], samples: Sequence[Reading]) -> Habits:
    """The samples are runs on mazes where a search and its path cannot look the same."""
    return Habits(
        gives_answers=any(sample.answer.kind in ("path", "length") for sample in samples),
        hides_order=yields_only_its_path([Trial(sample) for sample in samples]),
        is_diagonal=returns_diagonal_paths(readings),
        length_over_moves=usual_extra(with_numbers(readings)),
    )


def habits_of_script(readings: Sequence[Reading], search: str | None) -> Habits:
    """The first reading is of its own maze."""
    trials = [Trial(reading) for reading in readings]
    is_diagonal = any(trial.has_other_moves for trial in trials)
    numbered = with_numbers(readings)
    habits = Habits(
        gives_answers=True,
        is_diagonal=is_diagonal,
        goes_down_and_right=not is_diagonal and goes_only_down_and_right(trials),
        length_over_moves=usual_extra(numbered) if are_lengths(numbered) else None,
    )
    return habits._replace(hides_order=is_order_in_doubt(readings, habits, search))


def yields_only_its_path(samples: list[Trial]) -> bool:
    paths = 0
    for sample in samples:
        path = rule_on(sample).path
        if path and sample.reading.yielded and sample.order == path:
            paths += 1
        elif path or len(sample.order) > 1:
            return False
    return paths > 1


def returns_diagonal_paths(readings: Sequence[Reading]) -> bool:
    """Only for --call, since solve(maze) has the maze to tell it the moves."""
    paths = [(each.maze, each.answer.path) for each in readings if each.answer.path]
    if not paths or readings[0].kind != "call":
        return False
    if all(PathRules(maze).legal(path) for maze, path in paths):
        return False
    return all(PathRules(maze, is_diagonal=True).legal(path) for maze, path in paths)


def with_numbers(readings: Sequence[Reading]) -> list[Trial]:
    """The trials in which it gave a number that we can hold against the shortest path."""
    trials = [Trial(each) for each in readings if each.answer.length is not None]
    return [trial for trial in trials if trial.fewest is not None and not has_mud(trial.maze)]


def extra_of(trial: Trial) -> float:
    return (trial.reading.answer.length or 0) - (trial.fewest or 0)


def usual_extra(numbered: list[Trial]) -> int | None:
    """0 if its numbers count the moves of a path, and 1 if they count its cells."""
    if not numbered:
        return None
    extras = Counter(map(extra_of, numbered))
    return 1 if extras[1] > extras[0] else 0


def are_lengths(numbered: list[Trial]) -> bool:
    """A script's number may count something else. In a corridor its visits look like a length."""
    extra = usual_extra(numbered)
    like_a_length = sum(extra_of(trial) == extra for trial in numbered)
    over_visits = Counter(
        (trial.reading.answer.length or 0) - len(set(trial.cells)) for trial in numbered
    )
    like_visits = max(over_visits.values(), default=0)
    return like_a_length > LEAST_SHARE_OF_LENGTHS * len(numbered) and like_a_length >= like_visits


def goes_only_down_and_right(trials: list[Trial]) -> bool:
    """From the top left, that is the usual task of the rat in a maze, and no fault."""
    own = trials[0]
    maze = own.maze
    floor = [(x, y) for x in range(maze.width) for y in range(maze.height) if maze.is_open((x, y))]
    if maze.start != floor[0] or any(map(goes_up_or_left, trials)):
        return False
    rat, search = with_two_moves(own), own.reading.search
    if own.fewest is not None and rat.fewest is None:
        return False  # its own maze needs the other moves
    if not (search and search.has_arrived) and rat.missed_moves():
        return False  # it does not make those two moves rightly either
    return any(map(leaves_cells_out, trials))


def goes_up_or_left(trial: Trial) -> bool:
    search = trial.reading.search
    ways = set(search.ways) if search else set()
    ways.update(heading_to(a, b) for a, b in pairwise(rule_on(trial).path or []))
    return any(way in ways or trial.needs(way) for way in (UP, LEFT))


def leaves_cells_out(trial: Trial) -> bool:
    """Whether a search with four moves would have gone somewhere that this one did not."""
    search = trial.reading.search
    if search and not search.has_arrived and trial.missed_moves():
        return True
    like_with_two_moves = likeness(with_two_moves(trial).maze, trial.cells)
    return not set(like_with_two_moves) <= set(likeness(trial.maze, trial.cells))


def with_two_moves(trial: Trial) -> Trial:
    return Trial(trial.reading, Habits(goes_down_and_right=True))


def is_order_in_doubt(readings: Sequence[Reading], habits: Habits, search: str | None) -> bool:
    own = readings[0].search
    if not own or own.shape != "plain":
        return True
    if own.basis.is_sure or search is None:
        return False
    # We only guessed which line takes its cells, so a wrong order may be our own mistake.
    trials = [Trial(reading, habits) for reading in readings]
    return not any(explains(each, trials) for each in variants_of(search, trials[0].variants))


def explains(variant: Variant, trials: Sequence[Trial]) -> bool:
    return all(breach(trial.maze, trial.order, variant) is None for trial in trials)
