import json
import os
import subprocess
from pathlib import Path

import pytest
from PIL import Image
from support import (
    ENVIRONMENT,
    MAZERUN,
    ROOT,
    SMALL,
    assert_refused,
    mms,
    posix_only,
    run,
    run_json,
    run_patched,
    run_process,
    save,
)

import mazerun
from mazerun.cli.main import with_patterns_expanded
from mazerun.core.solvers.table import SOLVERS
from mazerun.formats.bundled import LESSONS
from mazerun.view.pictures import painter, replay


def test_solve_json():
    result = run_json("solve", "textbook.txt", "-s", "greedy")
    assert result.pop("message") and len(result.pop("path")) == 9
    assert result == {
        "maze": "textbook.txt",
        "width": 6,
        "height": 6,
        "start": [0, 1],
        "goals": [[5, 4]],
        "notes": [],
        "solver": "greedy",
        "outcome": "solved",
        "steps": 9,
        "visited": 9,
        "walked": None,
        "peak_frontier": 3,
        "moves": 8,
        "cost": 8,
        "turns": 4,
        "score": None,
    }


def test_solve_draws_the_path_and_says_how_the_maze_was_read():
    lines = run("solve", "textbook.txt").stdout.splitlines()
    assert lines[0] == "textbook.txt (bundled) 6x6: wall 1, start (0,1), goal (5,4)"
    assert lines[5] == "##. ##* * G"
    thin = run("solve", "-", input="+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+").stdout
    assert "| S | G |\n+   +   +\n| *   * |" in thin


def test_a_file_here_wins_over_a_bundled_maze():
    assert "bundled" not in run("solve", save("maze.txt", SMALL)).stdout


def test_trace():
    text = run("solve", "textbook.txt", "-s", "greedy", "--trace").stdout
    assert "(3,2)     waiting: (1,3) -4.12  (3,1) -3.61  (3,3) -2.24\n" in text
    assert text.endswith("## -## 7 8 9\n############\n")
    assert " cells\n" in run("solve", "room.txt", "-s", "dfs", "--trace").stdout
    assert "S1" in run("solve", "contest.txt", "--trace").stdout.partition("Order of visits")[2]


@pytest.mark.parametrize(
    "solver, first",
    [
        ("greedy", {"added": [{"cell": [1, 1], "priority": -5.0}]}),
        ("astar", {"added": [{"cell": [1, 1], "priority": -8}]}),
        ("dijkstra", {"added": [{"cell": [1, 1], "priority": -1}]}),
        ("dfs", {"added": [{"cell": [1, 1], "priority": None}]}),
        ("right-hand", {"heading": "right"}),
    ],
)
def test_trace_as_json_lines(solver, first):
    done = run("solve", "textbook.txt", "-s", solver, "--trace", "--json")
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert lines[0] == {"step": 1, "cell": [0, 1], **first}
    assert lines[-1]["steps"] == len(lines) - 1


@pytest.mark.parametrize(
    "arguments, status",
    [
        ("textbook.txt -s greedy --max-steps 9", 0),
        ("textbook.txt -s greedy --max-steps 8", 1),
        ("no-path.txt", 1),
        ("island.txt -s right-hand", 1),
    ],
)
def test_exit_status(arguments, status):
    assert run("solve", *arguments.split()).returncode == status


@pytest.mark.parametrize(
    "arguments, words",
    [
        ("solve missing.txt", "missing.txt"),
        ("solve .", "folder"),
        ("solve maze.txt -s quick", "right-hand"),
        ("solve maze.txt -s .", "compare"),
        ("solve maze.txt --start here", "X,Y"),
        ("solve maze.txt --picture out.bmp", ".png"),
        ("solve maze.txt --picture no/such/out.png", "no/such/out.png"),
        ("play maze.txt", "mazerun solve"),
        ("play -d inf", "finite"),
        ("compare maze.txt --json --csv", "one of"),
        ("compare maze.txt -s quick", "quick"),
        ("compare .", "no maze"),
        ("fly", "fly"),
    ],
)
def test_bad_usage_is_one_line(arguments, words):
    assert_refused(run(*arguments.split()), words)


@pytest.mark.parametrize(
    "arguments, meant",
    [
        ("maze.txt -s bfs", "mazerun play maze.txt -s bfs"),
        ("homework.py", "mazerun watch homework.py"),
        ("mine.py", "mazerun play -s mine.py"),
        ("play homework.py", "mazerun watch homework.py"),
        ("play moves.py", "mazerun watch moves.py"),
        ("play deltas.py", "mazerun watch deltas.py"),
        ("solve mine.py", "mazerun play -s mine.py"),
        ("play contest.txt -s Main.py", 'mazerun play contest.txt -s "mms:python Main.py"'),
    ],
)
def test_a_mistaken_command_names_the_one_that_was_meant(arguments, meant):
    search = "import sys\ndef search(file):\n    return open(file).read()\n"
    save("homework.py", search)
    save("moves.py", search + "MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]\n")
    save("deltas.py", search + "dx, dy = [0, 0, 1, -1], [1, -1, 0, 0]\n")
    save("mine.py", "def solve(maze):\n    yield maze.start\n")
    save("Main.py", "import API\nwhile not API.wallFront():\n    API.moveForward()\n")
    assert_refused(run(*arguments.split()), f"`{meant}`")


def test_short_names_for_a_bundled_maze_and_for_astar():
    full = run_json("solve", "trap.txt", "-s", "astar:zero")
    assert run_json("solve", "trap", "-s", "A*:zero") == full | {"maze": "trap"}
    rows = run_json("compare", "trap", "-s", "a*", "-s", "BFS")
    assert [row["solver"] for row in rows] == ["astar", "bfs"]
    assert mazerun.solve(mazerun.load("trap"), "A*").moves == full["moves"]
    mine = save("mine.py", "def solve(maze):\n    yield maze.start\n")
    assert run_json("check", mine, "--as", "A*", "--maze", "trap")[0]["as"] == "astar"
    assert_refused(run("check", mine, "--as", "B*"), "--as", "dijkstra")
    save("trap.txt", "S.G")
    assert run_json("solve", "trap")["moves"] == 2


def test_version_help_and_list():
    assert run_process("--version").stdout == f"mazerun {mazerun.__version__}\n"
    assert "compare" in run("-h").stdout and "--delay" in run("play", "-h").stdout
    lines = run("list").stdout.splitlines()
    assert sorted(LESSONS) == sorted(os.listdir(ROOT / "mazes"))
    assert all(any(name in line for line in lines) for name in (*SOLVERS, *LESSONS))
    assert max(map(len, lines)) < 80


def test_each_bundled_maze_teaches_its_lesson():
    def result(maze, solver):
        return mazerun.solve(mazerun.load(f"{maze}.txt"), solver)

    assert all(not mazerun.load(name).notes for name in LESSONS)
    assert all(result("maze", solver).outcome == "solved" for solver in SOLVERS)
    assert len({tuple(result("maze", solver).path) for solver in SOLVERS}) >= 7
    assert result("trap", "greedy").moves > 1.5 * result("trap", "astar").moves
    assert result("room", "dfs").moves > 2 * result("room", "bfs").moves
    assert result("mud", "bfs").cost > 2 * result("mud", "dijkstra").cost
    assert result("no-path", "bfs").outcome == "unreachable"
    for maze in ("island", "contest"):
        assert result(maze, "right-hand").outcome == result(maze, "left-hand").outcome == "looping"
        assert result(maze, "tremaux").outcome == "solved"


def test_the_maze_in_the_api():
    maze = mazerun.parse("S5#\n..G")
    assert maze.neighbors([1, 1, "more"]) == [(1, 0), (0, 1), (2, 1)]
    assert maze.neighbors((-1, 0)) == maze.neighbors((2, 0)) == [] and not maze.is_open((-1, 1))
    assert maze.grid("#", " ", goal="x") == [[" ", " ", "#"], [" ", " ", "x"]]
    with pytest.raises(mazerun.MazeError, match="thin"):
        mazerun.load("contest.txt").grid()
    assert all(getattr(mazerun, name) for name in mazerun.__all__)


@posix_only
def test_no_escape_sequence_gets_out_through_a_name_or_a_maze():
    name = save("\x1b[2J\x9b.txt", "Title \x1b]0;boo\x07\n" + SMALL)
    for arguments in (
        ["solve", name],
        ["solve", name + "x"],
        ["solve", "a", name],
        ["compare", "."],
    ):
        for flags in ([], ["--json"], ["--csv"]):
            done = run(*arguments, *flags)
            assert (done.stdout + done.stderr).replace("\n", "").lstrip("\ufeff").isprintable()


def test_a_korean_name_in_a_small_code_page():
    done = run_process("solve", save("미로.txt", SMALL), env={"PYTHONIOENCODING": "cp1252"})
    assert done.returncode == 0 and "Solved" in done.stdout


@posix_only
def test_a_closed_pipe_is_no_error_to_report():
    run("generate", "--size", "301x301", "-o", "big.txt")
    for arguments in (
        ["solve", "big.txt", "--trace"],
        ["generate", "--size", "601x601", "--seed", "1"],
    ):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen([*MAZERUN, *arguments], env=ENVIRONMENT, **pipes) as process:
            process.stdout.readline()
            process.stdout.close()
            assert process.stderr.read() == b""


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="no /dev/full")
@pytest.mark.parametrize("arguments", ["solve maze.txt", "generate --seed 1", "list"])
def test_a_full_disk(arguments):
    with open("/dev/full", "w") as full:
        command = [*MAZERUN, *arguments.split()]
        done = subprocess.run(command, env=ENVIRONMENT, stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (2, b"mazerun: No space left on device\n")


@posix_only
@pytest.mark.parametrize(
    "arguments",
    ["generate --size 99x99 --seed 1", "compare maze.txt --csv", "solve maze.txt --json"],
)
def test_a_disk_that_fills_in_the_last_write(arguments):
    save("out", "x" * 1000)
    room_for_1024_bytes = ["bash", "-c", 'ulimit -f 1; exec "$@" >> out', "bash"]
    command = [*room_for_1024_bytes, *MAZERUN, *arguments.split()]
    unbuffered = ENVIRONMENT | {"PYTHONUNBUFFERED": "1", "PYTHONDONTWRITEBYTECODE": "1"}
    done = subprocess.run(command, env=unbuffered, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr.splitlines()[-1:]) == (2, [b"mazerun: File too large"])


def test_a_png_shows_walls_order_mud_and_path():
    assert run("solve", "mud.txt", "--picture", "out.PNG").returncode == 0
    with Image.open("out.PNG") as image:
        board = image.crop((0, 0, image.width, image.height * 3 // 4))
    colours = {colour for count, colour in board.getcolors(10**6) if count > 500}
    assert {painter.WALL_RGB, painter.PATH_RGB, painter.MUD_RGB, painter.FRONTIER_RGB} <= colours
    assert set(painter.FLOOD) <= colours


@pytest.mark.parametrize("solver", ["bfs", "mms"])
def test_a_gif_has_a_bounded_number_of_frames(solver, monkeypatch):
    monkeypatch.setattr(replay, "GIF_PIXELS", 200)
    spec = mms("follower.py") if solver == "mms" else solver
    run("solve", "contest.txt", "-s", spec, "--max-steps", 160, "--picture", "out.gif")
    with Image.open("out.gif") as image:
        assert 20 < image.n_frames <= 76


def test_without_pillow_the_error_says_what_to_install():
    done = run_patched("sys.modules['PIL'] = None", "solve", "maze.txt", "--picture", "out.png")
    assert_refused(done, 'pip install ".[pictures]"')
    assert not Path("out.png").exists()


def test_solve_names_a_dropped_solver_and_a_cheaper_path():
    done = run("solve", "mud.txt", "-s", "astar", "-s", "bfs")
    assert "only bfs" in done.stderr and "costs 64. The cheapest costs 26." in done.stdout
    assert "cheapest" not in run("solve", "maze.txt", "-s", "bfs").stdout


def test_the_trace_of_astar_has_the_numbers_of_its_panel():
    assert "waiting: (1,1) 1+7=8\n" in run("solve", "textbook.txt", "--trace").stdout


def test_an_invalid_argument_to_the_system_is_reported():
    patch = "import os; os.replace = lambda *_: os.readlink('.')"
    assert_refused(run_patched(patch, "generate", "--seed", "1", "-o", "m.txt"), "m.txt")


def test_without_curses_only_play_is_missing():
    patch = "sys.modules['_curses'] = None"
    assert_refused(run_patched(patch, "play"), "windows-curses", "py -3.14", "mazerun solve")
    assert run_patched(patch, "solve", "maze.txt").returncode == 0
    assert "play" in run_patched(patch, "--help").stdout


@posix_only
def test_generate_refuses_a_folder_and_keeps_a_files_mode():
    assert_refused(run("generate", "--seed", 1, "-o", "new/"), "folder")
    os.chmod(save("m.txt", ""), 0o600)
    run("generate", "-o", "m.txt", "--force")
    assert os.listdir() == ["m.txt"] and os.stat("m.txt").st_mode & 0o777 == 0o600


def test_a_waiting_cell_is_not_told_by_colour_alone():
    maze = mazerun.load(save("m.txt", ".SG"))
    pen = painter.Painter(maze, 400, "m.txt", mazerun.solve(maze))
    middle = tuple(round(number / painter.SMOOTHING) for number in pen._point(0, 0))
    waiting, visited = (
        pen.draw(bytearray([kind, painter.FLOOR, painter.FLOOR]), [], None).convert("L")
        for kind in (painter.WAITING, painter.FIRST_SHADE + len(painter.FLOOD) - 1)
    )
    assert visited.getpixel(middle) - waiting.getpixel(middle) > 80


def test_a_worksheet_has_the_grid_and_no_run():
    def colours(*flags):
        assert run("solve", "textbook.txt", "--picture", "out.png", *flags).returncode == 0
        with Image.open("out.png") as image:
            return {colour for count, colour in image.getcolors(10**6) if count > 500}

    key, sheet = colours(), colours("--blank")
    assert painter.FLOOD[-1] in key and not sheet & {painter.FRONTIER_RGB, *painter.FLOOD}
    assert_refused(run("solve", "textbook.txt", "--blank"), "--picture")


def test_patterns_are_expanded_for_windows_but_a_wall_is_not():
    save("a.py", "")
    save("b.py", "")
    words = ["check", "*.py", "--wall", "*", "--goal=?", "none*", "-s", "a*"]
    assert with_patterns_expanded(words) == ["check", "a.py", "b.py", *words[2:]]
