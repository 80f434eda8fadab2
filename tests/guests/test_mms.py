import json
import shlex
import shutil
import subprocess
import sys
import weakref
from itertools import pairwise
from pathlib import Path

import pytest
from support import (
    MICE,
    SAMPLES,
    assert_refused,
    is_running,
    mms,
    needs_samples,
    pid_in,
    posix_only,
    run,
    run_json,
    save,
    wait_until,
)

from mazerun import parse, solve, steps
from mazerun.core.maze.generate import generate
from mazerun.formats.write import as_text
from mazerun.guests.mms.program import split_command
from mazerun.guests.mms.protocol import Simulator
from mazerun.guests.process.link import GuestLink

THREE = """\
+---+---+---+
|           |
+   +   +   +
|           |
+   +---+   +
|   |       |
+---+---+---+
"""


@pytest.fixture(autouse=True)
def mazes(in_an_empty_folder):
    save("three.txt", THREE)
    save("tree.txt", as_text(generate(6, 6, 3, thin=True)))


def simulator():
    return Simulator(parse(THREE), GuestLink(10, watched=False))


def replies(commands, host=None):
    host = host or simulator()
    return [host.answer(command.encode())[0] for command in commands.split(";")]


def scripted(commands, count, *flags, maze="three.txt"):
    save("script", "".join(f"{command}\n" for command in commands))
    result = run_json("solve", maze, "-s", mms("script.py", "script", str(count)), *flags)
    return result, Path("replies").read_bytes().decode().split("\n")[:-1]


@needs_samples
def test_every_reply_that_mms_gave():
    games = json.loads((SAMPLES / "mms" / "exchanges.json").read_text())
    assert games
    for game in games:
        save("game.txt", game["maze"])
        wanted = [reply for _, reply in game["exchange"] if reply is not None]
        commands = [command for command, _ in game["exchange"]]
        result, given = scripted(commands, len(wanted), maze="game.txt")
        assert given == wanted
        maze = parse(game["maze"])
        assert all(tuple(b) in maze.neighbors(a) for a, b in pairwise(result["path"] or []))


@pytest.mark.parametrize(
    "commands, total, best, score",
    [
        ("moveForward;turnRight;moveForward", [4, 1, 4], [4, 1, 4], 5.5),
        (
            "moveForward 5;moveForward;ackReset;moveForward;turnRight;moveForward",
            [14, 1, 25],
            [4, 1, 19],
            22.6,
        ),
        (
            "moveForwardHalf;turnRight45;moveForwardHalf;turnRight45;moveForwardHalf",
            [3, 2, 3],
            [2, 1, 2],
            3.5,
        ),
    ],
    ids=["plain", "crash and reset", "diagonal"],
)
def test_scores_that_mms_gave(commands, total, best, score):
    result, _ = scripted(commands.split(";"), commands.count(";") + 1)
    stats, names = result["mms"], ("distance", "turns", "effective-distance")
    assert [stats[f"total-{name}"] for name in names] == total
    assert [stats[f"best-run-{name}"] for name in names] == best
    assert (stats["score"], len(stats)) == (score, 11)
    assert result["path"] == [[0, 2], [0, 1], [1, 1]]


def test_arguments():
    commands = "wallFront 4;wallFront +05;wallFront x;wallFront -3;  wallLeft\r;moveForward 1.5"
    assert replies(commands) == ["false", "true", "false", "false", "true", "crash"]
    assert replies("moveForward 2147483648;moveForward \t1") == ["crash", "ack"]


@pytest.mark.parametrize(
    "line",
    [
        "",
        "MazeWidth",
        "mazeWidth 1",
        "moveForward\t1",
        "turnLeft 2",
        "getStat best-score",
        " setColor 0 0 G",
        "setColor 0 0 z",
        "setWall 0 x n",
        "setText  0 0 a",
    ],
)
def test_an_invalid_line_is_logged_and_gets_no_reply(line):
    host = simulator()
    assert replies(line, host) == [None]
    assert b"invalid" in host.link.log and not any(host.canvas.changes())


def test_drawing_keeps_only_the_latest_state():
    host = simulator()
    replies("setText 0 0 old;setText 0 0 a b é 7890123;setColor 2 2 V;setColor 9 9 r", host)
    replies("setWall 0 0 n;setWall 1 1 e;clearWall 2 1 w", host)
    assert host.canvas.changes()[:3] == ({(0, 3): "wall"}, {(0, 2): "a b ? 7890"}, {(2, 0): "V"})
    replies("clearAllText;clearAllColor;setColor 2 2 V", host)
    assert host.canvas.changes()[:3] == ({}, {(0, 2): None}, {})
    assert not host.link.log


def test_passing_through_the_goal_is_not_reaching_it():
    result, _ = scripted(["moveForward", "turnRight", "moveForward 2"], 3)
    assert (result["outcome"], result["steps"], result["walked"]) == ("gave-up", 3, 3)
    assert "(2,1) [mms 2,1]" in result["message"] and result["mms"]["best-score"] == 2000


@pytest.mark.parametrize(
    "habit, flags, words",
    [
        ("trailing-space", [], "exited,"),
        ("raises", [], "status 1"),
        ("stays", ["--timeout", 1], "--timeout"),
        ("spins", ["--max-steps", 300], "--max-steps"),
        ("waits", [], "third time"),
        ("resets", [], "exited,"),
        ("chatty", [], "exited,"),
    ],
)
def test_the_habits_of_real_mice(habit, flags, words):
    plain = run_json("solve", "tree.txt", "-s", mms("follower.py"))
    result = run_json("solve", "tree.txt", "-s", mms("follower.py", habit), *flags)
    assert result["outcome"] == "solved" and words in result["message"]
    assert result["mms"]["best-score"] == plain["mms"]["score"] <= result["mms"]["score"]
    assert result["walked"] == plain["walked"] * {"waits": 3, "resets": 2}.get(habit, 1)
    if habit == "spins":
        assert result["steps"] == 300 == result["mms"]["total-turns"] + result["walked"]


def test_a_mouse_that_dies_is_an_error_and_its_last_words_are_shown():
    done = run("solve", "tree.txt", "-s", f'mms:"{sys.executable}" missing.py')
    assert done.returncode == 1 and "status 2" in done.stdout and "missing.py" in done.stderr


def test_a_mouse_that_never_reads_its_replies_does_not_hold_us_up():
    save("deaf.py", "while True: print('wallFront')")
    result = run_json(
        "solve", "tree.txt", "-s", f'mms:"{sys.executable}" deaf.py', "--timeout", 0.5
    )
    assert result["outcome"] == "limit"


@posix_only
def test_a_mouse_and_its_children_are_killed():
    run("solve", "tree.txt", "-s", mms("follower.py", "helper", "spins"), "--max-steps", 50)
    wait_until(lambda: not is_running(pid_in("mouse.pid")) and not is_running(pid_in("helper.pid")))


@pytest.mark.skipif(not shutil.which("cc"), reason="no C compiler")
def test_a_mouse_in_c_that_carries_on_after_a_crash():
    subprocess.run(["cc", "-o", "my mouse", MICE / "stubborn.c"], check=True)
    result = run_json("solve", "three.txt", "-s", 'mms:"./my mouse"', "--goal", "2,2")
    assert (result["outcome"], result["steps"], result["moves"]) == ("solved", 10_000, 6)
    assert "not the centre" in result["notes"][-1]


def test_windows_paths_survive_the_split():
    words = split_command(rf'"{sys.executable}" C:\work\Main.py "D:\my mice\a.py" #1')
    assert words[1:] == [r"C:\work\Main.py", r"D:\my mice\a.py", "#1"]


def test_what_mms_cannot_run_is_refused():
    assert_refused(run("solve", "maze.txt", "-s", mms("follower.py")), "thin walls")
    assert_refused(run("solve", "three.txt", "--start", "2,0", "-s", mms("follower.py")), "0,2")
    for command in ("mms:", "mms:no-such-program", 'mms:"unclosed'):
        assert_refused(run("solve", "tree.txt", "-s", command), command)


def test_compare_shows_the_best_score():
    spec = mms("follower.py")
    score = run_json("solve", "tree.txt", "-s", spec)["mms"]["best-score"]
    table = run("compare", "tree.txt", "-s", spec, "-s", "flood-fill").stdout.splitlines()
    assert table[1].split()[:2] == ["solver", "score"] and f" {score} " in table[2]
    assert max(map(len, table)) < 80 and "frontier" not in table[1]
    done = run("compare", "tree.txt", "maze.txt", "-s", spec, "--csv")
    assert done.returncode == 2 and "best-score" in done.stdout and "thin walls" in done.stdout


def test_compare_of_mice_fits_and_shows_where_the_first_lost_most():
    spec, rival = mms("follower.py"), "flood-fill"
    for seed in range(7):
        save(f"set/{seed}.txt", as_text(generate(6, 6, seed, thin=True)))
    scores = {
        (r["maze"], r["solver"]): r["score"]
        for r in run_json("compare", "set", "-s", spec, "-s", rival)
    }
    loss = {maze: scores[maze, spec] - scores[maze, rival] for maze, _ in scores}
    lines = run("compare", "set", "-s", spec, "-s", rival).stdout.splitlines()
    commands = [shlex.split(line) for line in lines if "mazerun play" in line]
    worst = sorted((maze for maze in loss if loss[maze] > 0), key=loss.get, reverse=True)[:5]
    assert commands == [["mazerun", "play", maze, "-s", spec, "-s", rival] for maze in worst] != []
    assert lines[0].split()[:3] == ["solver", "mean", "score"]
    assert max(len(line) for line in lines if "mazerun play" not in line) < 80


def test_a_mouse_that_dies_after_the_goal_has_failed():
    spec = mms("follower.py", "raises")
    done = run("solve", "tree.txt", "-s", spec)
    assert done.returncode == 0 and "FAILED" in done.stdout and "output: Traceback" in done.stderr
    for mazes in (["tree.txt"], ["tree.txt", "./tree.txt"]):
        assert (
            "FAILED. The program exited with status 1 ('"
            in run("compare", *mazes, "-s", spec).stdout
        )


def test_a_simulator_is_freed_without_the_collector():
    host = simulator()
    replies("setText 0 0 a;moveForward", host)
    canvas = weakref.ref(host.canvas)
    del host
    assert canvas() is None


def test_an_apostrophe_in_a_path_is_no_quote():
    words = split_command(f"\"{sys.executable}\" ./O'Brien/a.py D'Arcy 'two words'")
    assert words[1:] == ["./O'Brien/a.py", "D'Arcy", "two words"]


def test_an_unknown_command_is_named(play):
    save("odd.py", "print('moveSideways', flush=True)\ninput()")
    spec = f'mms:"{sys.executable}" odd.py'
    assert "'moveSideways'" in run("solve", "tree.txt", "-s", spec, "--timeout", 1).stdout
    screen = play("tree.txt", spec)
    screen.player.runs.step(1)
    wait_until(lambda: screen.player.tick() and "sent 'moveSideways'" in screen.text)


@pytest.mark.parametrize("solver", ["flood-fill", "flood-turns"])
@pytest.mark.parametrize("seed", range(5))
def test_a_built_in_scores_what_the_simulator_gives_for_the_same_moves(solver, seed):
    maze = generate(8, 8, seed, loops=0.3, thin=True)
    moves = [step for step in steps(maze, solver) if step.entered]
    simulator, stood, cells = Simulator(maze, GuestLink(1, False)), {maze.start}, 0
    for move, following in zip(moves, [*moves[1:], None]):
        while simulator.body.heading != move.heading:
            x, y = simulator.body.heading
            simulator.answer(b"turnLeft" if move.heading == (y, -x) else b"turnRight")
        cells += 1
        must_look = move.cell not in stood and move.reason.name != "speed run"
        goes_on = following and (following.heading, following.reason) == (move.heading, move.reason)
        if must_look or not goes_on:
            assert simulator.answer(b"moveForward %d" % cells)[0] == "ack"
            cells = 0
        stood.add(move.cell)
    assert solve(maze, solver).score == simulator.body.stats.best_score < 2000
