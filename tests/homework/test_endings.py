"""One right search with many endings. Its answer is what a person who runs it is given."""

import json
from pathlib import Path

import pytest
from support import copy_script, run, run_json, save, verdict_of

pytestmark = pytest.mark.usefixtures("fewer_mazes")

PICTURE = """
for r in range(5):
    print("".join("#" if maze[r][c] else "*" if (r, c) in {} else " " for c in range(5)))
"""
COLOURS = """
for r in range(5):
    for c in range(5):
        print("\\x1b[32m0" if (r, c) in cells else f"\\x1b[37m{maze[r][c]}", end=" ")
    print()
"""
ANIMATION = """
import time
print(cells)
while True:
    time.sleep(1)
    print("frame\\n" * 5)
"""

# What follows the search, the verdict, and words that its report must have.
ENDINGS = {
    "nothing": ("", "PASSED", "only its order"),
    "a list": ("print(cells)", "PASSED", ""),
    "backwards, column first, from 1": (
        "print([(c + 1, r + 1) for r, c in cells][::-1])",
        "PASSED",
        "",
    ),
    "without its ends": ("print('Path:', cells[1:-1])", "PASSED", ""),
    "a cell on each line": (
        "for n, (r, c) in enumerate(cells): print('Step', n, (r, c))",
        "PASSED",
        "",
    ),
    "letters": ("print('Go:', ''.join(letters) or 'nowhere')", "PASSED", ""),
    "a picture": (PICTURE.format("cells"), "PASSED", ""),
    "a picture in colour": (COLOURS, "PASSED", ""),
    "a table": (
        "print([[int((r, c) in cells) for c in range(5)] for r in range(5)])",
        "PASSED",
        "",
    ),
    "a length and a count": (
        "print(len(parents), 'seen;', 'length', len(cells) - 1)",
        "PASSED",
        "",
    ),
    "its path, its length and another number": (
        "print(cells)\nprint('Path length:', len(cells), 'turns:', len(set(letters)))",
        "PASSED",
        "",
    ),
    "a number with no path": ("print(len(cells))", "PASSED", "no path, it printed 0"),
    "words of its own": ("print('hurra' if cells else 'leider')", "PASSED", ""),
    "its visits beside its path": ("print(list(parents)); print(cells)", "PASSED", ""),
    "a heading with a no": ("print('No diagonal moves'); print(cells)", "PASSED", ""),
    "its own raise": ("if not cells: raise ValueError('stuck')\nprint(cells)", "PASSED", ""),
    "its own exit": ("import sys\nif not cells: sys.exit('stuck')\nprint(cells)", "PASSED", ""),
    "an assert about its own maze": ("print(cells); assert len(cells) == 9", "PASSED", ""),
    "it waits for input": ("print(cells); input('Press Enter')", "PASSED", ""),
    "an endless animation": (ANIMATION, "PASSED", ""),
    "a gap": ("print(cells[::2])", "FAILED", "gap"),
    "its start twice, and no goal": ("print(cells[:1] + cells[:-1])", "FAILED", "twice in a row"),
    "backwards on some mazes": ("print(cells if len(cells) == 9 else cells[::-1])", "FAILED", ""),
    "column first on some": (
        "print([a[::-1] if len(cells) > 9 else a for a in cells])",
        "FAILED",
        "",
    ),
    "its visits as its path": ("print('Path:', list(parents))", "FAILED", "broken"),
    "a path where there is none": ("print(cells or [start])", "FAILED", "no path"),
    "an empty path": ("print('Path:', [])", "FAILED", "Path: []"),
    "a length that is 2 too long": ("print('Length:', len(cells) + 2)", "FAILED", "shortest path"),
    "a length that is capped": ("print(min(len(cells), 11))", "FAILED", "printed 11"),
    "always no": ("if len(cells) >= 0: print('No path')", "FAILED", "No path"),
    "yes with no path": (
        "if parents: print('Found')",
        "FAILED",
        "no path",
    ),
    "a crash in its last line": ("print(cells); print(cells[0])", "FAILED", "IndexError"),
    "a number that we cannot place": ("print(len(cells) + 2)", "NOT CHECKED", "fewest moves are 8"),
    "a number beside its path": ("print(len(cells) + 2)\nprint(cells)", "PASSED", ""),
    "a false length beside its path": (
        "print(cells)\nprint('Path length:', len(cells) // 2)",
        "NOT CHECKED",
        "Its path is right. Correct that other print",
    ),
    "a false length beside a picture": (
        PICTURE.format("cells") + "print('Length of the path:', 0)",
        "NOT CHECKED",
        "It printed 0",
    ),
    "left for right": (
        "print(cells); print('Moves:', ''.join(letters).translate({76: 82, 82: 76}))",
        "FAILED",
        "outside",
    ),
    "up for down": (
        "print(''.join(letters).translate({68: 85, 85: 68}))",
        "NOT CHECKED",
        "as we read it",
    ),
    "only the end of its path": (
        "path = cells[-2:]\nprint('Found' if path else 'No way')\nfor cell in path: print(cell)",
        "NOT CHECKED",
        "not a path",
    ),
    "a picture with gaps": (PICTURE.format("cells[::2]"), "NOT CHECKED", "dead end"),
    "its visits, with no name": ("print(list(parents))", "NOT CHECKED", "not a path"),
    "a code of its own": ("print(''.join(chr(ord(a) + 1) for a in letters))", "NOT CHECKED", ""),
    "yes for no": ("print('No path' if cells else 'Done')", "NOT CHECKED", "No path"),
    "what its library lacks": ("import time; print(cells); time.clock()", "NOT CHECKED", "version"),
}


def ending_with(text):
    return save("hw.py", Path(copy_script("gives_nothing_yet.py")).read_text() + text + "\n")


@pytest.mark.usefixtures("no_mending")
@pytest.mark.parametrize("text, verdict, words", ENDINGS.values(), ids=ENDINGS)
def test_check(text, verdict, words):
    [found] = run_json("check", ending_with(text), "--as", "bfs", "--timeout", 0.5)
    said = " ".join([found["message"], *found["remarks"]])
    assert verdict_of(found) == verdict and words in said, said
    if verdict == "PASSED":
        assert found["judged"] == ("both" if text else "order")
    if verdict == "NOT CHECKED":
        assert f"Its order is right on {found['mazes']} mazes" in said


@pytest.mark.usefixtures("no_mending")
@pytest.mark.parametrize(
    "printed, ending, verdict",
    [
        ("'Path:', paths[r, c]", "", "PASSED"),
        ("'Path:', paths[r, c][::2]", "", "NOT CHECKED"),
        ("'Path:', paths[r, c][::2]", "print(cells)", "PASSED"),
        ("'Queue:', list(queue)", "", "PASSED"),
        ("'At', (r, c), 'on the way to', goal", "", "PASSED"),
    ],
)
def test_a_print_at_each_step(printed, ending, verdict):
    take = "    r, c = queue.popleft()\n"
    report = f"    paths[r, c] = paths[parents[r, c]] + [(r, c)]\n    print({printed})\n"
    script = Path(ending_with(ending)).read_text().replace(take, take + report)
    [found] = run_json("check", save("hw.py", "paths = {None: []}\n" + script), "--as", "bfs")
    assert verdict_of(found) == verdict, found["message"]


@pytest.mark.parametrize(
    "name, answer",
    [
        ("nothing", "unread"),
        ("a picture", "right"),
        ("without its ends", "right"),
        ("a gap", "wrong"),
        ("its start twice, and no goal", "wrong"),
        ("a number that we cannot place", "unread"),
    ],
)
def test_watch(name, answer):
    found = json.loads(run("watch", "--json", ending_with(ENDINGS[name][0])).stdout)
    assert found["answer"] == answer
    # A path that is left in a variable is drawn, unless it gave a broken one.
    assert found["moves"] == (None if answer == "wrong" else 8)
