"""The quiz and the editor."""

import os
import random
import re
from itertools import pairwise
from pathlib import Path

import pytest
from support import BFS, SMALL, save

from mazerun import load, solve, steps
from mazerun.core.maze.generate import generate
from mazerun.core.solvers.table import SOLVERS
from mazerun.formats.write import as_text
from mazerun.tui import keys


def ending_of(result):
    return f"Solved in {result.moves} move" if result.path else result.message


def guess(screen, cell):
    """With the arrow keys alone."""
    for key in ["Up", "Left", "Right", *["Down"] * 60]:
        if f"Your guess: ({cell[0]},{cell[1]})" in screen.words:
            return screen.press("Enter")
        screen.press(key)
    raise AssertionError(screen.text)


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_learner_who_knows_the_solver_gets_full_marks(play, solver):
    maze = generate(13, 9, 2, loops=0.4, mud=0.2)
    cells = [step.cell for step in steps(maze, solver)]
    screen, asked = play(save("m.txt", as_text(maze)), solver).press("g"), 0
    while "Your guess" in screen.words:
        guess(screen, cells[int(re.search(r"step (\d+)", screen.rows[0])[1])])
        asked += 1
    assert asked > 3 and f"quiz: {asked} of {asked}" in screen.rows[0] and "Solved" in screen.text


def test_the_quiz_hides_what_gives_the_answer_away(play):
    screen = play(save("m.txt", "S5.\n..G"), "astar").press("g")
    assert ">" not in screen.text and "sum" not in screen.text.replace("lowest sum", "")
    assert re.search(r"\(0,1\) 1 2 .*\(1,0\) 5 2", screen.words)
    assert "cost 1 + estimate 2 = 3, and (1,0) has 5 + 2 = 7" in guess(screen, (1, 0)).words


@pytest.mark.parametrize(
    "solver, cell, words",
    [
        ("bfs", (1, 0), "No: (0,1) was the oldest in the queue. Of 2, (0,1) came 1st"),
        ("dfs", (0, 1), "No: (1,0) was the top of the stack"),
        ("right-hand", (1, 0), "No, not right but down"),
    ],
)
def test_a_guess_is_told_why(play, solver, cell, words):
    assert words in guess(play(save("m.txt", "S..\n...\n..G"), solver).press("g"), cell).words


def test_a_tie_is_right(play):
    screen = guess(play(save("m.txt", "S4.\n...\n..G"), "dijkstra").press("g"), (0, 1))
    assert "(1,1) ties with (0,2) at 2. We take the first added" in guess(screen, (1, 1)).words
    screen = play(save("m.txt", "S..\n...\n..G"), "tremaux").press("g")
    assert "Right: right ties with down at 0" in guess(screen, (1, 1)).words


@pytest.mark.parametrize("solver", ["dijkstra", "astar", "tremaux"])
def test_nothing_is_asked_where_every_choice_ties(play, solver):
    screen = play(save("m.txt", "S.\n.G"), solver).press("g")
    assert "step 1 " not in screen.rows[0] and "quiz: 0 of 0" in screen.rows[0]
    assert "step 1 " in play("m.txt", "bfs").press("g").rows[0]


def test_a_step_is_scored_once(play):
    screen = guess(play(save("m.txt", "S..\n...\n..G"), "bfs").press("g"), (1, 0))
    assert "quiz: 0 of 1" in screen.text
    assert "quiz: 0 of 1" in guess(screen.press(","), (0, 1)).text and "Right" in screen.text
    assert "quiz: 0 of 1" in screen.press("Esc", "Home", "g").text


def test_there_is_no_quiz_on_a_guest(play):
    assert "a built-in solver" in play("maze.txt", save("mine.py", BFS)).press("g").words


def test_one_wall_fools_greedy_at_once(play):
    screen = play(save("m.txt", "S...G\n.....\n....."), "greedy").press("e")
    assert "Solved in 4 moves" in screen.words
    assert "Solved in 6 moves" in screen.press("Right", "Right", "Space").words
    assert "Solved in 4 moves" in screen.press("u").words and "unsaved" not in screen.text


@pytest.mark.parametrize("seed", range(6))
def test_what_is_written_opens_as_the_same_maze_and_undo_goes_all_the_way(play, seed):
    dice, original = random.Random(seed), generate(7, 5, seed, mud=0.2, thin=seed % 2 == 1)
    screen = play(save("in/m.txt", as_text(original)), "astar").press("e")
    moves = ["Up", "Down", "Left", "Right"] * 2
    for number in ("", "-2", "-3"):
        screen.press(*dice.choices([*moves, "Space", "Space", "s", "g", "1", "7"], k=80), "w")
        maze = load(f"m-edited{number}.txt")
        assert maze == screen.player.runs.maze and ending_of(solve(maze)) in screen.press("x").words
        assert all(a in maze.neighbors(b) for a, b in pairwise(solve(maze).path or []))
    assert screen.press(*"u" * 240).player.runs.maze == original == load("in/m.txt")


def test_a_start_clears_the_mud_under_it(play):
    screen = play(save("m.txt", "S5G"), "bfs").press("e", "Right", "s")
    assert "no mud under a start" in screen.words and screen.player.runs.maze.cost((1, 0)) == 1
    assert "needs a goal" in screen.press("Right", "g").words


@pytest.mark.parametrize("key", "qrn")
def test_edits_are_not_lost_without_a_question(play, key):
    screen = play(save("m.txt", SMALL), "bfs").press("e", "Right", "5", "Esc")
    edited = screen.player.runs.maze
    assert "not saved" in screen.press(key).words
    assert screen.press("x").player.dialog.is_running and screen.player.runs.maze == edited
    screen.press(key, "w")
    assert load("m-edited.txt") == edited and Path("m.txt").read_text() == SMALL
    assert not screen.player.dialog.is_running or screen.player.runs.maze != edited


def test_a_failed_write_keeps_the_edits(play, monkeypatch):
    screen = play(save("m.txt", SMALL), "bfs").press("e", "Right", "5")
    monkeypatch.setattr(os, "replace", lambda *_: os.rmdir("missing"))
    assert "Could not write" in screen.press("q", "w").words and screen.player.dialog.is_running
    assert os.listdir() == ["m.txt"]


@pytest.mark.parametrize("size", [(80, 24), (40, 8), (200, 50)])
def test_a_click_finds_the_side_between_two_cells(play, size):
    screen = play(save("m.txt", "+---+---+\n| S   G |\n+---+---+"), "bfs", size=size).press("e")
    (left, top), middle = screen.corner, len(screen.board[0]) // 2
    assert "There is no path" in screen.press(keys.Click(left + middle, top + 1)).words
    assert screen.board[1][middle] == "#"


@pytest.mark.parametrize("size", [(80, 24), (120, 40), (200, 50)])
def test_a_click_finds_its_cell_at_any_size(play, size):
    screen = play(save("m.txt", "S...\n..#.\n...G"), "bfs", size=size).press("e")
    y, row = next((y, row) for y, row in enumerate(screen.rows) if "##" in row)
    assert "(2,1) is floor" in screen.press(keys.Click(row.index("##"), y)).words
