"""The line to mend: which edits are tried, which count, and how the line is shown."""

import csv
import json
import os
from contextlib import closing
from pathlib import Path

import pytest
from support import (
    BFS,
    DATA,
    copy_script,
    notebook_of,
    run,
    run_json,
    run_process,
    save,
    wait_until,
)

from mazerun.guests.process.link import GuestLink
from mazerun.homework.check.printing import marked_line
from mazerun.homework.child.protocol import Order, Program
from mazerun.homework.child.script_job import RECURSION_LIMIT
from mazerun.homework.runner.parent import Child
from mazerun.homework.source.edits.edit import Edit
from mazerun.homework.source.edits.listing import EditableFile
from mazerun.homework.source.edits.table import COMMON, RARE

pytestmark = pytest.mark.usefixtures("fewer_mazes")

MAZE = """\
maze = [
    [0, 0, 0, 1, 0],
    [1, 1, 0, 1, 0],
    [0, 0, 0, 0, 0],
    [0, 1, 1, 1, 1],
    [0, 0, 0, 0, 0],
]
"""
SEARCH = """\
def bfs(maze, start, goal):
    queue, parent = [start], {start: None}
    while queue:
        row, col = cell = queue.pop(0)
        if cell == goal:
            path = []
            while cell:
                path.append(cell)
                cell = parent[cell]
            return path[::-1]
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] == 0:
                if (r, c) not in parent:
                    parent[r, c] = cell
                    queue.append((r, c))
"""
CALL = "print(bfs(maze, (0, 0), (4, 4)))\n"
SCRIPT = MAZE + SEARCH + CALL
WITH_A_STACK = SEARCH.replace("pop(0)", "pop()")
POP = "        row, col = cell = queue.pop(0)"


def checked(file, *flags):
    [found] = run_json("check", file, "--as", "bfs", *flags)
    return found


# A line with a slip, and that line as it was meant.
SLIPS = [
    ("queue.appendleft(cell)", "queue.append(cell)"),
    ("cell = queue.pop()", "cell = queue.popleft()"),
    ("cell = queue.popleft()", "cell = queue.pop()"),
    ("cell = queue.pop()", "cell = heapq.heappop(queue)"),
    ("ways = [(0, 1), (1, 0), (-1, 0)]", "ways = [(0, 1), (1, 0), (-1, 0), (0, -1)]"),
    ("seen = set(cell)", "seen = set([cell])"),
    ("seen.update(cell)", "seen.add(cell)"),
    ("path.reverse", "path.reverse()"),
    ("steps(cell)", "yield from steps(cell)"),
    ("fits = r < rows and c < rows", "fits = r < rows and c < cols"),
    ("fits = 0 < r and 0 < c", "fits = 0 <= r and 0 <= c"),
    ("fits = cell in seen", "fits = cell not in seen"),
    ("fits = r > cost", "fits = r < cost"),
    ("if go(cell): pass", "if not go(cell): pass"),
    ("fits = r or c or cost", "fits = r and c and cost"),
    ("break", "continue"),
    ("pass", "continue"),
    ("return None", "continue"),
    ("return", "return True"),
    ("go(cell)", "if found := go(cell): return found"),
    ("return go(cell)", "if found := go(cell): return found"),
    ("seen[cell] == True", "seen[cell] = True"),
    ("sorted(queue)", "queue = sorted(queue)"),
    ("fits = r < rows and c < cols", "fits = 0 <= r < rows and 0 <= c < cols"),
    ("fits = r >= 0", "fits = 0 <= r < len(maze)"),
    ("cost = (r - nr) + (c - nc)", "cost = abs(r - nr) + abs(c - nc)"),
    ("cost = abs(cell[0] - goal[0])", "cost = abs(cell[1] - goal[1])"),
    ("cost -= 1", "cost += 1"),
    ("cell = max(queue)", "cell = min(queue)"),
    ("cols = len(maze)", "cols = len(maze[0])"),
    ("fits = maze[c][r]", "fits = maze[r][c]"),
    ("seen[r, c] = cell", "seen[nr, nc] = cell"),
    ("seen.add(cell)", "seen.add((nr, nc))"),
    ("cost += 2", "cost += 1"),
    ("fits = r < rows - 1", "fits = r < rows"),
    ("seen[cell] = cost", "seen[cell] = cost + 1"),
    ("cost = go(cell)", "cost = r + go(cell)"),
    ("fits = path == goal", "fits = tuple(path) == goal"),
    ("fits = cell is goal", "fits = cell == goal"),
    ("queue.append(path + cell)", "queue.append(path + [cell])"),
    ("queue.append(path)", "queue.append(path.copy())"),
    ("return path.reverse()", "return path[::-1]"),
    ("seen = [[0] * cols] * rows", "seen = [[0] * cols for _ in range(rows)]"),
    ("if cell: cell = seen[cell]", "while cell: cell = seen[cell]"),
    ("cost = go(cell)", "cost = go(goal)"),
]
AROUND_A_LINE = """\
import heapq; heapq.heappush
def go(cell): return cell
def steps(cell): yield cell
def search(maze, cell, goal, path, queue):
    rows, cols = len(maze), len(maze[0])

    for (r, c), (nr, nc), cost in queue:
        {}
"""
KINDS = dict.fromkeys(["r", "c", "nr", "nc", "rows", "cols", "cost"], "number")
KINDS |= {"cell": "pair", "goal": "pair", "path": "list", "maze": "rows"}


def edits_of(text, line):
    file = EditableFile(os.path.abspath(save("hw.py", text)), KINDS)
    return [edit for slip in COMMON + RARE for edit in file.edits(slip, [line])]


@pytest.mark.parametrize("slip, meant", SLIPS)
def test_the_table_has_an_edit_for_a_slip(slip, meant):
    edits = edits_of(AROUND_A_LINE.format(slip), 8)
    assert meant in [edit.new.strip() for edit in edits]
    assert all(edit.question.count("?") and edit.marks for edit in edits)


@pytest.mark.parametrize(
    "line",
    [
        "maze = [[0, 0, 1, 0], [0, 1, 0, 0], [0, 0, 0, 0]]",
        "goal = (rows - 1, cols - 1)",
        "print('Steps:', cost + 1)",
    ],
)
def test_the_maze_its_ends_and_its_output_are_never_edited(line):
    assert edits_of(line + "\n", 1) == []


@pytest.mark.parametrize(
    "right, wrong",
    [
        ("0 <= c", "0 < c"),
        ("(row + 1, col)", "(row, col)"),
        ("            return path", "                return path"),
    ],
)
def test_the_mend_is_the_line_as_it_was_meant(right, wrong):
    faulty = SCRIPT.replace(right, wrong).replace("\n", "\r\n")
    found = checked(save("hw.py", faulty))
    assert right in found["mend"] and found["mend"] == SCRIPT.split("\n")[found["line"] - 1]
    assert found["message"].startswith(f"Look at line {found['line']}. ")
    assert Path("hw.py").read_bytes() == faulty.encode()


def test_the_same_file_gets_the_same_line_even_if_it_hangs():
    save("hw.py", SCRIPT.replace("parent[r, c] = cell", "parent[r, c] = (r, c)"))
    flags = "--timeout", 0.3
    first = run_process("check", "hw.py", "--as", "bfs", "--json", *flags)
    [found] = json.loads(first.stdout)
    assert found["line"] == 21 and "stopped it at hw.py line 14." in found["message"]
    again = checked("hw.py", *flags)
    assert (found["mend"], found["faults"]) == (again["mend"], again["faults"])


def test_a_slip_that_hides_its_walls_from_us_is_found_too():
    text = (DATA / "slips" / "bfs_length.py").read_text()
    found = checked(save("hw.py", text.replace("== 1 or dist", "== 1 and dist")))
    assert found["mend"] == text.split("\n")[found["line"] - 1]


def test_an_edit_that_only_hides_the_answer_is_no_mend():
    """With `if not path`, it would print nothing that is wrong."""
    text = (DATA / "slips" / "bfs_class_nodes.py").read_text()
    faulty = text.replace("cells.append((last.row, last.col))", "pass")
    assert faulty != text
    found = checked(save("hw.py", faulty))
    assert (found["judged"], found["line"], found["mend"]) == ("both", None, None)


def test_a_line_in_a_notebook_is_counted_in_its_cell_and_keeps_its_indent():
    indented = "".join(f"  {line}\n" for line in WITH_A_STACK.splitlines())
    found = checked(save("hw.ipynb", notebook_of(MAZE, indented, CALL)))
    assert (found["line"], found["mend"]) == (4, f"  {POP}")
    assert found["message"].startswith("Look at code cell 2, line 4. ")


def test_a_line_in_an_imported_file():
    save("tools.py", WITH_A_STACK)
    found = checked(save("hw.py", f"from tools import bfs\n{MAZE}{CALL}"))
    assert found["mend"] == POP and found["message"].startswith("Look at line 4 of tools.py. ")


def test_a_function_that_call_names():
    found = checked(save("hw.py", WITH_A_STACK), "--call", "bfs(grid, start, goal)")
    assert (found["line"], found["mend"]) == (4, POP)


def test_a_solver_that_forgets_yield_from():
    text = BFS.replace("def solve(", "def search(") + "def solve(maze):\n    yield maze.start\n"
    found = checked(save("hw.py", text + "    search(maze)\n"))
    assert found["mend"] == "    yield from search(maze)"


def test_the_teacher_gets_the_mend_and_the_student_does_not():
    save("class/kim.py", (MAZE + WITH_A_STACK + CALL).replace("    ", "\t"))
    shown = run("check", "class", "--as", "bfs", "--report", "marks").stdout
    [row] = csv.DictReader(Path("marks/marks.csv").read_text("utf-8-sig").splitlines())
    assert row["mend"] == POP
    handed_back = Path("marks/kim.txt").read_text()
    assert "  11 | row, col = cell = queue.pop()\n" + " " * 30 + "^^^^^^\n" in handed_back
    assert "pop(0)" not in handed_back + shown + row["message"]


@pytest.mark.parametrize(
    "old, marked",
    [
        ("\tif 迷路[r] <= 5:", "<="),
        ("x = '\x1b[2J' if a <= b else 0", "<="),
        ("x = " + "a + " * 40 + "b <= c" + " + d" * 40, "<="),
    ],
)
def test_the_marks_stand_under_the_part(old, marked):
    start = old.index(marked)
    text, marks = marked_line(7, Edit("hw.py", 7, old, "", (range(start, start + 2),), ""))
    columns = text.replace("迷路", "1234")
    assert columns[marks.index("^") : len(marks)] == marked
    assert text.isprintable() and len(columns) < 80


def test_a_pass_has_no_line_and_tells_only_what_matters_to_its_search():
    found = checked(save("hw.py", SCRIPT))
    assert (found["passed"], found["line"], found["mend"]) == (True, None, None)
    assert "mud" in found["not_tried"] and "mud" not in run("check", "hw.py", "--as", "bfs").stdout
    assert "not tried on mazes with mud" in run("check", "hw.py", "--as", "dijkstra").stdout


@pytest.mark.usefixtures("no_mending")
def test_without_is_advised_only_if_the_code_then_passes():
    trusts_the_edge = SEARCH.replace("0 <= r < len(maze) and 0 <= c < len(maze[0]) and ", "")
    flags = "--call", "bfs(grid, start, goal)"
    assert "--without open-edges" in checked(save("a.py", trusts_the_edge), *flags)["message"]
    assert checked("a.py", *flags, "--without", "open-edges")["passed"]
    save("b.py", trusts_the_edge.replace("pop(0)", "pop()"))
    assert "--without" not in checked("b.py", *flags)["message"]


@pytest.mark.usefixtures("no_mending")
@pytest.mark.parametrize("between", ["", " ", ","])
def test_a_maze_from_a_file_is_shown_as_that_file_would_hold_it(between):
    rows = ["...#.", "##.#.", ".....", ".####", "....."]
    save("level.txt", "5 5\n" + "".join(between.join(row) + "\n" for row in rows))
    reading = "rows = open('level.txt').read().splitlines()[1:]\n"
    reading += "maze = [[int(each == '#') for each in row if each in '.#'] for row in rows]\n"
    save("hw.py", reading + WITH_A_STACK + CALL)
    lines = run("check", "hw.py", "--as", "bfs").stdout.splitlines()
    top = next(n for n, line in enumerate(lines) if "try it with this in level.txt:" in line)
    shown = [line[2:20].strip() for line in lines[top + 1 : top + 7]]
    maze = checked("hw.py")["faults"][0]["maze"].replace("S", ".").replace("G", ".")
    assert shown == ["5 5", *(between.join(row) for row in maze.split())]


def test_args_are_not_advised_for_a_missing_library():
    text = Path(copy_script("needs_arguments.py")).read_text()
    found = checked(save("hw.py", "import no_such_library\n" + text))
    assert "no_such_library" in found["message"] and "--args" not in found["message"]


def test_a_run_can_be_stopped_at_the_very_end_of_pythons_stack():
    program = Program(save("hw.py", "def go():\n    go()\ngo()\n"), "check", timeout=2)
    with closing(Child(program, GuestLink(2, watched=False))) as child:
        for lines in range(RECURSION_LIMIT - 30, RECURSION_LIMIT):
            run_to_its_end = child.run(Order(most_lines=lines))
            wait_until(lambda steps=run_to_its_end: next(steps, "ended"), seconds=10)
