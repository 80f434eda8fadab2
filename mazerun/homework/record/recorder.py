"""Keep a Track of what each of a program's sites sees."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable
from operator import is_
from types import FrameType
from typing import Any

from mazerun.homework.record.addresses import (
    Address,
    CellSource,
    Pair,
    containers_in,
    items_of,
    numbers_among,
)
from mazerun.homework.record.cell_sources import BY_FLAG, is_set_to_none, read_pair, sources_at
from mazerun.homework.record.frames import pairs_in_reach, scopes, their_frames, variables
from mazerun.homework.record.frontier_log import FrontierLog
from mazerun.homework.record.grids import SeenGrid, grids_in, named_grid
from mazerun.homework.record.samples import Sample, sampled
from mazerun.homework.record.tracks import Hints, Track
from mazerun.homework.source.files import names_read
from mazerun.homework.source.goal_tests import Comparison
from mazerun.homework.source.sites import Site

SAMPLES_OF_A_TEST = 8  # enough to see which side stays the same
# These keep the record small, whatever the program does.
MOST_TRACKS = 6  # of one site
MOST_GRIDS = 12


class Recorder:
    def __init__(self, hints: Hints, first_review: int, review: Callable[[Track], None]) -> None:
        """`review` is called when a track has so many hits. It may drop it, or ask for more."""
        self.hints, self.first_review, self.review = hints, first_review, review
        self.at_next_search: Callable[[], None] = lambda: None  # this needs a binding
        self.most_repeats = 0  # of one cell, before a review; 0 for any number
        self.tracks: list[Track] = []
        self.samples: list[Sample] = []
        self.clock = 0  # puts all that happens in one order
        self.hits = 0
        self.files: set[str] = set()  # the program's own
        self.retired: set[Site] = set()  # nothing more is wanted of these
        self.cell_error = ""
        self._repeats: Counter[Pair] = Counter()
        self._tracks_of: dict[Site, list[Track]] = defaultdict(list)
        self._arguments: dict[Site, dict[Address, float]] = {}  # the numbers it last began with
        self._samples_taken: Counter[Comparison] = Counter()
        self._grids: dict[str, SeenGrid] = {}
        self._cell_flag = compile(hints.cell, "--cell", "eval") if hints.cell else None

    def tick(self) -> int:
        self.clock += 1
        return self.clock

    @property
    def bound_track(self) -> Track | None:
        """With a binding only its site has tracks, and this is the one that it names."""
        binding = self.hints.binding
        if binding and len(self.tracks) > binding.earlier_runs:
            return self.tracks[binding.earlier_runs]
        return None

    def resumed(self, site: Site, frame: FrameType) -> Track | None:
        """The track that an earlier call began, if this call goes on with the same search."""
        track = (
            self._with_the_same_frontier(site, frame)
            or self._looped_by_a_caller(site)
            or self._begun_again_deeper(site, frame)
        )
        if track:
            track.calls += 1
            track.returns, track.is_over = [], False
            if track.frontier:
                track.frontier.frame = frame
        return track

    def _with_the_same_frontier(self, site: Site, frame: FrameType) -> Track | None:
        """A function that takes one cell a call goes on with the frontier that it left."""
        for track in self._tracks_of[site]:
            log = track.frontier
            if log and log.leftovers:
                items = items_of(log.container_in(frame))
                if len(items) == len(log.leftovers) and all(map(is_, items, log.leftovers)):
                    return track
        return None

    def _looped_by_a_caller(self, site: Site) -> Track | None:
        """The line that --line names may be in a helper."""
        is_whole_search = site.is_in_a_while or (site.recurses and site.kind == "function")
        if self.hints.line is None or is_whole_search or not self._tracks_of[site]:
            return None
        return self._tracks_of[site][-1]

    def _begun_again_deeper(self, site: Site, frame: FrameType) -> Track | None:
        """A deepening search begins just as it did last time, but for one higher number."""
        code, earlier = frame.f_code, self._tracks_of[site]
        names = [*code.co_varnames[: code.co_argcount], *site.mentions]
        before, now = self._arguments.get(site, {}), dict(numbers_among(variables(frame, names)))
        self._arguments[site] = now
        changed = [address for address in now if now[address] != before.get(address)]
        if len(changed) != 1 or not (earlier and earlier[-1].is_pop_or_recursion):
            return None
        track, [limit] = earlier[-1], changed
        is_a_limit = len(limit) == 1 and limit not in next(iter(track.pairs), ())
        has_found = track.result is True or (type(track.result) is list and len(track.result) > 0)
        if is_a_limit and not has_found and now[limit] > before.get(limit, math.inf):
            track.restarts.add(track.hits)
            return track
        return None

    def begin(
        self, site: Site, frame: FrameType, began: int, before: dict[Address, list[Any]]
    ) -> Track | None:
        """A site's first hit decides what is read there. `before` has its containers till then."""
        binding, bound = self.hints.binding, self.bound_track
        if binding and bound and (bound.is_over or site.key == binding.site):
            self.at_next_search()
        after = containers_in(variables(frame, site.mentions))
        shrunk = [at for at in before if at in after and len(after[at]) < len(before[at])]
        track = Track(site, began, self.first_review, len(self._tracks_of[site]))
        track.takes = site.may_take and bool(shrunk)
        is_wanted = self._is_wanted(track)
        if is_wanted:
            track.pairs = {source: [] for source in self._cell_sources(track, frame)}
        if not (is_wanted and (track.pairs or track.is_pop_or_recursion)):
            self.retired.add(site)
            return None
        # Without a take, the frontier may be a stack that is only peeked at.
        frontiers = shrunk or [at for at in before if len(before[at]) == 1]
        if frontiers:
            track.frontier = FrontierLog(frame, frontiers[0])
            track.frontier.look_at(before[frontiers[0]])
        if isinstance(self.hints.grid, SeenGrid):  # a maze of ours, which has its own goals
            track.grids = [self.hints.grid]
        elif track.pairs:
            track.grids = self._grids_near(frame, self.hints.grid)
            track.goal_candidates = pairs_in_reach(frame)
        track.callers = tuple(each.f_code.co_name for each in their_frames(frame))
        self.tracks.append(track)
        self._tracks_of[site].append(track)
        self._samples_taken.clear()
        self._repeats.clear()
        return track

    def _is_wanted(self, track: Track) -> bool:
        site, binding = track.site, self.hints.binding
        if len(self._tracks_of[site]) == MOST_TRACKS or (binding and site.key != binding.site):
            return False
        return bool(track.is_pop_or_recursion or site.loop or self.hints.line is not None)

    def _cell_sources(self, track: Track, frame: FrameType) -> list[CellSource]:
        if self._cell_flag:
            return [BY_FLAG]
        if self.hints.binding:
            return [self.hints.binding.source]
        return sources_at(track.site, frame, track.takes, is_flagged=self.hints.line is not None)

    def _grids_near(self, frame: FrameType, wanted: str | None) -> list[SeenGrid]:
        """Copies of them, since homework often writes on its maze. An unchanged one is shared."""
        found: list[SeenGrid] = []
        for scope in scopes(frame):
            for name, rows in named_grid(wanted, scope) if wanted else grids_in(scope):
                if self._is_read(name) and not any(rows == grid.rows for grid in found):
                    if name not in self._grids or self._grids[name].rows != rows:
                        self._grids[name] = SeenGrid(name, rows)
                    found.append(self._grids[name])
        return found[:MOST_GRIDS]

    def _is_read(self, grid_name: str) -> bool:
        """Whether the program ever uses the variable. If not, its walls play no part."""
        if not grid_name.isidentifier():
            return True
        return any(grid_name in names_read(file) for file in self.files)

    def hit(self, track: Track, frame: FrameType, depth: int = 0) -> None:
        pairs = self._read_pairs(track, frame)
        if pairs is None or (not track.is_pop_or_recursion and track.is_still_at(pairs)):
            return  # it has no cell, or a walker has only turned
        for source, pair in pairs.items():
            track.pairs[source].append(pair)
        if not track.takes:
            if track.site.recurses:
                track.depths.append(depth)
            if track.hits and track.frontier:
                track.frontier.look()
        track.hits += 1
        self.hits += 1
        self.clock += 1
        track.ended = self.clock
        track.clocks.append(self.clock)
        if track.hits == track.review_at or (self.most_repeats and self._repeats_too_often(pairs)):
            self.review(track)

    def _read_pairs(self, track: Track, frame: FrameType) -> dict[CellSource, Pair] | None:
        """A source that has no pair any more is dropped."""
        pairs = {}
        for source in list(track.pairs):
            try:
                pairs[source] = read_pair(source, frame, self._cell_flag)
            except (RecursionError, MemoryError):
                raise  # the program has used them up
            except Exception as error:
                if track.hits and track.site.kind == "while" and len(track.pairs) == 1:
                    return None  # it peeks at a stack that is now empty
                if track.hits and track.takes and is_set_to_none(track.site, frame):
                    return None  # it took the mark for the end of a level
                del track.pairs[source]
                self.cell_error = f"{type(error).__name__}: {error}"
        return pairs

    def _repeats_too_often(self, pairs: dict[CellSource, Pair]) -> bool:
        self._repeats.update(pairs.values())
        return any(self._repeats[pair] > self.most_repeats for pair in pairs.values())

    def sample(
        self, comparisons: list[Comparison], frame: FrameType, most: int = SAMPLES_OF_A_TEST
    ) -> None:
        """Note both sides of these tests, the first few times in each search."""
        if self._samples_taken[comparisons[0]] < most and self.tracks:
            self._samples_taken[comparisons[0]] += 1
            self.samples += [sampled(each, frame, self.clock) for each in comparisons]

    def leave(self, track: Track) -> None:
        track.ended, track.is_over = self.clock, True
        if track.takes and (log := track.frontier):
            log.leftovers = items_of(log.container_in(log.frame))

    def drop(self, track: Track) -> None:
        """Follow it no further, because another is the search."""
        track.is_dropped = True
        self.retired.add(track.site)

    def close(self) -> None:
        """Take the last look at each frontier."""
        for track in self.tracks[:]:
            log = track.frontier
            if log and len(log.sizes) == track.hits and not track.is_dropped:
                log.look_at(log.container_in(log.frame) if log.leftovers is None else log.leftovers)
