"""Whole screens, held against the files in golden/. After a change of looks, renew them with

    python -m pytest tests/view/test_golden.py --renew

and read the diff. A file has the text, then a letter for each character's role, then their key.
"""

import shutil
import string

import pytest
from support import BFS, DATA, MICE, copy_solver, save

from mazerun.core.maze.generate import generate
from mazerun.formats.write import as_text
from mazerun.view.glyphs import ASCII, COLOURLESS, FILLED, UNICODE
from mazerun.view.palette import PLAIN

GLYPHS = {"ascii": ASCII, "8": UNICODE, "colourless": COLOURLESS}  # by the end of a screen's name
GOLDEN = DATA / "golden"
MOUSE = "mms:python follower.py"

# The maze, the solvers and the keys. A number is that many steps forward.
SCREENS = {
    "unstarted": ("textbook.txt", ["bfs"], []),
    "queue": ("maze.txt", ["bfs"], [40]),
    "stack": ("room.txt", ["dfs"], [30]),
    "greedy": ("textbook.txt", ["greedy"], [5]),
    "astar-in-mud": ("mud.txt", ["astar"], [35]),
    "wall-follower": ("maze.txt", ["right-hand"], [25]),
    "tremaux": ("maze.txt", ["tremaux"], [70, "w"]),
    "flood-fill": ("contest.txt", ["flood-fill"], [30]),
    "flood-fill-in-blocks": ("maze.txt", ["flood-fill"], [12]),
    "deepening": ("rounds.txt", ["deepening"], [48]),
    "halves": ("halves.txt", ["bidirectional"], [30]),
    "halves-met-ascii": ("halves.txt", ["bidirectional"], ["End"]),
    "turns": ("turns.txt", ["flood-turns", "flood-fill"], ["End"]),
    "thin-walls": ("tree.txt", ["dijkstra"], [12]),
    "guest": ("textbook.txt", ["mine.py"], [5]),
    "guest-in-a-wall": ("textbook.txt", ["lost.py"], ["End"]),
    "mms": ("tree.txt", [MOUSE], [14]),
    "race": ("mud.txt", ["bfs", "dijkstra"], [30]),
    "race-ended": ("trap.txt", ["greedy", "astar"], ["End"]),
    "closing-walk": ("textbook.txt", ["greedy"], [14]),
    "ending": ("mud.txt", ["bfs"], ["End"]),
    "no-path": ("no-path.txt", ["bfs"], ["End"]),
    "small-window": ("maze.txt", ["astar"], [(40, 12), 60]),
    "large-maze": ("large.txt", ["bfs"], [600]),
    "large-maze-whole": ("large.txt", ["bfs"], [900, "z"]),
    "order": ("textbook.txt", ["bfs"], [8, "c", "f"]),
    "numbers": ("mud.txt", ["dijkstra"], [50, "c", "c", "f"]),
    "arrows-ascii": ("room.txt", ["bfs"], [60, "c", "c", "c", "f"]),
    "big": ("textbook.txt", ["astar"], [5]),
    "big-thin-ending": ("tree.txt", ["astar"], ["End"]),
    "quiz": ("mud.txt", ["astar"], ["g", "Enter", "Down", "Enter", "Down"]),
    "quiz-walker-ascii": ("maze.txt", ["tremaux"], ["g", "Right", "Enter"]),
    "quiz-help": ("maze.txt", ["bfs"], ["g", "?"]),
    "edit": ("trap.txt", ["greedy"], ["e", "Right", "Right", "Space", "Down", "5"]),
    "edit-thin": ("tree.txt", ["bfs"], ["e", "Up", "Space"]),
    "edit-unsaved-ascii": ("textbook.txt", ["bfs"], ["e", "Right", "Space", "q"]),
    "diagonal-ending": ("mud.txt", ["astar"], ["End"]),
    "diagonal-big-ascii": ("open.txt", ["astar"], ["End"]),
    "heuristics": ("room.txt", ["astar", "astar:euclidean", "astar:manhattan:2"], ["End"]),
    "small-cells": ("textbook.txt", ["astar"], [5, "b"]),
    "queue-8": ("maze.txt", ["bfs"], [40]),
    "big-colourless": ("textbook.txt", ["astar"], [5]),
    "large-maze-whole-colourless": ("large.txt", ["bfs"], [900, "z"]),
    "flood-fill-8": ("contest.txt", ["flood-fill"], [30]),
    "contest-ending": ("contest.txt", ["astar"], ["End"]),
    "race-in-half-blocks": ("maze.txt", ["bfs", "astar"], [60]),
    "race-ended-8": ("maze.txt", ["bfs", "astar"], ["End"]),
    "large-window": ("maze.txt", ["astar"], [(120, 40), 30]),
    "mazes": ("trap.txt", ["bfs"], ["m"]),
    "help": ("maze.txt", ["bfs"], ["?"]),
}


def with_roles(rows, glyphs):
    rows = [[(text, role.as_shown(glyphs is FILLED)) for text, role in row if text] for row in rows]
    roles = sorted({role for row in rows for _, role in row} | {PLAIN}, key=words_for)
    letters = dict(
        zip(roles, "." + string.ascii_letters + string.digits + string.punctuation.replace(".", ""))
    )
    lines = ["".join(text for text, _ in row).rstrip() for row in rows]
    lines += ["", *("".join(letters[r] * len(t) for t, r in row).rstrip(".") for row in rows), ""]
    lines += [f"{letter} {words_for(role) or 'plain'}" for role, letter in letters.items()]
    return "\n".join(lines) + "\n"


def words_for(role):
    parts = [(name, value) for name, value in reversed(role._asdict().items()) if value]
    return " ".join(name if value is True else f"{name} {value}" for name, value in parts)


@pytest.mark.parametrize("name", SCREENS)
def test_screen(name, play, request):
    save("tree.txt", as_text(generate(6, 6, 3, thin=True)))
    save("large.txt", as_text(generate(101, 61, 1, loops=0.1)))
    save("open.txt", "S....\n.....\n..#..\n....G")
    save("mine.py", BFS)
    copy_solver("steps_into_a_wall.py", "lost.py")
    shutil.copy(MICE / "follower.py", ".")
    maze, solvers, presses = SCREENS[name]
    if MOUSE in solvers and not shutil.which("python"):
        pytest.skip("no program is named python, and the mouse's command shows on the screen")
    glyphs = GLYPHS.get(name.rpartition("-")[2], FILLED)
    screen = play(maze, *solvers, glyphs=glyphs, diagonal="diagonal" in name)
    for press in presses:
        if isinstance(press, tuple):
            screen.player.viewport.size = press
        else:
            screen.step(press) if isinstance(press, int) else screen.press(press)
    shown, file = with_roles(screen.styled, glyphs), GOLDEN / f"{name}.txt"
    if request.config.getoption("--renew"):
        file.write_bytes(shown.encode())
    assert shown == file.read_text(encoding="utf-8")
