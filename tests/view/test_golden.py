"""Whole screens, held against the files in golden/. After a change of looks, renew them with

    python -m pytest tests/test_golden.py --renew

and read the diff. A file has the text, then a letter for each character's role, then their key.
"""

import shutil

import pytest
from support import BFS, DATA, MICE, copy_solver, save

from mazerun.core.maze.generate import generate
from mazerun.formats.write import as_text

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
    "big": ("textbook.txt", ["astar"], [5, "b"]),
    "big-thin-ending": ("tree.txt", ["astar"], ["b", "End"]),
    "quiz": ("mud.txt", ["astar"], ["g", "Enter", "Down", "Enter", "Down"]),
    "quiz-walker-ascii": ("maze.txt", ["tremaux"], ["g", "Right", "Enter"]),
    "quiz-help": ("maze.txt", ["bfs"], ["g", "?"]),
    "edit": ("trap.txt", ["greedy"], ["e", "Right", "Right", "Space", "Down", "5"]),
    "edit-thin": ("tree.txt", ["bfs"], ["e", "Up", "Space"]),
    "edit-unsaved-ascii": ("textbook.txt", ["bfs"], ["e", "Right", "Space", "q"]),
    "diagonal-ending": ("mud.txt", ["astar"], ["End"]),
    "diagonal-big-ascii": ("open.txt", ["astar"], ["b", "End"]),
    "heuristics": ("room.txt", ["astar", "astar:euclidean", "astar:manhattan:2"], ["End"]),
    "help": ("maze.txt", ["bfs"], ["?"]),
}


def with_roles(rows):
    """Letters go by a role's looks, so that a new role does not rename the others."""
    looks = {role for row in rows for text, role in row if text}
    letters = {}
    for role in sorted(looks, key=lambda role: (role.colour or "", *role[1:])):
        first = role.colour[0] if role.colour else "." if not any(role) else "t"
        choices = (first, first.upper(), *"123456789abcdefhijkl")
        letters[role] = next(letter for letter in choices if letter not in letters.values())
    lines = ["".join(text for text, _ in row).rstrip() for row in rows]
    lines += ["", *("".join(letters[r] * len(t) for t, r in row if t).rstrip(".") for row in rows)]
    lines.append("")
    for role, letter in letters.items():
        words = [role.colour, *(name for name, on in role._asdict().items() if on is True)]
        lines.append(f"{letter} {' '.join(filter(None, words)) or 'plain'}")
    return "\n".join(lines) + "\n"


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
    screen = play(maze, *solvers, ascii="ascii" in name, diagonal="diagonal" in name)
    for press in presses:
        if isinstance(press, tuple):
            screen.player.viewport.size = press
        else:
            screen.step(press) if isinstance(press, int) else screen.press(press)
    shown, file = with_roles(screen.styled), GOLDEN / f"{name}.txt"
    if request.config.getoption("--renew"):
        file.write_bytes(shown.encode())
    assert shown == file.read_text(encoding="utf-8")
