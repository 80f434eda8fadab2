"""Keep a Track of what each of a program's sites sees."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from types import FrameType
from typing import Any

from mazerun.core.run.run import guest_step_limit
from mazerun.homework.infer.search.choosing import Choice, choose
from mazerun.homework.infer.search.fitting import Fit, best_fit
from mazerun.homework.record.addresses import (
    Address,
    CellSource,
    Pair,
    cell_sources_in,
    containers_in,
    follow,
    items_of,
    number,
    numbers_among,
)
from mazerun.homework.record.frames import locals_of, pairs_in_reach, scopes, variables
from mazerun.homework.record.frontier_log import FrontierLog
from mazerun.homework.record.grids import Rows, as_rows, grids_in
from mazerun.homework.record.objects import kind_of
from mazerun.homework.record.samples import Comparison, Sample, sampled
from mazerun.homework.record.tracks import Hints, SeenGrid, Track
from mazerun.homework.source.files import names_read
from mazerun.homework.source.sites import Site

HITS_BEFORE_CHOOSING = 500  # after that, only the search itself is followed further
HITS_A_STEP = 5  # a search may look at four walls for each cell that it visits
SAMPLES_OF_A_TEST = 8  # enough to see which side stays the same
# These keep the record small, whatever the program does.
MOST_HITS = 2_000_000
MOST_TRACKS = 6  # of one site
MOST_SOURCES = 40  # of one track
MOST_GRIDS = 12
BY_FLAG: CellSource = (("--cell", 0), ("--cell", 1))


def do_nothing() -> None:
    """For an event that nobody needs to hear of."""


class Recorder:
    def __init__(self, hints: Hints) -> None:
        self.hints = hints
        self.at_limit: Callable[[], None] = do_nothing
        self.at_next_search: Callable[[], None] = do_nothing  # these two need a binding
        self.at_return: Callable[[], None] = do_nothing
        self.most_repeats = 0  # of one cell, before the limit is met; 0 for any number
        self._repeats: Counter[Pair] = Counter()
        self.tracks: list[Track] = []
        self.samples: list[Sample] = []
        self.leader: Fit | None = None  # the search, once a long one has been chosen
        self.clock = 0  # puts all that happens in one order
        self.hits = 0
        self.files: dict[str, None] = {}  # the program's own, in the order that they ran
        self.retired: set[Site] = set()  # nothing more is wanted of these
        self.cell_error = ""
        self._frontiers: dict[Track, tuple[FrameType, Address]] = {}
        self._tracks_of: dict[Site, list[Track]] = defaultdict(list)
        self._arguments: dict[Site, dict[Address, float]] = {}  # the numbers it last began with
        self._leftovers: dict[Track, list[Any]] = {}
        self._beginnings: Counter[Site] = Counter()
        self._samples_taken: Counter[Comparison] = Counter()
        self._limits: dict[Track, int] = {}
        self._grids: dict[str, SeenGrid] = {}
        self._cell = compile(hints.cell, "--cell", "eval") if hints.cell else None

    def choice(self) -> Choice:
        return choose(self.tracks[:], self.hints)

    def resumed(self, site: Site, frame: FrameType) -> Track | None:
        """The track that an earlier call began, if this call goes on with the same search."""
        track = self._track_to_resume(site, frame)
        if track:
            track.calls += 1
            track.returns, track.is_over = [], False
        return track

    def _track_to_resume(self, site: Site, frame: FrameType) -> Track | None:
        earlier = self._tracks_of[site]
        for track in (each for each in earlier if each in self._frontiers):
            self._frontiers[track] = frame, self._frontiers[track][1]
            # A function that takes one cell a call goes on with the frontier that it left.
            left = self._leftovers.get(track)
            if left and [*map(id, self.items(track))] == [*map(id, left)]:
                return track
        is_whole_search = site.is_in_a_while or (site.recurses and site.kind == "function")
        if self.hints.line is not None and not is_whole_search:
            return earlier[-1] if earlier else None  # the loop is in a caller
        code = frame.f_code
        names = [*code.co_varnames[: code.co_argcount], *site.mentions]
        before, now = self._arguments.get(site, {}), dict(numbers_among(variables(frame, names)))
        self._arguments[site] = now
        if earlier and earlier[-1].is_pop_or_recursion and is_deeper(earlier[-1], before, now):
            earlier[-1].restarts.add(earlier[-1].hits)
            return earlier[-1]
        return None

    def begin(
        self, site: Site, frame: FrameType, began: int, before: dict[Address, list[Any]]
    ) -> Track | None:
        """A site's first hit decides what is read there. `before` has its containers till then."""
        binding = self.hints.binding
        if binding and self.tracks and (self.tracks[0].is_over or site.key == binding.site):
            self.at_next_search()
        track = Track(site, began)
        after = containers_in(variables(frame, site.mentions))
        shrunk = [at for at, items in before.items() if len(after.get(at, items)) < len(items)]
        track.takes = site.kind == "statement" and bool(shrunk)
        self._beginnings[site] += 1
        if not self._may_be_a_search(track):
            self.retired.add(site)
            return None
        track.pairs = {source: [] for source in self._cell_sources(track, frame)}
        if not (track.pairs or track.is_pop_or_recursion):
            self.retired.add(site)
            return None
        # Without a take, the frontier may be a stack that is only peeked at.
        frontiers = shrunk or [at for at, items in before.items() if len(items) == 1]
        if frontiers:
            self._frontiers[track], track.frontier = (frame, frontiers[0]), FrontierLog()
            track.frontier.sizes.append(len(before[frontiers[0]]))
            track.frontier.look(before[frontiers[0]])
        if track.pairs:
            track.grids = self._grids_near(frame)
            if not isinstance(self.hints.grid, SeenGrid):  # a maze of ours has its own goals
                track.goal_candidates = pairs_in_reach(frame)
        self._limits[track] = self._most_hits(0) if binding else HITS_BEFORE_CHOOSING
        self.tracks.append(track)
        self._tracks_of[site].append(track)
        self._samples_taken.clear()
        return track

    def _may_be_a_search(self, track: Track) -> bool:
        site, binding = track.site, self.hints.binding
        if self._beginnings[site] > MOST_TRACKS or (binding and site.key != binding.site):
            return False
        return bool(track.is_pop_or_recursion or site.loop or self.hints.line is not None)

    def _cell_sources(self, track: Track, frame: FrameType) -> list[CellSource]:
        """Where its cell may be: in what the site sets, or else in what was set just before."""
        site, is_flagged = track.site, self.hints.line is not None
        if self._cell:
            return [BY_FLAG]
        if self.hints.binding:
            return [self.hints.binding.source]
        groups = [site.names]
        if len(site.names) == 1 and site.kind == "statement":
            groups = [site.earlier[-1:] + site.names]  # each half of a cell may have its own line
        # A walker may count its moves with a `for`. A `for` inside another has its own cell.
        is_outer_for = site.kind == "for" and (site.loop == site.episode or site.is_in_a_while)
        if track.takes or is_flagged or is_outer_for:
            groups.append(site.earlier + site.names)
        if is_flagged:
            groups.append([*locals_of(frame)])
        sources = []
        for names in groups:
            values = variables(frame, names)
            sources += cell_sources_in({n: v for n, v in values.items() if not is_table(v)})
        return sources[:MOST_SOURCES]

    def hit(self, track: Track, frame: FrameType, depth: int = 0) -> None:
        known, pairs = locals_of(frame), []
        for source in [*track.pairs]:
            try:
                pairs.append(self._read(source, frame, known))
            except (RecursionError, MemoryError):
                raise  # the program has used them up
            except Exception as error:  # --cell is the user's code, and may raise anything
                if track.hits and track.site.kind == "while" and len(track.pairs) == 1:
                    return  # its stack is empty, and the loop is over
                del track.pairs[source]
                self.cell_error = f"{type(error).__name__}: {error}"
        seen = track.pairs.values()
        is_guess = not track.is_pop_or_recursion
        if track.hits and is_guess and all(p == so_far[-1] for p, so_far in zip(pairs, seen)):
            return  # a walker that only turned
        for pair, so_far in zip(pairs, seen):
            so_far.append(pair)
        if track.site.recurses and not track.takes:
            track.depths.append(depth)
        if track.hits and not track.takes:
            self.look(track)
        track.hits += 1
        self.hits += 1
        track.last_hit = track.ended = self.clock = self.clock + 1
        if self.most_repeats and pairs:
            self._repeats[pairs[0]] += 1
            if self._repeats[pairs[0]] > self.most_repeats:
                self.at_limit()
        if track.hits == self._limits[track]:
            self._review(track)

    def sample(
        self, comparisons: list[Comparison], frame: FrameType, most: int = SAMPLES_OF_A_TEST
    ) -> None:
        """Note both sides of these tests, the first few times in each search."""
        if self.tracks and self._samples_taken[comparisons[0]] < most:
            self._samples_taken[comparisons[0]] += 1
            self.samples += [sampled(each, frame, self.clock) for each in comparisons]

    def look(self, track: Track) -> None:
        if log := track.frontier:
            container = self._container(track)
            log.sizes.append(kind_of(container).__len__(container))
            if not log.is_spent:
                log.look(items_of(container))

    def items(self, track: Track) -> list[Any]:
        return items_of(self._container(track))

    def leave(self, track: Track) -> None:
        track.ended, track.is_over = self.clock, True
        if track.takes:
            self._leftovers[track] = self.items(track)

    def close(self) -> None:
        """Take the last look at each frontier."""
        for track in list(self._frontiers):
            if (log := track.frontier) and len(log.sizes) == track.hits:
                items = self._leftovers.get(track, self.items(track))
                log.sizes.append(len(items))
                if not log.is_spent:
                    log.look(items)

    def _container(self, track: Track) -> Any:
        frame, address = self._frontiers[track]
        with suppress(LookupError, TypeError, AttributeError):
            found = follow(variables(frame, [str(address[0])]), address)
            if kind_of(found):
                return found
        return []

    def _read(self, source: CellSource, frame: FrameType, known: Any) -> Pair:
        if self._cell:
            first, second = eval(self._cell, frame.f_globals, known)
        else:
            first, second = (
                follow(known[name] if name in known else frame.f_globals[str(name)], tuple(rest))
                for name, *rest in source
            )
        a, b = number(first), number(second)
        if a is None or b is None or a % 1 or b % 1:
            raise TypeError("a cell is two integers")
        return int(a), int(b)

    def _review(self, track: Track) -> None:
        if track.hits > HITS_BEFORE_CHOOSING:
            return self.at_limit()
        fit = best_fit(track, self.hints) and self.choice().fit
        if not (fit and fit.track is track):
            track.is_cut_short = True
            return self.retired.add(track.site)
        self.leader, track.pairs = fit, {fit.source: track.pairs[fit.source]}
        self._limits[track] = self._most_hits(fit.grid.counts.total())

    def _most_hits(self, cells: int) -> int:
        steps = guest_step_limit(cells) if self.hints.max_steps is None else self.hints.max_steps
        return max(min(HITS_A_STEP * steps, MOST_HITS), HITS_BEFORE_CHOOSING) + 1

    def _is_read(self, grid_name: str) -> bool:
        """Whether the program ever uses the variable. If not, its walls play no part."""
        return not grid_name.isidentifier() or any(grid_name in names_read(f) for f in self.files)

    def _grids_near(self, frame: FrameType) -> list[SeenGrid]:
        """Copies of them, since homework often writes on its maze. An unchanged one is shared."""
        wanted = self.hints.grid
        if isinstance(wanted, SeenGrid):
            return [wanted]
        found: list[SeenGrid] = []
        for scope in scopes(frame):
            for name, rows in named_grid(wanted, scope) if wanted else grids_in(scope):
                if not any(rows == grid.rows for grid in found) and self._is_read(name):
                    if name not in self._grids or self._grids[name].rows != rows:
                        self._grids[name] = SeenGrid(name, rows)
                    found.append(self._grids[name])
        return found[:MOST_GRIDS]


def is_table(value: Any) -> bool:
    """Whether it is a grid, whose numbers are symbols and not the halves of a cell."""
    rows = as_rows(value)
    return rows is not None and min(len(rows), len(rows[0])) > 2


def named_grid(expression: str, scope: dict[str, Any]) -> list[tuple[str, Rows]]:
    """The grid that --grid names, if this scope has it."""
    try:
        rows = as_rows(eval(expression, {}, scope))
    except Exception:  # it is the user's code, and may raise anything
        return []
    return [(expression, rows)] if rows else []


def is_deeper(track: Track, before: dict[Address, float], now: dict[Address, float]) -> bool:
    """Whether a search begins just as it did last time, but for a higher limit."""
    changed = [address for address in now if now[address] != before.get(address)]
    cell = next(iter(track.pairs), ())
    if len(changed) != 1 or len(changed[0]) > 1 or changed[0] in cell:
        return False
    return now[changed[0]] > before.get(changed[0], math.inf)
