"""Offer users' code as a solver: its steps, and then the judge's ruling as its ending."""

from collections.abc import Generator, Iterable
from contextlib import closing, suppress
from itertools import chain
from typing import Literal, NamedTuple

from mazerun.core.maze.model import Cell, Maze
from mazerun.core.steps import Ending, Location, OutOfSteps, Solver, Step, Steps
from mazerun.guests.process.link import GuestLink
from mazerun.homework.judge.rulings import Ruling, rule_on
from mazerun.homework.judge.sentences import is_told_as_a_script, place_to_show, sentence_on
from mazerun.homework.judge.trials import Trial
from mazerun.homework.reading import Failure, LiveSteps, Reading
from mazerun.homework.runner.step_reader import traced_steps, yielded_steps


class Playback(NamedTuple):
    """A whole run, kept to be played as often as is wanted."""

    name: str
    trial: Trial
    ending: Ending
    link: GuestLink

    @property
    def maze(self) -> Maze:
        return self.trial.reading.maze

    @property
    def solver(self) -> Solver:
        return Solver(self.name, self.steps_on, is_guest=True)

    @property
    def how_it_was_watched(self) -> list[str]:
        search = self.trial.reading.search
        return [search.how_it_was_watched] if search and search.how_it_was_watched else []

    def steps_on(self, maze: Maze) -> Steps:
        if maze != self.maze:
            remark = f"{self.name} searched another maze. Tab runs our solvers, and r goes back."
            return Ending("error", remark=remark)
        reading = self.trial.reading
        yield from on_the_floor(maze, chain(yielded_steps(reading), traced_steps(reading)))
        return self.ending


def on_the_floor(maze: Maze, steps: Iterable[Step]) -> Generator[Step, None, None]:
    """Steps that have been ruled on already, for as long as they can be shown."""
    with suppress(OutOfSteps):
        for step in steps:
            if not maze.is_open(step.cell):
                return
            yield step


def played_live(maze: Maze, steps: LiveSteps) -> Steps:
    """A function's steps, until it ends, leaves the floor or meets the limit."""
    cells: list[Cell] = []
    reading, location = Reading("solve"), Location()
    with closing(steps):
        try:
            while True:
                step = next(steps)
                if step and step.location:
                    location = step.location
                if step and not maze.is_open(step.cell):
                    cells.append(step.cell)
                    break
                yield step
                if step and step.is_counted:
                    cells.append(step.cell)
        except OutOfSteps as limit:
            reading = Reading("solve", failure=Failure("steps", f"{limit} (--max-steps)."))
        except StopIteration as stop:
            reading = stop.value
    locations = [location] if cells else reading.locations
    reading = reading._replace(maze=maze, yielded=cells, locations=locations)
    yield from on_the_floor(maze, traced_steps(reading))
    return ending_of(Trial(reading))


def ending_of(trial: Trial) -> Ending:
    ruling = rule_on(trial)
    culprit = None
    if ruling.outcome not in ("solved", "unreachable") and ruling.finding != "no goal known":
        culprit = Step(cell_to_show(trial, ruling), location=place_to_show(trial, ruling))
    return Ending(
        ruling.outcome,
        ruling.path,
        sentence_on(trial, ruling),
        ruling.walked,
        culprit=culprit,
        failed=ruling.finding in ("wrong yes", "maze not read"),  # even if there is no path
        broken_path=ruling.broken.path if ruling.broken else (),
        grade=grade_of(trial, ruling),
    )


def cell_to_show(trial: Trial, ruling: Ruling) -> Cell:
    if ruling.finding == "closed cell":
        return trial.reading.cells[len(trial.cells)]
    if ruling.broken:
        return ruling.broken.cell
    return trial.cells[-1] if trial.cells else trial.maze.start


def grade_of(trial: Trial, ruling: Ruling) -> Literal["right", "wrong", "in doubt"] | None:
    if not is_told_as_a_script(trial, ruling):
        return None
    if ruling.answer == "wrong" or ruling.finding == "stopped short":
        return "wrong"
    is_in_doubt = trial.is_wasteful or trial.unclear
    return "right" if ruling.answer == "right" and not is_in_doubt else "in doubt"
