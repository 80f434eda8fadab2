"""Which edits to try, and in what order: the common slips first, and the nearest lines first."""

from collections.abc import Iterator, Mapping
from itertools import product

from mazerun.homework.reading import Reading
from mazerun.homework.record.line_count import LinesRun
from mazerun.homework.source.edits.edit import Edit
from mazerun.homework.source.edits.listing import EditableFile
from mazerun.homework.source.edits.table import COMMON, RARE
from mazerun.homework.source.files import lines_reached_from, while_at
from mazerun.homework.source.locations import location_at

ROUNDS_WITH_NO_END = 200  # a line that runs more often on a small maze is in the endless loop

Lines = dict[str, set[int]]  # for each file


def edits_to_try(faulty: Reading, ran: LinesRun, originals: Mapping[str, str]) -> Iterator[Edit]:
    """Of the lines that the faulty run executed. `originals` has the user's file for each copy."""
    near: Lines = {}
    far: Lines = {}
    for file in dict.fromkeys(file for file, _ in ran.times if file in originals):
        lines = {line for each, line in ran.times if each == file}
        near[file] = lines & lines_near_the_fault(faulty, file, originals[file], lines)
        far[file] = lines - near[file] - lines_of_other_searches(faulty, file, originals[file])
        if faulty.failure and faulty.failure.is_limit:
            far[file] |= near[file]
            near[file] = {line for line in lines if ran.times[file, line] > ROUNDS_WITH_NO_END}
        if faulty.kind == "script" and not faulty.search:
            # We never saw its maze and its ends, so we keep away from lines that may set them.
            far[file] = {line for line in far[file] if while_at(originals[file], line)}
    files = {file: EditableFile(originals[file], ran.kinds) for file in near}
    tried = set()
    for slips, lines_by_file in product((COMMON, RARE), (near, far)):
        for slip, file in product(slips, lines_by_file):
            for edit in files[file].edits(slip, lines_by_file[file]):
                if (file, edit.line, edit.new) not in tried:
                    tried.add((file, edit.line, edit.new))
                    yield edit._replace(file=file)


def lines_near_the_fault(faulty: Reading, file: str, original: str, lines: set[int]) -> set[int]:
    """Those of its search, and of the function in which it crashed."""
    near = set()
    if faulty.search and faulty.search.known.file == file:
        near |= lines_reached_from(faulty.search.known.line, original)
    for line in lines if faulty.failure else ():
        if faulty.failure and location_at(original, line).place == faulty.failure.location.place:
            near |= lines_reached_from(line, original)
    return near


def lines_of_other_searches(faulty: Reading, file: str, original: str) -> set[int]:
    others = faulty.search.others if faulty.search else ()
    spans = [lines_reached_from(other.line, original) for other in others if other.file == file]
    return set().union(*spans)
