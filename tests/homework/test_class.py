"""A class as it arrives: every student has one mark, and it depends on their own files alone."""

import csv
import glob
import io
import os
import random
import signal
import subprocess
from pathlib import Path

import pytest
from support import (
    BFS,
    ENVIRONMENT,
    MAZERUN,
    assert_refused,
    copy_script,
    is_running,
    pid_in,
    posix_only,
    run,
    run_json,
    save,
    verdict_of,
    wait_until,
    zip_of,
)

STACK = BFS.replace("popleft", "pop")
IMPORTS_UTILS = "from utils import search\ndef solve(maze): return search(maze)"
ON_ONE_MAZE = ("--as", "bfs", "--maze", "room.txt", "--jobs", 1)


def as_helper(solver):
    return solver.replace("def solve", "def search")


def rows_in(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def save_class(files, as_zip=False):
    if as_zip:
        return save("class.zip", zip_of(files))
    for name, content in files.items():
        if name.endswith("/"):
            os.makedirs(f"class/{name}")
        else:
            save(f"class/{name}", content)
    return "class"


def verdicts(files, as_zip=False):
    done = run("check", save_class(files, as_zip), *ON_ONE_MAZE, "--report", "marks")
    assert done.returncode in (0, 1), done.stderr
    rows = rows_in("marks/marks.csv")
    assert len(os.listdir("marks")) == len(rows) + 1
    found = {row["student"]: row["verdict"] for row in rows}
    assert len(found) == len(rows)
    return found


# What a student may hand in, and its verdict. The first file is the one that a loose hand-in is.
SEES_NOBODY = "import glob\nassert len(glob.glob('**/*.py', recursive=True)) == 1\n"
KITS = [
    ("PASSED", {"hw.py": BFS}),
    ("PASSED", {"hw.py.txt": "from queue import Queue\nimport random\nrandom.random()\n" + BFS}),
    ("PASSED", {"hw.py": SEES_NOBODY + BFS}),
    ("PASSED", {"hw.py": IMPORTS_UTILS, "utils.py": as_helper(BFS)}),
    ("PASSED", {"hw.py": "assert open('m.txt').read() == 'a'\n" + BFS, "m.txt": "a"}),
    ("PASSED", {"hw.py": "assert open('m' + '.txt').read() == 'b'\n" + BFS, "m.txt": "b"}),
    ("FAILED", {"hw.py": STACK}),
    ("FAILED", {"hw.py": "def solve(maze) oops"}),
    ("FAILED", {"hw.py": IMPORTS_UTILS, "utils.py": as_helper(STACK)}),
    ("NOT CHECKED", {"hw.py": "from pyamaze import maze\n" + BFS}),
    ("NOT CHECKED", {"hw.py": "from utils import forgotten\n" + BFS}),
    ("NOT CHECKED", {"hw.py": "from maze import *\nleft_at_home()\n" + BFS}),
    ("NOT CHECKED", {"hw.py": "class Queue: pass\nmaze = [[0]]"}),
    ("NOT CHECKED", {"hw.ipynb": "{"}),
    ("NOT CHECKED", {"hw.pdf": "%PDF"}),
    ("NOT CHECKED", {"hw.zip": "PK"}),
]
MODULES = ["maze", "queue", "utils", "random"]
NAMES = [*MODULES, "Ana Lee", "ana lee", "O'Neil, J", "=1+1", "-x", "김민준", "marks", "y" * 90]
if os.name == "posix":
    NAMES += ["CON", "a\x1b[2Jb", "a:b?", "a*b|"]


def entries_for(form, name, number, kit):
    """The files that one student adds to a class."""
    match form:
        case "moodle":
            return {f"{name}_{number}_assignsubmission_file/{f}": kit[f] for f in kit}
        case "moodle, no folders":
            return {f"{name}_{number}_assignsubmission_file_{f}": kit[f] for f in kit}
        case "canvas":
            late = "_LATE" if number % 2 else ""
            return {f"{name}{late}_{number}_90{n}_{f}": kit[f] for n, f in enumerate(kit)}
        case "zip":
            return {f"{name}.zip": zip_of({f"project/{f}": kit[f] for f in kit})}
        case "loose" if len(kit) == 1:
            return {f.replace("hw", name): kit[f] for f in kit}
    return {f"{name}/{f}": kit[f] for f in kit}


@pytest.mark.parametrize("seed", range(10))
def test_each_student_has_one_row_and_their_own_verdict(seed):
    dice = random.Random(seed)
    site = ["moodle", "moodle, no folders", "canvas", None, None][seed % 5]
    names = dice.sample(NAMES, 8) if site else MODULES + dice.sample(NAMES[4:], 6)
    if site:
        names.append(names[0])
    elif "ana lee" in names:  # some file systems would take it for Ana Lee
        names.remove("ana lee")
    files, expected = {"README.md": "", ".DS_Store": "", "__MACOSX/._a.py": ""}, {}
    for number, name in enumerate(names, 100):
        verdict, kit = dice.choice(KITS)
        form = site or dice.choice(["loose", "loose", "folder", "zip"])
        if form == "loose" and f"from {name} " in str(kit):
            form = "folder"  # or it would import itself
        files |= entries_for(form, name, number, kit)
        told = f"{name} ({number})" if names.count(name) > 1 else name
        as_text = ("'" if told[0] in "=-" else "") + told.replace("\x1b", "?")
        expected[as_text] = verdict
    wrapper = dice.choice(["", "week 1/"])
    files = {wrapper + name: content for name, content in files.items()}
    assert verdicts(files, as_zip=seed >= 5) == expected
    for name in os.listdir("marks"):
        assert name.isprintable() and not set(name) & set('<>:"|?*') and name != "CON.txt"


def test_a_file_that_another_imports_is_shared_and_is_no_student():
    files = {"ana.py": IMPORTS_UTILS, "bo/hw.py": IMPORTS_UTILS, "utils.py": as_helper(BFS)}
    files |= {"cy/hw.py": "open('maze.txt')\n" + BFS, "maze.txt": "S.G"}
    assert verdicts(files) == dict.fromkeys(["ana", "bo", "cy"], "PASSED")
    assert "maze.txt and utils.py" in run("check", "class", *ON_ONE_MAZE).stderr


@pytest.mark.parametrize("line", ["from pyamaze import maze", "from maze import *"])
@pytest.mark.parametrize("classmate", ["maze.py", "maze/maze.py", "maze/notes.pdf"])
def test_what_only_seems_to_be_imported_is_a_student(line, classmate):
    text = "from collections import deque\nmaze = path = [[0]]"
    found = verdicts({"ana.py": f"{line}\n{BFS}", classmate: text})
    assert found == {"ana": "NOT CHECKED", "maze": "NOT CHECKED"}


@pytest.mark.parametrize(
    "opening, library",
    [
        ("from lib.utils", "lib/utils.py"),
        ("from lib", "lib/__init__.py"),
        ("import sys; sys.path.append('lib')\nfrom utils", "lib/utils.py"),
    ],
)
def test_a_folder_of_mazes_and_a_library_can_be_used(opening, library):
    reads = "open('mazes/m.txt')\n" + IMPORTS_UTILS.replace("from utils", opening)
    found = verdicts({"ana.py": reads, "mazes/m.txt": "S.G", library: as_helper(BFS)})
    assert found == {"ana": "PASSED", "lib": "NOT CHECKED", "mazes": "NOT CHECKED"}


def test_a_second_upload_can_be_imported():
    files = {"kim_1_21_hw-1.py": IMPORTS_UTILS, "kim_1_22_utils-1.py": as_helper(BFS)}
    assert verdicts(files) == {"kim": "PASSED"}


@pytest.mark.parametrize(
    "names, students",
    [
        (["Al_1_assignsubmission_file_/a.pdf"], ["Al"]),
        (["Al_1_assignsubmission_file/a.pdf", "Al_1_assignsubmission_onlinetext/a.html"], ["Al"]),
        (["a/b/al.pdf", "a/b/bo/", "a/b/cy/.DS_Store"], ["al", "bo", "cy"]),
        (["al.pdf", "al.docx", "j. r. lee/"], ["al (al.docx)", "al (al.pdf)", "j. r. lee"]),
        (["al.pdf", "maze_10_10_easy.txt"], ["al"]),
        (["o_neil_1_2_a.pdf", "bo_3_4_notes.txt"], ["bo", "o_neil"]),
    ],
)
@pytest.mark.parametrize("as_zip", [False, True])
def test_who_is_a_student(names, students, as_zip):
    assert list(verdicts(dict.fromkeys(names, ""), as_zip)) == students


@pytest.mark.parametrize(
    "files, verdict",
    [
        ({"bfs.py": STACK, "other.py": BFS}, "FAILED"),
        ({"a.py": STACK, "b.py": BFS, "c.py": "x = ("}, "PASSED"),
        ({"a.py": STACK, "colours.py": "RED = 1", "venv/bin/b.py": BFS}, "FAILED"),
        ({"bfs.py": STACK, "bfs_new.py": BFS}, "NOT CHECKED"),
        ({"a.py": STACK, "b.zip": "PK"}, "NOT CHECKED"),
    ],
)
def test_which_of_a_students_files_counts(files, verdict):
    files = {f"Al_1_assignsubmission_file/{name}": text for name, text in files.items()}
    assert verdicts(files) == {"Al": verdict}


@pytest.mark.usefixtures("fewer_mazes")
def test_the_report_has_a_row_and_a_text_for_each_student():
    copy_script("never_moves_left.py", "class/ana/hw.py")
    save("class/bo.pdf", "")
    os.mkdir("class/marks")
    done = run("check", "class", "--as", "bfs", "--report", "class/marks", "--jobs", 1)
    assert done.returncode == 1 and "0 of 2 passed, 1 failed, 1 not checked" in done.stdout
    ana, bo = rows_in("class/marks/marks.csv")
    assert " ".join(ana) == "student verdict kind file mazes mazes_passed message mend"
    assert (ana["kind"], Path(ana["file"])) == ("gave-up", Path("class/ana/hw.py"))
    assert 0 < int(ana["mazes_passed"]) < int(ana["mazes"]) and "bo.pdf" in bo["message"]
    text = Path("class/marks/ana.txt").read_text("utf-8")
    assert text.startswith("ana: FAILED") and "never moves left" in text and "maze = [" in text
    assert_refused(run("check", "class", "--report", "class/marks"), "new folder")
    assert rows_in("class/marks/marks.csv") == [ana, bo]


def test_json_and_csv_have_a_row_for_each_file_and_name_its_student():
    save_class({"al/a.py": BFS, "al/b.py": STACK, "bo.pdf": ""})
    arguments = ("check", "class", save("mine.py", BFS), *ON_ONE_MAZE)
    found = run_json(*arguments)
    assert [row["student"] for row in found] == ["al", "al", "bo", None]
    header = run(*arguments, "--csv").stdout.splitlines()[0].split(",")
    assert list(found[0])[-4:] == header[-4:] == ["student", "mazes_passed", "line", "mend"]


def test_part_marks_on_a_folder_of_mazes():
    for name, text in {"1": "S.G", "2": "G.S", "3": "S..G", "4": "S..G", "5": "S...G"}.items():
        save(f"ours/{name}.txt", f"#{'#' * len(text)}#\n#{text}#\n#{'#' * len(text)}#")
    save("ours/README.md", "Five mazes")
    hangs_on_one = BFS.replace("(maze):", "(maze):\n    while maze.start == (3, 1): pass")
    save_class({"al.py": BFS, "bo.py": hangs_on_one, "cy.py": "def solve(maze): oops"})
    found = run_json("check", "class", "--maze", "ours", "--timeout", 0.3, "--jobs", 1)
    marks = [(verdict_of(row), row["mazes_passed"], row["mazes"]) for row in found]
    assert marks == [("PASSED", 5, 5), ("FAILED", 4, 5), ("FAILED", 0, 5)]
    assert "It passed 4 of 5 mazes. Not passed: 2.txt." in found[1]["remarks"]
    os.mkdir("none")
    assert_refused(run("check", "class", "--maze", "none"), "no maze")


@posix_only
@pytest.mark.parametrize("jobs, order", [(1, "ab"), (2, "ba")])
def test_ctrl_c_keeps_the_finished_students(jobs, order):
    quick, slow = order
    spins = "import os\nopen('pid', 'w').write(str(os.getpid()))\ndef solve(maze):\n while 1: pass"
    save_class({f"{quick}.py": "oops(\ndef solve(maze)", f"{slow}.py": spins, "c.py": spins}, True)
    os.mkdir("temporary")
    flags = ["--csv", "--report", "marks", "--jobs", str(jobs), "--timeout", "20"]
    process = subprocess.Popen(
        [*MAZERUN, "check", "class.zip", *flags],
        env=ENVIRONMENT | {"TMPDIR": os.path.abspath("temporary")},
        stdout=subprocess.PIPE,
        encoding="utf-8-sig",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    wait_until(lambda: len(glob.glob("temporary/**/pid", recursive=True)) == jobs)
    spinning = [pid_in(name) for name in glob.glob("temporary/**/pid", recursive=True)]
    process.send_signal(signal.SIGINT)
    printed = list(csv.DictReader(io.StringIO(process.communicate()[0])))
    found = {row["student"]: row["verdict"] for row in rows_in("marks/marks.csv")}
    assert found == {quick: "FAILED", slow: "NOT CHECKED", "c": "NOT CHECKED"}
    assert process.returncode == 130 and [row["student"] for row in printed] == ["a", "b", "c"]
    assert not os.listdir("temporary") and not any(map(is_running, spinning))
