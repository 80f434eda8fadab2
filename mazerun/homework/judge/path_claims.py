"""Whether a list of cells, some moves or a picture is its path, a broken one, or a trace."""

from collections import Counter
from functools import cached_property
from itertools import pairwise

from mazerun.core.maze.paths import Form
from mazerun.homework.judge.answers import Source
from mazerun.homework.judge.claims import LAST_VISITS, Claim, mostly, places_in
from mazerun.homework.judge.trials import Trial
from mazerun.homework.reading import AS_A_NUMBER, AS_WORDS, Answer

SHARE_FOR_A_PICTURE = 0.8  # of the controls, in which it must be right
LEAST_CELLS = 4  # of something that may be a path. Fewer may be any numbers


class PathClaim(Claim):
    def is_right_in(self, trial: Trial) -> bool:
        answer = self.answer_in(trial)
        if not answer or answer.kind == "marks":
            return False
        return not answer.path or trial.path_rules.legal(answer.path) is not None

    @cached_property
    def right_controls(self) -> int:
        return sum(map(self.is_right_in, self.controls))

    @cached_property
    def right_trials(self) -> int:
        return sum(map(self.is_right_in, self.trials))

    @property
    def is_picture(self) -> bool:
        return self.answers[0].is_picture

    @property
    def is_moves(self) -> bool:
        return self.answers[0].is_moves

    @cached_property
    def covers_its_visits(self) -> bool:
        if all(len(trial.visits) <= LAST_VISITS for trial in self.trials):
            return False
        return all(
            len(set(trial.visits) - set(answer.path or trial.visits)) <= LAST_VISITS
            for trial, answer in self.given
        )

    @property
    def is_all_the_floor(self) -> bool:
        return all(len(answer.path or []) == trial.floor_cells for trial, answer in self.given)

    @cached_property
    def is_established(self) -> bool:
        """Whether the runs show that this is its path."""
        if 2 * self.right_controls <= len(self.controls):
            return False
        # There are many ways to read a picture, so one may fit a few mazes by chance.
        is_steady = self.right_controls >= SHARE_FOR_A_PICTURE * len(self.controls)
        if self.is_picture and not (is_steady and 2 * self.right_trials > len(self.trials)):
            return False
        if not self.covers_its_visits:
            return True
        is_always_right = self.right_trials == len(self.given)
        has_a_path = any(answer.path for answer in self.answers)
        return is_always_right and has_a_path and not self.is_called_visits

    @property
    def is_broken(self) -> bool:
        """Whether it is surely meant as the path, though the runs have shown none."""
        if self.is_established or self.is_on_the_way or not self.is_sure:
            return False
        if self.is_picture and (self.is_all_the_floor or not self.covers_its_visits):
            return False  # we do not know what its symbols stand for
        if self.covers_its_visits:
            return self.is_called("path") and not self.is_called("visits")
        return self.is_called("path") or (self.touches_an_end and not self.is_called("visits"))

    @property
    def is_called_visits(self) -> bool:
        return self.is_called("visits") and not self.is_called("path")

    @property
    def all_its_cells(self) -> int:
        return sum(len(answer.path or []) for answer in self.answers)

    @property
    def is_sure(self) -> bool:
        return mostly(self.answers, lambda answer: answer.basis.is_sure)

    @property
    def is_long(self) -> bool:
        return mostly(self.answers, lambda answer: len(answer.path or []) >= LEAST_CELLS)

    @property
    def is_a_walk(self) -> bool:
        """Whether each cell is one move from the last, wherever it begins and ends."""

        def is_unbroken(given: tuple[Trial, Answer]) -> bool:
            rules, cells = given[0].path_rules, given[1].path or []
            return all(rules.can_move(a, b) for a, b in pairwise(cells))

        return mostly(self.given, is_unbroken)

    @property
    def touches_an_end(self) -> bool:
        def touches(given: tuple[Trial, Answer]) -> bool:
            rules, cells = given[0].path_rules, given[1].path or []
            return any(
                rules.is_near_start(end) or rules.goal_near(end) for end in cells[:1] + cells[-1:]
            )

        return mostly(self.given, touches)

    @property
    def likelihood(self) -> tuple[int, int]:
        """Of the ways to read a broken path, the best has the most legal moves."""
        moves = floor = 0
        for trial in self.controls:
            cells = (self.answer_in(trial) or Answer()).path or []
            moves += sum(trial.path_rules.can_move(a, b) for a, b in pairwise(cells))
            floor += sum(map(trial.maze.is_open, cells))
        return moves, floor

    @property
    def source(self) -> Source:
        """With the form that most of its right paths have. A very short one may have several."""
        paths = [(trial, answer.path) for trial, answer in self.given if answer.path]
        paths = [each for each in paths if self.is_right_in(each[0])] or paths
        paths = [each for each in paths if len(each[1]) > 2] or paths
        forms = Counter(trial.path_rules.form_of(cells) for trial, cells in paths)
        form = Form() if self.is_picture or not forms else forms.most_common(1)[0][0]
        return super().source._replace(form=form)


def path_claims(trials: list[Trial]) -> list[PathClaim]:
    """For each place that may give a path, the best way to read it."""
    claims = []
    for place in places_in(trials):
        giving = [trial for trial in trials if has_something(trial, place)]
        ways = dict.fromkeys(way for trial in giving for way in ways_to_a_path(trial, place))
        each_way = [PathClaim(place, way, giving) for way in ways]
        # Any text may look like a picture or a move, now and then.
        usual = [claim for claim in each_way if 2 * len(claim.given) > len(giving)]
        # One print may have both its cells and its moves.
        moves = [claim for claim in usual if claim.is_moves]
        cells = [claim for claim in usual if claim not in moves]
        claims += [best_of(sort) for sort in (cells, moves) if sort]
    return claims


def has_something(trial: Trial, place: str) -> bool:
    words = trial.reading.claims.get(place, {}).get(AS_WORDS)
    return bool(ways_to_a_path(trial, place)) or (words is not None and words.kind != "no")


def ways_to_a_path(trial: Trial, place: str) -> list[str]:
    return [
        way for way in trial.reading.claims.get(place, ()) if way not in (AS_WORDS, AS_A_NUMBER)
    ]


def best_of(claims: list[PathClaim]) -> PathClaim:
    if established := [claim for claim in claims if claim.is_established]:
        return max(established, key=lambda claim: claim.right_trials)
    pictures = [claim for claim in claims if claim.is_picture]
    lists = [claim for claim in claims if claim.is_sure and not claim.is_picture]
    if pictures and not lists:
        # The marks that it made tell more than the floor that it left.
        marks = [claim for claim in pictures if not claim.is_all_the_floor] or pictures
        return max(marks, key=lambda claim: claim.covers_its_visits)
    return max(lists or claims, key=lambda claim: (claim.is_called("path"), claim.likelihood))
