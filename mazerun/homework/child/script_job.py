"""Run a script as `python SCRIPT` would, under the tracer."""

import atexit
import math
import sys
import threading
from collections import Counter
from typing import Any

from mazerun.core.maze.model import MazeError
from mazerun.core.steps import Location
from mazerun.homework.child.cells import CellRunner
from mazerun.homework.child.failures import Enough, at_step_limit, failure_of
from mazerun.homework.child.importing import compiled, fresh_module
from mazerun.homework.child.job import Job
from mazerun.homework.child.libraries import is_in_an_installed_library
from mazerun.homework.child.no_waiting import AT_A_PAUSE
from mazerun.homework.child.output import Output
from mazerun.homework.child.pauses import Pauses
from mazerun.homework.child.pipes import Pipes
from mazerun.homework.child.protocol import Order, Program, Report
from mazerun.homework.child.streams import flush_files, print_to_log, read_from
from mazerun.homework.child.tracing import Tracing
from mazerun.homework.infer.binding import binding_of
from mazerun.homework.infer.candidates import candidates_in
from mazerun.homework.infer.failed_cells import with_failure_of_its_search, with_other_cells
from mazerun.homework.infer.refusals import why_not_found
from mazerun.homework.infer.script_reading import read_script
from mazerun.homework.infer.search.choosing import Choice
from mazerun.homework.infer.search.fit import Fit
from mazerun.homework.infer.search.fitting import bound_fit
from mazerun.homework.infer.search.replay import tries_each_path_once
from mazerun.homework.reading import Failure, Reading
from mazerun.homework.record.planting import Planter, symbols_of_walls
from mazerun.homework.record.tracks import Hints, Record
from mazerun.homework.source.files import names_read
from mazerun.homework.source.notebook import is_notebook

WINDOW_LIBRARIES = {"pygame", "tkinter", "pyglet", "PyQt5", "PyQt6", "PySide6", "arcade"}
QUIET_SECONDS = 1.0  # without a step, before a script with a window is taken to be done
QUIET_SECONDS_AGAIN = 0.15  # once we know that it ends by waiting
SECONDS_OF_REPEATS = 1.5  # with no new cell, before a search is taken to be endless
MOST_SLOW_HITS = 3000  # in that time; a quicker search will soon meet the step limit
FEW_REPEATS = 8  # of one cell. A search with no more may be slow, but is not endless
MOST_REPEATS_ON_OUR_MAZES = 40  # far more than a right search needs, and soon reached
TIMEOUTS_IN_A_RUN, LEAST_SECONDS = 6, 30  # the bound on its whole time
RECURSION_LIMIT = 1100  # Python's own, and room for the tracer
WAITS = "it waited for a key or a window, or went on drawing."
NEEDS_ARGUMENTS = "If it needs arguments, give --args WORDS."
NEEDS_INPUT = "it asked for input(): put the answers in a file, and give --input FILE."


class ScriptJob(Job):
    def __init__(self, program: Program, path: str, order: Order, pipes: Pipes) -> None:
        super().__init__(program, path, order, pipes)
        flags = program.hints or Hints()
        hints = flags._replace(
            max_steps=order.max_steps, binding=order.binding, wanted=order.wanted
        )
        self.tracing = Tracing(hints, self._at_limit)
        self.recorder, self.tracer = self.tracing.recorder, self.tracing.tracer
        self.recorder.at_next_search = self.stop
        self.tracer.line_count = self.line_count
        self.output = Output(
            lambda: self.recorder.clock, program.purpose == "watch" or flags.is_shown
        )
        self.pauses = Pauses(self.recorder, self.output)
        AT_A_PAUSE[:] = [self._at_pause]
        self.cells = CellRunner(path, self.locator, self.recorder.tick)  # if it is a notebook
        self.variables: dict[str, Any] = {}
        self.planter: Planter | None = None
        if order.maze and order.binding and order.binding.own_maze:
            self.planter = Planter(order.binding, order.binding.own_maze, order.maze, self.tracer)
            self.recorder.most_repeats = MOST_REPEATS_ON_OUR_MAZES
        self._crash: Failure | None = None  # in a thread
        self._has_looked = False
        self._last_look = 0.0, 0  # for repeats: the time, and the hits by then

    def run(self) -> Failure | None:
        self.variables = vars(fresh_module(self.program, self.path, self.order.edit))
        print_to_log(self.output)
        read_from(self.program.input, self._at_input)
        sys.setrecursionlimit(RECURSION_LIMIT)
        threading.excepthook = self._at_crash_in_thread
        try:
            threading.settrace(self.tracer.on_call)
            self.tracer.start()
            try:
                self._run_its_code()
                finish_as_python_does(may_run_again=self.program.purpose == "check")
            finally:
                self.tracer.stop()
        except Enough:
            raise
        except EOFError as error:
            remark = "it asked for more input() than --input has."
            return Failure("input", remark, self.locator.of_error(error))
        except BaseException as error:
            failure = failure_of(error, self.locator)
            if failure.cause == "lacking" and self._may_need_arguments(error):
                return failure._replace(remark=f"{failure.remark} {NEEDS_ARGUMENTS}")
            return failure
        return self._crash

    def _may_need_arguments(self, error: BaseException) -> bool:
        has_none = self.program.purpose == "check" and not self.program.arguments
        reads_some = not names_read(self.path).isdisjoint({"argv", "parse_args"})
        return has_none and reads_some and isinstance(error, IndexError | ValueError | OSError)

    def _run_its_code(self) -> None:
        try:
            if is_notebook(self.path):
                self.cells.run(self.variables, self.order.edit)
            else:
                exec(compiled(self.path, self.order.edit), self.variables)
        except SystemExit as ending:
            if isinstance(ending.code, str):  # its last words, which may be its answer
                print(ending.code)

    def progress(self) -> int:
        return self.recorder.hits

    def is_library_busy(self) -> bool:
        """Under `check` a slow plot is no hang. Frame after frame of it is an animation."""
        if self.program.purpose == "check" and not self.pauses.is_animating:
            return super().is_library_busy() or is_in_an_installed_library(self.frame())
        return super().is_library_busy()

    def overrun(self, is_waiting: bool) -> Failure | None:
        if self._finds_nothing_new(self.seconds):
            remark = "it takes the same cells again and again, and finds no new one."
            return Failure("steps", remark, self._search_location())
        most_seconds = max(TIMEOUTS_IN_A_RUN * self.program.timeout, LEAST_SECONDS)
        if self.seconds > most_seconds:
            remark = f"it ran for {most_seconds:g} s in all. A larger --timeout gives it more."
            return Failure("time", remark, self.location())
        failure = super().overrun(is_waiting)
        if (failure or self._is_time_to_look()) and self._waits_for_a_person(is_waiting):
            return Failure("waits", WAITS, self.location())
        return failure

    def _is_time_to_look(self) -> bool:
        """A script that is likely to end by waiting need not use up its whole timeout."""
        binding = self.order.binding
        if binding and binding.ends_by_waiting:
            return self.quiet_seconds > QUIET_SECONDS_AGAIN
        if self._has_looked or not has_a_window() or self.quiet_seconds < QUIET_SECONDS:
            return False
        self._has_looked = True  # to choose its search takes time
        return True

    def _waits_for_a_person(self, is_waiting: bool) -> bool:
        """Or else it hangs. A search may be inside the loop that keeps its window open."""
        is_animating = self.pauses.is_animating
        if not (is_waiting or is_animating or has_a_window()):
            return False
        choice = self._choice()
        if not choice:
            return is_animating and self.quiet_seconds > self.program.timeout
        return choice.fit.track.is_over or (is_animating and has_a_window())

    def report(self, failure: Failure | None) -> Report:
        self.tracing.finish()
        self.tracing.raise_any_error()
        has_no_lines_left = self.line_count and self.line_count.total >= self.line_count.most
        if self.order.edit and failure and (failure.is_surely_a_fault or has_no_lines_left):
            return Report(Reading("script", failure=failure))  # the edit is no good: save the time
        if self.program.purpose == "watch":
            flush_files()
        record, choice = self._record(failure), self._choice()
        if is_notebook(self.path):
            record = with_failure_of_its_search(record, choice)
        reading = with_other_cells(self._reading(record, choice), record, choice)
        if self.program.purpose == "watch":
            candidates = candidates_in(record, choice, self.tracing.reasons)
            reading = reading._replace(candidates=candidates)
        if self.order.wants_binding and choice and reading.search:
            return Report(reading, binding_of(choice, reading, self.pauses.enough()))
        return Report(reading)

    def _reading(self, record: Record, choice: Choice | None) -> Reading:
        if not choice:
            return Reading("script", failure=why_not_found(record))
        try:
            reading, step_limit = read_script(record, choice, self.order.maze)
        except MazeError as error:
            return Reading("script", failure=Failure("no search", str(error)))
        if step_limit is not None:
            reading = reading._replace(failure=at_step_limit(step_limit, self.program.purpose))
        if not self.planter:
            return reading
        if reading.maze.goals != self.planter.maze.goals:
            return Reading("script", failure=Failure("no search", "it sought another goal"))
        return reading._replace(grid_text=self.planter.grid_text)

    def _record(self, failure: Failure | None) -> Record:
        is_animation_cut = failure and failure.cause == "waits" and self.pauses.is_animating
        return Record(
            file=self.path,
            hints=self.recorder.hints,
            tracks=self.recorder.tracks,
            samples=self.recorder.samples,
            printed=self.output.lines(),
            cut_at_line=self.pauses.lines_by_then if is_animation_cut else math.inf,
            variables=self.variables,
            failure=failure,
            failed_cells=self.cells.failures_with(failure),
            cell_error=self.recorder.cell_error,
        )

    def _choice(self) -> Choice | None:
        """On a maze of ours, only the search that we know counts, and only from the same start."""
        maze, binding, track = self.order.maze, self.order.binding, self.recorder.bound_track
        if not (maze and binding):
            return self.tracing.choice()
        if not (track and track.grids and self.planter and self.planter.has_planted):
            return None
        grid = max(track.grids, key=lambda grid: grid.name == binding.grid_name)
        walls = symbols_of_walls(grid, maze)
        fit = None if walls is None else bound_fit(track, binding, grid, walls)
        return Choice(fit) if fit and fit.cells[0] == maze.start else None

    def _search_location(self) -> Location:
        leader = self.tracing.leader
        site = leader.track.site if leader else self.recorder.tracks[0].site
        return site.location

    def _finds_nothing_new(self, seconds: float) -> bool:
        """A search that adds closed cells again grows slower and slower, and meets no limit."""
        leader, (last_time, last_hits) = self.tracing.leader, self._last_look
        if not (leader and leader.track.takes) or seconds < last_time + SECONDS_OF_REPEATS:
            return False
        pairs = leader.pairs[:]
        self._has_looked = False
        self._last_look = seconds, len(pairs)
        earlier, recent = pairs[:last_hits], pairs[last_hits:]
        if not 0 < len(recent) <= MOST_SLOW_HITS:
            return False
        return set(recent) <= set(earlier) and max(Counter(pairs).values()) > FEW_REPEATS

    def _at_limit(self) -> None:
        leader = self.tracing.leader
        if leader and self.order.max_steps is None and self._may_run_on(leader):
            self.recorder.retired.add(leader.track.site)  # only its ending is wanted now
            leader.track.is_unfinished = True
        else:
            self.stop(Failure("steps", "it passed the step limit.", self._search_location()))

    def _may_run_on(self, search: Fit) -> bool:
        """Steps at a line that we guessed prove nothing, so `check` sees whether it ever ends."""
        needs_proof = self.program.purpose == "check" and not search.track.is_pop_or_recursion
        return needs_proof or tries_each_path_once(search)

    def _at_pause(self) -> None:
        self.pauses.note()
        binding, track = self.order.binding, self.recorder.bound_track
        enough = binding.enough_pauses if binding else None
        if enough and track and self.pauses.in_a_row > enough:
            self.stop(Failure("waits", WAITS, self.location()))

    def _at_input(self) -> None:
        self.stop(Failure("input", NEEDS_INPUT, self.location()))

    def _at_crash_in_thread(self, crash: Any) -> None:
        if not (self._crash or isinstance(crash.exc_value, SystemExit | Enough)):
            self._crash = failure_of(crash.exc_value, self.locator)


def has_a_window() -> bool:
    return not WINDOW_LIBRARIES.isdisjoint(sys.modules)


def finish_as_python_does(may_run_again: bool) -> None:
    """Wait for the script's threads, and call what it has left with `atexit`."""
    if pools := sys.modules.get("concurrent.futures.thread"):
        pools._python_exit()  # or their idle threads would never end
        vars(pools)["_shutdown"] = False
    for thread in threading.enumerate():
        if not thread.daemon and thread is not threading.current_thread():
            thread.join()
    if may_run_again and (processes := sys.modules.get("multiprocessing.util")):
        atexit.unregister(processes._exit_function)  # the next run could start no process
    atexit._run_exitfuncs()
