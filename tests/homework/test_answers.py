"""What `watch` tells a student about their own answer, and how their script is run."""

import json
import os
from pathlib import Path

from screen import Screen
from support import assert_refused, copy_script, run, run_process, save


def test_a_broken_path_is_drawn_with_its_first_bad_move():
    screen = Screen.of_script(copy_script("path_swapped.py")).press("End")
    board = "".join(row[:48] for row in screen.rows[1:18])
    assert "!!" in board and "*" in board and "Solved" not in screen.text


def test_without_a_goal_nothing_is_claimed():
    words = Screen.of_script(copy_script("has_no_goal.py")).press("End").words
    assert "--goal" in words and "Solved" not in words and "Gave up" not in words


def test_a_right_run_ends_with_what_to_try_next():
    result = json.loads(run("watch", "--json", copy_script("bfs.py")).stdout)
    assert result["message"].endswith("mazerun check bfs.py --as bfs")


def test_repeats_are_a_warning():
    rows = Screen.of_script(copy_script("marks_late.py")).press("End").styled
    assert {role.colour for row in rows for text, role in row if "Solved" in text} == {"yellow"}


def test_it_ends_as_under_python():
    done = run("watch", "--json", "--input", "hi.txt", copy_script("ends_as_under_python.py"))
    assert json.loads(done.stdout)["outcome"] == "solved"
    assert Path("answer.txt").read_text().startswith("[(0, 0)") and os.path.isdir("called")


def test_a_classmates_queue_does_not_replace_the_standard_one():
    save("queue.py", "raise SystemExit")
    done = run_process("watch", "--json", copy_script("letters_in_a_queue.py"))
    assert json.loads(done.stdout)["answer"] == "right"


def test_one_operation_that_hangs_is_stopped():
    assert_refused(
        run("watch", "--json", "--timeout", 0.2, save("hw.py", "n = 9; n ** n ** 99")), "hung"
    )


def test_a_frontier_with_no_priority_shows_none():
    screen = Screen.of_script(copy_script("open_set_and_scores.py")).step(6)
    assert "frontier" in screen.text and "priority" not in screen.text
