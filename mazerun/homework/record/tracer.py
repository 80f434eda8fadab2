"""Follow a program's own files from line to line, and tell a Recorder when a site is passed."""

import os
import sys
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from dis import opname
from traceback import walk_stack
from types import CodeType, FrameType
from typing import Any

from mazerun.homework.record.addresses import MOST_PARTS, Address, containers_in, items_of
from mazerun.homework.record.frames import locals_of, variables
from mazerun.homework.record.line_count import LineCount
from mazerun.homework.record.objects import kind_of
from mazerun.homework.record.recorder import Recorder
from mazerun.homework.record.tracks import Return, Track
from mazerun.homework.source.files import is_theirs
from mazerun.homework.source.goal_tests import comparisons_in
from mazerun.homework.source.sites import Site, sites_in

ENTRY = 0  # in a table of sites by their lines, the place of the function's own
# A function with no site is followed for its tests and its return, until it is plainly a helper.
CALLS_OF_A_HELPER = 30


@dataclass
class Followed:
    """A function that has been called."""

    code: CodeType  # is kept alive, so that its id stays its own
    sites: dict[int, Site] | None  # by their lines. None if it is not to be followed at all
    idle_calls: int = 0


class Tracer:
    def __init__(self, recorder: Recorder) -> None:
        self.recorder, self.is_on = recorder, False
        self.error: Exception | None = None  # of ours, after which the record is not whole
        # It is called at each line and call, until it sets this to None.
        self.before_search: Callable[[FrameType], None] | None = None
        self.line_count: LineCount | None = None
        self._functions: dict[int, Followed] = {}  # by the id of their code, which is slow to hash

    def start(self) -> None:
        self.is_on = True
        sys.settrace(self.on_call)

    def stop(self) -> None:
        self.is_on = False
        sys.settrace(None)

    def give_up(self, error: Exception) -> None:
        """An error of ours would be raised in the program, and blamed on it."""
        if isinstance(error, MemoryError | RecursionError):
            raise error  # the program has used them up, and would have met this next
        self.error = error
        self.stop()

    def on_call(self, frame: FrameType, event: str, _: Any) -> Any:
        code = frame.f_code
        try:
            function = self._functions.get(id(code))
            if function is None:
                function = self._functions[id(code)] = Followed(code, self._sites_of(code))
            if not self.is_on:
                return None
            if function.sites is None:
                return self._only_count(frame)
            if self.before_search:
                self.before_search(frame)
            elif not function.sites:
                function.idle_calls += 1
                if function.idle_calls > CALLS_OF_A_HELPER:
                    return self._only_count(frame)
            # A generator that resumes has its Call already.
            return frame.f_trace or Call(self, frame, function.sites).on_event
        except Exception as error:
            self.give_up(error)
        return None

    def _only_count(self, frame: FrameType) -> Any:
        return self.line_count and self.line_count.on_call(frame, "call", None)

    def _sites_of(self, code: CodeType) -> dict[int, Site] | None:
        file, hints = code.co_filename, self.recorder.hints
        if not is_theirs(file) or code.co_name in ("<listcomp>", "<genexpr>", "<lambda>"):
            return None
        self.recorder.files.add(file)
        if hints.line is not None and os.path.abspath(file) != hints.file:
            return {}
        lines, table = lines_of(code), dict[int, Site]()
        for site in sites_in(file, hints.line):
            binding = hints.binding
            if binding and site.key != binding.site and site.key not in binding.later_sites:
                continue
            if site.kind == "function":
                is_here = code.co_firstlineno <= site.lines[0] <= max(lines)
                if is_here and site.name == code.co_name:
                    table[ENTRY] = site
            elif lines.intersection(site.lines) and (site.mentions or site.names or hints.line):
                table |= dict.fromkeys(site.lines, site)
        return table


class Call:
    """Follows one frame from line to line."""

    def __init__(self, tracer: Tracer, frame: FrameType, sites: dict[int, Site]) -> None:
        self.tracer, self.recorder, self.sites = tracer, tracer.recorder, sites
        self.tracks: dict[Site, Track] = {}  # those that are open
        self.ended: dict[Track, None] = {}  # here, or in a function that this one called
        self.comparisons = comparisons_in(frame.f_code.co_filename)
        self.line = self.depth = 0  # its latest line, and the calls of its recursion round it
        self.pending: Site | None = None  # the statement that is running
        self.began = 0  # the clock just before that statement, if it has no track yet
        self.before: dict[Address, list[Any]] = {}  # and the containers then
        self.loop = range(0)  # while the frame stays in these lines, no track ends
        self.recursion: Track | None = None
        site = sites.get(ENTRY) or next(iter(sites.values()), None)
        if site and (site.recurses or site.kind == "function") and self._is_wanted(site):
            self._enter(site, frame)

    def _is_wanted(self, site: Site) -> bool:
        """Whether it is not retired. If it is, it leaves the table, which saves time."""
        if site not in self.recorder.retired:
            return True
        for line in [line for line, each in self.sites.items() if each is site]:
            del self.sites[line]
        return False

    def _enter(self, site: Site, frame: FrameType) -> None:
        """At the start of a call to a recursive function, or to one that --line names."""
        recorder = self.recorder
        callers = (each for each, _ in walk_stack(frame.f_back) if each.f_code is frame.f_code)
        outer = call_of(next(callers, None))
        if outer:
            self.recursion, self.depth = outer.recursion, outer.depth + 1
        elif site.kind == "function":
            track = recorder.resumed(site, frame) or recorder.begin(site, frame, recorder.clock, {})
            if track:
                self.recursion = track
                self.ended[track] = None
        if self.recursion:
            recorder.hit(self.recursion, frame, self.depth)

    def on_event(self, frame: FrameType, event: str, value: Any) -> Any:
        """Python calls this before every line, so it does as little as it can."""
        if not self.tracer.is_on:
            return None
        try:
            if event != "line":
                self._on_end(frame, event, value)
                return self.on_event
            line = frame.f_lineno
            if self.tracer.line_count:
                self.tracer.line_count.note(frame)
            if self.tracer.before_search:
                self.tracer.before_search(frame)
            if self.pending:
                if line in self.pending.lines:
                    return self.on_event  # it is a statement of several lines
                self._after(self.pending, frame)
            if line not in self.loop and self.tracks:
                self._leave(frame, line)
            self.line = line
            if line in self.comparisons:
                self.recorder.sample(self.comparisons[line], frame)
            if line in self.sites and self._is_wanted(site := self.sites[line]):
                self._before(site, frame)
        except Exception as error:
            self.tracer.give_up(error)
        return self.on_event

    def _on_end(self, frame: FrameType, event: str, value: Any) -> None:
        if event == "return" and not is_suspended(frame):
            self._return(frame, value)
        elif event == "exception" and value[0] is not StopIteration:
            self.pending = None

    def _return(self, frame: FrameType, value: Any) -> None:
        if self.pending and self.pending.kind == "statement":
            self._after(self.pending, frame)
        if self.tracks:
            self._leave(frame, None)
        if self.ended and opcode_at(frame).startswith("RETURN"):  # or else it has raised
            self._note_return(frame, value)

    def _note_return(self, frame: FrameType, value: Any) -> None:
        """The value may be the answer of a search that has ended. So may that of each caller."""
        clock, back = self.recorder.clock, frame.f_back
        caller = (back.f_code.co_filename, back.f_lineno) if back else ("", 0)
        file, line = frame.f_code.co_filename, frame.f_lineno
        returned = Return(snapshot(value), dict(locals_of(frame)), file, line, caller, clock)
        if any(track.hits == 1 and not track.returns for track in self.ended):
            self._sample_unreached_tests(frame)
        for track in self.ended:
            if track.depths and not track.is_over:
                track.ended, track.is_over = clock, True
            track.returns.append(returned)
        if outer := call_of(back):
            outer.ended |= self.ended

    def _sample_unreached_tests(self, frame: FrameType) -> None:
        """A search that ends at once may never get to its test for the goal."""
        for line in lines_of(frame.f_code) & self.comparisons.keys():
            self.recorder.sample(self.comparisons[line], frame, most=1)

    def _before(self, site: Site, frame: FrameType) -> None:
        self.pending, recorder = site, self.recorder
        track = self.tracks.get(site)
        if not track and (track := recorder.resumed(site, frame)):
            self._open(track)
        if not track:
            self.began = recorder.tick()
            self.before = containers_in(variables(frame, site.mentions))
        elif track.takes and track.frontier and len(track.frontier.sizes) == track.hits:
            track.frontier.look()  # once for each hit, though a take may give no cell

    def _after(self, site: Site, frame: FrameType) -> None:
        self.pending = None
        if site.kind == "for" and frame.f_lineno not in (site.loop or ()):
            return  # it has run out
        is_new = site not in self.tracks
        if is_new and (track := self.recorder.begin(site, frame, self.began, self.before)):
            self._open(track)
        if site in self.tracks:
            self.recorder.hit(self.tracks[site], frame, self.depth)

    def _open(self, track: Track) -> None:
        self.tracks[track.site] = track
        self._watch_loops()

    def _leave(self, frame: FrameType, line: int | None) -> None:
        """End the tracks whose loop does not have this line. With no line, end them all."""
        for site, track in list(self.tracks.items()):
            if line is not None and (not site.search_loop or line in site.search_loop):
                continue
            is_header = site.kind in ("while", "for") and not site.is_in_an_inner_loop
            if is_header and site not in self.recorder.retired:
                self.recorder.hit(track, frame)  # where its last move ended
            track.ran_dry = self._has_run_dry(site, frame)
            self.recorder.leave(track)
            self.ended[track] = None
            del self.tracks[site]
        self._watch_loops()

    def _has_run_dry(self, site: Site, frame: FrameType) -> bool:
        """Whether the loop ended at its own test, with a container of that test empty."""
        if not site.search_loop or self.line != site.search_loop[0]:
            return False
        return not all(containers_in(variables(frame, site.tested)).values())

    def _watch_loops(self) -> None:
        loops = [site.search_loop for site in self.tracks if site.search_loop]
        self.loop = min(loops, key=len, default=range(2**31))


def lines_of(code: CodeType) -> set[int]:
    return {line for _, _, line in code.co_lines() if line}


def call_of(frame: FrameType | None) -> Call | None:
    """The Call that follows a frame, if one does."""
    call = getattr(frame.f_trace, "__self__", None) if frame else None
    return call if isinstance(call, Call) else None


def snapshot(value: Any) -> Any:
    """A copy of a returned list, since the caller may use it up, as by popping its cells."""
    if type(value) is tuple and len(value) <= MOST_PARTS:
        return tuple(map(snapshot, value))
    return items_of(value) if kind_of(value) in (list, deque) else value


def opcode_at(frame: FrameType) -> str:
    return opname[frame.f_code.co_code[frame.f_lasti]]


def is_suspended(frame: FrameType) -> bool:
    """A tracer is told of a `yield` or an `await` as if it were a `return`."""
    if sys.version_info < (3, 11) and frame.f_lasti + 2 < len(frame.f_code.co_code):
        # It stands one instruction before the `yield from` or the `await` that it will go on with.
        if opname[frame.f_code.co_code[frame.f_lasti + 2]] == "YIELD_FROM":
            return True
    return opcode_at(frame) in ("YIELD_VALUE", "RESUME")
