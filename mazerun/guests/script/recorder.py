"""Trace a program's own files, and keep a Track of what each of its sites sees."""

import os
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dis import opname
from traceback import walk_stack
from types import CodeType, FrameType
from typing import Any, NamedTuple

from mazerun.core.tally import GUEST_STEPS, GUEST_STEPS_A_CELL
from mazerun.guests.python.locator import is_theirs
from mazerun.guests.python.variables import kind_of
from mazerun.guests.script.choosing import Choice, choose
from mazerun.guests.script.fitting import Clues, best_fit
from mazerun.guests.script.frontier import FrontierLog
from mazerun.guests.script.indexing import indexing_in
from mazerun.guests.script.record import Grid, Pair, Track
from mazerun.guests.script.sites import Site, sites_in
from mazerun.guests.script.values import (
    Path,
    Reading,
    as_rows,
    containers_in,
    follow,
    grids_in,
    items_of,
    number,
    readings_in,
)

PROBATION = 500  # hits; then only the search itself is followed further
MOST_TRACKS = 6  # of one site
HITS_A_STEP = 5  # a search may look at four walls for each cell that it visits
MOST_HITS = 2_000_000
BY_FLAG: Reading = (("--cell", 0), ("--cell", 1))


class Hints(NamedTuple):
    """What the user has settled, or what we know of a guest."""

    file: str = ""
    line: int | None = None
    cell: str | None = None
    grid: str | Grid | None = None
    wall: str | None = None
    max_steps: int | None = None


class Recorder:
    def __init__(self, hints: Hints, at_limit: Callable[[], None]) -> None:
        self.hints, self.at_limit = hints, at_limit
        self.tracks: list[Track] = []
        self.clock = 0
        self.containers: dict[Track, tuple[FrameType, Path]] = {}
        self._files: dict[str, list[Site]] = {}
        self._sites: dict[CodeType, dict[int, Site]] = {}
        self._latest: dict[Site, Track] = {}
        self._leftovers: dict[Track, list[Any]] = {}
        self._counts: Counter[Site] = Counter()
        self._limits: dict[Track, int] = defaultdict(lambda: PROBATION)
        self._grids: dict[str, Grid] = {}
        self._cell = compile(hints.cell, "--cell", "eval") if hints.cell else None
        self.cell_error = ""

    def start(self) -> None:
        sys.settrace(self._on_call)

    def stop(self) -> None:
        for table in self._sites.values():
            table.clear()
        sys.settrace(None)

    def clues(self) -> Clues:
        hints = self.hints
        flags = hints.wall, hints.line is not None, hints.cell is not None, hints.grid is not None
        return Clues(indexing_in(*self._files), *flags)

    def choice(self) -> Choice:
        return choose(self.tracks[:], self.clues())

    def _on_call(self, frame: FrameType, event: str, _: Any) -> Any:
        code = frame.f_code
        if code not in self._sites:
            self._sites[code] = self._sites_of(code)
        if not (sites := self._sites[code]):
            return None
        return frame.f_trace or Call(self, frame, sites).on_event  # a generator may be resuming

    def _sites_of(self, code: CodeType) -> dict[int, Site]:
        file, hints = code.co_filename, self.hints
        if not is_theirs(file) or code.co_name in ("<listcomp>", "<genexpr>", "<lambda>"):
            return {}
        if file not in self._files:
            is_wanted = hints.line is None or os.path.abspath(file) == hints.file
            self._files[file] = sites_in(file, hints.line) if is_wanted else []
        lines = {line for _, _, line in code.co_lines()}
        table: dict[int, Site] = {}
        for site in self._files[file]:
            if site.kind == "function":
                if site.name == code.co_name and code.co_firstlineno <= site.lines[0] <= max(
                    filter(None, lines)
                ):
                    table[0] = site
            elif lines.intersection(site.lines) and (site.mentions or site.names or hints.line):
                table |= dict.fromkeys(site.lines, site)
        return table

    def retire(self, site: Site) -> None:
        for table in self._sites.values():
            for line in (0, *site.lines):
                if table.get(line) is site:
                    del table[line]

    def resumed(self, site: Site, frame: FrameType) -> Track | None:
        """A function that takes one cell a call goes on with the frontier that it left."""
        track = self._latest.get(site)
        if not (track and self._leftovers.get(track)):
            return None
        self.containers[track] = frame, self.containers[track][1]
        return (
            track if [*map(id, self.items(track))] == [*map(id, self._leftovers[track])] else None
        )

    def begin(
        self, site: Site, frame: FrameType, began: int, before: dict[Path, list[Any]]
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
        if self._counts[site] > MOST_TRACKS or not (track.is_strong or site.loop or is_flagged):
            self.retire(site)
            return None
        names = [site.names]
        if track.takes or is_flagged or site.kind == "for":
            names += [site.earlier + site.names, [*frame.f_locals] * is_flagged]
        readings = [r for group in names for r in readings_in(variables(frame, group))]
        track.readings = {reading: [] for reading in ([BY_FLAG] if self._cell else readings[:40])}
        if not (track.readings or track.is_strong):
            self.retire(site)
            return None
        # Without a take, the container may be a stack that is only peeked at.
        for path in (shrunk or [p for p, items in before.items() if len(items) == 1])[:1]:
            self.containers[track], track.frontier = (frame, path), FrontierLog()
            track.frontier.sizes.append(len(before[path]))
            track.frontier.look(before[path])
        if track.readings:
            track.grids, track.bystanders = self._grids_near(frame), bystanders(frame)
        self.tracks.append(track)
        self._latest[site] = track
        return track

    def hit(self, track: Track, frame: FrameType, depth: int | None = None) -> None:
        known, pairs = frame.f_locals, []
        for reading in [*track.readings]:
            try:
                pairs.append(self._read(reading, frame, known))
            except Exception as error:  # --cell is the user's code, and may raise anything
                if not (track.hits and track.site.kind == "while" and len(track.readings) == 1):
                    del track.readings[reading]
                    self.cell_error = f"{type(error).__name__}: {error}"
                else:
                    return  # its stack is empty, and the loop is over
        seen = track.readings.values()
        if track.hits and not track.is_strong and all(p == s[-1] for p, s in zip(pairs, seen)):
            return  # a walker that only turned
        for pair, so_far in zip(pairs, seen):
            so_far.append(pair)
        if depth is not None:
            track.depths.append(depth)
        if track.hits and not track.takes:
            self.look(track)
        track.hits += 1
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
        for track, _ in list(self.containers.items()):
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

    def _read(self, reading: Reading, frame: FrameType, known: Any) -> Pair:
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
        if track.hits > PROBATION:
            return self.at_limit()
        fit = best_fit(track, self.clues()) and self.choice().fit
        if not (fit and fit.track is track):
            track.is_cut_short = True
            return self.retire(track.site)
        track.readings = {fit.reading: track.readings[fit.reading]}
        steps = max(GUEST_STEPS, GUEST_STEPS_A_CELL * fit.grid.counts.total())
        steps = steps if self.hints.max_steps is None else self.hints.max_steps
        self._limits[track] = max(min(HITS_A_STEP * steps, MOST_HITS), PROBATION) + 1

    def _grids_near(self, frame: FrameType) -> list[Grid]:
        """Copies, since homework often writes on its maze. An unchanged one is shared."""
        wanted = self.hints.grid
        if isinstance(wanted, Grid):
            return [wanted]
        found: list[Grid] = []
        for scope in scopes(frame):
            named = grids_in(scope)
            if wanted:
                named = iter(())
                with suppress(Exception):
                    named = iter([(wanted, as_rows(eval(wanted, {}, scope)) or ())])
            for name, rows in named:
                if rows and not any(rows == grid.rows for grid in found):
                    if name not in self._grids or self._grids[name].rows != rows:
                        self._grids[name] = Grid(name, rows)
                    found.append(self._grids[name])
        return found[:12]


class Call:
    """Follows one frame from line to line."""

    def __init__(self, recorder: Recorder, frame: FrameType, sites: dict[int, Site]) -> None:
        self.recorder, self.sites = recorder, sites
        self.tracks: dict[Site, Track] = {}  # those that are open
        self.ended: list[Track] = []
        self.line = self.began = self.depth = 0
        self.pending: Site | None = None  # the statement that is running
        self.before: dict[Path, list[Any]] = {}
        self.loop = range(0)  # while the frame stays in these lines, no track ends
        self.recursion: Track | None = None
        if site := sites.get(0):
            self._enter(site, frame)

    def _enter(self, site: Site, frame: FrameType) -> None:
        callers = (
            caller for caller, _ in walk_stack(frame.f_back) if caller.f_code is frame.f_code
        )
        outer = getattr(getattr(next(callers, None), "f_trace", None), "__self__", None)
        if outer:
            self.recursion, self.depth = outer.recursion, outer.depth + 1
        else:
            self.recursion = self.recorder.begin(site, frame, self.recorder.clock, {})
            self.ended += filter(None, [self.recursion])
        if self.recursion:
            self.recorder.hit(self.recursion, frame, self.depth)

    def on_event(self, frame: FrameType, event: str, value: Any) -> Any:
        line = frame.f_lineno
        if event == "line":
            if self.pending:
                if line in self.pending.lines:
                    return self.on_event
                self._after(self.pending, frame)
            if self.tracks and line not in self.loop:
                self._leave(frame, line)
            self.line = line
            if site := self.sites.get(line):
                self._before(site, frame)
        elif event == "exception":
            self.pending = None if value[0] is not StopIteration else self.pending
        elif not is_suspended(frame):
            if self.pending and self.pending.kind == "statement":
                self._after(self.pending, frame)
            self._leave(frame, 0)
            for track in self.ended:
                track.ended = max(track.ended, self.recorder.clock * bool(track.depths))
                track.results = [value, *frame.f_locals.values()]
        return self.on_event

    def _before(self, site: Site, frame: FrameType) -> None:
        self.pending, recorder = site, self.recorder
        if site not in self.tracks and (track := recorder.resumed(site, frame)):
            self._open(track)
        if site not in self.tracks:
            self.began = recorder.clock = recorder.clock + 1
            self.before = containers_in(variables(frame, site.mentions))
        elif self.tracks[site].takes:
            recorder.look(self.tracks[site])

    def _after(self, site: Site, frame: FrameType) -> None:
        self.pending = None
        if site.kind == "for" and frame.f_lineno not in (site.loop or ()):
            return  # it has run out
        if site not in self.tracks and (
            track := self.recorder.begin(site, frame, self.began, self.before)
        ):
            self._open(track)
        if site in self.tracks:
            self.recorder.hit(self.tracks[site], frame)

    def _open(self, track: Track) -> None:
        self.tracks[track.site] = track
        self._watch_loops()

    def _leave(self, frame: FrameType, line: int) -> None:
        for site, track in list(self.tracks.items()):
            if not line or (site.episode and line not in site.episode):
                if (
                    not track.is_strong
                    and site.kind != "statement"
                    and site.loop == site.episode
                    and self.sites.get(site.lines[0])
                ):
                    self.recorder.hit(track, frame)  # where its last move ended
                track.ran_dry = self._has_run_dry(site, frame)
                self.recorder.leave(track)
                self.ended.append(self.tracks.pop(site))
        self._watch_loops()

    def _has_run_dry(self, site: Site, frame: FrameType) -> bool:
        if not site.episode or self.line != site.episode[0]:
            return False
        return not all(containers_in(variables(frame, [*site.tested])).values())

    def _watch_loops(self) -> None:
        episodes = [site.episode for site in self.tracks if site.episode]
        self.loop = min(episodes, key=len, default=range(2**31))


def is_suspended(frame: FrameType) -> bool:
    """A tracer is told of a `yield` as if it were a `return`."""
    return opname[frame.f_code.co_code[frame.f_lasti]] in ("YIELD_VALUE", "RESUME")


def variables(frame: FrameType, names: list[str]) -> dict[str, Any]:
    own, shared = frame.f_locals, frame.f_globals
    return {n: own[n] if n in own else shared[n] for n in names if n in own or n in shared}


def scopes(frame: FrameType) -> Iterator[dict[str, Any]]:
    """The variables of the frame and of its callers, nearest first."""
    frames = [f for f, _ in walk_stack(frame) if is_theirs(f.f_code.co_filename)]
    frames = frames[:4] + frames[4:][-4:]
    for scope in (*(f.f_locals for f in frames), frame.f_globals):
        yield {name: value for name, value in [*scope.items()] if not name.startswith("__")}


def bystanders(frame: FrameType) -> dict[Pair, bool]:
    """The pairs in reach, and whether each is one value, as `end = (4, 4)` is."""
    pairs: dict[Pair, bool] = {}
    for scope in scopes(frame):
        for first, second in readings_in(scope):
            is_item = isinstance(first[-1], int)
            # A longer list, or a list of pairs, holds directions or walls, and no goal.
            if any(isinstance(step, int) for step in first[:-1]):
                continue
            if not is_item or len(follow(scope, first[:-1])) == 2:
                pair = int(follow(scope, first)), int(follow(scope, second))
                pairs[pair] = pairs.get(pair) or is_item
    return pairs
