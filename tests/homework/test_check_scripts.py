"""`check` on homework as it was written: scripts, notebooks, --call, and a whole class."""

import csv
import io
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from support import (
    BFS,
    ENVIRONMENT,
    MAZERUN,
    assert_refused,
    notebook,
    pid_in,
    posix_only,
    run,
    run_json,
    save,
    script_named,
    sections,
)

from mazerun import parse, solve
from mazerun.homework.check import examination
from mazerun.homework.check.handins import check
from mazerun.homework.check.reports import as_record
from mazerun.homework.check.verdicts import Task
from mazerun.homework.child.protocol import Program

REPORTED = sections("scripts.txt")
LIBRARY = REPORTED["goal_is_a_list gave-up wrong bfs fails"].rpartition("print(")[0]
SCRIPT = LIBRARY + "print(bfs(maze, (0, 0), (4, 4)))\n"
CALL = "--call", "bfs(grid, start, goal)"


def verdict(file, search=None):
    program = Program(file, "check", 2, is_seeded=True)
    return as_record(check(Task(file, program, None if search == "-" else search)))


def checked(text, *flags):
    return run_json("check", save("hw.py", text), *flags)[0]


@pytest.mark.parametrize("heading", [each for each in REPORTED if not each.endswith("-")])
def test_scripts_from_bug_reports(heading):
    name, _, _, search, expected = heading.split()
    found = verdict(script_named(name), search)
    assert found["passed"] == (expected == "passes"), found["message"]
    assert "mazerun could not" not in found["message"]
    assert not found["passed"] or "other-mazes" not in found["not_tried"]
    assert os.listdir() == [f"{name}.py"]


@pytest.mark.parametrize(
    "name, search",
    [
        ("rat_down_and_right", "dfs"),
        ("judge_table", "bfs"),
        ("class_that_raises", "bfs"),
        ("graph_made_first", "bfs"),
        ("wall_follower", "-"),
        ("two_searches_in_main", "bfs"),
        ("path_and_explored", "bfs"),
        ("prints_each_path", "dfs"),
    ],
)
def test_a_right_script_passes_on_other_mazes_too(name, search):
    found = verdict(script_named(name), search)
    assert found["passed"] and found["mazes"] > 10, (found["message"], found["remarks"])


@pytest.mark.parametrize(
    "old, new, words",
    [
        ("(0, -1), ", "", "never moves left"),
        ("0 <= nr <", "0 < nr <", "never enters the first row"),
        ("0 <= nc <", "nc <", "wraps round"),
        ("nr < len(maze)", "nr <= len(maze)", "lets an index equal the length"),
    ],
)
def test_the_cause_is_named(old, new, words):
    assert words in verdict(save("hw.py", SCRIPT.replace(old, new)), "bfs")["message"]


def test_the_counter_example_can_be_pasted_over_its_grid():
    text = SCRIPT.replace("(0, -1), ", "")
    lines = run("check", save("hw.py", text), "--as", "bfs").stdout.splitlines()
    top = next(n for n, line in enumerate(lines) if "maze = [" in line)
    grid = "".join(line[:24] for line in lines[top : top + 7]).strip()
    pasted = text.replace("def bfs", f"{grid}\ndef bfs")
    rows = eval(grid.partition("=")[2])
    maze = parse(
        "\n".join("".join(map(str, row)) for row in rows), wall="1", start=(0, 0), goal=(4, 4)
    )
    printed = subprocess.check_output([sys.executable, "-c", pasted], env=ENVIRONMENT, text=True)
    assert printed == "None\n" and solve(maze).path


def test_a_fault_that_needs_no_path_names_its_flag():
    text = SCRIPT.replace("while queue", "while True")
    assert "--without no-path" in checked(text)["message"]
    found = checked(text, "--without", "no-path")
    assert found["passed"] and "no-path" in found["not_tried"]


def test_a_script_that_ignores_its_grid_is_judged_on_its_own_maze():
    text = SCRIPT.replace("maze[nr][nc] == 0", "eval(COPY)[nr][nc] == 0")
    found = checked(
        "COPY = '[[0,0,0,0,0],[0,1,1,1,0],[0,0,0,1,0],[1,1,0,0,0],[0,0,0,1,0]]'\n" + text
    )
    assert found["passed"] and "other-mazes" in found["not_tried"]


def test_call():
    assert '--call "bfs(grid, start, goal)"' in checked(LIBRARY)["message"]
    assert "--call" in run_json("check", "hw.py:bfs")[0]["message"]
    found = checked(LIBRARY + "input()\n", *CALL, "--maze", "textbook.txt")
    assert found["passed"] and "top-level code" in found["remarks"][0]
    found = checked(LIBRARY.replace("return path", "return len(path)"), "--as", "bfs", *CALL)
    assert found["passed"] and {"mud", "goals"} <= set(found["not_tried"])
    capped = LIBRARY.replace("return path", "return min(len(path), 6)")
    assert "It returned 6" in checked(capped, *CALL, "--maze", "maze.txt")["message"]


@pytest.mark.parametrize(
    "text, words",
    [
        ("import no_such_library\n" + SCRIPT, "no_such_library"),
        ("input()\n" + SCRIPT, "--input"),
        ("import sys\nsys.argv[1]\n" + SCRIPT, "--args"),
        ("open('m', 'w').close()\nopen('m')\n" + SCRIPT, "keeps no files"),
    ],
    ids=range(4),
)
def test_what_cannot_be_judged_is_not_checked(text, words):
    found = checked(text)
    assert (found["judged"], found["passed"]) == ("nothing", False) and words in found["message"]


def test_a_class():
    save("class/a/main.py", "import helper\nassert open('maze.txt').read()\n" + SCRIPT)
    save("class/a/helper.py", "")
    save("class/a/maze.txt", "here")
    save("class/b.ipynb", notebook(SCRIPT.replace("popleft", "pop")))
    save("class/c.py", "x = " + " + ".join("1" * 20_000))
    save("class/queue.py", "import queue\n" + LIBRARY)
    if os.name == "posix":
        os.symlink("nowhere", "class/z.py")
    done = run("check", "class", "--as", "bfs")
    rows = [line for line in done.stdout.splitlines() if line.startswith("class")]
    verdicts = [row.split(": ")[1].removesuffix(" as bfs") for row in rows]
    assert verdicts[:4] == ["PASSED", "FAILED", "FAILED", "NOT CHECKED"] and "1 of " in done.stdout
    assert (
        "code cell 1, line 10" in " ".join(done.stdout.split())
        and "1: it took cells in" in done.stdout
    )
    assert len(rows) == len(os.listdir("class"))
    assert_refused(run("check", "class/queue.py", "--maze", "maze.txt"), "is a script")


def test_a_solve_of_its_own_kind_is_a_script():
    text = SCRIPT.replace("bfs(maze, start, goal)", "solve(maze, start=(0, 0), goal=(4, 4))")
    assert checked(text.replace("bfs(", "solve("), "--as", "bfs")["passed"]


def test_a_file_that_always_fails_is_imported_only_a_few_times():
    counter = "import os\nos.write(os.open('n', os.O_CREAT | os.O_APPEND | os.O_WRONLY), b'.')\n"
    assert not checked(counter + "def solve(maze): oops")["passed"]
    assert 0 < len(Path("n").read_text()) < 9


def test_a_function_with_no_yield_has_its_order_judged_on_a_large_maze():
    save("m.txt", run("generate", "--size", "61x61", "--loops", 0.3, "--seed", 1).stdout)
    found = checked(BFS.replace("yield cell", "pass"), "--as", "bfs", "--maze", "m.txt")
    assert (found["passed"], found["judged"]) == (True, "both")


def test_a_slow_hand_in_is_cut_short_and_told_so(monkeypatch):
    monkeypatch.setattr(examination, "MOST_SECONDS", examination.SECONDS_TO_FINISH)
    assert "took over" in verdict(save("hw.py", SCRIPT))["message"]


@posix_only
def test_ctrl_c_keeps_the_finished_rows():
    save("class/a.py", "def solve(maze): oops")
    pid = "import os\nos.write(os.open('pid', os.O_CREAT | os.O_WRONLY), b'%d' % os.getpid())\n"
    save("class/b.py", pid + "def solve(maze):\n    while True: pass")
    process = subprocess.Popen(
        [*MAZERUN, "check", "class", "--csv", "--jobs", "1", "--timeout", "20"],
        env=ENVIRONMENT,
        stdout=subprocess.PIPE,
        encoding="utf-8-sig",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    pid_in("pid")
    process.send_signal(signal.SIGINT)
    rows = list(csv.DictReader(io.StringIO(process.communicate()[0])))
    assert process.returncode == 130 and [row["kind"] for row in rows] == ["error"]
