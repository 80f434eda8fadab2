"""Run a script as `python SCRIPT` would, under the tracer."""

import atexit
import sys
import threading
from contextlib import suppress
from typing import Any

from mazerun.core.maze.model import MazeError
from mazerun.core.steps import Location
from mazerun.homework.child.failures import Enough, failure
from mazerun.homework.child.findings import Findings
from mazerun.homework.child.importing import compiled, fresh_module
from mazerun.homework.child.job import Job
from mazerun.homework.child.pipes import Pipes
from mazerun.homework.child.planting import Planter, walls_of
from mazerun.homework.child.protocol import Order, Program
from mazerun.homework.child.recorder import Recorder
from mazerun.homework.child.refusals import why_not_found
from mazerun.homework.child.streams import Output, flush_files, print_to_log, read_from
from mazerun.homework.child.tracer import Tracer
from mazerun.homework.infer.choosing import Choice
from mazerun.homework.infer.fitting import bound_fit
from mazerun.homework.infer.replay import tries_each_path_once
from mazerun.homework.judge.repeats import worst_repeat
from mazerun.homework.reading import Stopped
from mazerun.homework.record.tracks import Hints

WINDOW_LIBRARIES = {"pygame", "tkinter", "pyglet", "PyQt5", "PyQt6", "PySide6", "arcade"}
QUIET_SECONDS = 1.0  # without a step, before a script with a window is taken to be done
SECONDS_OF_REPEATS = 1.5  # with no new cell, before a search is taken to be endless
MOST_SLOW_HITS = 3000  # in that time; a quicker search will soon meet the step limit
TIMEOUTS_IN_A_RUN, LEAST_SECONDS = 6, 30  # the bound on its whole time
MOST_REPEATS_ON_OUR_MAZES = 40  # far more than a right search needs, and soon reached
RECURSION_LIMIT = 1100  # Python's own, and room for the tracer
NEEDS_INPUT = "it asked for input(): put the answers in a file, and give --input FILE."


class ScriptJob(Job):
    def __init__(self, program: Program, path: str, order: Order, pipes: Pipes) -> None:
        super().__init__(program, path, order, pipes)
        hints = (program.hints or Hints())._replace(
            max_steps=order.max_steps, binding=order.binding
        )
        self.recorder = Recorder(hints)
        self.recorder.at_limit = self._at_limit
        self.recorder.at_next_search = lambda: self.stop(Stopped())
        self.recorder.at_return = self._at_return
        self.tracer = Tracer(self.recorder)
        self.output = Output(lambda: self.recorder.clock)
        self.variables: dict[str, Any] = {}
        self.planter: Planter | None = None
        if order.maze and order.binding and order.binding.own_maze:
            self.planter = Planter(order.binding, order.binding.own_maze, order.maze, self.tracer)
            self.recorder.most_repeats = MOST_REPEATS_ON_OUR_MAZES
        self._crash: Stopped | None = None  # in a thread
        self._last_look = 0.0, 0  # for repeats: the time, and the hits by then

    def run(self) -> Stopped:
        self.variables = vars(fresh_module(self.program, self.path))
        print_to_log(self.output)
        read_from(self.program.input, self._at_input)
        sys.setrecursionlimit(RECURSION_LIMIT)
        threading.excepthook = self._at_crash_in_thread
        try:
            code = compiled(self.path)
            threading.settrace(self.tracer.on_call)
            self.tracer.start()
            try:
                with suppress(SystemExit):
                    exec(code, self.variables)
                finish_as_python_does()
            finally:
                self.tracer.stop()
        except Enough:
            raise
        except EOFError as error:
            remark = "it asked for more input() than --input has."
            return Stopped(self.locator.of_error(error), "error", remark, "input")
        except BaseException as error:
            return failure(error, self.locator)
        return self._crash or Stopped()

    def progress(self) -> int:
        return self.recorder.hits

    def reason_to_stop(self, seconds: float, quiet_seconds: float) -> Stopped | None:
        has_window = not WINDOW_LIBRARIES.isdisjoint(sys.modules)
        if has_window and round(quiet_seconds, 1) == QUIET_SECONDS and self._choice().fit:
            return Stopped()
        if self._finds_nothing_new(seconds):
            remark = "it takes the same cells again and again, and finds no new one."
            return Stopped(self._search_location(), "limit", remark, "steps")
        most_seconds = max(TIMEOUTS_IN_A_RUN * self.program.timeout, LEAST_SECONDS)
        if seconds > most_seconds:
            remark = f"it ran for {most_seconds:g} s in all. A larger --timeout gives it more."
            return Stopped(self.location(), "limit", remark, "time")
        return super().reason_to_stop(seconds, quiet_seconds)

    def report(self, stopped: Stopped) -> Stopped:
        self.tracer.stop()
        self.recorder.close()
        if self.program.purpose == "watch":
            flush_files()
        choice = self._choice()
        if not choice.fit:
            if self.planter:
                return Stopped(failure="error", cause="other maze")
            return why_not_found(self.recorder, choice, stopped)
        try:
            findings = Findings(self, self.recorder, choice, self.output, self.variables)
        except MazeError as error:
            return Stopped(failure="error", remark=str(error), cause="no search")
        if self.planter and findings.maze.goals != self.planter.maze.goals:
            return Stopped(failure="error", cause="other maze")
        return findings.send(stopped, self.planter.grid_text if self.planter else "")

    def _choice(self) -> Choice:
        """On a maze of ours, only the search that we know counts, and only from the same start."""
        maze, binding, tracks = self.order.maze, self.order.binding, self.recorder.tracks
        if not (maze and binding):
            return self.recorder.choice()
        if not (tracks and tracks[0].grids):
            return Choice(None, [])
        grid = max(tracks[0].grids, key=lambda grid: grid.name == binding.grid_name)
        walls = walls_of(grid, maze)
        fit = None if walls is None else bound_fit(tracks[0], binding, grid, walls)
        return Choice(fit if fit and fit.cells[0] == maze.start else None, [])

    def _search_location(self) -> Location:
        tracks = [self.recorder.leader.track] if self.recorder.leader else self.recorder.tracks
        return self.locator.at(tracks[0].site.file, tracks[0].site.lines[0])

    def _finds_nothing_new(self, seconds: float) -> bool:
        """A search that adds closed cells again grows slower and slower, and meets no limit."""
        leader, (last_time, hits) = self.recorder.leader, self._last_look
        if not (leader and leader.track.takes) or seconds < last_time + SECONDS_OF_REPEATS:
            return False
        pairs = leader.track.pairs[leader.source][:]
        self._last_look = seconds, len(pairs)
        recent = pairs[hits:]
        if not (hits and recent and worst_repeat(pairs)) or len(recent) > MOST_SLOW_HITS:
            return False
        return set(recent) <= set(pairs[:hits])

    def _at_limit(self) -> None:
        leader = self.recorder.leader
        is_recursion = leader and leader.track.depths
        if (
            leader
            and is_recursion
            and self.order.max_steps is None
            and tries_each_path_once(leader)
        ):
            self.recorder.retired.add(leader.track.site)  # only its answer is wanted now
            leader.track.is_unfinished = True
            return
        remark = "it passed the step limit."
        self.stop(Stopped(self._search_location(), "limit", remark, "steps"))

    def _at_return(self) -> None:
        binding, tracks = self.order.binding, self.recorder.tracks
        if binding and tracks and len(tracks[0].returns) == binding.returns_needed:
            self.stop(Stopped())

    def _at_input(self) -> None:
        self.stop(Stopped(self.location(), "error", NEEDS_INPUT, "input"))

    def _at_crash_in_thread(self, crash: Any) -> None:
        if not (self._crash or isinstance(crash.exc_value, SystemExit | Enough)):
            self._crash = failure(crash.exc_value, self.locator)


def finish_as_python_does() -> None:
    """Wait for the script's threads, and call what it has left with `atexit`."""
    if pools := sys.modules.get("concurrent.futures.thread"):
        pools._python_exit()  # or their idle threads would never end
        vars(pools)["_shutdown"] = False
    for thread in threading.enumerate():
        if not thread.daemon and thread is not threading.current_thread():
            thread.join()
    atexit._run_exitfuncs()
