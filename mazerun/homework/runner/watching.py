"""Record a script on its own maze, and say what to try next."""

import os
from collections.abc import Generator
from contextlib import closing
from itertools import islice

from mazerun.core.maze.model import MazeError
from mazerun.core.words import listed
from mazerun.guests.process.link import GuestLink
from mazerun.homework.child.protocol import Order, Program
from mazerun.homework.judge.rules import likeness
from mazerun.homework.reading import Stopped
from mazerun.homework.runner.parent import Child
from mazerun.homework.runner.playback import Recording, record

MOST_STEPS_LIKENED = 5000  # more would keep the first screen waiting
USUAL_SEARCHES = {
    "queue": ["bfs"],
    "stack": ["dfs"],
    "call stack": ["dfs"],
    "priority queue": ["astar", "dijkstra", "greedy"],
}


def watch_script(
    program: Program, max_steps: int | None, check_command: str
) -> Generator[None, None, Recording]:
    """It yields while it waits. Raises MazeError if no search is found."""
    if not os.path.isfile(program.file):
        raise MazeError(f"{program.file}: no such script")
    with closing(Child(program, GuestLink(program.timeout, watched=True))) as child:
        recording = yield from record(child, Order(max_steps=max_steps))
    search = recording.stopped.search
    if not search:
        raise MazeError(f"{program.file}: {why_not_shown(recording.stopped)}")
    if search.shows_goal:
        recording.advice = advice_on(recording, check_command)
    return recording


def why_not_shown(stopped: Stopped) -> str:
    where = stopped.location
    if stopped.cause == "no search" or not where.line:
        return stopped.remark.rstrip(".")
    text = f"no search was found before {where.file} {where.place} stopped: {stopped.remark}"
    return f"{text} Or name the search with --line." if stopped.failure == "limit" else text


def advice_on(recording: Recording, check_command: str) -> str:
    steps = list(islice(recording.traced(), MOST_STEPS_LIKENED))
    like = []
    search = recording.stopped.search
    if len(steps) < MOST_STEPS_LIKENED and search and search.moves == "sides":
        like = likeness(recording.maze, [step.cell for step in steps if step.is_counted])
    # On one maze several rules may fit. Its kind of frontier tells which is meant.
    kind = next((step.frontier.kind for step in steps if step.frontier), "")
    like = [name for name in USUAL_SEARCHES.get(kind, ["bfs"]) if name in like] or like
    if len(like) == 1:
        check_command += f" --as {like[0]}"
    advice = f"Try it on other mazes: {check_command}"
    return f"It behaves like {listed(like)}. {advice}" if like else advice
