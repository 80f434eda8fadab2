"""Try code on many mazes, shrink the ones that show faults, and reach a verdict.

A subclass says which mazes: functions.py for a function, and scripts.py for a script.
"""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from mazerun.core.maze.model import Maze
from mazerun.core.words import counted, listed
from mazerun.homework.check.evidence import Evidence, Habits
from mazerun.homework.check.features import BEYOND_ITS_OWN, FEATURES
from mazerun.homework.check.verdicts import KINDS, Fault, Task, Verdict, not_checked
from mazerun.homework.child.protocol import Order
from mazerun.homework.judge.causes import cause_of_giving_up
from mazerun.homework.judge.explanations import NAMES, usual_cause
from mazerun.homework.judge.rules import SEARCHES, Variant
from mazerun.homework.runner.parent import Child
from mazerun.homework.runner.playback import Recording, record

MOST_SECONDS = 30  # for one hand-in
SECONDS_TO_FINISH = 4  # of those, kept for the verdict
SHRUNK_FAILURES = 4  # of each kind; the smallest outcome is kept
MOST_SHRINKING_TRIES = 300  # for each of them
ENOUGH_STEPS = 50_000  # in runs that failed: an endless solver has shown its faults by then


class OutOfTime(Exception):
    """The hand-in has had its share."""


class Examination:
    shrunk_failures, enough_steps = SHRUNK_FAILURES, ENOUGH_STEPS

    def __init__(self, task: Task, child: Child, began: float) -> None:
        self.task, self.search, self.child = task, task.search, child
        self.deadline = began + MOST_SECONDS - SECONDS_TO_FINISH
        self.habits = Habits()
        self.runs: list[Evidence] = []
        self.remarks: list[str] = []
        self.may_shrink = True
        self.has_hung = self.is_cut_short = False  # after either, it is tried no further
        self._steps_in_failures = 0

    def gather(self) -> Verdict | None:
        """Fill `runs`. Returns a verdict if there is nothing to judge."""
        raise NotImplementedError

    def attempt(self, maze: Maze) -> Evidence | None:
        """One run, or None if that tells nothing."""
        raise NotImplementedError

    def smaller(self, maze: Maze) -> Iterator[Maze]:
        raise NotImplementedError

    def with_closed_edges(self, maze: Maze) -> Maze:
        raise NotImplementedError

    def record(self, order: Order) -> Recording:
        waiting = record(self.child, order)
        try:
            while time.monotonic() < self.deadline:
                next(waiting)
        except StopIteration as done:
            recording: Recording = done.value
            self.has_hung |= recording.stopped.cause in ("time", "memory")
            self.remarks += recording.stopped.notes
            return recording
        self.is_cut_short = True
        raise OutOfTime

    def try_all(self, mazes: Iterable[Maze]) -> None:
        for maze in mazes:
            if self.has_hung or self._steps_in_failures > self.enough_steps:
                return
            if run := self.attempt(maze):
                self.runs.append(run)
                if run.faults or run.unmarks or run.result.outcome == "limit":
                    self._steps_in_failures += len(run.cells)

    def allow_for(self, habits: Habits) -> None:
        """Judge all runs by what they have shown together."""
        self.habits = habits
        for run in self.runs:
            run.allow_for(habits)

    def length_over_moves(self, must_be_a_length: bool) -> int | None:
        """Whether its numbers are the moves (0) or the cells (1) of a path, if they are either."""
        runs = [
            run for run in self.runs if run.answer.length is not None and run.fewest is not None
        ]
        runs = [run for run in runs if "mud" not in run.features]
        extras = Counter((run.answer.length or 0) - (run.fewest or 0) for run in runs)
        extra = 1 if extras[1] > extras[0] else 0
        if must_be_a_length:
            return extra if runs else None
        # In a corridor, a count of its visits is the length too.
        visits = Counter((run.answer.length or 0) - run.result.visited for run in runs)
        counts_visits = max(visits.values(), default=0) > extras[extra]
        return extra if 4 * extras[extra] > len(runs) and not counts_visits else None

    def verdict(self) -> Verdict:
        try:
            if early := self.gather():
                return early
        except OutOfTime:
            if not self.runs:
                return not_checked(self.task, f"Its first runs took over {MOST_SECONDS} s.")
        variants, last_variant_fault = self.variants_left()
        like = [search for search in SEARCHES if any(each.search == search for each in variants)]
        has_order = any(len(run.order) > 1 for run in self.runs)
        like = like if has_order else []
        faults = [
            self._fault(kind, like) for kind in KINDS if any(kind in r.faults for r in self.runs)
        ]
        if last_variant_fault and not faults:
            remark = "Its other runs show how it searches, so this maze alone may pass."
            evidence = f"{last_variant_fault.evidence} {remark}"
            faults = [self._with_cause(last_variant_fault._replace(evidence=evidence), like)]
        # A neighbor that is never tried explains a wrong order and a long path too.
        faults.sort(key=lambda f: (not (f.kind == "gave-up" and f.cause), bool(f.only_with)))
        has_answer = any(self._has_answer(run) for run in self.runs)
        if not (faults or has_order or has_answer):
            reason = "We could read neither its answer nor its order of visits."
            return not_checked(self.task, " ".join([reason, *self.remarks]))
        judged = "path"
        if has_order:
            judged = "both" if has_answer else "order"
        if self.is_cut_short:
            self.remarks.append(f"Its checking was cut short at the limit of {MOST_SECONDS} s.")
        message = faults[0].message if faults else self._pass_message(judged, like)
        figures = judged, tuple(like), len(self.runs), self._not_tried()
        remarks = tuple(dict.fromkeys(self.remarks))
        return Verdict(self.task.name, self.search, faults, message, *figures, remarks)

    def variants_left(self) -> tuple[list[Variant], Fault | None]:
        """Those that explain every run; and where the last one of its own search failed."""
        variants, fault = self.runs[0].variants, None
        for run in self.runs:
            own = [variant for variant in variants if variant.search == self.search]
            variants = [variant for variant in variants if not run.breach(variant)]
            if own and not set(own) & set(variants):
                fault = run.wrong_order(own)
        return variants, fault

    def _has_answer(self, run: Evidence) -> bool:
        if run.path or (
            run.answer.length is not None and self.habits.length_over_moves is not None
        ):
            return True
        return run.answer.kind in ("path", "yes", "no") and not run.recording.yielded

    def _fault(self, kind: str, like: list[str]) -> Fault:
        """The fault of this kind, on the plainest and smallest maze that shows it."""
        failures = [run for run in self.runs if kind in run.faults]
        # A step is easier to explain as a take, so keep to the mazes where it can be.
        as_takes = [run for run in failures if not blames_an_addition(run)]
        keeps_to_takes = kind == "wrong-order" and bool(as_takes) and self._shows_takes()
        seeds = sorted(as_takes if keeps_to_takes else failures, key=size_of)
        allowed = seeds[0].features | {"open-edges"}
        allowed -= self.task.without

        def fails(run: Evidence) -> bool:
            is_unclear = keeps_to_takes and blames_an_addition(run)
            return kind in run.faults and run.features <= allowed and not is_unclear

        seeds = [seeds[0], *filter(fails, seeds[1:])][: self.shrunk_failures]
        run = min((self._shrunk(seed, fails) for seed in seeds), key=size_of)
        fault = run.faults[kind]._replace(only_with=self._only_with(kind, [*failures, run]))
        return self._with_cause(fault, like)

    def _shrunk(self, run: Evidence, fails: Callable[[Evidence], bool]) -> Evidence:
        if not self.may_shrink:
            return run
        options, steps = self.smaller(run.maze), 0
        for _ in range(MOST_SHRINKING_TRIES):
            maze = next(options, None)
            if not maze or self.has_hung or self.is_cut_short or steps > self.enough_steps:
                break
            if tried := self._attempt_in_time(maze):
                steps += len(tried.cells)
                if fails(tried):
                    run, options = tried, self.smaller(maze)
        return run

    def _attempt_in_time(self, maze: Maze) -> Evidence | None:
        try:
            return self.attempt(maze)
        except OutOfTime:
            return None

    def _only_with(self, kind: str, failures: list[Evidence]) -> tuple[str, ...]:
        """The features that every failing maze has, though the code was tried without them too."""
        shared = set.intersection(*(run.features for run in failures)) - self.task.without
        if any(run.recording.given_maze is None for run in failures) or self.task.mazes:
            return ()
        found: list[str] = [
            f
            for f in ("mud", "goals", "no-path")
            if f in shared and any(f not in r.features for r in self.runs)
        ]
        if "open-edges" in shared and not (found or self.has_hung):
            some = failures[:: len(failures) // SHRUNK_FAILURES + 1] + failures[-1:]
            closed = [self._attempt_in_time(self.with_closed_edges(run.maze)) for run in some]
            if all(run and not run.faults and "open-edges" not in run.features for run in closed):
                found.append("open-edges")
        return tuple(found)

    def _with_cause(self, fault: Fault, like: list[str]) -> Fault:
        if fault.kind == "wrong-order" and self.search:
            cause = usual_cause(
                self.search, like, lambda v: not any(r.breach(v) for r in self.runs)
            )
            return fault._replace(cause=cause)
        if fault.kind == "gave-up" and fault.run:
            all_runs = [(run.maze, run.cells) for run in self.runs] if len(self.runs) > 1 else []
            visits = fault.run.maze, fault.cells
            sentence, location = cause_of_giving_up(visits, fault.run.stopped, all_runs)
            if sentence:
                return fault._replace(
                    cause=sentence, location=location if location.line else fault.location
                )
        return fault

    def _shows_takes(self) -> bool:
        """Whether more of its runs can be read as takes than as additions."""
        own = [variant for variant in self.runs[0].variants if variant.search == self.search]
        ways = [
            {v.shows_added for v in own if not run.breach(v)}
            for run in self.runs[::4]
            if "mud" not in run.features
        ]
        return sum(False in each for each in ways) >= sum(True in each for each in ways)

    def _not_tried(self) -> tuple[str, ...]:
        tried = set().union(*(run.features for run in self.runs))
        if len({(run.maze.width, run.maze.height) for run in self.runs}) > 1:
            tried.add("other-sizes")
        if self.task.program.is_script:
            tried.discard("mud")
        if any(run.recording.given_maze for run in self.runs):
            tried.add("other-mazes")
        return tuple(name for name in FEATURES | BEYOND_ITS_OWN if name not in tried)

    def _pass_message(self, judged: str, like: list[str]) -> str:
        role = f" as {NAMES[self.search]}" if self.search and judged != "path" else ""
        is_alone = "other-mazes" in self._not_tried()
        mazes = "its own maze alone" if is_alone else counted(len(self.runs), "maze")
        parts = [f"Passed{role} on {mazes}."]
        if judged == "path":
            parts.append("Only its answers were judged, and not its order of visits.")
        elif judged == "order":
            parts.append("We read no path from it, so only its order of visits was judged.")
        if not self.search and judged != "path":
            parts.append(f"It behaves like {listed(like) or 'none of the five searches'}.")
        if slow := [run for run in self.runs if run.unmarks and run.cells]:
            worst = max(slow, key=lambda run: len(run.cells))
            steps = counted(len(worst.cells), "step")
            if worst.result.outcome == "limit":
                steps += " or more"
            size = f"{worst.maze.width}x{worst.maze.height}"
            self.remarks.append(
                f"It visits cells again by other ways, which is slow: {steps} on a {size} maze."
            )
        return " ".join(parts)


def size_of(run: Evidence) -> tuple[int, int, int]:
    """A plain maze counts as smaller than any other."""
    return len(run.features - {"open-edges"}), len(run.maze.costs), sum(run.maze.costs)


def blames_an_addition(run: Evidence) -> bool:
    failure = run.longest_lived()
    return failure is not None and failure[0].shows_added
