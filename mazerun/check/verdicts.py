"""Try one solver on every maze, and reach a verdict."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from typing import NamedTuple

from mazerun.check.evidence import KINDS, Evidence, Fault, Habits, most_steps
from mazerun.check.probes import SAMPLES, as_maze, probes, random_mazes, smaller
from mazerun.core.judge.explanations import NAMES, usual_cause
from mazerun.core.judge.rules import SEARCHES, VARIANTS
from mazerun.core.maze.model import Maze
from mazerun.core.settings import Settings
from mazerun.core.words import counted, listed
from mazerun.guests.specs import python_file
from mazerun.guests.trials.parent import Trials

SHRUNK_FAILURES = 4  # of each kind; the smallest outcome is kept
MOST_SHRINKING_TRIES = 300  # for each of them
ENOUGH_STEPS = 50_000  # in runs that failed: an endless solver has shown its faults by then


class Task(NamedTuple):
    spec: str
    search: str | None
    mazes: list[Maze]  # the user's, in place of ours
    settings: Settings


class Verdict(NamedTuple):
    solver: str
    search: str | None
    faults: list[Fault]
    message: str
    judged: str | None = None
    like: tuple[str, ...] = ()
    mazes: int = 0


def check(task: Task) -> Verdict:
    with closing(Trials(*python_file(task.spec), task.settings.timeout)) as trials:
        return Examination(task, trials).verdict()


class Examination:
    def __init__(self, task: Task, trials: Trials) -> None:
        self.task, self.search, self.trials = task, task.search, trials
        self.habits = Habits()
        self.runs: list[Evidence] = []
        self.failures: dict[str, list[Evidence]] = {}
        self.steps_in_failures = 0
        self.variants = VARIANTS  # those that have explained every run
        self.last_variant_fault: Fault | None = None  # where the last variant of its search failed

    def attempt(self, maze: Maze, is_sample: bool = False) -> Evidence:
        maze = replace(maze, row_col=self.task.settings.row_col)
        trial = self.trials.run(maze, most_steps(maze), is_sample)
        return Evidence(maze, trial, self.search, self.habits)

    def verdict(self) -> Verdict:
        self._learn_habits()
        self._try(self.task.mazes or probes())
        if self.last_variant_fault and not (self.failures or self.task.mazes):
            self._try(random_mazes(2, 1500))  # one maze that shows it alone is worth a long look
        faults = {kind: self._smallest(kind) for kind in KINDS if kind in self.failures}
        if self.last_variant_fault and not faults:
            remark = " Its other runs rule out the other variants, so this maze alone may pass."
            faults["wrong-order"] = with_remark(self.last_variant_fault, remark)
        has_order = any(len(run.order) > 1 for run in self.runs)
        has_path = any(run.has_path for run in self.runs)
        like = [s for s in SEARCHES if has_order and any(r.search == s for r in self.variants)]
        if self.search and "wrong-order" in faults:
            cause = usual_cause(
                self.search, like, lambda r: not any(e.breach(r) for e in self.runs)
            )
            faults["wrong-order"] = with_remark(faults["wrong-order"], f" {cause}".rstrip())
        judged = "path" if not has_order else "both" if has_path else "order"
        found = [faults[kind] for kind in KINDS if kind in faults]
        message = found[0].message if found else self._pass_message(judged, like)
        return Verdict(
            self.task.spec, self.search, found, message, judged, tuple(like), len(self.runs)
        )

    def _learn_habits(self) -> None:
        """A hang here would cost the verdict its small maze, so the smallest of ours go first."""
        first = [] if self.task.mazes else probes()[:30]
        samples: list[Evidence] = []
        for maze in (*first, *map(as_maze, SAMPLES)):
            run = self.attempt(maze, is_sample=maze not in first)
            samples += [run] * (maze not in first)
            if self.trials.is_over:
                if not self.task.mazes:
                    return self._note(run)
                self.trials.restart()  # it is to be judged on the user's mazes alone
                return
        paths = [run for run in samples if run.result.path]
        is_path_only = len(paths) > 1 and all(
            run.trial.yielded and run.order == run.result.path
            if run in paths
            else len(run.order) < 2
            for run in samples
        )
        self.habits = Habits(any(run.has_path for run in samples), is_path_only)

    def _try(self, mazes: list[Maze]) -> None:
        for maze in mazes:
            if self.trials.is_over or self.steps_in_failures > ENOUGH_STEPS:
                return
            self._note(self.attempt(maze))

    def _note(self, run: Evidence) -> None:
        self.runs.append(run)
        own = [variant for variant in self.variants if variant.search == self.search]
        self.variants = [variant for variant in self.variants if not run.breach(variant)]
        if own and not set(own) & set(self.variants):
            self.last_variant_fault = run.wrong_order(own)
        for kind in run.faults():
            self.steps_in_failures += len(run.cells)
            self.failures.setdefault(kind, []).append(run)

    def _smallest(self, kind: str) -> Fault:
        failures = self.failures[kind]
        if self.task.mazes:
            return failures[0].faults()[kind]
        # A step is easier to explain as a take, so keep to the mazes where it can be.
        plain = [run for run in failures if not blames_an_addition(run)]
        shows_takes = kind == "wrong-order" and bool(plain) and self._shows_takes()

        def fails(run: Evidence) -> bool:
            return kind in run.faults() and not (shows_takes and blames_an_addition(run))

        seeds = (plain if shows_takes else failures)[:SHRUNK_FAILURES]
        shrunk = (self._shrink(run, fails) for run in seeds)
        return min(shrunk, key=lambda run: (len(run.maze.costs), sum(run.maze.costs))).faults()[
            kind
        ]

    def _shows_takes(self) -> bool:
        """Whether more of its runs can be read as takes than as additions."""
        own = [variant for variant in VARIANTS if variant.search == self.search]
        ways = ({r.shows_added for r in own if not run.breach(r)} for run in self.runs[::4])
        return sum((False in each) - (True in each) for each in ways) >= 0

    def _shrink(self, run: Evidence, fails: Callable[[Evidence], bool]) -> Evidence:
        options = smaller(run.maze)
        for _ in range(MOST_SHRINKING_TRIES):
            if self.trials.is_over or not (maze := next(options, None)):
                break
            if fails(tried := self.attempt(maze)):
                run, options = tried, smaller(maze)
        return run

    def _pass_message(self, judged: str, like: list[str]) -> str:
        ours = " with open rooms, mud, ties, several goals and no path" * (not self.task.mazes)
        role = f" as {NAMES[self.search]}" if self.search else ""
        parts = [f"Passed{role} on {counted(len(self.runs), 'maze')}{ours}."]
        if judged == "path":
            parts.append("It showed no steps, so only its paths were judged.")
        elif judged == "order":
            parts.append("It returned no path, so only its order of visits was judged.")
        if not self.search and judged != "path":
            parts.append(f"It behaves like {listed(like) or 'none of the five searches'}.")
        if slow := [run for run in self.runs if run.unmarks]:
            worst = max(slow, key=lambda run: len(run.cells))
            steps = f"{len(worst.cells):,} steps" + " or more" * (worst.result.outcome == "limit")
            size = f"{worst.maze.width}x{worst.maze.height}"
            parts.append(
                f"It unmarks cells as it returns, which is costly: {steps} on a {size} maze."
            )
        return " ".join(parts)


def blames_an_addition(run: Evidence) -> bool:
    failure = run.longest_lived()
    return failure is not None and failure[0].shows_added


def with_remark(fault: Fault, remark: str) -> Fault:
    return fault._replace(message=fault.message + remark)
