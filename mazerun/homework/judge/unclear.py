"""Find what a person may take for the code's answer, though we cannot show it to be right."""

from mazerun.homework.judge.claims import MOST_WORDINGS, Claim, words_claims
from mazerun.homework.judge.number_claims import NumberClaim
from mazerun.homework.judge.path_claims import PathClaim
from mazerun.homework.judge.trials import Trial


def unclear_among(
    trials: list[Trial],
    paths: list[PathClaim],
    numbers: list[NumberClaim],
    found: list[Claim],
    says_yes_or_no: bool,
) -> Claim | None:
    """`found` has the paths and lengths that are judged."""
    has_answer = bool(found)
    for path in paths:
        if path not in found and may_be_a_path(path, has_answer):
            return path
    for number in numbers:
        is_seen = number.is_printed or not (has_answer or says_yes_or_no)
        if is_seen and number not in found and may_be_a_length(number, found):
            return number
    if any(claim.is_printed for claim in found):
        return None
    return next((each for each in words_claims(trials) if is_unread(each, paths, numbers)), None)


def may_be_a_path(path: PathClaim, has_answer: bool) -> bool:
    if path.is_established or path.is_called_visits:
        return False
    if path.is_on_the_way:
        return not has_answer and is_a_broken_path_so_far(path)
    if (has_answer and not path.is_printed) or (path.is_picture and path.is_all_the_floor):
        return False
    if path.covers_its_visits:
        return path.is_printed and not has_answer
    if path.is_picture or path.is_broken:
        return True
    if path.is_constant:
        return False
    if path.is_called("path"):
        return path.is_long or not has_answer
    return path.is_long and not has_answer


def is_a_broken_path_so_far(path: PathClaim) -> bool:
    """What is printed during the search may end anywhere, but a path has no jumps."""
    if path.is_picture or path.covers_its_visits:
        return False
    return path.is_called("path") and path.is_sure and path.is_long and not path.is_a_walk


def may_be_a_length(number: NumberClaim, found: list[Claim]) -> bool:
    if number.is_established or number.is_called("visits") or number.counts_its_paths:
        return False
    has_a_length = any(isinstance(claim, NumberClaim) for claim in found)
    if number.is_printed and number.is_called("path length") and not has_a_length:
        return True
    if any(claim.is_printed for claim in found):
        return number.is_called_a_plain_length and number.is_off_by_a_constant
    if not found:
        return True
    if number.is_called("length"):
        return not number.follows_its_visits
    return not (number.is_constant or number.is_never_below_its_visits)


def is_unread(words: Claim, paths: list[PathClaim], numbers: list[NumberClaim]) -> bool:
    """Whether it is a print that changes from maze to maze, and that we have read in no way."""
    if not words.is_printed or words.is_on_the_way or words.is_called("visits"):
        return False
    for path in paths:
        if path.place == words.place and (path.is_picture or path.covers_its_visits):
            return False
    if words.is_steady and any(number.place.startswith(f"{words.place},") for number in numbers):
        return False  # only its numbers change
    return len({answer.text for answer in words.answers}) > MOST_WORDINGS
