"""A notebook runs as it does in IPython, and a cell that fails counts only if it matters."""

import json
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest
from support import assert_refused, notebook_of, run, run_json, save, verdict_of

from mazerun.homework.child.cells import CellRunner
from mazerun.homework.child.locator import Locator

CELLS = [
    "n += 1",
    "n",
    "n * 2\nn * 3",
    "n;",
    "n  # shown;",
    "'é'; n",
    "None",
    "if n:\n    n",
    "(n +\n 5)",
    "  n += 2\n  n",
    "\n\n n -= 1",
    "n += 3\r\nn",
    "# nothing but a comment",
    "",
    "%time n += 4",
    "%time n + 4",
    "n = %time n + 5",
    "for k in range(2):\n    %time n += k",
    "%%time\nn += 6\nn",
    "\n%%time\nn += 7",
    "%%writefile a.txt\n #.#\n%.!",
    "%%writefile -a a.txt\nmore\n",
    '%%writefile "b c.txt"\nit\'s \\n',
    "%%html\n<b>n</b>",
    "%xmode Plain\nn += 8",
    "!echo one \\\n  two\nn += 9",
    "if n:\n    !echo n\nn += 10",
    "cd .",
    "len?",
    "??len\nn += 11",
    'rows = """\n%%%\n!a?\n%time n\n"""\nn += len(rows)',
    "n = (n\n% 7)",
    "n += 12\n1 / 0\nn += 13",
    "n += 14\nundefined",
    "n += 15\nif n:",
    "def stub():\n    # to do",
    "n += 16\n  n += 17",
    "from __future__ import annotations",
    "def typed(maze: Unknown): pass",
]

# For each notebook: the values that were shown, the cells that failed, and what `n` became.
IN_IPYTHON = """
import json, os
from IPython.core.interactiveshell import InteractiveShell

shell, results = InteractiveShell.instance(), []
shell.showtraceback = lambda *_, **__: None
for number, cells in enumerate(json.load(open("notebooks.json"))):
    os.chdir(f"ipython{number}")
    shell.user_ns["n"], shell.compile = 1, type(shell.compile)()
    runs = [shell.run_cell(cell, store_history=True) for cell in cells]
    shown = [each.result for each in runs if each.result is not None]
    failed = [place for place, each in enumerate(runs, 1) if not each.success]
    results.append([[each for each in shown if type(each) is int], failed, shell.user_ns["n"]])
    os.chdir("..")
json.dump(results, open("results.json", "w"))
"""


def files_in(folder):
    return {path.name: path.read_text("utf-8") for path in Path(folder).iterdir()}


def test_cells_run_as_in_ipython(monkeypatch):
    dice = random.Random(1)
    notebooks = [[cell] for cell in CELLS] + [dice.sample(CELLS, len(CELLS)) for _ in range(3)]
    save("notebooks.json", json.dumps(notebooks))
    for number in range(len(notebooks)):
        os.mkdir(f"ipython{number}")
    environment = os.environ | {"IPYTHONDIR": os.path.abspath("settings")}
    command = [sys.executable, "-c", IN_IPYTHON]
    subprocess.run(command, env=environment, check=True, stdout=subprocess.DEVNULL)
    results = json.loads(Path("results.json").read_text())

    for number, cells in enumerate(notebooks):
        path = os.path.abspath(save(f"{number}.ipynb", notebook_of(*cells)))
        runner, variables, values = CellRunner(path, Locator(path, False)), {"n": 1}, []
        os.mkdir(f"ours{number}")
        with monkeypatch.context() as patch:
            patch.chdir(f"ours{number}")
            patch.setattr(sys, "displayhook", values.append)
            runner.run(variables, None)
        shown = [value for value in values if value is not None]
        failed = [cell.number for cell in runner.failed]
        assert [shown, failed, variables["n"]] == results[number], cells
        assert files_in(f"ours{number}") == files_in(f"ipython{number}"), cells


MAZE = """from collections import deque
maze = [[0, 0, 0, 1, 0], [1, 1, 0, 1, 0], [0, 0, 0, 0, 0], [0, 1, 1, 1, 1], [0, 0, 0, 0, 0]]"""
BFS = """def bfs(maze, start, goal):
    queue, seen = deque([[start]]), {start}
    while queue:
        path = queue.popleft()
        r, c = path[-1]
        if (r, c) == goal:
            return path
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= y < len(maze) and 0 <= x < len(maze[0]) and not maze[y][x]:
                if (y, x) not in seen:
                    seen.add((y, x))
                    queue.append(path + [(y, x)])"""
CALL = "path = bfs(maze, (0, 0), (4, 4))\nprint(path)"
LOOP = """queue, came_from = deque([(0, 0)]), {(0, 0): None}
while queue:
    r, c = queue.popleft()
    if (r, c) == (4, 4):
        break
    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= y < 5 and 0 <= x < 5 and not maze[y][x] and (y, x) not in came_from:
            came_from[y, x] = r, c
            queue.append((y, x))"""
STUB = "def astar(maze):\n    # to do"
BROKEN = BFS.replace("while queue:", "while queue")
FROM_A_FILE = "from collections import deque\nmaze = []\nfor row in open('gone'): maze.append(row)"

RIGHT = {
    "a missing import": ([f"import gone\n{MAZE}", BFS, CALL], "cell 1, line 1: Module"),
    "a crash before": (["1 / 0", MAZE, BFS, CALL], "cell 1, line 1: ZeroDivisionError"),
    "a crash after": ([MAZE, BFS, CALL, "x = 1\nplot(path)"], "cell 4, line 2: NameError"),
    "a crash with any path": ([MAZE, BFS, CALL, "if path: plot(path)"], "cell 4, line 1"),
    "a draft that crashes": ([MAZE, BFS.replace("seen.add", "sen.add"), CALL, BFS, CALL], "sen"),
    "a draft that is broken": ([MAZE, BROKEN, CALL, BFS, CALL], "cell 2, line 3: SyntaxError"),
    "no answer, and a stub": ([MAZE, LOOP, STUB], "only its order"),
    "a plot": ([MAZE, LOOP, "class plt: axis = lambda: (0.5, 4.5)\nplt.axis()"], "only its order"),
    "a picture": ([MAZE, LOOP, "print(f'<PIL.Image.Image at {len(came_from)}>')"], "its order"),
}
WRONG = {
    "a broken search": ([MAZE, BROKEN, CALL], "cell 2, line 3. SyntaxError"),
    "a crash in its search": ([MAZE, BFS.replace("seen.add", "sen.add"), CALL], "cell 2, line 11"),
    "a crash with no path": ([MAZE, BFS, CALL, "\nlen(path)"], "cell 4, line 2. TypeError"),
    "a crash in its answer": ([MAZE, LOOP, "print(came_from[4][4])"], "cell 3, line 1. KeyError"),
    "a stub, and a stack": ([MAZE, BFS.replace("popleft", "pop"), CALL, STUB], "cell 2, line 4"),
}
UNSURE = {
    "a missing file": ([FROM_A_FILE, BFS, CALL], "cell 1, line 3: FileNotFoundError"),
    "a missing library": (["from gone import *", BFS, CALL], "cell 1, line 1: Module"),
    "a line for IPython": (["%run mazes.py", BFS, CALL], "cell 1, line 1: only IPython"),
    "a bare await": ([f"{MAZE}\nawait start()", BFS, CALL], "cell 1, line 3: only IPython"),
    "cells out of order": ([BFS, CALL, MAZE], "only later, in code cell 3"),
    "never called, and a stub": ([MAZE, BFS, STUB], "--call"),
}
CASES = {"PASSED": RIGHT, "FAILED": WRONG, "NOT CHECKED": UNSURE}


def checked(cells, *flags):
    [found] = run_json("check", save("hw.ipynb", notebook_of(*cells)), "--as", "bfs", *flags)
    return verdict_of(found), " ".join([found["message"], *found["remarks"]])


@pytest.mark.parametrize("verdict, name", [(v, name) for v in CASES for name in CASES[v]])
@pytest.mark.usefixtures("fewer_mazes")
def test_a_cell_that_fails(verdict, name):
    cells, words = CASES[verdict][name]
    found, said = checked(cells)
    assert found == verdict and words in said, said


@pytest.mark.parametrize(
    "cells, verdict, words",
    [
        ([STUB, MAZE, BFS], "PASSED", "code cell 1, line 2"),
        ([MAZE, BROKEN], "FAILED", "code cell 2, line 3. SyntaxError"),
        (["from gone import deque", BFS], "NOT CHECKED", "gone"),
    ],
)
def test_call(cells, verdict, words):
    found, said = checked(cells, "--call", "bfs(grid, start, goal)", "--maze", "textbook.txt")
    assert found == verdict and words in said, said


def test_a_search_that_is_run_many_times_is_not_said_to_hang():
    cells = [MAZE, BFS, "for _ in range(10**9): bfs(maze, (0, 0), (4, 4))"]
    assert checked(cells, "--timeout", 0.2)[0] == "PASSED"
    [as_a_script] = run_json("check", save("hw.py", "\n".join(cells)), "--timeout", 0.2)
    assert verdict_of(as_a_script) == "NOT CHECKED"


def test_line_takes_a_cell_and_a_line_in_it():
    file = save("hw.ipynb", notebook_of(MAZE, BFS, CALL, LOOP))
    assert "--line 4:3" in run("watch", "--json", file).stderr
    assert "code cell 4, line 3" in run("watch", "--json", "--line", "4:3", file).stderr
    assert_refused(run("watch", "--json", "--line", "9:1", file), "no code cell 9")


@pytest.mark.parametrize(
    "text, words",
    [
        ('{"cells": [{"cell_type": "code", "sou', "notebook is damaged"),
        ("[]", "notebook is damaged"),
        ('{"cells": [3]}', "notebook is damaged"),
        ('{"nbformat": 3, "worksheets": [{"cells": []}]}', "an old format"),
    ],
)
def test_a_notebook_that_cannot_be_read(text, words):
    assert_refused(run("watch", "--json", save("a.ipynb", text)), words, "save it again")
