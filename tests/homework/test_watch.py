import json
import os
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest
from screen import Screen
from support import (
    BFS,
    assert_refused,
    is_running,
    pid_in,
    posix_only,
    run,
    save,
    sections,
    wait_until,
)

from mazerun import parse, solve
from mazerun.core.maze.generate import generate
from mazerun.formats.write import as_text
from mazerun.homework.infer.choosing import choose
from mazerun.homework.record.tracks import Hints, SeenGrid, Track
from mazerun.homework.source.sites import Site

HOMEWORK = sections("homework.txt")
PLAIN_BFS = HOMEWORK["bfs with a deque and tuples"]
RECURSION = HOMEWORK["a recursion that looks after it calls, beside a visited table"]
SEEDS = range(int(os.environ.get("MAZERUN_SEEDS", 1)))


def a_maze(seed):
    """Corridors in a closed wall, or scattered walls with none round the edge."""
    dice = random.Random(seed)
    if seed % 2:
        return generate(dice.choice([7, 9, 13]), dice.choice([7, 9]), seed, loops=0.2)
    while True:
        width, height = dice.randint(5, 8), dice.randint(5, 8)
        text = "S" + "".join(dice.choices("#  ", k=width * height - 2)) + "G"
        maze = parse("\n".join(text[i : i + width] for i in range(0, len(text), width)), wall="#")
        if solve(maze).path:
            return maze


def write(script, maze, spy=False):
    """Save the script and its files. A spy also prints each cell that it visits."""
    rows = as_text(maze).replace("G", "E").splitlines()
    (sc, sr), (ec, er) = maze.start, maze.goals[0]
    words = {"ONES": maze.grid(), "INVERSE": maze.grid(0, 1), "CHARS": rows}
    words |= {"SR": sr, "SC": sc, "ER": er, "EC": ec}
    script = re.sub(r"<([A-Z]+)>", lambda word: repr(words[word[1]]), script)
    if spy:
        script = re.sub(r"  # at (.*)", r"; print('AT', *(\1))", script).replace(
            "sleep(30)", "time"
        )
    parts = re.split(r"^-- (.*)\n", script, flags=re.M)
    for name, text in zip(["hw.py", *parts[1::2]], parts[::2]):
        save(name, text)
    save("maze.txt", "\n".join(rows))
    digits = ("".join(map(str, row)) for row in maze.grid(0, 1))
    return save("in.txt", "\n".join([f"{maze.height} {maze.width}", *digits]))


def true_order(script, maze):
    with open(write(script, maze, spy=True)) as answers:
        command = [sys.executable, "-B", "hw.py", "maze.txt"]
        printed = subprocess.run(
            command, stdin=answers, capture_output=True, text=True, timeout=20
        ).stdout
    cells = dict.fromkeys(re.findall(r"AT (\d+) (\d+)", printed))
    return [[int(x), int(y)] for x, y in cells]


def watched(script, *flags, maze=None):
    write(script, maze or a_maze(1))
    return run("watch", "--json", *flags, "hw.py", "maze.txt")


def result_of(script, *flags, maze=None):
    done = watched(script, *flags, maze=maze)
    assert done.stdout, done.stderr
    return json.loads(done.stdout)


@pytest.fixture
def watch():
    screens = []

    def start(script, maze=None):
        write(script, maze or a_maze(1))
        screens.append(Screen.of_script("hw.py", "maze.txt"))
        return screens[-1]

    yield start
    for screen in screens:
        screen.player.close()


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("style", HOMEWORK)
def test_homework_shows_its_maze_and_its_order(style, seed):
    script, maze = HOMEWORK[style], a_maze(seed)
    order = true_order(script, maze)
    write(script, maze)
    recording = Screen.recording_of("hw.py", "maze.txt", input="in.txt")
    assert (recording.maze.sides, recording.maze.start) == (maze.sides, maze.start)
    steps = recording.traced()
    assert [list(cell) for cell in dict.fromkeys(s.cell for s in steps if s.is_counted)] == order
    has_goal = re.search(r"<ER>|[\"']E[\"']|<CHARS>", script) is not None
    assert recording.stopped.search.shows_goal == has_goal
    assert not has_goal or recording.maze.goals == maze.goals


def test_the_json():
    maze = a_maze(1)
    result = result_of(PLAIN_BFS)
    assert (result["maze"], result["solver"], result["line"]) == ("hw.py", "hw.py", 7)
    assert (result["outcome"], result["moves"]) == ("solved", solve(maze, "bfs").moves)
    assert set(result) - set(json.loads(run("solve", "maze.txt", "--json").stdout)) == {
        "line",
        "order",
        "like",
        "answer",
    }
    assert {"bfs", "dijkstra"} <= set(result["like"]) and "dfs" not in result["like"]
    assert sorted(os.listdir()) == ["hw.py", "in.txt", "maze.txt"]


@pytest.mark.parametrize(
    "old, new, outcome, words",
    [
        ("maze[nx][ny] == 0 and ", "", "illegal", "line 7: (1,1) is a wall"),
        ("0 <= nx <", "-3 <= nx <", "illegal", "line 7: (-1,0) is outside"),
        ("ny < len(maze[0])", "ny < 5", "gave-up", "a path exists"),
        ("nx < len(maze)", "nx", "error", "line 12: IndexError"),
        ("seen.add((nx, ny))", "pass", "limit", "line 7: Stopped at the limit of 10,000 steps"),
        ("return path", "while True: pass", "limit", "line 9: no step for 1 s"),
        ("return path", "return input()", "solved", "--input"),
    ],
)
def test_a_faulty_script_shows_its_steps_and_then_its_line(old, new, outcome, words):
    maze = parse("S..#....\n.##..##.\n...#.#..\n.#.#.#.#\n.#...#.G")
    script = PLAIN_BFS.replace(old, new)
    result = result_of(script, "--timeout", 1, "--goal", "7,4", maze=maze)
    assert (result["outcome"], result["order"][0]) == (outcome, [0, 0]), result["message"]
    said = " ".join([result["message"], *result["notes"]])
    assert words in said


def test_a_second_search_is_named_and_can_be_chosen():
    script = PLAIN_BFS + RECURSION
    assert "--line 20" in " ".join(result_of(script)["notes"])
    assert result_of(script, "--line", 20)["order"] == true_order(RECURSION, a_maze(1))


def test_flags_settle_what_cannot_be_guessed():
    script = """\
walls = {complex(c, r) for r, row in enumerate(<CHARS>) for c, ch in enumerate(row) if ch == "#"}
todo = [complex(<SC>, <SR>)]
seen = set(todo)
while todo:
    z = todo.pop()  # at int(z.real), int(z.imag)
    for n in {z + 1, z - 1, z + 1j, z - 1j} - seen - walls:
        if 0 <= n.real <= <EC>:
            seen.add(n)
            todo.append(n)
"""
    flags = "--line", 5, "--cell", "z.real, z.imag"
    assert_refused(watched(script), "--line", "--cell")
    assert_refused(watched(script, *flags), "line 5", "--grid")
    assert_refused(watched(script, "--line", 5, "--cell", "oops"), "NameError")
    assert result_of(script, *flags, "--grid", "maze.txt")["order"] == true_order(script, a_maze(1))


@pytest.mark.parametrize(
    "script, line",
    [
        (
            """\
maze, todo = <ONES>, [(<SR>, <SC>)]
def mark(r, c):
    maze[r][c] = 2  # at c, r
while todo:
    r, c = todo.pop()
    mark(r, c)
    for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= b < len(maze[0]) and not maze[a][b]:
            todo.append((a, b))
""",
            3,
        ),
        (HOMEWORK["iterative deepening"], 3),
    ],
    ids=["a helper", "a recursion"],
)
def test_a_named_line_is_followed_from_call_to_call(script, line):
    result = result_of(script, "--line", line, "--cell", "c, r")
    assert (result["outcome"], result["order"]) == ("solved", true_order(script, a_maze(1)))


def test_a_search_from_both_ends_has_not_given_up():
    script = """\
maze = <ONES>
def step(todo, seen, other):
    r, c = todo.pop(0)  # at c, r
    for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= b < len(maze[0]) and not maze[a][b] and (a, b) not in seen:
            seen.add((a, b))
            todo.append((a, b))
    return (r, c) in other
start, end = (<SR>, <SC>), (<ER>, <EC>)
ahead, back, near, far = [start], [end], {start}, {end}
while not (step(ahead, near, far) or step(back, far, near)):
    pass
"""
    result = result_of(script)
    assert result["outcome"] == "solved" and "half is not shown" in " ".join(result["notes"])
    assert result["order"][:5] == true_order(script, a_maze(1))[:10:2]


def test_a_script_without_curses_is_left_as_it_is():
    save("curses.py", "open('ran', 'w')")
    size = "import shutil; assert shutil.get_terminal_size().columns < 999\n"
    assert result_of(size + PLAIN_BFS)["outcome"] == "solved" and not os.path.exists("ran")


@posix_only
def test_a_script_that_draws_with_curses():
    script = "import curses\n" + PLAIN_BFS.replace(
        "print(bfs(", "curses.wrapper(lambda window: window.addstr(0, 0, 'hi') or bfs("
    )
    assert result_of(script)["order"] == true_order(PLAIN_BFS, a_maze(1))


@pytest.mark.parametrize(
    "script, words",
    [
        ("print('hello')", "no search was found"),
        ("x = (", "line 1 stopped: SyntaxError"),
        ("while True:\n    try: input()\n    except: pass", "--input"),
        ("while True: pass", "--timeout"),
        ("import os; os._exit(3)", "died"),
        # A wave of numbers has no line that takes a cell, and its way back is no search.
        (
            """\
m = <ONES>
d = [[0] * len(m[0]) for _ in m]
d[<SR>][<SC>] = 1
for k in range(1, 99):
    for i in range(len(m)):
        for j in range(len(m[0])):
            if d[i][j] == k:
                for a, b in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
                    if 0 <= b < len(m[0]) and not m[a][b] and not d[a][b]:
                        d[a][b] = k + 1
i, j = <ER>, <EC>
while d[i][j] > 1:
    k = d[i][j] - 1
    if d[i - 1][j] == k: i -= 1
    elif d[i + 1][j] == k: i += 1
    elif d[i][j - 1] == k: j -= 1
    else: j += 1
""",
            "no search was found",
        ),
        # A table of visits is no maze.
        (
            PLAIN_BFS.replace("maze = <ONES>", "maze = [[0] * 20] * 20\nW = str(<ONES>)").replace(
                "maze[nx][ny] == 0", "ny <= <EC> and not eval(W)[nx][ny]"
            ),
            "--grid",
        ),
    ],
    ids=range(7),
)
def test_no_picture_is_better_than_a_wrong_one(script, words):
    assert_refused(watched(script, "--timeout", 1), words)


def test_deciding_needs_no_process():
    site = Site("hw.py", "function", range(1, 2), ["r", "c"], [], [], recurses=True)
    pairs = [(0, 0), (0, 1), (1, 0), (2, 0), (2, 1)]
    grids = [SeenGrid("seen", ((0, 0),) * 3), SeenGrid("maze", ((0, 1), (0, 1), (0, 0)))]
    track = Track(site, 0, 5, 5, {(("r",), ("c",)): pairs}, grids, depths=[0, 1, 1, 2, 3])
    fit = choose([track], Hints()).fit
    assert (fit.grid.name, fit.walls, fit.order) == ("maze", {1}, [(0, 0), (0, 1), (0, 2), (1, 2)])


def test_a_window_and_a_plot_do_not_stall_it():
    save("pygame.py", "def get(): return []")
    events = "while True:\n    for event in pygame.get():\n        pass"
    assert result_of("import pygame\n" + PLAIN_BFS + events)["outcome"] == "solved"
    plot = "import matplotlib.pyplot as plt\nplt.imshow(maze)\nplt.show()"
    assert result_of(PLAIN_BFS + plot, "--timeout", 60)["outcome"] == "solved"


def test_one_of_our_flags_after_the_script_is_the_scripts():
    write(PLAIN_BFS + "import sys; assert sys.argv[1:] == ['--line', '3']", a_maze(1))
    done = run("watch", "--json", "hw.py", "--line", "3")
    assert done.returncode == 0 and "--line goes to the script" in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="not every system limits memory")
def test_memory_that_grows_for_ever_is_a_limit():
    grow = "hoard = []\nwhile True: hoard.append(bytes(2**26))\n"
    assert result_of(PLAIN_BFS + grow)["outcome"] == "limit"
    save("mine.py", "def solve(maze):\n    " + grow.replace("\n", "\n    "))
    assert "ran out of memory" in run("solve", "maze.txt", "-s", "mine.py").stdout


def test_the_panel_has_the_source_and_the_frontier_in_the_order_of_leaving(watch):
    maze = parse("S...\n.#..\n...G")
    screen = watch(HOMEWORK["PriorityQueue of dataclasses, in an imported file"], maze).step(3)
    assert "helper.py line 12" in screen.text and "> s = pq.get()" in screen.words
    assert re.search(
        r"priority queue.*> \(0,0\) 2 .*\(0,0\) 2 .*\(0,2\) 2 .*\(2,0\) 2", screen.words
    )
    assert "took (1,0)" in screen.text  # in its own order, row first


def test_a_recursion_backs_out_of_a_dead_end(watch):
    screen = watch(RECURSION, parse("S..G\n.###\n.#..")).step(3)
    assert re.search(r"call stack.*> \(2,0\).*\(1,0\).*\(0,0\)", screen.words)
    assert "(2,0) is a dead end, so its call returned to (1,0)" in screen.step(1).words
    assert "step 3" in screen.rows[0] and " x " in screen.rows[8][:9]


def test_racing_output_and_an_edit(watch):
    screen = watch(PLAIN_BFS)
    assert "[(1, 0)" in screen.press("o").text and "cheapest" in screen.press("v", "End").text
    write(PLAIN_BFS.replace("popleft", "pop"), a_maze(3))
    assert "stack:" in screen.press("v", "r").step(5).text
    assert screen.player.runs.maze.sides == a_maze(3).sides


@pytest.mark.parametrize("take, title", [("popleft", "queue: first in"), ("pop", "stack: last in")])
def test_a_guest_shows_its_frontier(play, take, title):
    screen = play("room.txt", save("mine.py", BFS.replace("popleft", take))).step(3)
    for _ in range(20):
        following = re.search(r"> (\(\d+,\d+\))", screen.text)[1]
        assert title in screen.text and "+" in "".join(row[:45] for row in screen.rows[1:16])
        before = screen.text
        # The panel is as it was at the yield, and a stack gets its newest cells after that.
        taken = re.search(r"(?:Yielded|took) (\(\d+,\d+\))", screen.step(1).text)[1]
        assert taken == following or (take == "pop" and taken not in before)


def test_a_guest_that_recurses_shows_its_calls(play):
    source = """\
def go(maze, cell, seen):
    seen.add(cell)
    yield cell
    for n in maze.neighbors(cell):
        if n not in seen:
            yield from go(maze, n, seen)
def solve(maze):
    yield from go(maze, maze.start, set())
"""
    screen = play(save("m.txt", "S.G\n.##"), save("mine.py", source)).step(3)
    assert "(0,1) is a dead end" in screen.text and "call stack" in screen.text
    assert "Solved" in screen.press("End").text


def test_a_function_with_no_yield_gets_steps_only_in_play(play):
    adapter = "def solve(m):\n    path = bfs(m.grid(), m.start[::-1], m.goals[0][::-1])\n"
    adapter += "    return [(x, y) for y, x in path]"
    write(PLAIN_BFS.rpartition("print")[0] + adapter, a_maze(1))
    screen = play("maze.txt", "hw.py").step(2)
    assert "Line 7 took (1,1)" in screen.words and "queue: first in" in screen.text
    result = json.loads(run("solve", "maze.txt", "-s", "hw.py", "--json").stdout)
    assert result["steps"] == 0 and result["message"] in screen.press("End").words


@posix_only
def test_q_works_while_it_records_and_leaves_no_process():
    from pty_terminal import Terminal

    save("hw.py", "import os\nopen('pid', 'w').write(str(os.getpid()))\nwhile True: pass")
    with Terminal("watch", "--timeout", 999, "hw.py") as terminal:
        terminal.await_text("Running hw.py")
        child = pid_in("pid")
        terminal.press("q")
        assert terminal.await_exit() == 0 and terminal.is_sane()
    wait_until(lambda: not is_running(child))
    write(PLAIN_BFS, a_maze(1))
    before = Path("hw.py").read_bytes()
    with Terminal("watch", "--at", 5, "hw.py") as terminal:
        terminal.await_text("step 5 ", "paused", "q.popleft")
    assert Path("hw.py").read_bytes() == before


def test_a_goal_that_is_tested_before_the_wall_keeps_its_order():
    maze = a_maze(1)  # it is square, so the swapped goal is on the grid too
    write(HOMEWORK["an outer loop that backs up, and an inner one that walks on"], maze)
    assert Screen.recording_of("hw.py").maze.goals == maze.goals


def test_the_first_cell_of_each_level_is_not_taken_for_a_walk():
    write(HOMEWORK["level by level, with no pop"], parse("S#.\n...\n##G"))
    save("hw.py", Path("hw.py").read_text().replace("(2, 2)", "(9, 9)"))
    assert len({step.cell for step in Screen.recording_of("hw.py").traced()}) == 6
