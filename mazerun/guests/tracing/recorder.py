"""Keep a Track of what each of a program's sites sees."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from types import FrameType
from typing import Any, NamedTuple

from mazerun.core.run.run import GUEST_STEPS, GUEST_STEPS_A_CELL
from mazerun.guests.python.variables import kind_of
from mazerun.guests.tracing.choosing import Choice, choose
from mazerun.guests.tracing.fitting import Clues, best_fit
from mazerun.guests.tracing.frames import goal_candidates, scopes, variables
from mazerun.guests.tracing.frontier import FrontierLog
from mazerun.guests.tracing.indexing import indexing_in
from mazerun.guests.tracing.record import Pair, SeenGrid, Track
from mazerun.guests.tracing.sites import Site
from mazerun.guests.tracing.values import (
    Address,
    CellSource,
    as_rows,
    containers_in,
    follow,
    grids_in,
    items_of,
    number,
    numbers_among,
    readings_in,
)

HITS_BEFORE_CHOOSING = 500  # hits; then only the search itself is followed further
MOST_TRACKS = 6  # of one site
HITS_A_STEP = 5  # a search may look at four walls for each cell that it visits
MOST_HITS = 2_000_000
BY_FLAG: CellSource = (("--cell", 0), ("--cell", 1))


class Hints(NamedTuple):
    """What the user has settled, or what we know of a guest."""

    file: str = ""
    line: int | None = None
    cell: str | None = None
    grid: str | SeenGrid | None = None
    wall: str | None = None
    max_steps: int | None = None


class Recorder:
    def __init__(self, hints: Hints, at_limit: Callable[[], None]) -> None:
        self.hints, self.at_limit = hints, at_limit
        self.tracks: list[Track] = []
        self.clock = 0  # puts the beginnings of the tracks and their hits in one order
        self.hits = 0
        self.containers: dict[Track, tuple[FrameType, Address]] = {}
        self.files: dict[str, None] = {}  # the program's own, in the order that they ran
        self.retired: set[Site] = set()  # nothing more is wanted of these
        self._tracks_of: dict[Site, list[Track]] = defaultdict(list)
        self._openings: dict[Site, dict[Address, float]] = {}  # the numbers that it last began with
        self._leftovers: dict[Track, list[Any]] = {}
        self._counts: Counter[Site] = Counter()
        self._limits: dict[Track, int] = defaultdict(lambda: HITS_BEFORE_CHOOSING)
        self._grids: dict[str, SeenGrid] = {}
        self._cell = compile(hints.cell, "--cell", "eval") if hints.cell else None
        self.cell_error = ""

    def clues(self) -> Clues:
        hints = self.hints
        flags = hints.wall, hints.line is not None, hints.cell is not None, hints.grid is not None
        return Clues(indexing_in(*self.files), *flags)

    def choice(self) -> Choice:
        return choose(self.tracks[:], self.clues())

    def resumed(self, site: Site, frame: FrameType) -> Track | None:
        """The track that an earlier call began, if this call goes on with the same search."""
        earlier = self._tracks_of[site]
        for track in (each for each in earlier if each in self.containers):
            self.containers[track] = frame, self.containers[track][1]
            # A function that takes one cell a call goes on with the frontier that it left.
            left = self._leftovers.get(track)
            if left and [*map(id, self.items(track))] == [*map(id, left)]:
                return track
        is_whole_search = site.is_in_a_while or (site.recurses and site.kind == "function")
        if self.hints.line is not None and not is_whole_search:
            return earlier[-1] if earlier else None  # the loop is in a caller
        code = frame.f_code
        names = [*code.co_varnames[: code.co_argcount], *site.mentions]
        before, now = self._openings.get(site, {}), dict(numbers_among(variables(frame, names)))
        self._openings[site] = now
        if earlier and earlier[-1].is_pop_or_recursion and is_deeper(earlier[-1], before, now):
            earlier[-1].restarts.add(earlier[-1].hits)
            return earlier[-1]
        return None

    def begin(
        self, site: Site, frame: FrameType, began: int, before: dict[Address, list[Any]]
    ) -> Track | None:
        """A site's first hit decides what is read there. `before` has its containers till then."""
        track = Track(site, began)
        after = containers_in(variables(frame, site.mentions))
        shrunk = [
            path for path, items in before.items() if len(after.get(path, items)) < len(items)
        ]
        track.takes = site.kind == "statement" and bool(shrunk)
        is_flagged = self.hints.line is not None
        self._counts[site] += 1
        if self._counts[site] > MOST_TRACKS or not (
            track.is_pop_or_recursion or site.loop or is_flagged
        ):
            self.retired.add(site)
            return None
        # A line that sets one half of a cell follows the line that sets the other.
        names = [
            site.earlier[-1:] * (len(site.names) == 1 and site.kind == "statement") + site.names
        ]
        if track.takes or is_flagged or site.kind == "for":
            names += [site.earlier + site.names, [*frame.f_locals] * is_flagged]
        readings = [r for group in names for r in readings_in(variables(frame, group))]
        track.readings = {reading: [] for reading in ([BY_FLAG] if self._cell else readings[:40])}
        if not (track.readings or track.is_pop_or_recursion):
            self.retired.add(site)
            return None
        # Without a take, the container may be a stack that is only peeked at.
        for path in (shrunk or [p for p, items in before.items() if len(items) == 1])[:1]:
            self.containers[track], track.frontier = (frame, path), FrontierLog()
            track.frontier.sizes.append(len(before[path]))
            track.frontier.look(before[path])
        if track.readings:
            track.grids = self._grids_near(frame)
            # A maze that we were given has its own goals.
            track.goal_candidates = (
                {} if isinstance(self.hints.grid, SeenGrid) else goal_candidates(frame)
            )
        self.tracks.append(track)
        self._tracks_of[site].append(track)
        return track

    def hit(self, track: Track, frame: FrameType, depth: int = 0) -> None:
        known, pairs = frame.f_locals, []
        for reading in [*track.readings]:
            try:
                pairs.append(self._read(reading, frame, known))
            except Exception as error:  # --cell is the user's code, and may raise anything
                if track.hits and track.site.kind == "while" and len(track.readings) == 1:
                    return  # its stack is empty, and the loop is over
                del track.readings[reading]
                self.cell_error = f"{type(error).__name__}: {error}"
        seen = track.readings.values()
        if (
            track.hits
            and not track.is_pop_or_recursion
            and all(p == s[-1] for p, s in zip(pairs, seen))
        ):
            return  # a walker that only turned
        for pair, so_far in zip(pairs, seen):
            so_far.append(pair)
        if track.site.recurses and not track.takes:
            track.depths.append(depth)
        if track.hits and not track.takes:
            self.look(track)
        track.hits += 1
        self.hits += 1
        track.ended = self.clock = self.clock + 1
        if track.hits == self._limits[track]:
            self._review(track)

    def look(self, track: Track) -> None:
        if log := track.frontier:
            container = self._container(track)
            log.sizes.append(kind_of(container).__len__(container))
            if not log.is_spent:
                log.look(items_of(container))

    def items(self, track: Track) -> list[Any]:
        return items_of(self._container(track))

    def leave(self, track: Track) -> None:
        track.ended = self.clock
        if track.takes:
            self._leftovers[track] = self.items(track)

    def close(self) -> None:
        """Take the last look at each frontier."""
        for track in list(self.containers):
            if (log := track.frontier) and len(log.sizes) == track.hits:
                items = self._leftovers.get(track, self.items(track))
                log.sizes.append(len(items))
                if not log.is_spent:
                    log.look(items)

    def _container(self, track: Track) -> Any:
        frame, path = self.containers[track]
        with suppress(LookupError, TypeError, AttributeError):
            found = follow(variables(frame, [str(path[0])]), path)
            if kind_of(found):
                return found
        return []

    def _read(self, reading: CellSource, frame: FrameType, known: Any) -> Pair:
        if self._cell:
            first, second = eval(self._cell, frame.f_globals, known)
        else:
            first, second = (
                follow(known[name] if name in known else frame.f_globals[str(name)], tuple(rest))
                for name, *rest in reading
            )
        a, b = number(first), number(second)
        if a is None or b is None or a % 1 or b % 1:
            raise TypeError("a cell is two integers")
        return int(a), int(b)

    def _review(self, track: Track) -> None:
        if track.hits > HITS_BEFORE_CHOOSING:
            return self.at_limit()
        fit = best_fit(track, self.clues()) and self.choice().fit
        if not (fit and fit.track is track):
            track.is_cut_short = True
            return self.retired.add(track.site)
        track.readings = {fit.reading: track.readings[fit.reading]}
        steps = max(GUEST_STEPS, GUEST_STEPS_A_CELL * fit.grid.counts.total())
        steps = steps if self.hints.max_steps is None else self.hints.max_steps
        self._limits[track] = max(min(HITS_A_STEP * steps, MOST_HITS), HITS_BEFORE_CHOOSING) + 1

    def _grids_near(self, frame: FrameType) -> list[SeenGrid]:
        """Copies, since homework often writes on its maze. An unchanged one is shared."""
        wanted = self.hints.grid
        if isinstance(wanted, SeenGrid):
            return [wanted]
        found: list[SeenGrid] = []
        for scope in scopes(frame):
            named = grids_in(scope)
            if wanted:
                named = iter(())
                with suppress(Exception):
                    named = iter([(wanted, as_rows(eval(wanted, {}, scope)) or ())])
            for name, rows in named:
                if rows and not any(rows == grid.rows for grid in found):
                    if name not in self._grids or self._grids[name].rows != rows:
                        self._grids[name] = SeenGrid(name, rows)
                    found.append(self._grids[name])
        return found[:12]


def is_deeper(track: Track, before: dict[Address, float], now: dict[Address, float]) -> bool:
    """Whether a search begins just as it did last time, but for a higher limit."""
    changed = [path for path in now if now[path] != before.get(path)]
    cell = next(iter(track.readings), ())
    if len(changed) != 1 or len(changed[0]) > 1 or changed[0] in cell:
        return False
    return now[changed[0]] > before.get(changed[0], math.inf)
