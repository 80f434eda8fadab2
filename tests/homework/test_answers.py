"""What `watch` tells a student about their own answer, and how their script is run."""

import json
import os
from pathlib import Path

import networkx
import pytest
from screen import Screen
from support import assert_refused, notebook, run, save, script_named, sections

REPORTED, RIGHT = sections("scripts.txt"), sections("answers.txt")
BFS = REPORTED["goal_is_a_list gave-up wrong bfs fails"].replace("[4, 4]", "(4, 4)")
CALL = "print(bfs(maze, (0, 0), (4, 4)))"
CAUSES = {
    "break_for_continue": "`break` at line 37",
    "closed_continue": "marked as visited too late",
    "crash_in_thread": "line 15: IndexError",
    "elif_chain": "`elif` at line 18",
    "follower_runs_on": "(5,5) is a wall",
    "game_of_life": "no search was found",
    "goal_in_wall": "(4,3) is a wall",
    "goal_is_a_list": "compares a list with a tuple",
    "goal_off_grid": "(5,5) is outside",
    "no_visited": "RecursionError",
    "no_wall_test": "test for walls",
    "parent_loop": "parents form a ring",
    "path_swapped": "gap between (0,1) and (2,0)",
    "result_dropped": "call at line 15 is dropped",
    "return_in_loop": "`return` at line 18 is inside the loop",
    "start_off_grid": "off the grid",
}


def watch_json(*arguments):
    return json.loads(run("watch", "--json", *arguments).stdout)


def watched(text, *flags):
    return watch_json(*flags, save("hw.py", text))


@pytest.mark.parametrize("heading", REPORTED)
def test_scripts_from_bug_reports(heading):
    name, outcomes, answer, _, _ = heading.split()
    done = run("watch", "--json", "--timeout", 2, script_named(name))
    refusal = {"outcome": "refused", "message": done.stderr}
    result = refusal if done.returncode == 2 else json.loads(done.stdout)
    assert result["outcome"] in outcomes.split(","), result["message"]
    assert answer == "-" or result["answer"] == answer
    assert name not in CAUSES or CAUSES[name] in result["message"]


@pytest.mark.parametrize("heading", RIGHT)
def test_each_kind_of_answer_is_read(heading):
    name, search, goal = heading.split()
    result = json.loads(run("watch", "--json", script_named(name)).stdout)
    assert (result["outcome"], result["goals"]) == ("solved", [json.loads(f"[{goal}]")])
    assert result["answer"] == ("unread" if name == "returns_only_its_visits" else "right")
    if result["path"] and search == "bfs":
        maze = Screen.recording_of(f"{name}.py").maze
        graph = networkx.grid_2d_graph(maze.width, maze.height)
        floor = graph.subgraph(filter(maze.is_open, graph))
        assert result["moves"] == networkx.shortest_path_length(floor, maze.start, maze.goals[0])


@pytest.mark.parametrize(
    "name, old, new, outcome, words",
    [
        ("global_path_list", "path.pop()", "pass", "illegal", "printed is broken"),
        ("rat_down_and_right", "sol[x][y] = 0", "pass", "illegal", "(3,0) is a dead end"),
        ("words_on_sight", "b, moves + [name]", "b, moves + [name] * 2", "illegal", "is broken"),
        (
            "path_and_explored",
            "cur = parent[cur]",
            "cur = parent[parent[cur]] or start",
            "illegal",
            "gap",
        ),
        (
            "points_and_a_distance",
            "pt.y == dest.y:",
            "pt.y == dest.y and not curr.dist:",
            "gave-up",
            "returned -1",
        ),
    ],
)
def test_a_wrong_answer_is_not_praised(name, old, new, outcome, words):
    text = Path(script_named(name)).read_text().replace(old, new)
    result = watched(text)
    assert (result["outcome"], result["answer"], result["path"]) == (outcome, "wrong", None)
    assert words in result["message"]


def test_a_broken_path_is_drawn_with_its_first_bad_move():
    screen = Screen.of_script(script_named("path_swapped")).press("End")
    board = "".join(row[:48] for row in screen.rows[1:18])
    assert "!!" in board and "*" in board and "Solved" not in screen.text


def test_without_a_goal_nothing_is_claimed():
    text = BFS.replace("(r, c) == goal", "False").replace(", goal)", ")").replace(", (4, 4))", ")")
    result = watched(text)
    assert result["answer"] == "unread" and "Assumed goal" in result["notes"][0]
    words = Screen.of_script("hw.py").press("End").words
    assert "--goal" in words and "Solved" not in words and "Gave up" not in words


def test_a_right_run_says_what_to_try_next_and_repeats_are_a_warning():
    assert "no path is shorter" in (message := watched(BFS)["message"])
    assert "like bfs" in message and message.endswith("mazerun check hw.py --as bfs")
    late = BFS.replace("seen.add((nr, nc))", "seen.add((r, c))").replace(", 1, ", ", 0, ")
    assert (
        "Warning: It took"
        in watched(late.replace("[1, 1,", "[0, 0,").replace(" 1,", " 0,"))["message"]
    )
    roles = {
        role.colour
        for row in Screen.of_script("hw.py").press("End").styled
        for text, role in row
        if "Solved" in text
    }
    assert roles == {"yellow"}


def test_a_search_for_all_paths_may_be_long():
    text = Path(script_named("prints_each_path")).read_text().rpartition("show([")[0]
    grid = "maze = [[True] * 5 for _ in range(5)]\nmaze[0][4] = False\n"
    result = watched(f"{text}{grid}show(maze, 0, 0, '')")
    assert result["answer"] == "right" and "tries every path" in result["message"]


def test_a_notebook():
    head, _, body = BFS.replace(CALL, "").partition("def bfs")
    cells = ["%matplotlib inline\n!pip install x\n" + head, "%%bash\nls -l | wc", "def bfs" + body]
    text = 'wall = """\n%%%\n"""\nassert "%" in wall\n'
    save("a.ipynb", notebook(*cells, text + "bfs(maze, (0, 0), (4, 4))"))
    assert watch_json("a.ipynb")["answer"] == "right"
    save("a.ipynb", notebook(*cells, "bfs(maze, (0, 0), [4, 4])"))
    assert "code cell 3, line 5 compares" in watch_json("a.ipynb")["message"]
    for damaged in (notebook(*cells)[:-9], "[]", '{"cells": [3]}'):
        assert_refused(run("watch", "--json", save("a.ipynb", damaged)), "notebook is damaged")


def test_it_ends_as_under_python():
    ending = "import atexit, sys, os\natexit.register(os.mkdir, 'called')\n"
    ending += "assert sys.path[0] == os.getcwd() and open(0).read() == 'hi'\n"
    text = Path(script_named("file_left_open")).read_text() + ending
    assert watched(text, "--input", save("in.txt", "hi"))["outcome"] == "solved"
    assert Path("answer.txt").read_text().startswith("[(0, 0)") and os.path.isdir("called")


def test_a_classmates_queue_does_not_replace_the_standard_one():
    save("queue.py", "raise SystemExit")
    assert watch_json(script_named("letters_in_a_queue"))["answer"] == "right"


def test_one_operation_that_hangs_is_stopped():
    assert_refused(
        run("watch", "--json", "--timeout", 0.2, save("hw.py", "n = 9; n ** n ** 99")), "hung"
    )


def test_a_frontier_with_no_priority_shows_none():
    screen = Screen.of_script(script_named("open_set_and_scores")).step(6)
    assert "frontier" in screen.text and "priority" not in screen.text
