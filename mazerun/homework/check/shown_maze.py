"""The maze that shows a fault, in the form in which the code's author can try it."""

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from mazerun.core.maze.model import Cell, Maze
from mazerun.formats.write import dotted
from mazerun.homework.check.examination import Examination
from mazerun.homework.check.own_files import LARGEST_UNNAMED_FILE, names_in
from mazerun.homework.judge.trials import Trial

SYMBOL_PATTERNS = (r"([^\s,;]+)", r"(.)")  # with something between the cells, and with nothing


class ShownMaze(NamedTuple):
    heading: str
    rows: list[str]


def shown_maze(trial: Trial, exam: Examination) -> ShownMaze:
    reading, maze = trial.reading, trial.reading.maze
    if trial.is_script and not reading.is_own_maze:
        for heading, text in texts_given_to(exam).items():
            if rows := with_other_walls(text.splitlines(), exam.readings[0].maze, maze):
                return ShownMaze(heading, rows)
    if reading.grid_text:
        return ShownMaze("paste this over its grid:", reading.grid_text.splitlines())
    if reading.kind == "call" and not maze.thin:
        heading = f"start = {maze.start[::-1]}, goal = {maze.goals[0][::-1]}"
        return ShownMaze(heading, ["grid = [", *(f"    {row}," for row in maze.grid()), "]"])
    return ShownMaze("its own maze" if reading.is_own_maze else "maze", as_text(maze).splitlines())


def as_text(maze: Maze) -> str:
    """A script's goal may be off its grid, where no file can have it."""
    return dotted(replace(maze, goals=tuple(filter(maze.contains, maze.goals))))


def texts_given_to(exam: Examination) -> dict[str, str]:
    """Its input, and the files that it names. Each is under the heading for a maze from there."""
    program = exam.task.program
    contents = {"give it this as its input:": program.input or b""}
    names = {os.path.basename(name) for name in (*names_in(program.file), *program.arguments)}
    for twin, original in exam.runs.copy.originals.items():
        name, file = os.path.basename(twin), Path(original)
        is_data = name in names and file.suffix != ".py" and file.is_file()
        if is_data and file.stat().st_size <= LARGEST_UNNAMED_FILE:
            contents[f"try it with this in {name}:"] = file.read_bytes()
    return {heading: data.decode("utf-8-sig", "replace") for heading, data in contents.items()}


def with_other_walls(lines: list[str], own: Maze, other: Maze) -> list[str]:
    """The lines, with the other maze in the place of its own. Empty if that is not there."""
    for pattern in SYMBOL_PATTERNS:
        # Of the parts of a line, every second one is a symbol.
        parts = [re.split(pattern, line) for line in lines]
        for top in range(len(lines) - own.height + 1):
            rows = parts[top : top + own.height]
            if all(len(row) // 2 == own.width for row in rows) and rewrite(rows, own, other):
                return ["".join(line) for line in parts]
    return []


def rewrite(rows: list[list[str]], own: Maze, other: Maze) -> bool:
    """Changes nothing, and gives False, if the rows do not hold its own maze."""
    symbols: dict[Cell, str] = {}
    for y, row in enumerate(rows):
        symbols |= {(x, y): symbol for x, symbol in enumerate(row[1::2])}
    for end in (own.start, *own.goals):
        symbols.pop(end, None)
    costs = {(symbol, own.costs[own.index(cell)]) for cell, symbol in symbols.items()}
    if len(costs) > len(set(symbols.values())):  # one symbol has two meanings
        return False
    symbol_for = {cost: symbol for symbol, cost in sorted(costs)}
    for x, y in symbols:
        index = own.index((x, y))
        if other.costs[index] != own.costs[index]:
            rows[y][2 * x + 1] = symbol_for[other.costs[index]]
    return True
