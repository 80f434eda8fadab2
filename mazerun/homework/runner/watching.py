"""Record a script on its own maze, and say what to try next."""

import os
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import replace

from mazerun.core.maze.model import MazeError
from mazerun.core.steps import Ending
from mazerun.guests.process.link import GuestLink
from mazerun.guests.process.process import LONGEST_WAIT
from mazerun.homework.child.protocol import Order, Program, Report
from mazerun.homework.judge.habits import trial_alone
from mazerun.homework.judge.rules import likeness
from mazerun.homework.judge.sentences import harmless_failures, joined
from mazerun.homework.judge.trials import NO_CRASHES, Trial
from mazerun.homework.reading import Failure, Reading
from mazerun.homework.runner.parent import Child
from mazerun.homework.runner.playback import Playback, ending_of
from mazerun.homework.source.search_names import search_named_by

MOST_STEPS_LIKENED = 5000  # more would keep the first screen waiting


def run_script(
    program: Program, max_steps: int | None, link: GuestLink
) -> Generator[None, None, Report]:
    """It yields while it waits."""
    if not os.path.isfile(program.file):
        raise MazeError(f"{program.file}: no such script")
    with closing(Child(program, link)) as child:
        return (yield from child.run(Order(max_steps=max_steps)))


def watch_script(
    program: Program, max_steps: int | None, check_command: str
) -> Generator[None, None, Playback]:
    """Raises MazeError if no search is found."""
    link = GuestLink(program.timeout, watched=True)
    reading = (yield from run_script(program, max_steps, link)).reading
    if reading.failure and not reading.search:
        raise MazeError(f"{program.file}: {why_not_shown(reading.failure)}")
    # A large maze takes a while to judge, and the keys must not wait for that.
    with ThreadPoolExecutor() as pool:
        judging = pool.submit(judged_playback, program.file, reading, link, check_command)
        while wait([judging], LONGEST_WAIT).not_done:
            yield
    return judging.result()


def why_not_shown(failure: Failure) -> str:
    where = failure.location
    if failure.cause in ("no search", "ours") or not where.line:
        return failure.remark.rstrip(".")
    text = f"no search was found before {where.file} {where.place} stopped: {failure.remark}"
    return f"{text} Or name the search with --line." if failure.is_limit else text


def judged_playback(name: str, reading: Reading, link: GuestLink, check_command: str) -> Playback:
    trial = trial_alone(reading)
    maze = replace(reading.maze, notes=(*reading.maze.notes, *harmless_failures(trial)))
    trial = Trial(reading._replace(maze=maze), trial.habits)
    ending = ending_of(trial)
    if reading.goal_basis and not (trial.failure and trial.failure.cause in NO_CRASHES):
        advice = advice_on(trial, ending, name, check_command)
        ending = ending._replace(remark=joined(ending.remark, advice))
    return Playback(name, trial, ending, link)


def advice_on(trial: Trial, ending: Ending, file: str, check_command: str) -> str:
    """One maze seldom tells the searches apart, so a name counts for more."""
    like = []
    if len(trial.cells) < MOST_STEPS_LIKENED and not trial.jumps:
        like = likeness(trial.maze, trial.cells)
    names = trial.reading.search.known.names if trial.reading.search else ()
    meant = search_named_by([*names, os.path.basename(file)])
    if ending.outcome not in ("solved", "unreachable"):
        return joined(
            "To look for the line to fix:", check_command, f"--as {meant}" if meant else ""
        )
    if meant or len(like) == 1:
        check_command += f" --as {meant or like[0]}"
    advice = f"Try it on other mazes: {check_command}"
    return f"It behaves like {like[0]}. {advice}" if len(like) == 1 else advice
