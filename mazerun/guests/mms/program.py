"""Run an mms program until it exits or meets a limit."""

import re
import shutil
from collections.abc import Generator
from contextlib import closing
from functools import partial

from mazerun.core.maze.model import Maze, MazeError, centre
from mazerun.core.steps import Ending, Outcome, OutOfSteps, Solver, Step, Steps
from mazerun.core.words import shortened
from mazerun.guests.mms.protocol import Simulator, in_mms
from mazerun.guests.process.link import GuestLink
from mazerun.guests.process.process import Countdown, Process

MOST_PRESSES = 2


def mms_solver(spec: str, link: GuestLink) -> Solver:
    run = partial(run_program, command=split_command(spec.removeprefix("mms:")), link=link)
    return Solver(spec, run, is_micromouse=True, label_width=5, is_guest=True)


def split_command(command: str) -> list[str]:
    """Split at spaces, as quotes allow. A backslash is not an escape, so Windows paths work."""
    # An apostrophe quotes only a whole word, since names such as O'Brien have one.
    found = re.findall(r"""'([^']*)'(?!\S)|((?:"[^"]*"|[^\s"])+)|(")""", command)
    if any(unclosed for _, _, unclosed in found):
        raise ValueError("a quotation mark is not closed")
    words = [quoted or plain.replace('"', "") for quoted, plain, _ in found]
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
            f"an mms mouse starts in the bottom-left cell, not at {maze.named(maze.start)}: "
            f"give --start {maze.named(corner).strip('()')}"
        )
    if set(maze.goals) == set(centre(maze.width, maze.height)):
        return []
    goal = f"{maze.named(maze.goals[0])} {in_mms(maze.goals[0], maze)}"
    return [f"The goal {goal} is not the centre, which most mms mice assume: see --goal."]


def run_program(maze: Maze, command: list[str], link: GuestLink) -> Steps:
    simulator = Simulator(maze, link)
    try:
        process = Process(command, link)
    except OSError as error:
        return Ending("error", remark=f"The program could not be started: {error.strerror}.")
    stats = simulator.body.stats
    outcome: Outcome
    cell, figures, best = maze.start, stats.by_name(), stats.best
    with closing(process):
        steps = converse(process, simulator)
        try:
            while True:
                step = next(steps)
                yield step
                # Only now has it counted: a step past the limit must leave no trace in the result.
                if step:
                    cell, figures, best = step.cell, dict(step.stats or {}), stats.best
        except OutOfSteps as limit:
            outcome, reason = "limit", f"{limit} (--max-steps)"
        except StopIteration as stop:
            outcome, reason = stop.value
    link.awaits_reset = False
    remark = f"{reason}, at {maze.named(cell)} {in_mms(cell, maze)}."
    if link.invalid_command:
        remark += f" It sent {link.invalid_command!r}, which is not an mms command."
    figures = {name: int(value) if value % 1 == 0 else value for name, value in figures.items()}
    if best is None:
        return Ending(outcome, None, remark, mms=figures)
    failed = outcome == "error"
    if failed:
        remark = f"Then it FAILED. {remark}"
    remark = f"Best score {figures['best-score']:g}. {remark}"
    return Ending("solved", best.cells or [maze.start], remark, mms=figures, failed=failed)


def converse(
    process: Process, simulator: Simulator
) -> Generator[Step | None, None, tuple[Outcome, str]]:
    timeout = simulator.link.timeout
    countdown = Countdown(timeout)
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
                if step.is_counted:
                    countdown = Countdown(timeout)
        if replies:
            process.send("\n".join([*replies, ""]).encode())
        if countdown.is_spent():
            yield simulator.last_strokes()
            return "limit", f"It made no move or turn for {timeout:g} s (--timeout)"
        yield None
    yield simulator.last_strokes()
    if process.status:
        last_words = "".join(f" ({shortened(line, 80)!r})" for line in simulator.link.last_lines(1))
        return "error", f"The program exited with status {process.status}{last_words}"
    return "gave-up", "The program exited"
