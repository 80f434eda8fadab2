import csv
import io
import json
import statistics

import pytest
from support import (
    BFS,
    assert_refused,
    copy_solver,
    posix_only,
    run,
    run_json,
    run_process,
    save,
)
from textbook import KEYS, WRONG, right_search, source

from mazerun import parse


def verdict(text, search, *flags):
    [found] = run_json("check", save("mine.py", text), "--as", search, "--timeout", 5, *flags)
    return found


@pytest.mark.parametrize("search", KEYS)
def test_no_right_search_is_accused(search):
    text = right_search(search, seed=0)
    found = verdict(text, search)
    assert found["passed"], (found["message"], text)
    assert search in found["like"] and found["judged"] != "path"


@pytest.mark.usefixtures("no_mending")
@pytest.mark.parametrize("part", range(4))
def test_faults_are_caught_on_small_mazes_that_show_them_again(part):
    sizes = []
    for name, (search, text) in list(WRONG.items())[part::4]:
        faults = verdict(text, search)["faults"]
        assert faults, name
        first = faults[0]
        again = verdict(text, search, "--maze", save("m.txt", first["maze"]))["faults"]
        steps = [fault["step"] for fault in again if fault["kind"] == first["kind"]]
        assert steps == [first["step"]], name
        sizes.append(len(parse(first["maze"]).costs))
    assert statistics.median(sizes) <= 8


def test_what_a_student_reads():
    done = run("check", copy_solver("bfs_with_a_stack.py", "mine.py"), "--as", "bfs", "--row-col")
    words = " ".join(done.stdout.split())
    assert done.returncode == 1 and "Look at line 7." in words and "yield cell" not in words
    assert "2 moves from the start" in words and "like a stack" in words
    assert "maze order of visits" in words and max(map(len, done.stdout.splitlines())) < 80
    passed = run("check", save("mine.py", BFS))
    assert passed.returncode == 0 and "behaves like bfs." in " ".join(passed.stdout.split())


def test_a_class():
    copy_solver("imports_a_helper.py", "class/a.py")
    save("class/b.py", "def solve(maze) oops")
    save("class/c.py", "def solve(maze):\n    while True: pass")
    save("class/=d.py", source("bfs", key="-count"))
    save("class/e.py", "def bfs(grid): pass")
    save("class/f.py", "import os\ndef solve(maze): os._exit(1)")
    done = run_process("check", "class", "--as", "bfs", "--csv", "--timeout", 0.5)
    rows = list(csv.DictReader(io.StringIO(done.stdout.lstrip("\ufeff"))))
    assert [row["kind"] for row in rows] == ["wrong-order", "", "error", "limit", "error", "error"]
    assert done.returncode == 1 and rows[1]["passed"] == "true"
    assert "SyntaxError" in rows[2]["message"] and "--line" in rows[4]["message"]


def test_the_same_solver_gets_the_same_verdict():
    ways = "[eval(way) for way in {'0, 1', '1, 0', '0, -1', '-1, 0'}]"
    save("mine.py", source("bfs", key="random.random()", ways=ways))
    first = run_process("check", "mine.py", "--as", "bfs", "--json")
    assert json.loads(first.stdout) == run_json("check", "mine.py", "--as", "bfs")


def test_a_guest_is_told_of_its_repeats():
    save("mine.py", WRONG["marking too late"][1])
    assert (
        "It took ("
        in run_json("solve", save("m.txt", "S..\n...\n...\n...\n..G"), "-s", "mine.py")["message"]
    )


@pytest.mark.parametrize(
    "arguments, words",
    [
        ("missing.py", "no such"),
        ("bfs", "FILE.py"),
        ("mine.py --as best", "astar"),
        ("mine.py --json --csv", "one of"),
        ("mine.py --maze no.txt", "no.txt"),
    ],
)
def test_bad_usage(arguments, words):
    save("mine.py", BFS)
    assert_refused(run("check", *arguments.split()), words)


@posix_only
def test_play_opens_the_fault_at_its_step():
    from pty_terminal import Terminal

    copy_solver("bfs_with_a_stack.py", "mine.py")
    [found] = run_json("check", "mine.py", "--as", "bfs")
    with Terminal("check", "mine.py", "--as", "bfs", "--play") as terminal:
        terminal.await_text(f"step {found['faults'][0]['step']} ", "paused", "from the start")
        terminal.press("q")
        assert terminal.await_exit() == 1
