"""Run mazerun on Windows Python, under Wine: python tests/tools/wine.py FOLDER [CHECK...]

It needs wine, tmux and micromamba. FOLDER gets about 1.5 GB, and is used again by the next run.
"""

import csv
import io
import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent / "helpers"))

from support import BFS, MICE, ROOT, SMALL, copy_script, save, wait_until, zip_of
from tmux import Tmux

FOLDER = Path(sys.argv[1]).resolve()
WINDOWS = FOLDER / "python"
PYTHON = ["wine", str(WINDOWS / "python.exe")]
MAZERUN = [*PYTHON, "-m", "mazerun"]
os.environ |= {"WINEPREFIX": str(FOLDER / "prefix"), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8"}

TUTORIAL = ROOT / "docs" / "tutorial.md"
HOME, END = "\x1b[H", "\x1b[F"  # as xterm sends them: Wine does not know tmux's

# Wine delivers no key until something has peeked at the console.
PEEK = """\
import ctypes, msvcrt
event, count = ctypes.create_string_buffer(20), ctypes.c_ulong()
try:
    with open("CONIN$", "r+b", buffering=0) as keyboard:
        handle = msvcrt.get_osfhandle(keyboard.fileno())
        ctypes.windll.kernel32.PeekConsoleInputW(handle, event, 1, ctypes.byref(count))
except OSError:
    pass
"""


def set_up():
    if not WINDOWS.exists():
        create = "micromamba create -qy --platform win-64 -c conda-forge --override-channels"
        subprocess.check_call([*create.split(), "-p", WINDOWS, "python=3.12"])
        for command in ("wineboot -i", "wine winecfg -v win10"):
            subprocess.check_call(command.split())
    packages = WINDOWS / "Lib" / "site-packages"
    install = "-m pip install -qU --platform win_amd64 --python-version 3.12 --only-binary=:all:"
    wanted = [ROOT, "windows-curses", "colorama", "pillow"]  # pip reads markers as on Linux
    subprocess.check_call([sys.executable, *install.split(), "--target", packages, *wanted])
    (packages / "sitecustomize.py").write_text(PEEK)


def output(*arguments, status=0):
    done = subprocess.run([*MAZERUN, *arguments], input=b"", capture_output=True, timeout=120)
    assert done.returncode == status and b"Traceback" not in done.stderr, done
    return done.stdout


def as_windows(path):
    return "Z:" + os.path.abspath(path).replace("/", "\\")


def mouse(*habits):
    return " ".join([f'mms:"{as_windows(WINDOWS / "python.exe")}" follower.py', *habits])


def running(word):
    return word in subprocess.check_output(["ps", "-eww", "-o", "args="], text=True)


def play_with_keys():
    command = shlex.join([*MAZERUN, "play", "--paused"])
    with Tmux(f"{command} && echo && echo status 0; sleep 60") as screen:
        screen.await_text("step 0")
        for keys, text in (
            (["2", "Right", "Right", "Right"], "step 3"),
            (["Left"], "step 2"),
            (["+"], "0.05 s"),
            (["Tab"], "bfs  step"),
            ([END], "the shortest"),
            ([HOME], "step 0"),
            (["w"], "┬"),
            (["v", END], "2nd"),
            (["m"], "Open a maze"),
            (["Down", "Down"], "race of greedy and astar"),
            (["Enter", END], "astar wins"),
            (["?"], "Any key"),
            (["q"], "status 0"),
        ):
            screen.press(*keys)
            screen.await_text(text)


def play_from_standard_input():
    pipe = f"type small.txt | {as_windows(WINDOWS / 'python.exe')} -m mazerun play - --paused"
    with Tmux(["wine", "cmd", "/c", pipe]) as screen:
        screen.await_text("standard input")
        screen.press(END)
        screen.await_text("Solved")


def solve_redirected():
    assert b"Solved" in output("solve", save("미로.txt", SMALL.replace("\n", "\r\n")), "--trace")
    assert json.loads(output("solve", "미로.txt", "--json"))["maze"] == "미로.txt"
    output("solve", "no-path.txt", status=1)
    output("solve", "missing.txt", status=2)
    output("solve", "maze.txt", "--picture", "maze.png")
    assert Path("maze.png").read_bytes().startswith(b"\x89PNG")


def generate_the_same_maze():
    here = subprocess.check_output([sys.executable, "-m", "mazerun", "generate", "--seed", "7"])
    assert output("generate", "--seed", "7") == here


def python_guest():
    path = as_windows("mine.py")
    assert json.loads(output("solve", "maze.txt", "-s", path, "--json"))["moves"] == 42
    save("deep.py", "def solve(maze):\n    return solve(maze)\n")
    assert b"RecursionError" in output("solve", "maze.txt", "-s", "deep.py", status=1)
    save("stuck.py", "def solve(maze):\n    yield maze.start\n    while True: print('hm')\n")
    assert b"line 3" in output("solve", "maze.txt", "-s", "stuck.py", "--timeout", "1", status=1)
    with Tmux([*MAZERUN, "play", "-s", "stuck.py"]) as screen:
        screen.await_text("stuck.py line 2")
        screen.press("o")
        screen.await_text("hm")
        screen.press("q")
        wait_until(lambda: not running("guests.python.child"))


def watch_and_check():
    copy_script("levels_with_no_end.py", "hw.py")
    assert len(json.loads(output("watch", "--json", "--goal", "2,2", "hw.py"))["order"]) == 6
    assert json.loads(output("check", "mine.py", "--as", "bfs", "--json"))[0]["passed"]
    [script] = re.findall(r"```python\n(from.*?)```", TUTORIAL.read_text(), re.DOTALL)
    save("class/faulty.py", script)
    save("class/right.py", script.replace("queue.pop()", "queue.popleft()"))
    faulty, right = json.loads(output("check", "class/*.py", "--as", "bfs", "--json", status=1))
    assert faulty["faults"][0]["kind"] == "wrong-order" and right["passed"] and right["mazes"] > 20
    save("apple.txt", SMALL)
    assert json.loads(output("solve", "trap", "-s", "A*", "--json"))["solver"] == "astar"
    save("stars.txt", "S*G\n...")
    assert json.loads(output("solve", "stars.txt", "--wall", "*", "--json"))["moves"] == 4


def a_class_in_a_zip():
    files = {"CON.py": BFS, "a:b/hw.py.txt": BFS, "민준.zip": zip_of({"hw\\bfs.py": BFS})}
    files |= {"kim_1_2_hw.py": "from bfs import solve", "kim_1_3_bfs.py": BFS}
    output("check", save("class.zip", zip_of(files)), "--as", "bfs", "--report", "marks")
    rows = csv.DictReader(io.StringIO(Path("marks/marks.csv").read_text("utf-8-sig")))
    assert [row["verdict"] for row in rows] == ["PASSED"] * 4 and len(os.listdir("marks")) == 5


def mms_guest():
    output("generate", "--thin", "--size", "6x6", "--seed", "1", "-o", "thin.txt")
    result = json.loads(output("solve", "thin.txt", "-s", mouse("helper"), "--json"))
    assert result["outcome"] == "solved" and result["mms"]["best-score"] < 2000
    wait_until(lambda: not running("time.sleep(600)"))
    with Tmux([*MAZERUN, "play", "thin.txt", "-d", "0", "-s", mouse("waits")]) as screen:
        screen.await_text("press x")
        os.kill(int(screen.call("display-message", "-p", "#{pane_pid}")), signal.SIGKILL)
        wait_until(lambda: not running("follower.py waits"))


def compare_with_two_jobs():
    flags = "compare", "maze.txt", "mud.txt", "-s", "astar", "-s", "mine.py", "--csv", "--jobs"
    table = output(*flags, "2")
    assert table == output(*flags, "1") and b"\r\r" not in table
    rows = csv.DictReader(io.StringIO(table.decode("utf-8-sig")))
    assert [row["optimal"] for row in rows] == ["true", "true", "true", "false"]


if __name__ == "__main__":
    set_up()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        save("small.txt", SMALL)
        save("mine.py", BFS)
        shutil.copy(MICE / "follower.py", folder)
        for check in (
            play_with_keys,
            play_from_standard_input,
            solve_redirected,
            generate_the_same_maze,
            python_guest,
            watch_and_check,
            a_class_in_a_zip,
            mms_guest,
            compare_with_two_jobs,
        ):
            if check.__name__ in sys.argv[2:] or not sys.argv[2:]:
                check()
                print("ok", check.__name__.replace("_", " "), flush=True)
