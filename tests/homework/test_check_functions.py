import csv
import io
import os
import statistics

import pytest
from support import BFS, assert_refused, posix_only, random_maze, run, run_json, save, sections
from textbook import KEYS, WRONG, right_search, source

from mazerun import parse, steps
from mazerun.homework.check.handins import check
from mazerun.homework.check.reports import as_record
from mazerun.homework.check.verdicts import Task
from mazerun.homework.child.protocol import Program
from mazerun.homework.judge.rules import likeness

SEEDS = range(int(os.environ.get("MAZERUN_SEEDS", 1)))
REPORTED = sections("searches.txt")

BACKTRACKER = """\
def go(maze, cell, path):
    yield cell
    if cell in maze.goals:
        return path
    for n in maze.neighbors(cell):
        if n not in path and (found := (yield from go(maze, n, path + [n]))):
            return found
def solve(maze):
    return (yield from go(maze, maze.start, [maze.start]))
"""
DEEPENING = BACKTRACKER.replace("path):", "path, depth):").replace("+ [n])", "+ [n], depth - 1)")
DEEPENING = DEEPENING.replace("if n not", "if depth and n not").rpartition("    return (")[0] + (
    "    for depth in range(maze.width * maze.height):\n"
    "        if found := (yield from go(maze, maze.start, [maze.start], depth)):\n"
    "            return found\n"
)
ON_A_GRID = """\
def bfs(grid, start, goals):
    todo, seen = [[start]], {start}
    while todo:
        path = todo.pop(0)
        r, c = path[-1]
        if (r, c) in goals:
            return path
        for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= a < len(grid) and 0 <= b < len(grid[0]) and not grid[a][b]:
                if (a, b) not in seen:
                    seen.add((a, b))
                    todo.append(path + [(a, b)])
def solve(maze):
    path = bfs(maze.grid(), maze.start[::-1], [goal[::-1] for goal in maze.goals])
    return path and [cell[::-1] for cell in path]
"""


def verdict(text, search, *mazes):
    program = Program(save("mine.py", text), "check", 5, "solve", is_seeded=True)
    return as_record(check(Task("mine.py", program, search, tuple(map(parse, mazes)))))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("search", KEYS)
def test_no_right_search_is_accused(search, seed):
    found = verdict(right_search(search, seed), search)
    assert found["passed"], (found["message"], right_search(search, seed))
    assert search in found["like"] and found["judged"] != "path"


@pytest.mark.parametrize(
    "text, search, judged, words",
    [
        (BACKTRACKER, "dfs", "both", "visits cells again"),
        (
            BACKTRACKER.replace("    yield cell\n", "").replace("yield from ", ""),
            "dfs",
            "both",
            "visits cells again",
        ),
        (DEEPENING, None, "both", "like bfs"),
        (BFS.replace("return path[::-1]", "return"), "bfs", "order", "no path"),
        (ON_A_GRID, "bfs", "both", "as breadth-first"),
        # It yields nothing but its finished path.
        (
            ON_A_GRID.replace(
                "return path and [cell[::-1] for cell in path]",
                "yield from (c[::-1] for c in path or [])",
            ),
            "bfs",
            "path",
            "Only its answers",
        ),
        # A second search puts the first in doubt.
        (
            ON_A_GRID.replace(
                "    path = bfs", "    bfs(maze.grid(), maze.goals[0][::-1], [])\n    path = bfs"
            ),
            "bfs",
            "path",
            "Only its answers",
        ),
        (
            "runs = []\n"
            + BFS.replace("    while f", "    assert not runs\n    runs.append(1)\n    while f"),
            "bfs",
            "both",
            "as breadth-first",
        ),
        (
            """\
def solve(maze):
    cells = [(x, y) for x in range(maze.width) for y in range(maze.height) if maze.is_open((x, y))]
    cost = {cell: 0 if cell == maze.start else float("inf") for cell in cells}
    while cells:
        cells.remove(cell := min(cells, key=cost.get))
        yield cell
        for n in maze.neighbors(cell):
            cost[n] = min(cost[n], cost[cell] + maze.cost(n))
""",
            "dijkstra",
            "order",
            "only its order",
        ),
    ],
    ids=range(9),
)
def test_other_right_searches(text, search, judged, words):
    found = verdict(text, search)
    assert found["passed"] and words in " ".join([found["message"], *found["remarks"]]), found[
        "message"
    ]
    assert found["judged"] == judged


@pytest.mark.parametrize("heading", REPORTED)
def test_searches_from_bug_reports(heading):
    _, search, *fault = heading.split()
    kinds = [each["kind"] for each in verdict(REPORTED[heading], search)["faults"]]
    assert fault[0] in kinds if fault else not kinds
    if fault:
        again = verdict(REPORTED[heading], search, fault[1].replace("/", "\n"))
        assert fault[0] in [each["kind"] for each in again["faults"]]


@pytest.mark.parametrize("part", range(4))
def test_faults_are_caught_on_small_mazes_that_show_them_again(part):
    sizes = []
    for name, (search, text) in list(WRONG.items())[part::4]:
        faults = verdict(text, search)["faults"]
        assert faults, name
        for fault in faults[:1]:
            [again] = [
                f
                for f in verdict(text, search, fault["maze"])["faults"]
                if f["kind"] == fault["kind"]
            ]
            assert again["step"] == fault["step"], name
            sizes.append(len(parse(fault["maze"]).costs))
    assert statistics.median(sizes) <= 8


def test_what_a_student_reads():
    done = run("check", save("mine.py", BFS.replace("popleft", "pop")), "--as", "bfs", "--row-col")
    words = " ".join(done.stdout.split())
    assert done.returncode == 1 and "mine.py line 7, took (" in words and "7 | yield cell" in words
    assert "2 moves from the start" in words and "like a stack" in words
    assert "maze order of visits" in words and max(map(len, done.stdout.splitlines())) < 80
    passed = run("check", save("mine.py", BFS))
    assert passed.returncode == 0 and "behaves like bfs." in " ".join(passed.stdout.split())


def test_a_class():
    save("class/a.py", "import helper\n" + BFS)
    save("class/helper.py", "")
    save("class/b.py", "def solve(maze) oops")
    save("class/c.py", "def solve(maze):\n    while True: pass")
    save("class/=d.py", source("bfs", key="-count"))
    save("class/e.py", "def bfs(grid): pass")
    save("class/f.py", "import os\ndef solve(maze): os._exit(1)")
    done = run("check", "class", "--as", "bfs", "--csv", "--timeout", 1)
    rows = list(csv.DictReader(io.StringIO(done.stdout.lstrip("\ufeff"))))
    assert [row["kind"] for row in rows] == ["wrong-order", "", "error", "limit", "error", "error"]
    assert done.returncode == 1 and rows[1]["passed"] == "true"
    assert "SyntaxError" in rows[2]["message"] and "--line" in rows[4]["message"]


def test_the_same_solver_gets_the_same_verdict():
    ways = "[eval(way) for way in {'0, 1', '1, 0', '0, -1', '-1, 0'}]"
    save("mine.py", source("bfs", key="random.random()", ways=ways))
    assert run_json("check", "mine.py", "--as", "bfs") == run_json(
        "check", "mine.py", "--as", "bfs"
    )


def test_our_own_searchers_obey_their_rules():
    for seed in range(60):
        maze, _ = random_maze(seed)
        for search in KEYS:
            assert search in likeness(maze, [step.cell for step in steps(maze, search)])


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

    save("mine.py", BFS.replace("popleft", "pop"))
    [found] = run_json("check", "mine.py", "--as", "bfs")
    with Terminal("check", "mine.py", "--as", "bfs", "--play") as terminal:
        terminal.await_text(f"step {found['faults'][0]['step']} ", "paused", "from the start")
        terminal.press("q")
        assert terminal.await_exit() == 1
