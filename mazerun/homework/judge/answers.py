"""The answer on one maze: what a person who runs the code is given."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from mazerun.core.maze.model import Cell
from mazerun.core.maze.paths import Form, PathRules
from mazerun.homework.reading import AS_WORDS, Answer, Reading

Wording = frozenset[tuple[str, str]]  # each place that printed, with its words
Meanings = Mapping[Wording, Literal["yes", "no"]]
NO_MEANINGS: Meanings = {}


class Source(NamedTuple):
    """A place that prints or returns, and the one way in which it is read."""

    place: str
    way: str
    form: Form = Form()
    is_on_the_way: bool = False  # so it may end with a path that led nowhere

    def given_in(self, reading: Reading) -> Answer | None:
        return reading.claims.get(self.place, {}).get(self.way)


class Sources(NamedTuple):
    """Where the code gives its answer. sources.py learns this from all of its runs."""

    paths: tuple[Source, ...] = ()
    length: Source | None = None
    length_over_moves: int = 0  # 1 if it counts cells
    speakers: tuple[str, ...] = ()  # the places whose words say whether there is a path
    meanings: Meanings = NO_MEANINGS
    returned: Source | None = None  # a value that is None, False or the like if there is none
    unclear: Source | None = None  # it may be an answer, but we cannot read it as one

    @property
    def give_more_than_yes(self) -> bool:
        return bool(self.paths or self.length)


def answer_in(reading: Reading, sources: Sources, rules: PathRules, has_path: bool) -> Answer:
    """What is printed comes before what is returned, and a path before a length or a word."""
    if not reading.claims:
        return reading.answer._replace(path=whole_path(reading.answer, rules))
    said = said_in(reading, sources)
    returned = (sources.returned and sources.returned.given_in(reading)) or Answer()
    found = worst_path(reading, sources, rules, has_path)
    number = number_in(reading, sources)
    found = found or number
    is_printed = any(each and each.verb == "printed" for each in (found, number))
    if said.kind == "no" and not (is_printed and has_path):
        return said
    if found and (is_printed or has_path or returned.kind != "no"):
        return found
    for answer in (said, returned):
        if answer.kind != "unread":
            return answer
    return Answer() if sources.give_more_than_yes or sources.returned else reading.answer


def whole_path(answer: Answer, rules: PathRules) -> list[Cell] | None:
    """By the contract of solve(maze), which takes each path in its own form."""
    return rules.completed(answer.path, rules.form_of(answer.path)) if answer.path else None


def worst_path(
    reading: Reading, sources: Sources, rules: PathRules, has_path: bool
) -> Answer | None:
    """Of several paths the worst, since a right one does not excuse it."""
    paths = []
    for source in sources.paths:
        answer = source.given_in(reading)
        # Where there is no path, marks and running reports show only where it has been.
        if answer and (has_path or not (answer.is_picture or source.is_on_the_way)):
            if answer.path and answer.kind == "path":
                answer = answer._replace(path=rules.completed(answer.path, source.form))
            paths.append(answer)

    def badness(answer: Answer) -> tuple[bool, int, bool]:
        is_broken = answer.path is not None and rules.first_break(answer.path) is not None
        return answer.kind == "marks" or is_broken, len(answer.path or []), answer.verb == "printed"

    return max(paths, key=badness, default=None)


def number_in(reading: Reading, sources: Sources) -> Answer | None:
    number = sources.length.given_in(reading) if sources.length else None
    return number if number and number.kind == "length" else None


def wording_of(reading: Reading, speakers: tuple[str, ...]) -> Wording:
    spoken = [place for place in speakers if place in reading.claims]
    return frozenset((place, reading.claims[place][AS_WORDS].wording) for place in spoken)


def said_in(reading: Reading, sources: Sources) -> Answer:
    wording = wording_of(reading, sources.speakers)
    meaning = sources.meanings.get(wording)
    is_unfinished = reading.search is not None and reading.search.is_ending_unseen
    if not meaning or (is_unfinished and not wording):
        return Answer()
    answers = [
        reading.claims[place][AS_WORDS] for place in sources.speakers if place in reading.claims
    ]
    plainest = [answer for answer in answers if answer.kind == meaning]
    return (plainest or answers or [Answer(verb="printed")])[-1]._replace(kind=meaning, path=None)
