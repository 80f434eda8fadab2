import ast
import re
import subprocess
import sys

import networkx
import pytest
from support import ENVIRONMENT, ROOT

MAY_IMPORT = {
    "cli": {"tui", "compare", "specs", "homework", "view", "formats", "guests", "core"},
    "tui": {"specs", "homework", "view", "formats", "guests", "core"},
    "compare": {"specs", "homework", "view", "formats", "guests", "core"},
    "homework": {"view", "formats", "guests", "core"},
    "view": {"core"},
    "formats": {"core"},
    "guests": {"core"},
    "core": set(),
}
PURE = "array bisect collections contextlib copy dataclasses functools heapq struct"
PURE += " itertools math random re typing"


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


ROOMS = ["classroom", "check", "runner", "judge", "child", "infer", "record", "source"]


def rooms_imported_by(room):
    names = [name for _, name in imports_in(f"homework/{room}")]
    return {name[2] for name in names if name[:2] == ["mazerun", "homework"]} & set(ROOMS)


@pytest.mark.parametrize("room", ROOMS)
def test_imports_run_one_way_through_the_rooms_of_homework(room):
    assert room in rooms_imported_by(room) <= set(ROOMS[ROOMS.index(room) :])


def test_the_judge_is_told_only_of_readings():
    assert rooms_imported_by("judge") == {"judge"}
    for _, name in imports_in("homework/judge"):
        assert name[0] in PURE.split() or name[:2] in (["mazerun", "core"], ["mazerun", "homework"])


def test_the_core_does_no_input_or_output():
    assert {name[0] for _, name in imports_in("core")} <= {"mazerun", *PURE.split()}
    names = {node.id for _, node in nodes_in("core") if isinstance(node, ast.Name)}
    assert not names & {"open", "print", "input"}


def imported_files():
    """Each file of ours, and those that it imports anywhere: in a function or for types too."""
    for path, node in nodes_in(""):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                module = getattr(node, "module", None)
                names = [f"{module}.{alias.name}", module] if module else [alias.name]
                files = (ROOT / f"{name.replace('.', '/')}.py" for name in names)
                if file := next((file for file in files if file.is_file()), None):
                    yield path, file


def folder_of(file):
    """A file at the top of the package stands for itself."""
    return file if file.parent == ROOT / "mazerun" else file.parent


@pytest.mark.parametrize("unit", ["file", "folder"])
def test_no_imports_go_round_in_a_circle(unit):
    edges = list(imported_files())
    if unit == "folder":
        edges = [(folder_of(a), folder_of(b)) for a, b in edges]
    graph = networkx.DiGraph((a, b) for a, b in edges if a != b)
    assert len(graph) > 20 and list(networkx.simple_cycles(graph)) == []


def test_no_value_is_multiplied_by_a_condition():
    def is_condition(node):
        text = ast.unparse(node)
        is_named_so = re.fullmatch(r"(not |bool\(|([\w.]+\.)?(is|has|are|may)_).*", text)
        return isinstance(node, ast.Compare | ast.BoolOp) or is_named_so

    products = [(path, n) for path, n in nodes_in("") if type(getattr(n, "op", 0)) is ast.Mult]
    assert len(products) > 50
    for path, product in products:
        assert not any(map(is_condition, ast.iter_child_nodes(product))), (path, product.lineno)


def test_curses_is_imported_only_to_draw():
    importers = {path for path, name in imports_in("") if name == ["curses"]}
    assert importers == {ROOT / "mazerun/tui/terminal.py"}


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
    assert "click" in imported and not imported & {"mazerun.homework", *unwanted.split()}
