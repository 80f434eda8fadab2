"""The child process: run a script as `python SCRIPT` would, and report the search that it made."""

import io
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from types import ModuleType
from typing import Any, NoReturn

from mazerun.core.judge.endings import Stopped
from mazerun.core.maze.model import Maze, MazeError
from mazerun.core.words import counted, listed
from mazerun.guests.python.function import failure
from mazerun.guests.python.importing import compiled, syntax_failure
from mazerun.guests.python.locator import Locator
from mazerun.guests.python.pipes import Pipes
from mazerun.guests.tracing.choosing import Choice
from mazerun.guests.tracing.fitting import Fit
from mazerun.guests.tracing.outcome import has_arrived, have_met, maze_of, path_of
from mazerun.guests.tracing.recorder import Hints, Recorder
from mazerun.guests.tracing.steps import steps_of
from mazerun.guests.tracing.tracer import Tracer

WINDOW_LIBRARIES = {"pygame", "tkinter", "pyglet", "PyQt5", "PyQt6", "PySide6", "arcade"}
QUIET_SECONDS = 1.0  # without a step, before a script with a window is taken to be done
ROOM_FOR_THE_TRACER = 100  # calls deep
NEEDS_INPUT = (
    "it asked for input(), but nobody can answer: put the answers in a file, and give --input FILE."
)


def main() -> None:
    Child().run()


class Child:
    def __init__(self) -> None:
        self.pipes = Pipes()
        self.argv, hints, self.answers, self.goals, self.timeout = self.pipes.order()
        self.path: str = os.path.abspath(self.argv[0])
        self.locator = Locator(self.path, watched=True)
        self.recorder = Recorder(
            Hints(**hints), lambda: self.halt("limit", "it went on and on (--max-steps).")
        )
        self.tracer = Tracer(self.recorder)
        self.module = ModuleType("__main__")
        self._ending = threading.Lock()

    def run(self) -> None:
        threading.Thread(target=self.keep_time, daemon=True).start()
        self.prepare()
        stopped = Stopped()
        try:
            code = compiled(self.path)
            threading.settrace(self.tracer.on_call)
            self.tracer.start()
            try:
                exec(code, vars(self.module))
                for thread in threading.enumerate():
                    if not thread.daemon and thread is not threading.current_thread():
                        thread.join()
            finally:
                self.tracer.stop()
        except SystemExit:
            pass
        except SyntaxError as error:
            stopped = syntax_failure(error, self.path)
        except EOFError as error:
            stopped = Stopped(
                self.locator.of_error(error), "error", "it asked for more input() than --input has."
            )
        except BaseException as error:
            stopped = failure(error, self.locator)
        self.finish(stopped)

    def prepare(self) -> None:
        """Make the process look like the script's own, except that nothing in it waits."""
        with suppress(ImportError):
            let_curses_draw()  # before the script's folder is on the path: it may hold a curses.py
        folder, shell = os.path.dirname(self.path), os.system
        self.module.__file__, sys.argv = self.path, self.argv
        sys.modules["__main__"] = self.module
        for name in list(sys.modules):
            if os.path.isfile(os.path.join(folder, f"{name}.py")) and name != "__main__":
                del sys.modules[name]  # its own file comes first, as it would without us
        sys.path.insert(0, folder)
        sys.setrecursionlimit(sys.getrecursionlimit() + ROOM_FOR_THE_TRACER)
        source = NoInput(self) if self.answers is None else io.BytesIO(self.answers.encode())
        sys.stdin = io.TextIOWrapper(io.BufferedReader(source), "utf-8")
        os.environ["MPLBACKEND"] = "agg"
        vars(time)["sleep"] = lambda seconds: None
        vars(os)["system"] = lambda line: (
            0 if line.lower() in ("cls", "clear", "pause") else shell(line)
        )

    def keep_time(self) -> None:
        """Tell the parent that we live, and stop a script whose steps have stopped."""
        hits, quiet, rest = 0, 0.0, threading.Event()
        while not rest.wait(0.1):
            self.pipes.report({})
            quiet = quiet + 0.1 if hits == self.recorder.hits else 0
            hits = self.recorder.hits
            has_window = not WINDOW_LIBRARIES.isdisjoint(sys.modules)
            if has_window and abs(quiet - QUIET_SECONDS) < 0.05 and self.recorder.choice().fit:
                self.halt(None, "")
            if quiet > self.timeout:
                self.halt(
                    "limit",
                    f"no step for {self.timeout:g} s (--timeout). Is there a loop that never ends?",
                )

    def halt(self, outcome: Any, remark: str) -> NoReturn:
        frame = sys._current_frames()[threading.main_thread().ident or 0]
        self.finish(Stopped(self.locator.of_stack(frame), outcome, remark))

    def finish(self, stopped: Stopped) -> NoReturn:
        self._ending.acquire()
        self.tracer.stop()
        self.recorder.close()
        choice = self.recorder.choice()
        try:
            if not choice.fit:
                raise MazeError(self.not_found(choice, stopped))
            self.tell(choice.fit, choice, stopped)
        except MazeError as error:
            self.pipes.report({"refusal": str(error)})
        os._exit(0)

    def tell(self, fit: Fit, choice: Choice, stopped: Stopped) -> None:
        partner = choice.partner
        maze, site = maze_of(fit, self.goals, partner), fit.track.site
        location = self.locator.at(site.file, site.lines[0])
        arrived = has_arrived(fit, maze) or bool(partner and have_met(fit, partner, maze))
        notes = [*maze.notes, *self.notes_on(fit, choice.others)]
        if partner:
            far_end = maze.named(partner.cells[0])
            notes.append(f"It also searches from {far_end}; that half is not shown.")
        if fit.fault is not None:
            stopped = Stopped(location, "illegal", fault_in(fit, maze))
        elif arrived and (stopped.remark == NEEDS_INPUT or stopped.remark.startswith("TclError")):
            notes.append(f"After its search, at line {stopped.location.line}, {stopped.remark}")
            stopped = Stopped()
        if arrived and not stopped.failure:
            stopped = stopped._replace(path=path_of(fit, maze, [*vars(self.module).values()]))
        steps = steps_of(fit, unwinds=not (arrived or stopped.failure))
        while batch := list(islice(steps, 500)):
            self.pipes.report({"steps": batch})
        cells = {"costs": maze.costs.hex(), "sides": maze.sides.hex(), "notes": notes}
        fields = {name: value for name, value in vars(maze).items() if name != "moves"}
        culprit = None if fit.fault is None else fit.cells[fit.fault]
        ending = {"stopped": stopped._asdict(), "arrived": arrived, "culprit": culprit}
        self.pipes.report({"maze": fields | cells, "location": location, **ending})

    def line_of(self, fit: Fit) -> str:
        """As --line takes it."""
        site = fit.track.site
        return f"{os.path.basename(site.file)}:" * (site.file != self.path) + str(site.lines[0])

    def notes_on(self, fit: Fit, others: list[Fit]) -> list[str]:
        order = "(row, column)" if fit.row_first else "(column, row)"
        shift = ", counted from 1 there and from 0 here" * fit.origin
        notes = [
            f"Watched line {self.line_of(fit)} on `{fit.grid.name}`, with cells as {order}{shift}."
        ]
        lines = [self.line_of(other) for other in others]
        if flags := [
            f"--line {line}" for line in dict.fromkeys(lines) if line != self.line_of(fit)
        ]:
            notes.append(f"It searches again: see {listed(flags)}.")
        if again := lines.count(self.line_of(fit)):
            notes.append(f"That line searches {counted(again + 1, 'time')}; this is the first.")
        return notes

    def not_found(self, choice: Choice, stopped: Stopped) -> str:
        hints, where = self.recorder.hints, stopped.location
        if (
            hints.cell
            and self.recorder.cell_error
            and not any(t.readings for t in self.recorder.tracks)
        ):
            cause = f"--cell could not be read ({self.recorder.cell_error})"
        elif stopped.failure and not choice.gridless:
            place = f"{where.file} line {where.line}" if where.line else "it"
            advice = " Or name the search with --line." * (stopped.failure == "limit")
            return f"no search was found before {place} stopped: {stopped.remark}{advice}"
        elif track := choice.gridless:
            return (
                f"line {track.site.lines[0]} takes cells, but they fit no grid: name the maze with "
                "--grid NAME, or give its file to --grid, and its walls with --wall"
            )
        elif hints.line and not self.recorder.tracks:
            cause = f"line {hints.line} never ran, or has no pair of integers"
        else:
            cause = "no search was found"
        return (
            f"{cause}: give the line that takes a cell with --line N, that cell with "
            '--cell "column, row", and the maze with --grid NAME'
        )


def let_curses_draw() -> None:
    """The script's output is no terminal, so give it a roomy one in which nothing fails."""
    import curses

    def initscr(real: Callable[[], object] = curses.initscr) -> object:
        os.environ.update(TERM="xterm", LINES="999", COLUMNS="999")
        return real()

    idle = dict.fromkeys(("cbreak", "nocbreak", "endwin"), lambda *_: None)
    vars(curses).update(idle, initscr=initscr)


def fault_in(fit: Fit, maze: Maze) -> str:
    cell = fit.cells[fit.fault or 0]
    if fit.is_in_a_wall:
        return f"it went on from {maze.named(cell)}, which is a wall. Is each cell checked first?"
    wraps = " Python wraps a negative index round to the far side: check for 0 as well."
    return f"it went to {maze.named(cell)}, which is off the maze.{wraps * (min(cell) < 0)}"


class NoInput(io.RawIOBase):
    """Ends the run, since an exception could be caught by a loop that asks again."""

    def __init__(self, child: Child) -> None:
        self.child = child

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self.child.halt("error", NEEDS_INPUT)
