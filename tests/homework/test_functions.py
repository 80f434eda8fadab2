import json
import os
import shutil
import signal
import subprocess
from collections import deque
from pathlib import Path

import pytest
from support import (
    BFS,
    ENVIRONMENT,
    MAZERUN,
    SMALL,
    SOLVER_FILES,
    assert_refused,
    copy_solver,
    is_running,
    pid_in,
    posix_only,
    run,
    run_json,
    run_process,
    save,
    wait_until,
)

from mazerun import parse, solve, steps

MAZE = parse(SMALL)
PATH = solve(MAZE).path


def judged(source, *flags, maze=SMALL):
    return run_json("solve", save("m.txt", maze), "-s", save("mine.py", source), *flags)


def body(*lines):
    return "def solve(maze):\n" + "".join(f"    {line}\n" for line in lines)


def test_a_guest_takes_the_same_steps_as_the_built_in():
    mine, ours = judged(BFS), run_json("solve", "m.txt", "-s", "bfs")
    assert mine == ours | {"solver": "mine.py", "peak_frontier": None}
    lines = run("solve", "m.txt", "-s", "mine.py", "--trace", "--json").stdout.splitlines()
    assert json.loads(lines[1]) == {"step": 2, "cell": [1, 1]}


@pytest.mark.parametrize(
    "source, outcome, words",
    [
        (body("yield 0, 1", "yield -1, 1"), "illegal", "line 3: (-1,1) is outside the 9x7 maze"),
        (body("yield 1, 0"), "illegal", "(row, col)"),
        (
            body("yield 0, 1", "yield 'up'"),
            "illegal",
            "step 1 at (0,1), mine.py line 3: it yielded",
        ),
        (body("yield 0.0, 1.0"), "illegal", "(0.0,1.0), which is not a cell (x, y): x and y must"),
        (body("raise Exception('No solution')"), "error", "return None"),
        (body("yield 10**5000, 1"), "illegal", "not a cell"),
        (body("yield 0, 1", "return [(0, 1), (2, 1)]"), "illegal", "line 3: the returned path"),
        (body("return 16"), "illegal", "not a list of cells"),
        (body("def go(): yield 0, 1", "yield go()"), "illegal", "yield from go(...)"),
        ("def search(maze): pass", "error", "no `solve` function"),
        ("\ndef solve(maze)\n", "error", "mine.py line 2: SyntaxError"),
        (body("yield 0, 1", "oops"), "error", "(0,1), mine.py line 3: NameError"),
        (body("maze.cost((0, 0))"), "error", "line 2: MazeError: (0,0) has no cost"),
        (body("import json", "json.loads('')"), "error", "mine.py line 3"),
        (body("input()"), "error", "line 2: it asked for input()"),
        (body("import sys", "sys.exit(3)"), "error", "line 3: it called sys.exit()"),
        (body("raise KeyboardInterrupt"), "error", "KeyboardInterrupt"),
        (body("solve(maze)"), "error", "RecursionError"),
        (body("yield from solve(maze)"), "error", "RecursionError"),
        (body("maze.start = 8, 5", "yield 8, 5"), "error", "read-only"),
        (body("object.__setattr__(maze, 'start', (8, 5))", "return [(8, 5)]"), "illegal", "begins"),
        (body("while True: yield 0, 1"), "limit", "10,000 steps"),
    ],
)
def test_a_mistake_gets_a_sentence(source, outcome, words):
    result = judged(source)
    assert (result["outcome"], words in result["message"]) == (outcome, True), result["message"]
    assert "mazerun" not in result["message"] and result["path"] is None


@pytest.mark.parametrize(
    "source, words",
    [
        (body("yield 0, 1", "while True: pass"), "(0,1), mine.py line 3: we saw no step for 0.5 s"),
        (body("while True: print('x' * 999)"), "mine.py line 2: we saw no step"),
        ("while True: pass", "__main__"),
    ],
)
def test_thinking_for_too_long(source, words):
    result = judged(source, "--timeout", 0.5)
    assert result["outcome"] == "limit" and words in result["message"]


@pytest.mark.parametrize(
    "yields, returns, outcome, path, walked, words",
    [
        ([], PATH, "solved", PATH, None, ""),
        ([], PATH[::-1], "solved", PATH, None, "backwards"),
        ([], deque(PATH[1:]), "solved", PATH, None, "without its start"),
        ([], PATH[:0:-1], "solved", PATH, None, "backwards"),
        ([], [(y, x) for x, y in PATH], "illegal", None, None, "(row, col)"),
        ([], PATH[:5] + PATH[6:], "illegal", None, None, "gap"),
        ([], PATH[:-1], "illegal", None, None, "not a goal"),
        ([(*cell, 0.5) for cell in PATH], True, "solved", PATH, 16, ""),
        ([*PATH[:3], PATH[1], *PATH[1:]], None, "solved", PATH, 18, ""),
        (sorted(PATH), True, "solved", None, None, "no path"),
        ([PATH[0], PATH[-1]], True, "gave-up", None, None, "join"),
        (PATH[:4], False, "gave-up", None, None, "a path exists"),
    ],
)
def test_how_a_function_is_judged(yields, returns, outcome, path, walked, words):
    def mine(maze):
        yield from yields
        return returns

    result = solve(MAZE, mine)
    assert (result.outcome, result.path, result.walked) == (outcome, path, walked)
    assert words in result.message and result.solver == "mine"


def test_plain_functions_and_rightly_giving_up():
    assert solve(MAZE, lambda maze: reversed(PATH)).moves == 16
    assert solve(parse("S#G"), lambda maze: maze.neighbors(maze.start)).outcome == "unreachable"
    lazy = solve(parse("S#G"), lambda maze: None)
    assert lazy.outcome == "gave-up" and "never read `maze`" in lazy.message
    assert [step.cell for step in steps(MAZE, lambda maze: iter(PATH))] == PATH
    thin = parse("+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+")
    assert "wall between" in solve(thin, lambda maze: [(0, 0), (1, 0)]).message


def test_prints_stay_out_of_the_json_and_cannot_steer_the_terminal():
    copy_solver("prints_escapes.py", "mine.py")
    done = run_process("solve", "maze.txt", "-s", "mine.py", "--json")
    assert json.loads(done.stdout)["outcome"] == "solved"
    done = run_process("solve", "no-path.txt", "-s", "mine.py")
    assert done.stderr == "output: ?[2J안녕\noutput: raw\n" and "raw" not in done.stdout


def test_a_named_function_a_main_guard_and_a_file_beside_it():
    copy_solver("asks_under_a_main_guard.py", "work/a.py")
    assert run_json("solve", "maze.txt", "-s", "work/a.py:go")["outcome"] == "solved"
    assert sorted(os.listdir("work")) == ["a.py", "bfs.py"]
    assert_refused(run("solve", "maze.txt", "-s", r"C:\work\mine.py"), "no such solver file")


def test_files_named_like_standard_modules_break_nobody():
    copy_solver("imports_random.py", "random.py")
    for name in ("json", "heapq", "pickle", "select", "signal", "struct"):
        save(f"{name}.py", "raise SystemExit")
    copy_solver("own_queue/calls_enqueue.py", "own.py")
    copy_solver("standard_modules.py", "standard.py")
    done = run_process("compare", "maze.txt", "-s", ".", "--jobs", 2, "--json")
    rows = json.loads(done.stdout)
    assert [(Path(row["solver"]).name, row["outcome"]) for row in rows] == [
        (name, "solved") for name in ("own.py", "random.py", "standard.py")
    ]


@pytest.mark.parametrize(
    "recursion",
    [
        ("def go(c): return [c] if c in maze.goals else go(maze.neighbors(c)[-1]) + [c]", "return"),
        (
            "def go(c): yield c; yield from () if c in maze.goals else go(maze.neighbors(c)[-1])",
            "yield from",
        ),
    ],
)
def test_correct_recursion_may_go_as_deep_as_the_maze(recursion):
    source = body(recursion[0], f"{recursion[1]} go(maze.start)")
    assert judged(source, maze="S" + "." * 3000 + "G")["moves"] == 3001


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
@pytest.mark.parametrize("command", [["solve"], ["compare", "mud.txt", "--jobs", "2"]])
def test_a_guest_is_gone_when_we_are(command, name):
    arguments = [*MAZERUN, *command, "maze.txt", "-s", copy_solver("spins.py"), "--timeout", "99"]
    process = subprocess.Popen(
        arguments,
        env=ENVIRONMENT,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    guest = pid_in("guest.pid")
    (os.killpg if name == "SIGINT" else os.kill)(process.pid, getattr(signal, name))
    _, errors = process.communicate(timeout=30)
    assert b"Traceback" not in errors and process.returncode != 0
    wait_until(lambda: not is_running(guest))


@pytest.mark.parametrize(
    "name",
    [
        "standard_queue_search_in_words.py",
        "standard_queue_and_re_search.py",
        "standard_queue_of_lists.py",
        "variable_named_code.py",
    ],
)
def test_a_classmates_file_is_not_even_run(name):
    shutil.copy(SOLVER_FILES / "own_queue" / "queue.py", ".")
    save("code.py", "open('ran', 'w')\ndef broken(")
    done = run_process("solve", save("m.txt", SMALL), "-s", copy_solver(name), "--json")
    assert json.loads(done.stdout)["outcome"] == "solved" and not Path("ran").exists()


@pytest.mark.parametrize(
    "name",
    [
        "stdout_is_none.py",
        "stdout_is_no_file.py",
        "stdout_is_closed.py",
        "variable_that_raises.py",
        "variable_that_exits.py",
        "variable_that_is_gone.py",
        "asks_stack_size.py",
    ],
)
def test_we_do_not_blame_a_guest_for_our_own_failures(play, name):
    assert "Solved" in play("textbook.txt", copy_solver(name), timeout=5).press("End").text


@posix_only
def test_a_second_ctrl_c_does_not_break_the_clean_up():
    arguments = ["compare", "maze.txt", "mud.txt", "-s", copy_solver("spins.py"), "--jobs", "2"]
    process = subprocess.Popen(
        [*MAZERUN, *arguments],
        env=ENVIRONMENT,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    guest = pid_in("guest.pid")
    wait_until(lambda: process.send_signal(signal.SIGINT) or process.poll() is not None)
    assert b"Traceback" not in process.communicate()[1]
    wait_until(lambda: not is_running(guest))
