"""The manual's examples, run as they are printed."""

import doctest
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import ENVIRONMENT, ROOT, run, run_json, save, zip_of

import mazerun

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


SESSIONS = [each for path in PAGES for each in blocks(path.read_text(encoding="utf-8"), "console")]


def test_the_solver_on_the_page_for_your_code():
    [source] = blocks(page("your-code.md"), "python")
    rows = run_json("compare", "maze.txt", "no-path.txt", "-s", save("mine.py", source))
    assert [(row["outcome"], row["moves"]) for row in rows] == [
        ("solved", 42),
        ("unreachable", None),
    ]


def save_the_tutorials_scripts():
    [script] = blocks(page("tutorial.md"), "python")
    fixed = script.replace("queue.pop()", "queue.popleft()")
    save("homework.py", script)
    save("fixed.py", fixed)
    save("class.zip", zip_of({"faulty.py": script, "right.py": fixed, "other.pdf": ""}))


def test_the_teachers_own_test(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    save_the_tutorials_scripts()
    [source] = blocks(page("teaching.md"), "python")
    names = {}
    exec(source, names)
    os.rename("fixed.py", "bfs.py")
    names["test_bfs"]()
    os.replace("homework.py", "bfs.py")
    with pytest.raises(AssertionError, match="like a stack"):
        names["test_bfs"]()


def test_watch_says_what_the_tutorial_quotes():
    save_the_tutorials_scripts()
    message = json.loads(run("watch", "--json", "homework.py").stdout)["message"]
    assert message.startswith("Solved") and "Try it on other mazes" in message


def test_each_form_of_maze_file():
    mazes = [mazerun.parse(text) for text in blocks(page("maze-files.md"), "text")]
    assert [maze.thin for maze in mazes] == [False] * 3 + [True] * 5
    assert len(set(mazes[:3])) == len({maze.sides for maze in mazes[3:]}) == 1
    assert [mazerun.solve(maze).moves for maze in mazes] == [5, 5, 5, 2, 2, 1, 2, 2]


def test_the_python_api():
    failed, tried = doctest.testfile(str(ROOT / "docs" / "python-api.md"), module_relative=False)
    assert tried and not failed
    assert all(name in page("python-api.md") for name in mazerun.__all__)


@pytest.mark.parametrize("session", SESSIONS, ids=lambda session: session.partition("\n")[0])
def test_a_command_prints_what_the_page_shows(session):
    save_the_tutorials_scripts()
    for example in re.split(r"^\$ ", session, flags=re.MULTILINE)[1:]:
        command, _, shown = example.partition("\n")
        done = run(*shlex.split(command)[1:])
        assert done.returncode < 2, done.stderr
        checker = doctest.OutputChecker()
        assert checker.check_output(shown, done.stdout, doctest.ELLIPSIS), done.stdout


def test_the_recipe_for_a_new_searcher_and_a_new_walker():
    shutil.copytree(ROOT / "mazerun", "mazerun", ignore=shutil.ignore_patterns("__pycache__"))
    table = Path("mazerun/core/solvers/table.py")
    for source, name in zip(blocks(page("architecture.md"), "python"), ("hasty", "compass")):
        save(f"mazerun/core/solvers/{name}.py", source)
        text = table.read_text().replace("\n)\n", f"\n    {name.upper()},\n)\n")
        table.write_text(f"from mazerun.core.solvers.{name} import {name.upper()}\n{text}")
    script = (
        "from screen import Screen\n"
        "for name in 'hasty', 'compass':\n"
        "    screen = Screen('m.txt', name)\n"
        "    print(screen.step(3).text, screen.press('End').text)"
    )
    save("m.txt", "S...\n....\n...G")
    paths = os.pathsep.join([".", str(ROOT / "tests" / "helpers")])
    options = {"env": ENVIRONMENT | {"PYTHONPATH": paths}, "encoding": "utf-8"}
    shown = subprocess.check_output([sys.executable, "-c", script], **options)
    assert "priority queue: hasty" in shown and "lowest at 2 + 2 x 3" in shown
    assert "> head for the goal" in shown and "Went right to (2,0), toward the goal." in shown
    assert shown.count("Solved") == 2


def test_every_key_and_every_key_of_a_result_is_documented(play):
    modes = [play("maze.txt", "bfs").press(key).player.mode for key in "fge"]
    keys = {
        key
        for mode in modes
        for group in mode.bindings().values()
        for each in group
        for key in each.actions
    }
    keys -= set("2345678")
    assert [key for key in keys if f"`{key}`" not in page("play.md")] == []
    [row] = run_json("compare", "maze.txt", "-s", "bfs")
    assert [key for key in row if f"`{key}`" not in page("commands.md")] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    links = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", path.read_text(encoding="utf-8"))
    for name, anchor in links:
        target = (path.parent / name if name else path).read_bytes().lower()
        assert not anchor or f"# {anchor.replace('-', ' ')}\n".encode() in target
