"""Tell which lines were considered as the search, and what became of each."""

import os

from mazerun.homework.infer.search.choosing import Choice
from mazerun.homework.reading import Candidate
from mazerun.homework.record.tracks import Record, Track
from mazerun.homework.source.notebook import cell_at, is_notebook


def candidates_in(
    record: Record, choice: Choice | None, reasons: dict[Track, str]
) -> list[Candidate]:
    """One for each track, in the order in which they began."""
    candidates = []
    for track in sorted(record.tracks, key=lambda track: track.began):
        location, flag = track.site.location, line_flag(track, record)
        candidate = Candidate(location, flag, track.hits, "dropped", reasons[track])
        if choice and track is choice.fit.track:
            candidate = candidate._replace(role="chosen")
        elif choice and any(track is other.track for other in choice.others):
            candidate = candidate._replace(role="another search")
        candidates.append(candidate)
    return candidates


def line_flag(track: Track, record: Record) -> str:
    """The line of its site, as --line takes it."""
    site = track.site
    if site.file != record.file:
        return f"{os.path.basename(site.file)}:{site.lines[0]}"
    if is_notebook(site.file):
        return f"{cell_at(site.file, site.lines[0]).number}:{site.location.line}"
    return str(site.lines[0])
