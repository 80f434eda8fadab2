"""What the tests share: the program, sample mazes, and networkx as the independent answer."""

import csv
import json
import os
import random
import re
import subprocess
import sys
import time
from pathlib import Path

import networkx
import pytest

import mazerun

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
MICE = DATA / "mice"
MAZERUN = [sys.executable, "-m", "mazerun"]
UNWANTED = ("NO_COLOR", "LINES", "COLUMNS", "PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE")
ENVIRONMENT = {name: value for name, value in os.environ.items() if name not in UNWANTED}
ENVIRONMENT |= {"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "utf-8"}

# Other people's files, which are not ours to include. Tests that need them skip without them.
SAMPLES = Path(os.environ.get("MAZERUN_SAMPLES", ROOT.parent / "shared"))
needs_samples = pytest.mark.skipif(not (SAMPLES / "public").is_dir(), reason="no outside samples")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a pty or POSIX signals")

SMALL = "#########\nS   #   #\n### # # #\n#     # #\n# ##### #\n#   #   G\n#########\n"

BFS = """\
from collections import deque

def solve(maze):
    frontier, came_from = deque([maze.start]), {maze.start: None}
    while frontier:
        cell = frontier.popleft()
        yield cell
        if cell in maze.goals:
            path = []
            while cell:
                path.append(cell)
                cell = came_from[cell]
            return path[::-1]
        for neighbor in maze.neighbors(cell):
            if neighbor not in came_from:
                came_from[neighbor] = cell
                frontier.append(neighbor)
"""


def run(*arguments, env=None, **options):
    options = {"encoding": "utf-8", "timeout": 120} | options
    command = [*MAZERUN, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, env=ENVIRONMENT | (env or {}), **options)


def run_json(*arguments, **options):
    done = run(*arguments, "--json", **options)
    assert "Traceback" not in done.stderr
    return json.loads(done.stdout)


def assert_refused(done, *words):
    """Exit 2, with one line that has these words."""
    assert (done.returncode, done.stdout) == (2, "")
    assert len(done.stderr.splitlines()) == 1, done.stderr
    for word in words:
        assert word in done.stderr


def save(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return name


def sections(name):
    """The parts of a file of scripts, by their `==` headings."""
    parts = re.split(r"^== (.*)\n", (DATA / name).read_text(), flags=re.MULTILINE)
    return dict(zip(parts[1::2], parts[2::2]))


def script_named(name):
    """Saves one of the scripts in data/, and gives the file's name."""
    scripts = sections("scripts.txt") | sections("answers.txt")
    [text] = [text for heading, text in scripts.items() if heading.split()[0] == name]
    return save(f"{name}.py", text)


def notebook(*cells):
    code = [{"cell_type": "code", "source": text.splitlines(keepends=True)} for text in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# Maze"}, *code]})


def mms(mouse, *arguments):
    return " ".join([f'mms:"{sys.executable}" -B "{MICE / mouse}"', *arguments])


def expected_rows(folder):
    with open(SAMPLES / "public" / folder / "expected.tsv", encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def random_maze(seed):
    """Rooms, loops, mud, several goals, and often no path. Gives the maze and its graph."""
    dice = random.Random(seed)
    width, height, walls = dice.randint(2, 12), dice.randint(2, 12), dice.choice([0, 0.2, 0.4])
    floor = dice.choice([".", "......2359"])
    symbols = {
        (x, y): "#" if dice.random() < walls else dice.choice(floor)
        for y in range(height)
        for x in range(width)
    }
    start, *goals = dice.sample(sorted(symbols), dice.choice([2, 2, 4]))
    symbols |= {start: "S"} | dict.fromkeys(goals, "G")
    text = "\n".join("".join(symbols[x, y] for x in range(width)) for y in range(height))
    graph = networkx.grid_2d_graph(width, height).to_directed()
    graph.remove_nodes_from(cell for cell, symbol in symbols.items() if symbol == "#")
    for _, cell, edge in graph.edges(data=True):
        edge["cost"] = int(symbols[cell]) if symbols[cell].isdigit() else 1
    return mazerun.parse(text), graph


def best(graph, maze, weight=None):
    lengths = networkx.shortest_path_length(graph, maze.start, weight=weight)
    return min((lengths[goal] for goal in maze.goals if goal in lengths), default=None)


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)
    return value


def pid_in(name):
    """The process number that a guest writes to a file, once it has."""
    return int(wait_until(lambda: Path(name).exists() and Path(name).read_text()))


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return state.stdout.strip()[:1] not in ("", "Z")


def run_patched(patch, *arguments):
    """The program, after a line of Python has changed its world."""
    code = f"import sys; {patch}; from mazerun.cli.main import main; main()"
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, env=ENVIRONMENT, capture_output=True, text=True)
