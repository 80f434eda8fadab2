"""One slip at a time in right scripts. Plain Python tells which are wrong, and which are mended."""

import ast
import random
import re
import subprocess
import sys
from itertools import islice

import networkx
import pytest
from support import DATA, run_json, save

SCRIPTS = sorted((DATA / "slips").glob("*.py"))
SLIPS_OF_A_SCRIPT, MAZES = 3, 40
SWAPS = [
    (" <= ", " < "),
    (" < ", " <= "),
    (" == ", " != "),
    (" not in ", " in "),
    (" and ", " or "),
    (" + ", " - "),
    (" + 1", " + 2"),
    ("[0]", "[1]"),
    ("popleft()", "pop()"),
    ("continue", "break"),
    ("True", "False"),
]
MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
# It runs each text of its input as a script, and prints that script's last line.
RUNNER = """
import ast, contextlib, io, sys
def count(frame, event, value):
    global lines
    lines += 1
    assert lines < 20_000
    return count
for text in ast.literal_eval(input()):
    lines, output = 0, io.StringIO()
    try:
        with contextlib.redirect_stdout(output):
            sys.settrace(count)
            exec(text, {})
    except Exception:
        sys.exit("crashed or hung")
    sys.settrace(None)
    print(output.getvalue().splitlines()[-1])
"""


def slips_in(text):
    """A line that ends in `# task` states the task, and stays."""
    for old, new in SWAPS:
        for found in re.finditer(re.escape(old), text):
            if not text[found.end() :].partition("\n")[0].endswith("# task"):
                yield text[: found.start()] + new + text[found.end() :]


def is_right(text, search):
    tree = ast.parse(text)
    statement = next(node for node in tree.body if isinstance(node, ast.Assign))
    own, dice = ast.literal_eval(statement.value), random.Random(1)
    grids = [[[int(dice.random() < 0.25) for _ in row] for row in own] for _ in range(MAZES)]
    texts = []
    for grid in [own, *grids]:
        grid[0][0] = grid[-1][-1] = 0
        statement.value = ast.parse(repr(grid), mode="eval").body
        texts.append(ast.unparse(tree))
    command = [sys.executable, "-c", RUNNER]
    done = subprocess.run(command, input=repr(texts), capture_output=True, text=True)
    answers = zip(done.stdout.splitlines(), [own, *grids])
    return not done.returncode and all(is_true(line, grid, search) for line, grid in answers)


def is_true(line, grid, search):
    graph, goal = networkx.grid_2d_graph(len(grid), len(grid[0])), (len(grid) - 1, len(grid[0]) - 1)
    graph.remove_nodes_from([(r, c) for r, c in graph if grid[r][c]])
    says_no = line.startswith("No") or line.endswith((" -1", " None"))
    if says_no or not networkx.has_path(graph, (0, 0), goal):
        return says_no != networkx.has_path(graph, (0, 0), goal)
    fewest = networkx.shortest_path_length(graph, (0, 0), goal)
    if number := re.fullmatch(r"[\w ]+: (\d+)", line):
        return int(number[1]) == fewest
    path = [(int(r), int(c)) for r, c in re.findall(r"\((-?\d+), (-?\d+)\)", line)] or [(0, 0)]
    for letter in re.findall("[UDLR]", line.partition(": ")[2]):
        path.append((path[-1][0] + MOVES[letter][0], path[-1][1] + MOVES[letter][1]))
    is_joined = path[0] == (0, 0) and path[-1] == goal and networkx.is_path(graph, path)
    return is_joined and (search == "dfs" or len(path) == fewest + 1)


def checked(text, search, name):
    [found] = run_json("check", save(name, text), "--as", search, "--timeout", 0.5)
    return found


def with_its_mend(text, found):
    lines = text.split("\n")
    lines[found["line"] - 1] = found["mend"]
    return "\n".join(lines)


@pytest.mark.usefixtures("fewer_mazes")
@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.stem)
def test_a_right_script_passes_no_slip_does_and_each_mend_is_right(script):
    text, search = script.read_text(), script.stem.partition("_")[0]
    assert is_right(text, search) and checked(text, search, "right.py")["passed"]
    slips = list(slips_in(text))
    random.Random(0).shuffle(slips)
    wrong = (slip for slip in reversed(slips) if not is_right(slip, search))
    mends = 0
    for number, slip in enumerate(islice(wrong, SLIPS_OF_A_SCRIPT)):
        found = checked(slip, search, f"slip{number}.py")
        assert not found["passed"]
        if found["mend"]:
            assert is_right(with_its_mend(slip, found), search), found["mend"]
            mends += 1
    assert mends
