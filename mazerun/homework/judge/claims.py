"""A claim: what one place gave on all the mazes, read in one way.

A corridor with dead ends has only one path. So such mazes show how a place is meant.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from mazerun.homework.judge.answers import Source
from mazerun.homework.judge.trials import Trial
from mazerun.homework.reading import AS_WORDS, Answer, Name

T = TypeVar("T")

MOST_CONTROLS = 24  # more would only take time
LAST_VISITS = 2  # a list of its visits may lack the first or the last of them
MOST_WORDINGS = 3  # of a place that says yes or no. One with more says something else


def mostly(items: Sequence[T], holds: Callable[[T], object]) -> bool:
    return 2 * sum(bool(holds(item)) for item in items) > len(items)


@dataclass(eq=False)
class Claim:
    place: str
    way: str
    trials: list[Trial]  # in which the place gave anything of this sort

    def answer_in(self, trial: Trial) -> Answer | None:
        return trial.reading.claims[self.place].get(self.way)

    @cached_property
    def given(self) -> list[tuple[Trial, Answer]]:
        return [(trial, answer) for trial in self.trials if (answer := self.answer_in(trial))]

    @cached_property
    def answers(self) -> list[Answer]:
        return [answer for _, answer in self.given]

    @cached_property
    def controls(self) -> list[Trial]:
        """The trials whose maze has only one path, if there are any."""
        controls = [trial for trial in self.trials if trial.has_one_way] or self.trials
        return controls[:MOST_CONTROLS]

    def is_called(self, name: Name) -> bool:
        return mostly(self.answers, lambda answer: name in answer.names)

    @property
    def is_printed(self) -> bool:
        return self.answers[0].verb == "printed"

    @property
    def is_on_the_way(self) -> bool:
        return any(answer.is_on_the_way for answer in self.answers)

    def ever_says(self, kind: str) -> bool:
        return any(answer.kind == kind for answer in self.answers)

    @property
    def is_steady(self) -> bool:
        """Whether it has only a few wordings, and prints once."""
        wordings = {answer.wording for answer in self.answers}
        return len(wordings) <= MOST_WORDINGS and not self.is_on_the_way

    @property
    def is_constant(self) -> bool:
        """Over mazes whose paths differ."""
        has_seen_several = len({trial.fewest for trial, _ in self.given}) > 1
        return has_seen_several and len({answer.text for answer in self.answers}) == 1

    @property
    def source(self) -> Source:
        return Source(self.place, self.way, is_on_the_way=self.is_on_the_way)


def places_in(trials: list[Trial]) -> list[str]:
    return list(dict.fromkeys(place for trial in trials for place in trial.reading.claims))


def words_claims(trials: list[Trial]) -> list[Claim]:
    claims = []
    for place in places_in(trials):
        if giving := [trial for trial in trials if AS_WORDS in trial.reading.claims.get(place, ())]:
            claims.append(Claim(place, AS_WORDS, giving))
    return claims
