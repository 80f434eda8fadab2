"""Any generated maze, written in any documented form and symbols, reads back as itself."""

import json
import random

import pytest

from mazerun import parse
from mazerun.core.maze.generate import ALGORITHMS, generate
from mazerun.core.maze.model import DOWN, LEFT, RIGHT, UP
from mazerun.formats.write import as_text

# Wall, floor, start and goal.
SYMBOLS = ["# SG", "#.SG", "#.SE", "#.sg", "X.SF", "█ AB", "% PG", "* MC", "#_ME", "% P."]
SYMBOLS += ["10ex", "01ex", "10EX", "10SG", "10SE", "10AB", "10SF", "1023", "0123"]
GRIDS = {
    "plain": "\n".join,
    "spaced": lambda rows: "\n".join(map(" ".join, rows)),
    "commas": lambda rows: "\n".join(map(",".join, rows)),
    "semicolons": lambda rows: "\n".join(map(";".join, rows)),
    "tabs": lambda rows: "\n".join(map("\t".join, rows)),
    "strings": lambda rows: f"maze = {rows!r}",
    "JSON": lambda rows: json.dumps([list(row) for row in rows], ensure_ascii=False),
    "C": lambda rows: "char m[][] = {" + "".join(f"{{{str([*r])[1:-1]}}},\n" for r in rows) + "};",
}


def mazes(count, thin):
    dice = random.Random(count)
    for seed in range(count):
        width, height = (dice.randint(2, dice.choice([5, 12])) for _ in "xy")
        size = (width, height) if thin else (2 * width + 1, 2 * height + 1)
        yield generate(*size, seed, dice.choice([*ALGORITHMS]), dice.choice([0, 0.2]), thin=thin)


BLOCKS, THIN = list(mazes(20, thin=False)), list(mazes(100, thin=True))


@pytest.mark.parametrize("form", GRIDS)
def test_block_mazes(form):
    for symbols in SYMBOLS:
        for maze in BLOCKS:
            rows = as_text(maze).translate(str.maketrans("# SG", symbols)).splitlines()
            assert parse(GRIDS[form](rows)) == maze, GRIDS[form](rows)


def walls(maze, cell, ways):
    return [int(not maze.can_go(cell, way)) for way in ways]


def as_num(maze):
    cells = [(x, y) for x in range(maze.width) for y in reversed(range(maze.height))]
    rows = [
        (x, maze.height - 1 - y, *walls(maze, (x, y), (UP, RIGHT, DOWN, LEFT))) for x, y in cells
    ]
    return "\n".join(" ".join(map(str, row)) for row in rows)


def as_pyamaze(maze):
    lines = ["  cell  ,E,W,N,S"]
    for x in range(maze.width):
        for y in range(maze.height):
            sides = (str(1 - wall) for wall in walls(maze, (x, y), (RIGHT, LEFT, UP, DOWN)))
            lines.append(f'"({y + 1}, {x + 1})",' + ",".join(sides))
    return "\n".join(lines)


def as_hex(maze):
    def digit(cell):
        bits = walls(maze, cell, (UP, RIGHT, DOWN, LEFT))
        return f"{sum(wall << bit for bit, wall in enumerate(bits)):X}"

    rows = ["".join(digit((x, y)) for x in range(maze.width)) for y in range(maze.height)]
    return "\n".join([*rows, "", *(f"{x},{y}" for x, y in (maze.start, maze.goals[0]))])


def as_narrow_drawing(maze):
    return "\n".join(line[::2] for line in as_text(maze).replace("o", "+").splitlines())


def as_underscores(maze):
    def cell(x, y):
        below, right = walls(maze, (x, y), (DOWN, RIGHT))
        return " _"[below] + " |"[right]

    rows = ("|" + "".join(cell(x, y) for x in range(maze.width)) for y in range(maze.height))
    return "\n".join([" _" * maze.width, *rows])


@pytest.mark.parametrize(
    "form", [as_underscores, as_text, as_narrow_drawing, as_num, as_pyamaze, as_hex]
)
def test_thin_wall_mazes(form):
    for maze in THIN:
        read = parse(form(maze))
        assert read.sides == maze.sides, form(maze)
        assert (read.start, read.goals) == ends_in(form, maze), form(maze)


def ends_in(form, maze):
    """Some forms have no marks, and the manual says where those begin and end."""
    top_left, bottom_right = (0, 0), (maze.width - 1, maze.height - 1)
    if form is as_underscores:
        return top_left, (bottom_right,)
    if form is as_pyamaze:
        return bottom_right, (top_left,)
    return maze.start, maze.goals[:1] if form is as_hex else maze.goals
