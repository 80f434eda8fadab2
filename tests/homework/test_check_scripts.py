"""`check` on homework as it was written: scripts, notebooks and --call."""

import os
import subprocess
import sys
from pathlib import Path

from support import (
    ENVIRONMENT,
    assert_refused,
    copy_script,
    copy_solver,
    run,
    run_json,
    run_process,
    save,
)

from mazerun import parse, solve


def checked(file, *flags):
    [found] = run_json("check", file, *flags)
    return found


def test_the_counter_example_can_be_pasted_over_its_grid():
    file = copy_script("never_moves_left.py")
    lines = run("check", file, "--as", "bfs").stdout.splitlines()
    top = next(n for n, line in enumerate(lines) if "maze = [" in line)
    grid = "".join(line[:24] for line in lines[top : top + 7]).strip()
    pasted = Path(file).read_text().replace("def bfs", f"{grid}\ndef bfs")
    rows = eval(grid.partition("=")[2])
    maze = parse(
        "\n".join("".join(map(str, row)) for row in rows), wall="1", start=(0, 0), goal=(4, 4)
    )
    printed = subprocess.check_output([sys.executable, "-c", pasted], env=ENVIRONMENT, text=True)
    assert printed == "None\n" and solve(maze).path


def test_a_fault_that_needs_no_path_is_none_if_the_task_has_no_such_maze():
    found = checked(copy_script("pops_an_empty_queue.py"), "--without", "no-path")
    assert found["passed"] and "no-path" in found["not_tried"]


def test_a_named_function_that_takes_a_grid_needs_call():
    assert "--call" in checked(copy_script("never_called.py") + ":bfs")["message"]


OWN_GRID = """
maze = [[0, 0, 0, 0], [1, 0, 1, 0], [0, 0, 1, 0], [0, 0, 0, 0]]

def bfs(start, goal):
    queue, seen = [[start]], {start}
    while queue:
        path = queue.pop(0)
        r, c = path[-1]
        if (r, c) == goal:
            return path
        for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= a < 4 and 0 <= b < 4 and not maze[a][b] and (a, b) not in seen:
                seen.add((a, b))
                queue.append(path + [(a, b)])
"""


def test_a_call_that_gives_no_maze_is_judged_only_on_the_maze_that_is_named():
    flags = save("hw.py", OWN_GRID), "--call", "bfs(start, goal)"
    assert_refused(run("check", *flags), "`grid`")
    assert checked(*flags, "--maze", save("own.txt", "S...\n#.#.\n..#.\n...G"))["passed"]


def test_call_is_not_advised_for_a_function_that_takes_no_maze():
    message = checked(save("hw.py", OWN_GRID))["message"]
    assert "Call `bfs` in the script" in message and "--call" not in message
    assert checked(save("hw.py", OWN_GRID + "print(bfs((0, 0), (3, 3)))"))["passed"]


def test_a_class():
    copy_script("needs_its_folder.py", "class/a/main.py")
    copy_script("stack_for_a_queue.ipynb", "class/b.ipynb")
    save("class/c.py", "x = " + " + ".join("1" * 20_000))
    copy_script("never_called_imports_queue.py", "class/queue.py")
    if os.name == "posix":
        os.symlink("nowhere", "class/z.py")
    done = run_process("check", "class", "--as", "bfs")
    rows = [line for line in done.stdout.splitlines() if line.startswith("class")]
    verdicts = [row.split(": ")[1].removesuffix(" as bfs") for row in rows]
    assert verdicts[:4] == ["PASSED", "FAILED", "FAILED", "NOT CHECKED"] and "1 of " in done.stdout
    assert (
        "code cell 1, line 9" in " ".join(done.stdout.split())
        and "1: it took cells in" in done.stdout
    )
    assert len(rows) == len(os.listdir("class"))
    assert_refused(run("check", "class/queue.py", "--maze", "maze.txt"), "is a script")


def test_a_file_that_always_fails_is_tried_only_a_few_times():
    found = checked(save("hw.py", "def solve(maze): oops"))
    assert not found["passed"] and found["mazes"] == 1


def test_a_function_with_no_yield_has_its_order_judged_on_a_large_maze():
    save("m.txt", run("generate", "--size", "61x61", "--loops", 0.3, "--seed", 1).stdout)
    found = checked(copy_solver("bfs_with_no_yield.py"), "--as", "bfs", "--maze", "m.txt")
    assert (found["passed"], found["judged"]) == (True, "both")
