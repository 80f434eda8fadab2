import json
import os
import re
import runpy
import shutil
import sys
from pathlib import Path

import pytest
from screen import Screen
from support import (
    SCRIPTS,
    assert_refused,
    copy_script,
    copy_solver,
    is_running,
    pid_in,
    posix_only,
    run,
    run_process,
    save,
    true_order,
    wait_until,
)

from mazerun import load, solve

CORRIDORS = SCRIPTS / "corridors.txt"


def watched(name, *flags):
    return run("watch", "--json", *flags, copy_script(name))


def result_of(name, *flags):
    done = watched(name, *flags)
    assert done.stdout, done.stderr
    return json.loads(done.stdout)


@pytest.fixture
def watch():
    screens = []

    def start(name):
        screens.append(Screen.of_script(copy_script(name, "hw.py")))
        return screens[-1]

    yield start
    for screen in screens:
        screen.player.close()


def test_the_json():
    name, maze = "deque_of_tuples.py", load(CORRIDORS)
    result = result_of(name)
    assert (result["maze"], result["solver"], result["line"]) == (name, name, 18)
    assert (result["outcome"], result["moves"]) == ("solved", solve(maze, "bfs").moves)
    assert set(result) - set(json.loads(run("solve", "maze.txt", "--json").stdout)) == {
        "line",
        "order",
        "like",
        "answer",
    }
    assert {"bfs", "dijkstra"} <= set(result["like"]) and "dfs" not in result["like"]
    assert os.listdir() == [name]


def test_a_second_search_can_be_chosen():
    result = result_of("two_searches.py", "--line", 48)
    assert result["order"] == true_order("recursion_looks_after.py")


def test_flags_settle_what_cannot_be_guessed():
    name, flags = "complex_cells.py", ["--line", 20, "--cell", "z.real, z.imag"]
    assert_refused(watched(name, *flags), "line 20", "--grid")
    assert_refused(watched(name, "--line", 20, "--cell", "oops"), "NameError")
    assert result_of(name, *flags, "--grid", CORRIDORS)["order"] == true_order(name)


@pytest.mark.parametrize(
    "name, line", [("marks_in_a_helper.py", 16), ("deepening_by_limit.py", 13)]
)
def test_a_named_line_is_followed_from_call_to_call(name, line):
    result = result_of(name, "--line", line, "--cell", "c, r")
    assert (result["outcome"], result["order"]) == ("solved", true_order(name))


def test_a_search_from_both_ends_shows_its_first_half():
    assert result_of("from_both_ends.py")["order"][:5] == true_order("from_both_ends.py")[:10:2]


def test_a_script_without_curses_is_left_as_it_is():
    save("curses.py", "open('ran', 'w')")
    done = run_process("watch", "--json", copy_script("asks_shutil_for_size.py"))
    assert json.loads(done.stdout)["outcome"] == "solved" and not os.path.exists("ran")


@posix_only
def test_a_script_that_draws_with_curses():
    assert result_of("draws_with_curses.py")["order"] == true_order("deque_of_tuples.py")


@pytest.mark.parametrize(
    "script, words",
    [
        ("print('hello')", "no search was found"),
        ("x = (", "line 1 stopped: SyntaxError"),
        ("import os; os._exit(3)", "died"),
    ],
)
def test_no_picture_is_better_than_a_wrong_one(script, words):
    assert_refused(run("watch", "--json", save("hw.py", script)), words)


@pytest.mark.skipif(sys.platform != "linux", reason="not every system limits memory")
def test_memory_that_grows_for_ever_is_a_limit():
    assert result_of("hoards_memory.py")["outcome"] == "limit"
    done = run("solve", CORRIDORS, "-s", copy_solver("hoards_memory.py", "mine.py"))
    assert "ran out of memory" in done.stdout


def test_the_panel_has_the_source_and_the_frontier_in_the_order_of_leaving(watch):
    screen = watch("imported_search_small.py").step(3)
    assert "spot_search.py line 16" in screen.text and "> s = pq.get()" in screen.words
    assert re.search(
        r"priority queue.*> \(0,0\) 2 .*\(0,0\) 2 .*\(0,2\) 2 .*\(2,0\) 2", screen.words
    )
    assert "took (1,0)" in screen.text  # in its own order, row first


def test_a_recursion_backs_out_of_a_dead_end(watch):
    screen = watch("recursion_with_a_dead_end.py").step(3)
    assert re.search(r"call stack.*> \(2,0\).*\(1,0\).*\(0,0\)", screen.words)
    assert "(2,0) is a dead end, so its call returned to (1,0)" in screen.step(1).words
    assert "step 3" in screen.rows[0] and "x x" in "".join(screen.board)


def test_racing_output_and_an_edit(watch):
    screen = watch("deque_of_tuples.py")
    assert "[(1, 0)" in screen.press("o").text and "shortest" in screen.press("v", "End").text
    copy_script("stack_of_tuples.py", "hw.py")
    assert "stack:" in screen.press("v", "r").step(5).text
    assert screen.player.runs.maze.grid() == runpy.run_path("hw.py")["maze"]


@pytest.mark.parametrize(
    "name, title", [("bfs.py", "queue: first in"), ("bfs_with_a_stack.py", "stack: last in")]
)
def test_a_guest_shows_its_frontier(play, name, title):
    screen = play("room.txt", copy_solver(name, "mine.py")).step(3)
    for _ in range(20):
        following = re.search(r"> (\(\d+,\d+\))", screen.text)[1]
        assert title in screen.text and "+" in "".join(row[:45] for row in screen.rows[1:16])
        before = screen.text
        # The panel is as it was at the yield, and a stack gets its newest cells after that.
        taken = re.search(r"(?:Yielded|took) (\(\d+,\d+\))", screen.step(1).text)[1]
        assert taken == following or ("stack" in title and taken not in before)


def test_a_guest_that_recurses_shows_its_calls(play):
    screen = play(save("m.txt", "S.G\n.##"), copy_solver("dfs_recursive.py", "mine.py")).step(3)
    assert "(0,1) is a dead end" in screen.text and "call stack" in screen.text
    assert "Solved" in screen.press("End").text


def test_a_function_with_no_yield_gets_steps_only_in_play(play):
    shutil.copy(CORRIDORS, "maze.txt")
    copy_solver("adapter.py", "hw.py")
    screen = play("maze.txt", "hw.py").step(2)
    assert "Line 8 took (1,1)" in screen.words and "queue: first in" in screen.text
    result = json.loads(run("solve", "maze.txt", "-s", "hw.py", "--json").stdout)
    assert result["steps"] == 0 and result["moves"] == 10
    assert "Solved in 10 moves" in screen.press("End").words


@posix_only
def test_q_works_while_it_records_and_leaves_no_process():
    from pty_terminal import Terminal

    copy_script("spins.py", "hw.py")
    with Terminal("watch", "--timeout", 999, "hw.py") as terminal:
        terminal.await_text("Running hw.py")
        child = pid_in("guest.pid")
        terminal.press("q")
        assert terminal.await_exit() == 0 and terminal.is_sane()
    wait_until(lambda: not is_running(child))
    copy_script("deque_of_tuples.py", "hw.py")
    before = Path("hw.py").read_bytes()
    with Terminal("watch", "--at", 5, "hw.py") as terminal:
        terminal.await_text("step 5 ", "paused", "q.popleft")
    assert Path("hw.py").read_bytes() == before


def test_the_first_cell_of_each_level_is_not_taken_for_a_walk():
    assert len(result_of("levels_with_no_end.py")["order"]) == 6
