"""Each file of data/scripts and data/solvers, held against its line in the folder's table."""

import json
import os
import shlex

import networkx
import pytest
from screen import Screen
from support import (
    ROOT,
    SCRIPT_TABLE,
    SCRIPTS,
    SMALL,
    SOLVER_FILES,
    SOLVER_TABLE,
    assert_refused,
    copy_script,
    copy_solver,
    input_of,
    run,
    run_json,
    save,
    true_order,
    verdict_of,
)

from mazerun import load


def names_with(key, table):
    return [name for name, entry in table.items() if key in entry]


def assert_words(expected, said):
    for words in expected.get("says", []):
        assert words in said
    for words in expected.get("never_says", []):
        assert words not in said


def watch(name):
    entry = SCRIPT_TABLE[name]
    flags = entry.get("flags", []) + entry["watch"].get("flags", [])
    return run("watch", "--json", *flags, copy_script(name), *entry.get("args", []))


def check(file, entry, *more_flags):
    flags = [*entry.get("flags", []), *entry["check"].get("flags", []), *more_flags]
    if "as" in entry:
        flags += ["--as", entry["as"]]
    if "args" in entry:
        flags += ["--args", shlex.join(entry["args"])]
    [found] = run_json("check", file, *flags)
    return found


def verdict_and_kind(found):
    verdict = verdict_of(found)
    return verdict, found["faults"][0]["kind"] if verdict == "FAILED" else None


def assert_verdict(found, expected):
    said = " ".join([found["message"], *found["remarks"]])
    assert verdict_and_kind(found) == (expected["verdict"], expected.get("kind")), said
    assert "mazerun could not" not in said
    assert_words(expected, said)
    if "line" in expected:
        assert found["line"] == expected["line"]
        assert expected["line"] is None or f"line {expected['line']}." in found["message"]
    assert set(expected.get("not_tried", [])) <= set(found["not_tried"])
    if "judged" in expected:
        assert found["judged"] == expected["judged"]


def fewest_moves(maze):
    graph = networkx.grid_2d_graph(maze.width, maze.height)
    floor = graph.subgraph(filter(maze.is_open, graph))
    return networkx.shortest_path_length(floor, maze.start, maze.goals[0])


def maze_of_script(name):
    arguments = SCRIPT_TABLE[name].get("args", [])
    screen = Screen.of_script(copy_script(name), *arguments, input=input_of(name))
    screen.player.close()
    return screen.player.runs.maze


@pytest.mark.parametrize(
    "folder, table",
    [(SCRIPTS, SCRIPT_TABLE), (SOLVER_FILES, SOLVER_TABLE)],
    ids=["scripts", "solvers"],
)
def test_every_file_has_an_entry_and_a_test(folder, table):
    paths = [path for path in folder.rglob("*.*") if "__pycache__" not in path.parts]
    listed = {"expected.json", *table}
    for entry in table.values():
        listed.update(entry.get("beside", []))
    assert {path.relative_to(folder).as_posix() for path in paths} == listed

    tests = "".join(path.read_text("utf-8") for path in ROOT.glob("tests/*/test_*.py"))
    for name, entry in table.items():
        is_run_from_the_table = "watch" in entry or "solve" in entry or "check" in entry
        assert entry["about"] and (is_run_from_the_table or f'"{name}"' in tests), name


@pytest.mark.parametrize("name", names_with("watch", SCRIPT_TABLE))
def test_watch(name):
    entry, expected = SCRIPT_TABLE[name], SCRIPT_TABLE[name]["watch"]
    done = watch(name)
    if expected["outcome"] == "refused":
        assert_refused(done, *expected["says"])
        return

    assert done.stdout, done.stderr
    result = json.loads(done.stdout)
    said = f"{result['message']} {done.stderr}"
    assert (result["outcome"], result["answer"]) == (expected["outcome"], expected["answer"]), said
    assert done.returncode == (0 if expected["outcome"] == "solved" else 1)
    assert_words(expected, said)
    assert result["order"][0] == result["start"]
    if expected["answer"] == "wrong":
        assert result["path"] is None
    if "goal" in expected:
        assert result["goals"] == [expected["goal"]]
    if "maze" in entry:
        assert ("Assumed goal" not in said) == entry.get("has_goal", True)
        assert result["order"] == true_order(name)
    if "goal" in expected and entry.get("as") == "bfs" and result["path"]:
        assert result["moves"] == fewest_moves(maze_of_script(name))


@pytest.mark.parametrize("name", names_with("maze", SCRIPT_TABLE))
def test_homework_shows_its_maze(name):
    entry = SCRIPT_TABLE[name]
    shown, maze = maze_of_script(name), load(SCRIPTS / entry["maze"])
    assert (shown.sides, shown.start) == (maze.sides, maze.start)
    if entry.get("has_goal", True):
        assert shown.goals == maze.goals


@pytest.mark.parametrize("name", names_with("check", SCRIPT_TABLE))
@pytest.mark.usefixtures("fewer_mazes")
def test_check_of_a_script(name, request):
    entry, expected = SCRIPT_TABLE[name], SCRIPT_TABLE[name]["check"]
    if "line" not in expected:
        request.getfixturevalue("no_mending")
    file = copy_script(name)
    files_before = sorted(os.listdir())
    found = check(file, entry)
    assert_verdict(found, expected)
    assert sorted(os.listdir()) == files_before

    is_given_a_maze = "--maze" in expected.get("flags", [])
    if found["passed"] and not is_given_a_maze:
        assert found["mazes"] > 10 and "other-mazes" not in found["not_tried"], found["remarks"]


@pytest.mark.parametrize("name", names_with("check", SOLVER_TABLE))
def test_check_of_a_solver(name, request):
    entry, expected = SOLVER_TABLE[name], SOLVER_TABLE[name]["check"]
    if "line" not in expected:
        request.getfixturevalue("no_mending")
    file = copy_solver(name)
    found = check(file, entry)
    assert_verdict(found, expected)
    if "shown_by" in expected:
        maze = save("m.txt", expected["shown_by"]["maze"].replace("/", "\n"))
        for verdict in (found, check(file, entry, "--maze", maze)):
            assert expected["shown_by"]["kind"] in [fault["kind"] for fault in verdict["faults"]]


@pytest.mark.parametrize("name", names_with("solve", SOLVER_TABLE))
def test_solve(name):
    expected = SOLVER_TABLE[name]["solve"]
    result = run_json("solve", save("m.txt", SMALL), "-s", copy_solver(name))
    assert result["outcome"] == expected["outcome"], result["message"]
    assert_words(expected, result["message"])
    assert "mazerun" not in result["message"]
    assert (result["path"] is not None) == (expected["outcome"] == "solved")
