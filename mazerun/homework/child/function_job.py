"""Run a guest's function, or the expression of --call, on one maze."""

import inspect
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from mazerun.core.maze.model import Maze
from mazerun.core.steps import Location, Step
from mazerun.homework.child.failures import Enough, failure
from mazerun.homework.child.function import Read, read_strictly, run_function
from mazerun.homework.child.importing import compiled, fresh_module
from mazerun.homework.child.job import Job
from mazerun.homework.child.protocol import Steps
from mazerun.homework.child.streams import print_to_log, read_from
from mazerun.homework.reading import Stopped
from mazerun.homework.source.suspects import suspects_in

if TYPE_CHECKING:  # slow to import, and most guests are never traced
    from mazerun.homework.child.function_tracing import FunctionTracing

GUARD_ADVICE = ' This ran on import: put test code under `if __name__ == "__main__":`.'
USUAL_RECURSION, CALLS_A_CELL, MOST_RECURSION = 1000, 3, 100_000


class FunctionJob(Job):
    yields = turns = 0
    is_importing = True
    tracing: "FunctionTracing | None" = None
    notes: tuple[str, ...] = ()

    def run(self) -> Stopped:
        maze = self.order.maze
        assert maze
        sys.setrecursionlimit(min(USUAL_RECURSION + CALLS_A_CELL * len(maze.costs), MOST_RECURSION))
        print_to_log()
        read_from(self.program.input or None, lambda: None)
        self._await_turn()
        solve = self._imported()
        if isinstance(solve, Stopped):
            return solve
        self.is_importing = False
        self._start_tracing(solve, maze)
        steps = run_function(solve, maze, self.locator, BaseException, self._reader())
        try:
            while self.order.max_steps is None or self.yields <= self.order.max_steps:
                if step := next(steps):
                    self._send(step)
        except StopIteration as stop:
            stopped: Stopped = stop.value
            return stopped
        return Stopped()  # the judge will find it past the limit

    def progress(self) -> int:
        return self.yields + (self.tracing.recorder.hits if self.tracing else 0)

    def report(self, stopped: Stopped) -> Stopped:
        if self.tracing:
            for message in self.tracing.finish(has_yielded=self.yields > 0):
                self.pipes.send(message, at_once=False)
        if stopped.cause == "time" and self.is_importing:
            stopped = stopped._replace(remark=stopped.remark + GUARD_ADVICE)
        if self.program.purpose == "check":
            suspects = [(kind, self.locator.at(self.path, n)) for kind, n in suspects_in(self.path)]
            stopped = stopped._replace(suspects=tuple(suspects), notes=self.notes)
        return stopped

    def _imported(self) -> Callable[..., Any] | Stopped:
        module, crash = fresh_module(self.program, self.path), None
        try:
            exec(compiled(self.path), vars(module))
        except Enough:
            raise
        except BaseException as error:
            crash = failure(error, self.locator)
            if crash.location.line and not isinstance(error, SyntaxError | ImportError):
                crash = crash._replace(remark=crash.remark + GUARD_ADVICE)
        if self.program.call:
            return self._call_in(vars(module), self.program.call, crash)
        name = self.program.function or ""
        solve: object = getattr(module, name, None)
        if crash or not callable(solve):
            remark = f"it has no `{name}` function: add `def {name}(maze):`."
            return crash or Stopped(failure="error", remark=remark, cause="no search")
        try:
            inspect.signature(solve).bind(None)
        except (TypeError, ValueError):
            remark = f"`{name}` cannot be called with a maze alone, as `{name}(maze)`."
            return Stopped(self.locator.of_function(solve), "error", remark, "signature")
        return solve

    def _call_in(
        self, names: dict[str, Any], call: str, crash: Stopped | None
    ) -> Callable[..., Any] | Stopped:
        from mazerun.homework.child.calling import as_function, missing_name

        if missing := missing_name(call, names):
            remark = f"it has no `{missing}`, which --call needs."
            return crash or Stopped(failure="error", remark=remark, cause="no search")
        if crash:
            self.notes = (f"Its top-level code stopped at {crash.location.place}: {crash.remark}",)
        return as_function(call, names)

    def _reader(self) -> Read:
        if self.program.purpose != "check":
            return read_strictly
        from mazerun.homework.child.calling import read_any_answer

        def read(returned: Any, maze: Maze, location: Location) -> Stopped:
            visits = self.tracing.visits() if self.tracing else []
            return read_any_answer(returned, maze, location, visits, bool(self.program.call))

        return read

    def _start_tracing(self, solve: Callable[..., Any], maze: Maze) -> None:
        is_asked = self.order.finds_search or self.order.binding
        is_played = self.program.purpose == "play"
        if is_played or (is_asked and not inspect.isgeneratorfunction(solve)):
            from mazerun.homework.child.function_tracing import FunctionTracing

            self.tracing = FunctionTracing(self, maze)

    def _send(self, step: Step) -> None:
        self.yields += 1
        cell = step.cell[::-1] if self.program.call else step.cell
        messages = self.tracing.at_yield(step.cell) if self.tracing else []
        for message in messages or [{"cell": cell}]:
            steps = Steps([message], step.location or Location())
            self.pipes.send(steps, at_once=self.program.purpose != "check")
            self._await_turn()

    def _await_turn(self) -> None:
        """In play the guest stands still between steps, so that a pause is a real one."""
        if self.program.purpose == "play":
            self.turns = (self.turns or self.pipes.receive()) - 1
