"""Measure mazerun against its targets: python tests/tools/benchmark.py [PART...]

Linux only. It needs the `test` and `dev` extras. docs/speed.md gives the method and the figures.
"""

import fcntl
import json
import os
import pty
import random
import re
import select
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

import pyte

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
sys.path[:0] = [str(ROOT), str(ROOT / "tests" / "helpers")]
RELEASE = "c043af8"  # 1.2.0, to compare with
NOISE = 1.05  # a time within this factor of another counts as the same
SCRIPTS = ROOT / "tests" / "data" / "scripts"
MAZERUN = [sys.executable, "-m", "mazerun"]
CONTEST = Path(os.environ.get("MAZERUN_SAMPLES", ROOT.parent / "shared"), "public/contest")
LARGE, SMALL = 1001, 317  # ten times the cells
NOTICE = b"Reset"  # `x` shows this in a style of its own, so curses sends it whole
os.environ |= {"PYTHONPATH": str(ROOT), "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed copy is compiled too


# A process's peak memory starts from its parent's, so the parent must be a small one.
STOPWATCH = """
import os, sys, time
began = time.perf_counter()
usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)[2]
print(time.perf_counter() - began, usage.ru_maxrss / 1024, file=sys.stderr)
"""


def whole(*command):
    """Seconds and megabytes. The output is left in the file `out`."""
    with open("out", "wb") as out:
        timed = [sys.executable, "-S", "-c", STOPWATCH, *command]
        errors = subprocess.run(timed, stdout=out, stderr=subprocess.PIPE).stderr
    return tuple(map(float, errors.split()[-2:]))


def memory_with_children(*command):
    """The most megabytes that a process and all its descendants hold at one time.

    Looking takes time, so this is a run of its own, and not the one that is timed.
    """
    most = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            most = max(most, megabytes_of_family(process.pid))
            time.sleep(0.005)
    return most


def megabytes_of_family(ancestor):
    parents, pages = {}, {}
    for pid in map(int, filter(str.isdigit, os.listdir("/proc"))):
        with suppress(OSError, IndexError):  # it has just ended
            fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
            parents[pid], pages[pid] = int(fields[1]), int(fields[21])
    family = [ancestor]
    for member in family:
        family.extend(pid for pid, parent in parents.items() if parent == member)
    return sum(pages.get(pid, 0) for pid in family) * os.sysconf("SC_PAGE_SIZE") / 2**20


def best(measure, *arguments):
    return min(measure(*arguments) for _ in range(3))


def side_by_side(measure, *sides):
    """The best of each. They take turns, so that a slow spell of the machine falls on all."""
    rounds = [[measure(side) for side in sides] for _ in range(3)]
    return [min(tries) for tries in zip(*rounds)]


def report(name, figures, met):
    print(f"{'ok  ' if met else 'MISS'} {name}: {figures}", flush=True)


class Play:
    """`play` in a pty, from its first frame on."""

    def __init__(self, *arguments, command="play", program=MAZERUN, size=(80, 24)):
        self.master, slave = pty.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        self.output, self.began = bytearray(), time.perf_counter()
        command = [*program, command, *arguments]
        self.process = subprocess.Popen(command, stdin=slave, stdout=slave, stderr=slave)
        os.close(slave)
        self.time(b"", b"quit")
        self.launch = time.perf_counter() - self.began

    def time(self, keys, text):
        """Seconds from these keys to this text."""
        seen, began = len(self.output), time.perf_counter()
        os.write(self.master, keys)
        while self.output.find(text, seen) < 0:
            seen = max(seen, len(self.output) - len(text))
            self.output += os.read(self.master, 65536)
        return time.perf_counter() - began

    def idle(self, seconds, keys=b""):
        os.write(self.master, keys)
        end = time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            if select.select([self.master], [], [], left)[0]:
                self.output += os.read(self.master, 65536)

    def step(self):
        screen = pyte.Screen(80, 24)
        pyte.ByteStream(screen).feed(bytes(self.output))
        return int(re.search(r"step (\d+)", screen.display[0])[1])

    def cpu_seconds(self):
        return int(Path(f"/proc/{self.process.pid}/schedstat").read_text().split()[0]) / 1e9

    def quit(self):
        """Gives its peak memory in MB."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        self.process.kill()
        self.process.wait()
        os.close(self.master)
        return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1024


def make_mazes():
    for side in (LARGE, SMALL):
        for name, loops in (("loops", "0.1"), ("tree", "0")):
            flags = ["--size", f"{side}x{side}", "--seed", "1", "--loops", loops]
            text = subprocess.check_output([*MAZERUN, "generate", *flags], text=True)
            Path(f"{name}{side}").write_text(text)
            # With its goal walled off, no solver is done early by luck.
            Path(f"sealed-{name}{side}").write_text(text.replace(" G", "#G"))


def rivals():
    def measure(command):
        figures, answer = whole(*command), json.loads(Path("out").read_text())
        moves.add(answer["moves"] if isinstance(answer, dict) else answer)
        return figures

    maze, libraries, moves = f"loops{LARGE}", ("networkx", "pathfinding"), set()
    for solver in ("bfs", "astar"):
        commands = [[*MAZERUN, "solve", maze, "-s", solver, "--json"]]
        commands += [[sys.executable, HERE / "rivals.py", name, solver, maze] for name in libraries]
        (seconds, memory), *rest = side_by_side(measure, *commands)
        assert len(moves) == 1
        theirs = dict(zip(libraries, rest))
        rival_seconds, rival_memory = min(theirs.values())
        speed, share = rival_seconds / seconds, memory / rival_memory
        others = ", ".join(f"{name} {s:.2f} s {mb:.0f} MB" for name, (s, mb) in theirs.items())
        figures = f"{seconds:.2f} s {memory:.0f} MB; {others}; {speed:.2f}x, memory {share:.2f}"
        report(solver, figures, speed >= 1.5 and share <= 0.5)


@cache
def both_copies():
    """The command that runs this checkout, and the one that runs the release."""
    archive = subprocess.check_output(["git", "-C", ROOT, "archive", RELEASE, "mazerun"])
    os.mkdir("release")
    subprocess.run(["tar", "-xC", "release"], input=archive, check=True)
    return command_of_copy(ROOT), command_of_copy(Path("release").resolve())


def command_of_copy(folder):
    """Makes sure that the command, and the child that runs a script, import this very copy."""
    python = ["/usr/bin/env", f"PYTHONPATH={folder}", sys.executable]
    Path("where.py").write_text(
        "import mazerun, pathlib\npathlib.Path('where').write_text(mazerun.__file__)\n"
    )
    for arguments in (["where.py"], ["-m", "mazerun", "watch", "--json", "where.py"]):
        Path("where").write_text("")
        whole(*python, *arguments)
        assert Path("where").read_text() == str(folder / "mazerun" / "__init__.py")
    return [*python, "-m", "mazerun"]


def against_release(*arguments):
    """Seconds and megabytes of this checkout, then of the release, and the JSON of each."""
    printed = {}

    def measure(command):
        figures = whole(*command, *arguments)
        printed[tuple(command)] = json.loads(Path("out").read_text())
        return figures

    now, before = side_by_side(measure, *both_copies())
    return now, before, list(printed.values())


def release():
    for solver in ("bfs", "astar"):
        arguments = "solve", f"loops{LARGE}", "-s", solver, "--json"
        (seconds, memory), (before, _), results = against_release(*arguments)
        assert [result["outcome"] for result in results] == ["solved", "solved"]
        figures = f"{seconds:.2f} s {memory:.0f} MB, was {before:.2f} s, {before / seconds:.2f}x"
        report(f"{solver} against {RELEASE}", figures, seconds <= NOISE * before and memory <= 40)


def release_watch():
    def compare(search):
        script = shutil.copy(SCRIPTS / f"{search}_from_a_file.py", ".")
        arguments = "watch", "--json", script, f"loops{SMALL}"
        (seconds, _), (before, _), results = against_release(*arguments)
        assert [result["answer"] for result in results] == ["right", "right"]
        memory, memory_before = side_by_side(
            lambda command: memory_with_children(*command, *arguments), *both_copies()
        )
        figures = f"{results[0]['steps']:,} steps, {seconds:.2f} s {memory:.0f} MB, "
        figures += f"was {before:.2f} s {memory_before:.0f} MB, {before / seconds:.2f}x"
        return figures, before / seconds >= 2 and memory <= memory_before

    report(f"watch, bfs against {RELEASE}", *compare("bfs"))
    figures, _ = compare("astar")  # it has no target
    print(f"     watch, astar against {RELEASE}: {figures}", flush=True)


def release_check():
    """It may take half as long again, since the release did not run a script to its end."""
    arguments = "check", shutil.copy(SCRIPTS / "ten_by_ten.py", "."), "--as", "bfs", "--json"
    (seconds, _), (before, _), results = against_release(*arguments)
    assert [verdict["passed"] for [verdict] in results] == [True, True]
    figures = f"{seconds:.2f} s, was {before:.2f} s, {before / seconds:.2f}x"
    report(f"check a right script against {RELEASE}", figures, seconds <= 1.5 * before)


# The program, but it looks for no line to mend.
WITHOUT_MENDING = """
from mazerun.homework.check import reports
from mazerun.cli.main import main
reports.mend_for = lambda *arguments: None
main()
"""
# In the script with a 10x10 maze: what is replaced, and by what. Some have no mend.
SLIPS = {
    "no slip": ("popleft()", "popleft()"),
    "a stack": ("popleft()", "pop()"),
    "a skipped column": ("0 <= nc", "0 < nc"),
    "an index too large": ("nr < len", "nr <= len"),
    "the wrong cell in its path": ("[(nr, nc)]", "[(r, c)]"),
    "no test for a wall": ("maze[nr][nc] == 0", "True"),
    "no memory": ("seen.add((nr, nc))", "pass"),
    "`or` for `and`": ("and (nr, nc) not in", "or (nr, nc) not in"),
    "two slips": ("(0, -1), (-1, 0)", "(0, -2), (-2, 0)"),
}


def mending():
    def measure(command):
        seconds, _ = whole(*command, "check", "slip.py", "--as", "bfs", "--json")
        results.extend(json.loads(Path("out").read_text()))
        return seconds

    right = (SCRIPTS / "ten_by_ten.py").read_text()
    for name, (old, new) in SLIPS.items():
        Path("slip.py").write_text(right.replace(old, new))
        results = []
        seconds, without = side_by_side(measure, MAZERUN, [sys.executable, "-c", WITHOUT_MENDING])
        [line] = {result["line"] for result in results[::2]}
        assert results[0]["passed"] == (old == new) and not results[1]["line"]
        figures = f"{seconds:.1f} s, without the search {without:.1f} s; line {line}"
        most = NOISE * without if old == new else without + 5
        report(f"the line to mend, {name}", figures, seconds <= most)


def reading():
    code = (
        "import mazerun, sys, time; mazerun.parse('SG'); a = time.perf_counter();"
        "maze = mazerun.load(sys.argv[1]); b = time.perf_counter(); mazerun.solve(maze, 'bfs');"
        "print(b - a, time.perf_counter() - b)"
    )
    rows = Path(f"loops{LARGE}").read_text().translate(str.maketrans("# SG", "1000")).split()
    Path("spaced").write_text("\n".join(map(" ".join, rows)))
    Path("csv").write_text("\n".join(map(",".join, rows)))
    Path("json").write_text("[" + ",\n".join(f"[{', '.join(row)}]" for row in rows) + "]")

    def measure(name):
        whole(sys.executable, "-c", code, name)
        return tuple(map(float, Path("out").read_text().split()))

    for name in (f"loops{LARGE}", "spaced", "csv", "json"):
        read, search = best(measure, name)
        report(f"reading {name}", f"{read:.3f} s, bfs {search:.2f} s", read < search / 3)


def pictures():
    from PIL import Image

    whole(*MAZERUN, "generate", "--size", "2001x2001", "--seed", "1")
    Path("huge").write_bytes(text := Path("out").read_bytes())
    shades = bytes(255 * (code != ord("#")) for code in range(256))
    Image.frombytes("L", (2001, 2001), text.replace(b"\n", b"").translate(shades)).save("huge.png")
    (picture, _), (plain, _) = side_by_side(
        lambda name: whole(*MAZERUN, "solve", name, "--json", "--max-steps", "1"),
        "huge.png",
        "huge",
    )
    report("a picture", f"{picture:.2f} s, as text {plain:.2f} s", picture <= 2 * plain)


def limits():
    """The forms that cost the most, near the limits of size."""
    wall, row = "%" * 3999 + "\n", "%" + "." * 3997 + "%\n"
    literal = "[" + ",".join(["'1'", *["'0'"] * 3997, "'1'"]) + "],  # a row\n"
    solid, cells = literal.replace("0", "1"), [(a, b) for a in range(1700) for b in range(1700)]
    texts = {
        "Pacman": lambda: wall + row.replace("..", "P ", 1) + row * 3996 + wall,
        "source": lambda: "maze = [\n" + solid + literal * 3997 + solid + "]",
        ".num": lambda: "".join(f"{a} {b} 1 1 1 1\n" for a, b in cells),
        "pyamaze": lambda: (
            "cell,E,W,N,S\n" + "".join(f'"({a + 1}, {b + 1})",0,0,0,0\n' for a, b in cells)
        ),
        "quotation marks": lambda: '"' * 60_000_000,
    }
    for name, text in texts.items():
        Path("limit").write_text(text())
        seconds, memory = whole(*MAZERUN, "solve", "limit", "-s", "bfs", "--max-steps", "1")
        report(f"near the limit, {name}", f"{seconds:.1f} s {memory:.0f} MB", memory < 600)


def end_in_play(side, solver="bfs"):
    play = Play(f"sealed-loops{side}", "-s", solver, "--paused")
    return play.time(b"\x1bOF", b"There") + play.launch, play.quit()


def end():
    for solver in ("bfs", "astar"):
        solve = [*MAZERUN, "solve", f"sealed-loops{LARGE}", "-s", solver, "--json"]
        sides = partial(end_in_play, LARGE, solver), partial(whole, *solve)
        (played, _), (solved, _) = side_by_side(lambda measure: measure(), *sides)
        figures = f"{played:.2f} s, solve {solved:.2f} s, {played / solved:.2f}x"
        report(f"End in play, {solver}", figures, played <= 2.5 * solved)


def growth():
    def solve(solver, maze, *flags):
        return lambda side: whole(
            *MAZERUN, "solve", f"{maze}{side}", "-s", solver, "--json", *flags
        )

    def generate(algorithm):
        flags = "--seed", "1", "--algorithm", algorithm, "--size"
        return lambda side: whole(*MAZERUN, "generate", *flags, f"{side}x{side}")

    jobs = {"reading": solve("bfs", "loops", "--max-steps", "1"), "End in play": end_in_play}
    jobs |= {s: solve(s, "sealed-loops") for s in ("greedy", "bfs", "dfs", "astar", "dijkstra")}
    jobs |= {s: solve(s, "sealed-tree") for s in ("right-hand", "left-hand", "tremaux")}
    jobs |= {f"generate {a}": generate(a) for a in ("backtracker", "prim", "wilson")}
    for name, job in jobs.items():
        large, small = side_by_side(job, LARGE, SMALL)
        slower, larger = (a / b for a, b in zip(large, small))
        figures = f"{large[0]:.2f} s {large[1]:.0f} MB; time {slower:.1f}x, memory {larger:.1f}x"
        report(f"ten times the cells, {name}", figures, max(slower, larger) <= 15)


def launch():
    def first_frame():
        play = Play()
        play.quit()
        return play.launch

    def imports_alone():
        return whole(sys.executable, "-c", "import click, curses")[0]

    ours, bare = side_by_side(lambda measure: measure(), first_frame, imports_alone)
    report(
        "launch",
        f"{ours * 1000:.0f} ms, bare {bare * 1000:.0f} ms, {ours / bare:.2f}x",
        ours <= 2 * bare,
    )


def frames():
    def frame(maze):
        play = Play(maze, "-s", "bfs", "--paused")
        keys = (b"." * 200 + b"," * 200) * 5 + b"x"  # a frame each
        seconds = play.time(keys, NOTICE) / len(keys)
        play.quit()
        return seconds * 1000

    large, small = side_by_side(frame, f"loops{LARGE}", "maze.txt")
    report(
        "a frame",
        f"{large:.2f} ms, small {small:.2f} ms, {large / small:.2f}x",
        large <= 1.5 * small,
    )


def waits_for_keys(play, presses=100):
    """The worst and the median time from a key to the screen, in milliseconds."""
    dice, times = random.Random(1), []
    for _ in range(presses):  # long enough for bfs to end meanwhile
        play.idle(dice.uniform(0.03, 0.06))
        times.append(play.time(b"x", NOTICE) * 1000)
        play.idle(0.04, b"y")  # any other key takes the notice away
    play.quit()
    return max(times), statistics.median(times)


def release_play():
    maze = shutil.copy(ROOT / "mazes" / "maze.txt", ".")

    def first_frame(program, size):
        times = []
        for _ in range(10):
            play = Play(maze, program=program, size=size)
            play.quit()
            times.append(play.launch * 1000)
        return statistics.median(times)

    def key_to_screen(program, size):
        return waits_for_keys(Play(maze, "-s", "bfs", program=program, size=size))[1]

    for name, measure in ("first frame", first_frame), ("key to screen", key_to_screen):
        for size in (80, 24), (200, 50):
            now, before = side_by_side(partial(measure, size=size), *both_copies())
            figures = f"{now:.1f} ms, was {before:.1f} ms, {now / before:.2f}x"
            report(f"{name} at {size[0]}x{size[1]} against {RELEASE}", figures, now <= 1.2 * before)


def keys_in_a_large_window():
    """At 200x50 and top speed. The middle maze is the largest that `z` shows cell by cell."""

    def waits(maze, solver, view):
        play = Play(maze, "-s", solver, "-d", "0", size=(200, 50))
        play.idle(0.3, view)
        return waits_for_keys(play, presses=40)

    whole(*MAZERUN, "generate", "--size", "197x85", "--seed", "1", "--loops", "0.1", "-o", "middle")
    whole(*MAZERUN, "generate", "--thin", "--size", "32x32", "--seed", "1", "-o", "thin")
    large = f"sealed-loops{LARGE}"
    runs = [(large, solver, view) for solver in ("bfs", "tremaux") for view in (b"", b"z")]
    runs += [("middle", "bfs", b"z"), ("thin", "flood-turns", b"")]
    for maze, solver, view in runs:
        worst, median = best(waits, maze, solver, view)
        figures = f"median {median:.0f} ms, worst {worst:.0f} ms"
        report(f"key at 200x50, {solver} on {maze} {view.decode()}", figures, worst < 50)


def keys():
    def waits(maze, solver, delay):
        return waits_for_keys(Play(maze, "-s", solver, "-d", delay))

    large = f"sealed-loops{LARGE}"
    for size in ("53x53", "33x33"):  # the largest that deepening and flood-turns take
        whole(*MAZERUN, "generate", "--size", size, "--seed", "1", "--loops", "0.3", "-o", size)
    runs = [(large, "bfs", "2")]
    runs += [(large, solver, "0") for solver in ("bfs", "dfs", "tremaux", "bidirectional")]
    runs += [("53x53", "deepening", "0"), ("33x33", "flood-turns", "0")]
    for maze, solver, delay in runs:
        worst, median = best(waits, maze, solver, delay)
        report(
            f"key, {solver} -d {delay}", f"median {median:.0f} ms, worst {worst:.0f} ms", worst < 50
        )


def pace():
    def error(delay):
        linux = ["/usr/bin/env", "TERM=linux", *MAZERUN]  # the only kind that pyte can follow
        play = Play(f"loops{SMALL}", "-s", "bfs", "--paused", "-d", str(delay), program=linux)
        play.idle(4, b" ")
        play.idle(0.2, b" ")
        play.quit()
        return abs(play.step() * delay / 4 - 1)

    for delay in (0.1, 0.01):
        off = best(error, delay)
        report(f"pace at -d {delay}", f"off by {off:.1%}", off <= 0.1)


def rest():
    def share(*flags):
        play = Play(*flags)
        play.idle(1)
        before = play.cpu_seconds()
        play.idle(2)
        used = play.cpu_seconds() - before
        play.quit()
        return used / 2

    for name, flags in (("paused", ["--paused"]), ("finished", ["-d", "0"])):
        used = best(share, *flags)
        report(name, f"{used:.1%} of a core", used < 0.02)


def jobs():
    if not CONTEST.is_dir():
        return print("skip --jobs: no contest mazes")
    (one, _), (two, _) = side_by_side(
        lambda count: whole(*MAZERUN, "compare", CONTEST, "--jobs", count), "1", "2"
    )
    report(
        "compare --jobs 2", f"{two:.2f} s, one job {one:.2f} s, {one / two:.2f}x", one / two >= 1.6
    )


def grading():
    solver = re.search(
        r"```python\n(.*?)```",
        (ROOT / "docs/your-code.md").read_text(),
        re.S,
    )[1]
    for folder in ("handins", "mazes"):
        os.mkdir(folder)
    for number in range(30):
        Path(f"handins/{number}.py").write_text(solver)
    for seed in range(20):
        whole(*MAZERUN, "generate", "--seed", str(seed), "-o", f"mazes/{seed}.txt")
    seconds, _ = best(whole, *MAZERUN, "compare", "mazes", "-s", "handins", "--json")
    assert [row["correct"] for row in json.loads(Path("out").read_text())] == [True] * 600
    report("30 solvers on 20 mazes", f"{seconds:.1f} s", seconds < 60)


def checking():
    from textbook import WRONG, right_search

    os.mkdir("class")
    endless = [WRONG["never marking"], WRONG["a stack that never marks"]]
    sources = [text for _, text in endless * 2] + ["def solve(maze):\n    while True: pass"]
    sources += [right_search("astar", seed) for seed in range(25)]
    for number, source in enumerate(sources):
        Path(f"class/{number:02}.py").write_text(source)
    seconds, _ = best(whole, *MAZERUN, "check", "class/05.py", "--as", "astar")
    report("check, one right solver", f"{seconds:.2f} s", seconds < 2)
    seconds, _ = best(whole, *MAZERUN, "check", "class", "--as", "astar", "--json", "--jobs", "2")
    passed = [row["passed"] for row in json.loads(Path("out").read_text())]
    assert passed == [False] * 5 + [True] * 25
    report("check, a class of 30", f"{seconds:.1f} s", seconds < 60)


def class_growth():
    """A Moodle zip, with a script, a zip, a notebook or a PDF from each student."""
    from support import zip_of

    script = (SCRIPTS / "bfs.py").read_text()
    handed_in = [
        ("bfs.py", script),
        ("hw.zip", zip_of({"hw/bfs.py": (SCRIPTS / "never_moves_left.py").read_text()})),
        ("hw.ipynb", (SCRIPTS / "time_magic.ipynb").read_text()),
        ("bfs.py.txt", script),
        ("report.pdf", "%PDF"),
    ]
    command = [*MAZERUN, "check", "class.zip", "--as", "bfs", "--jobs", "2", "--report"]
    figures = []
    for students in (30, 300):
        files = {}
        for number in range(students):
            name, content = handed_in[number % len(handed_in)]
            files[f"Student {number}_{number}_assignsubmission_file/{name}"] = content
        Path("class.zip").write_bytes(zip_of(files))
        seconds, _ = whole(*command, f"marks{students}")
        assert f"{students * 3 // 5} of {students} passed" in Path("out").read_text()
        figures.append((seconds, memory_with_children(*command, f"again{students}")))
    (seconds, memory), (more_seconds, more_memory) = figures
    said = (
        f"{seconds:.0f} s and {memory:.0f} MB, then {more_seconds:.0f} s and {more_memory:.0f} MB"
    )
    is_in_step = more_seconds < 11 * seconds and more_memory < 11 * memory
    report("check --report, from 30 students to 300", said, is_in_step)


def scripts():
    """One script with a 10x10 maze, and then a class with thirty styles of homework."""
    from support import SCRIPT_TABLE, copy_script

    styles = [
        name for name, entry in SCRIPT_TABLE.items() if "maze" in entry and "beside" not in entry
    ]
    for name in styles[:30]:
        copy_script(name, f"scripts/{name}")
    seconds, _ = best(whole, *MAZERUN, "check", copy_script("ten_by_ten.py"))
    report("check, a script with a 10x10 maze", f"{seconds:.2f} s", seconds < 5)
    seconds, _ = whole(*MAZERUN, "check", "scripts", "--json", "--jobs", "2")
    tried = sum(row["mazes"] > 1 for row in json.loads(Path("out").read_text()))
    report("check, 30 scripts", f"{seconds:.1f} s, {tried} on other mazes", seconds < 90)


def watching():
    script = shutil.copy(SCRIPTS / "bfs_from_a_file.py", ".")
    for size in ("51x51", "451x451"):
        whole(*MAZERUN, "generate", "--size", size, "--seed", "1", "--loops", "0.1", "-o", size)

    def on_screen():
        play = Play(script, "51x51", command="watch")
        if b"space" not in play.output:
            play.time(b"", b"space")
        seconds = time.perf_counter() - play.began
        play.quit()
        return seconds

    seconds = best(on_screen)
    report("watch, 51x51 on screen", f"{seconds:.2f} s", seconds < 1)
    seconds, memory = best(whole, *MAZERUN, "watch", "--json", script, "451x451")
    steps = json.loads(Path("out").read_text())["steps"]
    figures = f"{steps:,} steps, {seconds:.1f} s, {memory:.0f} MB"
    report("watch, a long search", figures, steps > 100_000 and seconds < 10 and memory < 200)


if __name__ == "__main__":
    parts = [
        rivals,
        release,
        release_watch,
        release_check,
        mending,
        release_play,
        reading,
        pictures,
        limits,
        end,
        growth,
        launch,
        frames,
        keys,
        keys_in_a_large_window,
        pace,
        rest,
        jobs,
        grading,
        checking,
        class_growth,
        scripts,
        watching,
    ]
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        make_mazes()
        for part in parts:
            if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
                part()
