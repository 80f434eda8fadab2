"""Tell what the failed cells of a notebook have to do with its search."""

from mazerun.homework.infer.search.choosing import Choice
from mazerun.homework.reading import Failure, LaterFailure, Reading
from mazerun.homework.record.tracks import FailedCell, Record
from mazerun.homework.source.cell_words import may_search, uses_what_is_set_at


def with_failure_of_its_search(record: Record, choice: Choice | None) -> Record:
    """Only the cell that ran the search fails as a script does. The others may not matter."""
    if not choice:
        return record._replace(failure=record.failure or failure_before_any_search(record))
    for cell in reversed(since_it_began(record, choice)):
        if ran_it(cell, choice):
            return record._replace(failure=cell.failure)
    has_a_later_cell_hung = record.failure in [cell.failure for cell in record.failed_cells]
    return record._replace(failure=None) if has_a_later_cell_hung else record


def failure_before_any_search(record: Record) -> Failure | None:
    if any(track.is_pop_or_recursion and track.is_over for track in record.tracks):
        return None  # that may be its search, though we could not follow it
    cells = [cell for cell in record.failed_cells if may_search(record.file, cell.number)]
    for cell in cells:
        if cell.failure.may_work_elsewhere:
            return cell.failure  # the others may follow from it, as when its maze file is missing
    return cells[-1].failure if cells else None


def with_other_cells(reading: Reading, record: Record, choice: Choice | None) -> Reading:
    """A cell that follows the search may give its answer, so the judge must weigh its failure."""
    if not choice and record.failure and record.failure.may_work_elsewhere:
        return reading  # its other failures may only follow from that one
    reading = reading._replace(other_failures=[cell.failure for cell in record.failed_cells])
    if not choice:
        return reading
    later = []
    for cell in since_it_began(record, choice):
        if not ran_it(cell, choice):
            uses_the_search = uses_what_is_set_at(record.file, cell.number, line_that_ran(choice))
            later.append(LaterFailure(cell.number, cell.failure, uses_the_search))
    return reading._replace(later_failures=later)


def since_it_began(record: Record, choice: Choice) -> list[FailedCell]:
    """And before the next search began."""
    began = choice.fit.track.began
    return [each for each in record.failed_cells if began < each.ended < choice.until]


def ran_it(cell: FailedCell, choice: Choice) -> bool:
    track = choice.fit.track
    return cell.began <= max(track.began, track.last_hit)


def line_that_ran(choice: Choice) -> int:
    """The outermost call that led to the search, or else its own line."""
    track = choice.fit.track
    calls = [each.caller for each in track.returns if each.caller[0] == each.file]
    return calls[-1][1] if calls else track.site.lines[0]
