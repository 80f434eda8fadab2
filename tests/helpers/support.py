"""What the tests share: the program, sample mazes, and networkx as the independent answer."""

import csv
import io
import json
import os
import random
import re
import shutil
import subprocess
import sys
import time
import zipfile
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

import networkx
import pytest

import mazerun
from mazerun.cli.main import main

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
MICE = DATA / "mice"
SCRIPTS = DATA / "scripts"
SOLVER_FILES = DATA / "solvers"
MAZERUN = [sys.executable, "-m", "mazerun"]
UNWANTED = (
    "NO_COLOR",
    "COLORTERM",
    "WT_SESSION",
    "LINES",
    "COLUMNS",
    "PYTHONUNBUFFERED",
    "PYTHONDONTWRITEBYTECODE",
)
ENVIRONMENT = {name: value for name, value in os.environ.items() if name not in UNWANTED}
ENVIRONMENT |= {"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "utf-8"}

# Other people's files, which are not ours to include. Tests that need them skip without them.
SAMPLES = Path(os.environ.get("MAZERUN_SAMPLES", ROOT.parent / "shared"))
needs_samples = pytest.mark.skipif(not (SAMPLES / "public").is_dir(), reason="no outside samples")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a pty or POSIX signals")

SMALL = "#########\nS   #   #\n### # # #\n#     # #\n# ##### #\n#   #   G\n#########\n"

BFS = (SOLVER_FILES / "bfs.py").read_text(encoding="utf-8")


class KeptBytes(io.BytesIO):
    """Can still be read after the program has closed its output."""

    def close(self):
        pass


def run(*arguments, input=""):
    """The program, inside this process. That saves the time that Python takes to start."""
    argv = ["mazerun", *map(str, arguments)]
    stdin = io.TextIOWrapper(io.BytesIO(input.encode()), "utf-8")
    output, errors = KeptBytes(), KeptBytes()
    with (
        patch("sys.argv", argv),
        patch("sys.stdin", stdin),
        patch("mazerun.cli.main.prepare_process"),  # it would take over pytest's signals
        redirect_stdout(io.TextIOWrapper(output, "utf-8", newline="\n", write_through=True)),
        redirect_stderr(io.TextIOWrapper(errors, "utf-8", newline="\n", write_through=True)),
        pytest.raises(SystemExit) as ending,
    ):
        main()
    status = ending.value.code or 0
    return subprocess.CompletedProcess(argv, status, text_of(output), text_of(errors))


def text_of(stream):
    return stream.getvalue().decode().replace("\r\n", "\n")


def run_process(*arguments, env=None, **options):
    """The program in a process of its own, for tests of its start, its streams or its workers."""
    options = {"encoding": "utf-8", "timeout": 120} | options
    command = [*MAZERUN, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, env=ENVIRONMENT | (env or {}), **options)


def run_json(*arguments, **options):
    done = run(*arguments, "--json", **options)
    assert "Traceback" not in done.stderr
    return json.loads(done.stdout)


def verdict_of(found):
    """From a result of `check --json`."""
    if found["passed"]:
        return "PASSED"
    return "NOT CHECKED" if found["judged"] == "nothing" else "FAILED"


def assert_refused(done, *words):
    """Exit 2, with one line that has these words."""
    assert (done.returncode, done.stdout) == (2, "")
    assert len(done.stderr.splitlines()) == 1, done.stderr
    for word in words:
        assert word in done.stderr


def save(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return name


def zip_of(files):
    """The bytes of a zip that has these texts or bytes, by their names."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def notebook_of(*cells):
    """The text of a notebook with these code cells."""
    return json.dumps({"cells": [{"cell_type": "code", "source": cell} for cell in cells]})


def table_of(folder):
    """What is expected of each file in a folder of test data. data/README.md has the keys."""
    return json.loads((folder / "expected.json").read_text(encoding="utf-8"))


SCRIPT_TABLE, SOLVER_TABLE = table_of(SCRIPTS), table_of(SOLVER_FILES)


def copy_script(name, to=None):
    """Copies a file of data/scripts here, with what it needs beside it. Gives the copy's name."""
    return copy_files(SCRIPTS, name, SCRIPT_TABLE[name].get("beside", []), to)


def copy_solver(name, to=None):
    """The same, for a file of data/solvers."""
    return copy_files(SOLVER_FILES, name, SOLVER_TABLE[name].get("beside", []), to)


def copy_files(folder, name, beside, to):
    to = to or Path(name).name
    place = Path(to).parent
    place.mkdir(parents=True, exist_ok=True)
    shutil.copy(folder / name, to)
    for other in beside:
        shutil.copy(folder / other, place)
    return to


def true_order(name):
    """The cells that a script visits under plain Python, by its `# at` comments."""
    entry, folder = SCRIPT_TABLE[name], Path("spy")
    copy_script(name, folder / name)
    for file in folder.glob("*.py"):
        text = re.sub(r"  # at (.*)", r"; print('AT', *(\1))", file.read_text())
        file.write_text("import time; time.sleep = lambda seconds: None\n" + text)
    answers = (SCRIPTS / input_of(name)).read_text() if input_of(name) else ""
    command = [sys.executable, "-B", name, *entry.get("args", [])]
    done = subprocess.run(
        command, input=answers, cwd=folder, capture_output=True, text=True, timeout=60
    )
    shutil.rmtree(folder)
    cells = dict.fromkeys(re.findall(r"AT (\d+) (\d+)", done.stdout))
    assert cells, done.stderr
    return [[int(x), int(y)] for x, y in cells]


def input_of(name):
    """The file that a script's entry gives to --input, if any."""
    flags = SCRIPT_TABLE[name].get("flags", [])
    return flags[flags.index("--input") + 1] if "--input" in flags else None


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


def run_patched(change, *arguments):
    """The program, after a line of Python has changed its world."""
    code = f"import sys; {change}; from mazerun.cli.main import main; main()"
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, env=ENVIRONMENT, capture_output=True, text=True)
