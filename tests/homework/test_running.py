"""A hand-in runs as it does under `python`, and leaves its folder as it was."""

import json
import os
import tempfile
from pathlib import Path

import pytest
from support import copy_script, run, run_json, save, verdict_of

from mazerun.homework.check import own_files
from mazerun.homework.child import watchdog

pytestmark = pytest.mark.usefixtures("fewer_mazes")

MAZE = "00010 11010 00000 01111 00000"


def checked(file, *flags):
    [found] = run_json("check", file, "--as", "bfs", *flags)
    return found


def beginning_with(text, name="st/hw.py"):
    """A right script that first does this."""
    script = Path(copy_script("bfs.py"))
    code = script.read_text()
    script.unlink()
    return save(name, f"{text}\n{code}")


def all_files():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


WRITES = {
    "open": "open('out.txt', 'w').write('x'); open('notes.txt', 'a').write('x')",
    "pathlib": "import pathlib; pathlib.Path('t').touch(); pathlib.Path('notes.txt').unlink()",
    "sqlite3": "import sqlite3; sqlite3.connect('runs.db').execute('create table runs (n)')",
    "mkstemp": "import tempfile; tempfile.mkstemp(dir='.'); tempfile.mkstemp()",
    "a new folder on each run": "import os; os.mkdir('frames'); open('frames/1', 'x')",
    "beside its own file": "open(__file__ + '.log', 'w').write('x')",
    "its notes are new on each run": "assert open('notes.txt').read() == 'mine'\n"
    "open('notes.txt', 'w').write('x')",
    "a full path": "open(FULL, 'w').write('x'); f = open(FULL, 'w'); f.write('y'); f.close()\n"
    "assert open(FULL).read() == 'y'",
    "a full path with pathlib": "import pathlib; pathlib.Path(FULL).write_text('x')",
    "a full path with sqlite3": "import sqlite3; sqlite3.connect(FULL + '.db').execute('vacuum')",
    "it goes to its folder": "import os; os.chdir(os.path.dirname(FULL)); os.remove('notes.txt')",
}


@pytest.mark.parametrize("text", WRITES.values(), ids=WRITES)
def test_its_folder_stays_as_it_was(text, monkeypatch):
    notes = save("st/notes.txt", "mine")
    file = beginning_with(f"FULL = {os.path.abspath(notes)!r}\n{text}")
    os.mkdir("temporary")
    monkeypatch.setattr(tempfile, "tempdir", os.path.abspath("temporary"))
    monkeypatch.setenv("TMPDIR", os.path.abspath("temporary"))
    before = all_files()
    found = checked(file)
    assert found["passed"], found["message"]
    assert all_files() == before


@pytest.mark.parametrize(
    "data, name",
    [
        ("st/m.txt", "'m.txt'"),
        ("m.txt", "'m.txt'"),
        ("st/m.txt", "'st/m.txt'"),
        ("data/m.txt", "'../data/m.txt'"),
        ("data/m1.txt", "os.path.join('..', 'data', f'm{1}.txt')"),
        ("st/mazes/m1.txt", "glob.glob('*/m?.txt')[0]"),
    ],
)
def test_its_files_are_found(data, name):
    save(data, MAZE)
    found = checked(beginning_with(f"import glob, os\nassert open({name}).read()"))
    assert found["passed"], found["message"]


def test_of_a_huge_folder_only_a_part_is_copied(monkeypatch):
    monkeypatch.setattr(own_files, "MOST_FILES", 5)
    for number in range(50):
        save(f"st/download{number}.txt", "x")
    save("st/zebra.txt", MAZE)
    save("st/zoo.py", "open('zebra.txt')")
    assert checked(beginning_with("import os, zoo\nassert len(os.listdir()) < 10"))["passed"]


def test_a_missing_file_is_named_where_it_would_be():
    found = checked(beginning_with("import os; open(os.path.abspath('m.txt'))"))
    assert verdict_of(found) == "NOT CHECKED" and "mazerun-" not in found["message"]


def test_a_folder_may_have_any_name():
    file = beginning_with("", "week3-packages/hw.py")
    assert checked(file)["passed"]
    assert json.loads(run("watch", "--json", file).stdout)["answer"] == "right"


def test_a_plot_needs_no_window():
    file = beginning_with(
        "import matplotlib; matplotlib.use('TkAgg')\nimport matplotlib.pyplot as p; p.figure()"
    )
    assert checked(file)["passed"]


@pytest.mark.parametrize("text", ["from collections import Iterable", "import math; math.nothing"])
def test_what_a_library_lacks_is_no_fault(text):
    assert verdict_of(checked(beginning_with(text))) == "NOT CHECKED"


def test_what_its_own_module_lacks_is_a_fault():
    save("st/mine.py", "")
    assert verdict_of(checked(beginning_with("import mine; mine.nothing"))) == "FAILED"


OUR_ERRORS = {
    "tracer": "import mazerun.homework.record.recorder as ours; ours.Recorder.hit = None",
    "watchdog": "import mazerun.homework.child.job as ours; ours.Job.overrun = None\nwhile 1: pass",
}


@pytest.mark.parametrize("sabotage", OUR_ERRORS.values(), ids=OUR_ERRORS)
def test_an_error_of_ours_is_told_as_ours(sabotage):
    file = beginning_with(sabotage)
    found = checked(file)
    assert verdict_of(found) == "NOT CHECKED" and "azerun could not" in found["message"]
    assert "mazerun could not" in run("watch", "--json", file).stderr


@pytest.mark.parametrize(
    "worked, charged",
    [(0.1, (0.1, False)), (0.01, (0.01, False)), (0.0, (watchdog.TICK, True))],
    ids=["an idle machine", "a busy one", "code that waits"],
)
def test_a_limit_counts_only_its_own_work_and_its_own_waits(worked, charged):
    assert watchdog.charge_for(worked) == charged
