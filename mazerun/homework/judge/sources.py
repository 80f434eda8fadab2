"""Of all that the code printed and returned, choose what is its answer. The runs decide."""

from mazerun.homework.judge.answers import Sources
from mazerun.homework.judge.claims import Claim
from mazerun.homework.judge.number_claims import NumberClaim, number_claims
from mazerun.homework.judge.path_claims import PathClaim, path_claims
from mazerun.homework.judge.trials import Trial
from mazerun.homework.judge.unclear import unclear_among
from mazerun.homework.judge.wordings import returned_no, speakers_in, speech_of


def sources_of(trials: list[Trial]) -> Sources:
    solvable = [trial for trial in trials if trial.fewest is not None] or trials
    paths, numbers = path_claims(solvable), number_claims(solvable)
    search = trials[0].reading.search
    shares_its_output = search is not None and search.shares_its_output
    if shares_its_output:
        paths, numbers = its_own(paths, numbers)
    lengths = [number for number in numbers if is_its_length(number, paths)]
    judged = judged_paths(paths, lengths)
    sources = Sources(tuple(path.source for path in judged), returned=returned_no(trials))
    if lengths:
        length = max(lengths, key=lambda number: (number.is_printed, number.is_established))
        sources = sources._replace(length=length.source, length_over_moves=length.length_over_moves)
    found: list[Claim] = [*judged, *lengths]
    if shares_its_output and found:
        return sources

    speakers = speakers_in(trials, {path.place for path in paths if path.is_picture})
    places = tuple(speaker.place for speaker in speakers)
    prints_more = any(claim.is_printed for claim in found)
    speech = speech_of(trials, places, prints_more, bool(found or sources.returned))
    if speech.is_unclear:
        unclear: Claim | None = max(reversed(speakers), key=noes_with_a_path)
    else:
        unclear = unclear_among(solvable, paths, numbers, found, bool(speech.meanings))
    return sources._replace(
        speakers=places, meanings=speech.meanings, unclear=unclear.source if unclear else None
    )


def noes_with_a_path(speaker: Claim) -> int:
    return sum(answer.kind == "no" and trial.fewest is not None for trial, answer in speaker.given)


def its_own(
    paths: list[PathClaim], numbers: list[NumberClaim]
) -> tuple[list[PathClaim], list[NumberClaim]]:
    """A print may be about another search. So take what it returns, or else the best print."""
    returned_paths = [path for path in paths if not path.is_printed]
    returned_numbers = [number for number in numbers if not number.is_printed]
    returns_a_path = any(path.is_established or path.is_broken for path in returned_paths)
    if returns_a_path or any(number.is_established for number in returned_numbers):
        return returned_paths, returned_numbers
    paths = sorted(paths, key=lambda path: (-path.right_trials, path.all_its_cells))
    numbers = sorted(numbers, key=lambda number: -number.right_trials)
    return paths[:1], numbers[:1]


def is_its_length(number: NumberClaim, paths: list[PathClaim]) -> bool:
    """Beside a path, a number must be called a length."""
    if number.is_all_that_a_function_returns and not number.follows_its_visits:
        return True
    established = [path for path in paths if path.is_established]
    is_beside_a_path = any(path.is_printed or not number.is_printed for path in established)
    if number.is_established:
        return number.is_called("length") or not is_beside_a_path
    return number.is_printed and number.is_a_wrong_length and not is_beside_a_path


def judged_paths(paths: list[PathClaim], lengths: list[NumberClaim]) -> list[PathClaim]:
    """A right value inside does not excuse a wrong one that is printed."""
    established = [path for path in paths if path.is_established]
    if any(path.is_printed and not path.is_on_the_way for path in established):
        wrong_moves = [
            path for path in paths if path.is_moves and path.is_printed and path.is_broken
        ]
        return wrong_moves + [path for path in established if not path.is_on_the_way]
    broken = [path for path in paths if path.is_broken]
    if any(number.is_printed and number.is_established for number in lengths):
        broken = [path for path in broken if path.is_printed and not path.is_picture]
    if established:
        broken = [path for path in broken if path.is_printed and not path.covers_its_visits]
    return broken + established
