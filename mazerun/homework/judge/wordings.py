"""Learn how the code says yes and no: from what it gives where there is a path, and where not.

So its words may be in any language.
"""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from mazerun.homework.judge.answers import NO_MEANINGS, Meanings, Source, Wording, wording_of
from mazerun.homework.judge.claims import Claim, mostly, words_claims
from mazerun.homework.judge.trials import Trial
from mazerun.homework.reading import AS_WORDS, Answer


@dataclass
class Saying:
    """One wording, and the trials in which it was printed."""

    answers: list[Answer]
    with_a_path: list[Trial] = field(default_factory=list)
    with_none: list[Trial] = field(default_factory=list)

    def has_the_word(self, kind: str) -> bool:
        return any(answer.kind == kind for answer in self.answers)

    def surely_says(self, kind: str) -> bool:
        return any(answer.kind == kind and answer.basis.is_sure for answer in self.answers)

    @property
    def is_empty(self) -> bool:
        """Such as `Path: []`, which leaves no doubt."""
        return any(answer.kind == "no" and answer.path == [] for answer in self.answers)


Sayings = dict[Wording, Saying]


class Speech(NamedTuple):
    meanings: Meanings = NO_MEANINGS
    is_unclear: bool = False


def returned_no(trials: list[Trial]) -> Source | None:
    """The returned value that best follows whether there is a path."""

    def agreement(claim: Claim) -> int:
        return sum((answer.kind == "no") == (trial.fewest is None) for trial, answer in claim.given)

    claims = [claim for claim in words_claims(trials) if not claim.is_printed]
    claims = [claim for claim in claims if claim.ever_says("yes") or claim.ever_says("no")]
    return max(claims, key=agreement).source if claims else None


def speakers_in(trials: list[Trial], pictures: set[str]) -> list[Claim]:
    """The places whose words may say yes or no. The letters of a picture do not."""
    steady = [claim for claim in words_claims(trials) if claim.is_printed and claim.is_steady]
    return [claim for claim in steady if claim.place not in pictures or claim.ever_says("no")]


def speech_of(
    trials: list[Trial], speakers: tuple[str, ...], prints_more: bool, gives_more: bool
) -> Speech:
    """`prints_more` is for a path or a length, and `gives_more` also for what it returns."""
    sayings: Sayings = {}
    for trial in trials:
        wording = wording_of(trial.reading, speakers)
        if not trial.has_crashed and (wording or not trial.is_ending_unseen):
            answers = [trial.reading.claims[place][AS_WORDS] for place, _ in wording]
            saying = sayings.setdefault(wording, Saying(answers))
            (saying.with_none if trial.fewest is None else saying.with_a_path).append(trial)
    paths = sum(len(saying.with_a_path) for saying in sayings.values())
    nones = sum(len(saying.with_none) for saying in sayings.values())
    if not (paths and nones) or len(sayings) == 1:
        return by_its_words(sayings, prints_more, gives_more)
    meanings: dict[Wording, Literal["yes", "no"]] = {}
    for wording, saying in sayings.items():
        is_yes = len(saying.with_a_path) / paths > len(saying.with_none) / nones
        meanings[wording] = "yes" if is_yes and not saying.is_empty else "no"
    return by_its_mazes(sayings, meanings, prints_more, gives_more)


def by_its_mazes(
    sayings: Sayings, meanings: Meanings, prints_more: bool, gives_more: bool
) -> Speech:
    """Each wording means what is true of most of its mazes, if that is borne out."""

    def has_the_word(meaning: str, kind: str) -> bool:
        return any(
            sayings[each].has_the_word(kind) for each in sayings if meanings[each] == meaning
        )

    if has_the_word("yes", "no") and not prints_more:
        return Speech(is_unclear=True)  # they may be the wrong way round
    is_always_true = not any(each.with_a_path and each.with_none for each in sayings.values())
    only_yes_says_yes = has_the_word("yes", "yes") and not has_the_word("no", "yes")
    if is_always_true or has_the_word("no", "no") or only_yes_says_yes:
        return Speech(meanings)
    if prints_more:  # to print those words and no path is to say no
        return Speech({wording: "no" for wording in meanings if meanings[wording] == "no"})
    return Speech(is_unclear=not gives_more)


def by_its_words(sayings: Sayings, prints_more: bool, gives_more: bool) -> Speech:
    """For when the mazes cannot tell: all are of one kind, or it says the same on all."""
    meanings: dict[Wording, Literal["yes", "no"]] = {}
    for wording, saying in sayings.items():
        says_yes, says_no = saying.has_the_word("yes"), saying.has_the_word("no")
        if says_yes and not says_no:
            # It may be a heading such as "Solved maze", or it may be untrue.
            if saying.with_none and (prints_more or not saying.surely_says("yes")):
                return Speech(is_unclear=not gives_more)
            meanings[wording] = "yes"
        elif says_no and not says_yes:
            if saying.with_a_path and not is_surely_a_no(saying):
                return Speech(is_unclear=not prints_more)
            meanings[wording] = "no"
    return Speech(meanings)


def is_surely_a_no(saying: Saying) -> bool:
    """With no other maze to compare, a search that stopped at its goal may mean something else."""
    is_borne_out = saying.with_none or not mostly(saying.with_a_path, Trial.stopped_at_a_goal)
    return saying.is_empty or bool(is_borne_out and saying.surely_says("no"))
