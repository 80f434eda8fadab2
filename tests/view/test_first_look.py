"""What a newcomer sees: the screen names its keys, says why, and shows no noise."""

import re

import pytest
from screen import Screen
from support import ROOT, copy_script, save

from mazerun.core.solvers.table import KEYS, SOLVERS
from mazerun.tui import keys
from mazerun.view.palette import COSTLY_PATH, PATH

[HOMEWORK] = re.findall(
    r"```python\n(.*?)```", (ROOT / "docs/tutorial.md").read_text("utf-8"), re.DOTALL
)


@pytest.mark.parametrize("maze", ["maze.txt", "textbook.txt", "contest.txt"])
def test_the_first_screen_names_the_solvers(play, maze):
    text = play(maze, "right-hand").text
    assert all(f"{key} {name}" in text for name, key in KEYS.items())
    assert "start (" not in text


def test_help_lists_only_the_keys_that_are_of_use(play):
    alone = play("maze.txt", "bfs").press("?").text
    race = play("maze.txt", "astar", "bfs").press("?").text
    for words in "heuristic", "pane":
        assert words in race and words not in alone
    assert "Reset" not in race and "follow" not in race and "Any key: back" in race


def test_in_a_race_only_the_cheapest_path_is_green(play):
    rows = play("mud.txt", "bfs", "dijkstra").press("End").styled[2:14]
    roles = [[role for text, role in row for _ in text] for row in rows]
    left, right = {r for row in roles for r in row[:40]}, {r for row in roles for r in row[40:]}
    assert PATH in right and PATH not in left and COSTLY_PATH in left


def test_no_ruler_touches_the_first_maze(play):
    assert {row[40:42] for row in play("mud.txt", "bfs", "dijkstra").rows[2:14]} == {"  "}


def test_micromice_are_placed_by_score(play):
    head = play("turns.txt", "flood-turns", "flood-fill").press("End").rows[1]
    assert re.search("flood-turns +1st .*flood-fill +2nd", head)


def test_big_cells_show_what_decides_and_keep_the_panel(play):
    screen = play("textbook.txt", "astar").step(3)
    waiting = [line[6:12].strip() for line in screen.board[9:12]]
    assert waiting == ["3+5", ">", "=8"] and "priority queue" in screen.text
    assert [line[6:12].strip() for line in screen.press("c", "c").board[3:6]] == ["1+7", ".", "=8"]


def test_a_script_is_drawn_big_and_told_why():
    screen = Screen.of_script(save("hw.py", HOMEWORK)).step(2)
    assert "Line 16 took (0,1), the top of the stack. New in the stack: (0,2)." in screen.words
    assert sum("######" in row for row in screen.rows) >= 9 and "r reload" in screen.rows[-1]


def test_a_call_stack_is_not_said_to_wait():
    screen = Screen.of_script(copy_script("small_recursion.py", "hw.py")).step(3)
    assert "open calls 3" in screen.text and "waiting" not in screen.text
    assert "the call for (0,1) made a call for (0,2)" in screen.words


def test_the_quiz_ends_with_what_was_missed(play):
    screen = play("textbook.txt", "astar").press("g", *["Enter"] * 4)
    screen.player.viewport.size = 120, 50
    assert "0 of 4 right. You missed these: step 8 was (3,3), not (3,1)" in screen.press("b").words


@pytest.mark.parametrize("mode", "eg")
def test_a_race_comes_back(play, mode):
    screen = play("maze.txt", "bfs", "dfs", "astar").press("p", mode, "Esc")
    assert re.search("3 bfs[ -]+> 4 dfs[ -]+5 astar", screen.rows[1])


def test_an_edit_made_while_a_script_runs_again_is_not_dropped_unasked():
    screen = Screen.of_script(save("hw.py", HOMEWORK))
    screen.player.bench.reload()
    for key in "e", "Right", " ":
        keys.press(screen.player, key)
    assert "Your edits are not saved" in screen.press("Left").words
    assert not screen.player.runs.maze.is_open((1, 0))


@pytest.mark.parametrize("goal", ["(5, 5)", "(0, 3)"])
def test_a_goal_that_is_not_on_the_floor_breaks_nothing(goal):
    screen = Screen.of_script(save("hw.py", HOMEWORK.replace("(4, 4)", goal)))
    for _ in SOLVERS:
        assert "Solved" not in screen.press("Tab", "End", "z").text
        assert screen.press("z", "g", "Enter", "Esc").text
    assert "not on the floor" in screen.press("e", "Right", " ", "w").words
