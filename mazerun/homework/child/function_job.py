"""Run solve(maze), or the expression of --call, on one maze."""

import inspect
import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from mazerun.core.maze.model import Maze
from mazerun.core.steps import Location, Step
from mazerun.homework.child.cells import CellRunner
from mazerun.homework.child.failures import Enough, at_step_limit, failure_of
from mazerun.homework.child.function import by_its_contract, run_function
from mazerun.homework.child.importing import compiled, fresh_module
from mazerun.homework.child.job import Job
from mazerun.homework.child.not_run import reason_for_missing
from mazerun.homework.child.protocol import Report, Yielded
from mazerun.homework.child.streams import print_to_log, read_from
from mazerun.homework.reading import Answer, Failure, Reading, StepMessage
from mazerun.homework.source.notebook import is_notebook

if TYPE_CHECKING:  # slow to import, and most functions are never traced
    from mazerun.homework.child.function_tracing import FunctionTracing

GUARD_ADVICE = ' This ran on import: put test code under `if __name__ == "__main__":`.'
USUAL_RECURSION, CALLS_A_CELL, MOST_RECURSION = 1000, 3, 100_000


class FunctionJob(Job):
    yields = turns = 0
    is_importing = True
    reading = Reading("solve")  # until the function has ended
    tracing: "FunctionTracing | None" = None
    other_failures: Sequence[Failure] = ()

    def run(self) -> Failure | None:
        maze = self.order.maze
        assert maze
        sys.setrecursionlimit(min(USUAL_RECURSION + CALLS_A_CELL * len(maze.costs), MOST_RECURSION))
        print_to_log()
        read_from(self.program.input or None, lambda: None)
        self._await_turn()
        if self.line_count:
            sys.settrace(self.line_count.on_call)
        solve = self._imported()
        if isinstance(solve, Failure):
            return solve
        self.is_importing = False
        self._start_tracing(solve, maze)
        steps = run_function(solve, maze, self.locator, BaseException, self._read_answer)
        try:
            while True:
                step = next(steps)
                if self.yields == self.order.max_steps:
                    return at_step_limit(self.yields, self.program.purpose)
                if step:
                    self._send(step)
        except StopIteration as stop:
            reading: Reading = stop.value
        self.reading = reading
        return reading.failure

    def progress(self) -> int:
        return self.yields + (self.tracing.recorder.hits if self.tracing else 0)

    def report(self, failure: Failure | None) -> Report:
        sys.settrace(None)
        if failure and failure.cause == "time" and self.is_importing:
            failure = failure._replace(remark=failure.remark + GUARD_ADVICE)
        reading = self.reading._replace(
            kind=self.program.kind, failure=failure, other_failures=self.other_failures
        )
        if self.program.purpose == "check":  # which names a line only if a run proves it
            reading = reading._replace(unrun_generator="")
        if not self.tracing:
            return Report(reading)
        self.tracing.tracer.stop()
        return Report(reading) if self.yields else self.tracing.report_on(reading)

    def _imported(self) -> Callable[..., Any] | Failure:
        edit = self.order.edit
        module, crash = fresh_module(self.program, self.path, edit), None
        try:
            if is_notebook(self.path):
                cells = CellRunner(self.path, self.locator)
                cells.run(vars(module), edit)
                self.other_failures = [each.failure for each in cells.failed]
            else:
                exec(compiled(self.path, edit), vars(module))
        except Enough:
            raise
        except BaseException as error:
            crash = failure_of(error, self.locator)
            if crash.location.line and not isinstance(error, SyntaxError | ImportError):
                crash = crash._replace(remark=crash.remark + GUARD_ADVICE)
        if self.program.call:
            return self._call_in(vars(module), self.program.call, crash)
        if crash:
            return crash
        name = self.program.function or ""
        solve: object = getattr(module, name, None)
        if not callable(solve):
            return Failure("no search", f"it has no `{name}` function: add `def {name}(maze):`.")
        try:
            inspect.signature(solve).bind(None)
        except (TypeError, ValueError):
            remark = f"`{name}` cannot be called with a maze alone, as `{name}(maze)`."
            return Failure("signature", remark, self.locator.of_function(solve))
        return solve

    def _call_in(
        self, names: dict[str, Any], call: str, crash: Failure | None
    ) -> Callable[..., Any] | Failure:
        from mazerun.homework.child.calling import as_function, missing_name

        if missing := missing_name(call, names):
            has_none = Failure("no search", f"it has no `{missing}`, which --call needs.")
            return reason_for_missing(missing) or crash or has_none
        if crash:
            self.other_failures = [crash]
        return as_function(call, names)

    def _read_answer(self, returned: Any, maze: Maze, location: Location) -> Reading:
        is_call = self.program.kind == "call"
        reading = Reading("call") if is_call else by_its_contract(returned, maze, location)
        if not is_call and (self.program.purpose != "check" or reading.answer.kind != "not cells"):
            return reading
        from mazerun.homework.child.calling import claims_in_any

        visits = self.tracing.visits() if self.tracing else []
        like = Answer(location=location)
        return reading._replace(claims=claims_in_any(returned, maze, visits, like, is_call))

    def _start_tracing(self, solve: Callable[..., Any], maze: Maze) -> None:
        is_asked = self.order.wants_binding or self.order.binding
        is_played = self.program.purpose == "play"
        if is_played or (is_asked and not inspect.isgeneratorfunction(solve)):
            from mazerun.homework.child.function_tracing import FunctionTracing

            self.tracing = FunctionTracing(self, maze)

    def _send(self, step: Step) -> None:
        self.yields += 1
        x, y = step.cell
        messages: list[StepMessage] = self.tracing.at_yield(step.cell) if self.tracing else []
        for message in messages or [{"cell": (y, x) if self.program.call else (x, y)}]:
            yielded = Yielded(message, step.location or Location())
            self.pipes.send(yielded, at_once=self.program.purpose != "check")
            self._await_turn()

    def _await_turn(self) -> None:
        """In play the function stands still between steps, so that a pause is a real one."""
        if self.program.purpose == "play":
            if not self.turns:
                self.turns = self.pipes.receive()
            self.turns -= 1
