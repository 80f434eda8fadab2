"""Run an mms program until it exits or meets a limit."""

import shlex
import shutil
from collections.abc import Generator
from contextlib import closing

from mazerun.core.maze import Maze, MazeError, centre
from mazerun.core.steps import Drove, Ending, Outcome, OutOfSteps, Steps
from mazerun.core.words import named, named_for_mms
from mazerun.guests.console import Console
from mazerun.guests.mms.protocol import Simulator
from mazerun.guests.process import Patience, Process

MOST_PRESSES = 2


def split_command(command: str) -> list[str]:
    """Split at spaces, as quotes allow. A backslash is no escape, so Windows paths work."""
    splitter = shlex.shlex(command, posix=True)
    splitter.whitespace_split, splitter.escape, splitter.commenters = True, "", ""
    words = list(splitter)
    if not words:
        raise ValueError('no command follows: write -s "mms:python Main.py"')
    program = shutil.which(words[0])
    if not program:
        raise ValueError(f"cannot find the program {words[0]}; one in this folder is ./{words[0]}")
    return [program, *words[1:]]


def check_maze(maze: Maze) -> list[str]:
    """Refuse a maze that mms could not hold, and return notes on one that may surprise a mouse."""
    corner = 0, maze.height - 1
    if not maze.thin:
        raise MazeError("an mms mouse needs thin walls: try contest.txt, or generate --thin")
    if maze.start != corner:
        raise MazeError(
            f"an mms mouse starts in the bottom-left cell, not at {named(maze.start)}: "
            f"give --start 0,{corner[1]}"
        )
    if set(maze.goals) == set(centre(maze.width, maze.height)):
        return []
    goal = named_for_mms(maze.goals[0], maze.height)
    return [f"The goal {goal} is not the centre, which most mms mice assume: see --goal."]


def run_program(maze: Maze, command: list[str], console: Console) -> Steps:
    simulator = Simulator(maze, console)
    try:
        process = Process(command, console)
    except OSError as error:
        return Ending("error", remark=f"The program could not be started: {error.strerror}.")
    stats = simulator.body.stats
    outcome: Outcome
    cell, figures, best, walked = maze.start, stats.by_name(), stats.best, 0
    with closing(process):
        steps = converse(process, simulator)
        try:
            while True:
                step = next(steps)
                yield step
                # Only now has it counted: a step past the limit must leave no trace in the result.
                if step:
                    cell, figures, best = step.cell, step.stats, stats.best
                    walked += len(step.entered)
        except OutOfSteps as limit:
            outcome, reason = "limit", f"{limit} (--max-steps)"
        except StopIteration as stop:
            outcome, reason = stop.value
    console.awaits_reset = False
    remark = f"{reason}, at {named_for_mms(cell, maze.height)}."
    figures = {name: int(value) if value % 1 == 0 else value for name, value in figures.items()}
    if best is None:
        return Ending(outcome, None, remark, walked, figures)
    remark = f"Best score {figures['best-score']:g}. {remark}"
    return Ending("solved", best.cells or [maze.start], remark, walked, figures)


def converse(
    process: Process, simulator: Simulator
) -> Generator[Drove | None, None, tuple[Outcome, str]]:
    timeout = simulator.console.timeout
    patience = Patience(timeout)
    while (lines := process.receive()) is not None:
        replies = []
        for line in lines:
            reply, step = simulator.answer(line)
            if simulator.presses > MOST_PRESSES:
                return "limit", "It waited for Reset a third time"
            if reply:
                replies.append(reply)
            if step:
                yield step
                if step.counts:
                    patience = Patience(timeout)
        if replies:
            process.send("\n".join([*replies, ""]).encode())
        if patience.is_spent():
            yield simulator.last_strokes()
            return "limit", f"It made no move or turn for {timeout:g} s (--timeout)"
        yield None
    yield simulator.last_strokes()
    if process.status:
        return "error", f"The program exited with status {process.status}"
    return "gave-up", "The program exited"
