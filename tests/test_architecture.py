import ast
import subprocess
import sys

import pytest
from support import ENVIRONMENT, ROOT

MAY_IMPORT = {
    "cli": {"tui", "check", "compare", "view", "formats", "guests", "core"},
    "tui": {"check", "compare", "view", "formats", "guests", "core"},
    "check": {"compare", "view", "formats", "guests", "core"},
    "compare": {"view", "formats", "guests", "core"},
    "view": {"core"},
    "formats": {"core"},
    "guests": {"core"},
    "core": set(),
}
PURE = "array bisect collections contextlib copy dataclasses functools heapq"
PURE += " importlib itertools math random re typing"


def nodes_in(package):
    for path in (ROOT / "mazerun" / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            yield path, node


def imports_in(package):
    for path, node in nodes_in(package):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                yield path, (getattr(node, "module", None) or alias.name).split(".")


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_imports_run_one_way(package):
    ours = {name[1] for _, name in imports_in(package) if name[0] == "mazerun" and name[1:]}
    assert ours and ours <= MAY_IMPORT[package] | {package}


def test_the_core_does_no_input_or_output():
    assert {name[0] for _, name in imports_in("core")} <= {"mazerun", *PURE.split()}
    names = {node.id for _, node in nodes_in("core") if isinstance(node, ast.Name)}
    assert not names & {"open", "print", "input"}


def test_curses_is_imported_only_to_draw_and_to_let_a_script_draw():
    importers = {path for path, name in imports_in("") if name == ["curses"]}
    assert importers == {ROOT / "mazerun/tui/terminal.py", ROOT / "mazerun/guests/script/child.py"}


@pytest.mark.parametrize(
    "arguments, unwanted",
    [
        ("solve maze.txt", "curses PIL mazerun.guests.process.process multiprocessing mazerun.tui"),
        ("compare maze.txt", "curses PIL mazerun.tui"),
        ("generate", "curses PIL mazerun.guests.process.process"),
        ("play", "PIL mazerun.guests.process.process multiprocessing"),
    ],
)
def test_a_command_imports_only_what_it_needs(arguments, unwanted):
    command = [sys.executable, "-X", "importtime", "-m", "mazerun", *arguments.split()]
    report = subprocess.run(command, env=ENVIRONMENT, capture_output=True, text=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "click" in imported and not imported & set(unwanted.split())
