"""The list of mazes, and play on several mazes or a folder."""

import re
import shlex
from pathlib import Path

import pytest
from screen import Screen
from support import SMALL, assert_refused, copy_script, mms, posix_only, run, save

from mazerun import load
from mazerun.formats import opening
from mazerun.formats.bundled import LESSONS
from mazerun.tui.state import previews, shelf


def choose(screen, name):
    """With the keys alone."""
    screen.press("Home")
    for _ in range(40):
        if re.search(rf"^ *> {re.escape(name)} ", screen.text, re.MULTILINE):
            return screen
        screen.press("Down")
    raise AssertionError(screen.text)


def open_maze(screen, name):
    return choose(screen.press("m"), name).press("Enter")


def test_it_lists_this_folder_and_then_the_lessons(play):
    for name in "a.txt", "b.txt", ".hidden", "README.md", "deeper/c.txt":
        save(name, SMALL)
    screen = play("maze.txt", "bfs").press("m")
    assert re.search(r"your mazes .* a.txt 9x7 .* b.txt 9x7 .* lessons .* > maze ", screen.words)
    assert not re.search("hidden|README|c.txt", screen.text)
    assert all(lesson.shows in screen.text for lesson in LESSONS.values())


def test_several_mazes_or_a_folder_take_the_place_of_this_folder(play):
    for name in "here.txt", "set/a.txt", "set/more/b.txt", "c.txt":
        save(name, SMALL)
    screen = play(["set", "c.txt"], "bfs")
    assert "a.txt 9x7" in screen.rows[0]
    assert re.findall(r"\w+\.txt", screen.press("m").text) == ["a.txt", "b.txt", "c.txt"]


def test_each_lesson_opens_as_list_says(play):
    screen = play("maze.txt", "left-hand").press("+")
    commands = [shlex.split(line)[2:] for line in re.findall("mazerun.*", run("list").stdout)]
    assert len(commands) == len(LESSONS)
    for name, *flags in commands:
        player = open_maze(screen, name.removesuffix(".txt")).player
        assert player.runs.maze == load(name) and f"{name} (bundled)" in screen.rows[0]
        assert player.runs.specs == [word for word in flags if not word.startswith("-")]
        assert player.clock.paused == ("--paused" in flags) and "0.05 s" in screen.rows[0]


def test_a_lesson_is_not_hidden_by_a_file_of_its_name(play):
    bundled = load("trap.txt")
    screen = open_maze(play(save("trap.txt", SMALL), "bfs"), "trap")
    assert screen.player.runs.maze == bundled == screen.press("r").player.runs.maze
    assert open_maze(screen, "trap.txt").player.runs.maze == load("trap.txt") != bundled


@pytest.mark.parametrize("mode", ["f", "e", "g"])
def test_the_solvers_and_the_speed_stay_for_a_maze_of_your_own(play, mode):
    save("a.txt", SMALL)
    screen = open_maze(play("maze.txt", "dfs", "astar").press("-", mode), "a.txt")
    assert screen.player.runs.specs == ["dfs", "astar"]
    assert re.search(r"a.txt 9x7  race  step 0 +paused .* 0.2 s", screen.rows[0])
    save("a.txt", "S..G")
    assert "a.txt 4x1" in screen.press("r").rows[0]


@pytest.mark.parametrize("keys", [["Right"] * 9, ["e", "Right", "Right"], ["g", "Enter", "Down"]])
def test_esc_goes_back_to_the_very_same_screen(play, keys):
    screen = play("mud.txt", "bfs").press(*keys)
    before = screen.styled
    assert screen.press("m", "Down", "PgDn", "Esc").styled == before


def test_the_chosen_maze_has_a_picture(play):
    save("a.txt", "#####\nS   G\n#####")
    screen = choose(play("maze.txt", "bfs").press("m"), "a.txt")
    assert re.search(r"S +G", screen.text) and "Opens with bfs." in screen.text
    assert "race of greedy and astar" in choose(screen, "trap").words


def test_a_file_that_cannot_be_read_shows_its_error(play):
    save("set/a.txt", "#S#S#G#")
    save("set/b\x1b[2J.txt", SMALL)
    screen = play("set", "bfs")
    assert "b?[2J.txt 9x7" in screen.rows[0]
    assert re.search(r"a.txt +line 1, col", screen.press("m").text) and "\x1b" not in screen.text
    assert "second" in screen.press("Up").text and "Open a maze" in screen.press("Enter").text
    assert "9x7" in screen.press("Esc").rows[0]


def test_play_says_why_when_nothing_opens():
    save("set/a.txt", "#S#S#G#")
    Path("empty").mkdir()
    assert_refused(run("play", "set"), "a.txt", "second start")
    assert_refused(run("play", "empty"), "no maze was found in empty")


def test_a_mouse_that_cannot_run_a_maze_stays_where_it_was(play):
    save("a.txt", SMALL)
    screen = open_maze(play("contest.txt", mms("follower.py")), "a.txt")
    assert "needs thin walls" in screen.words and "16x16" in screen.press("Esc").rows[0]


def test_flags_for_one_maze_are_not_used_on_its_neighbors(play):
    save("b.txt", SMALL)
    screen = play(save("a.txt", SMALL), "bfs", start="1,3", diagonal=True)
    maze = open_maze(screen, "b.txt").player.runs.maze
    assert maze.start == (0, 1) and maze.diagonal
    assert open_maze(screen, "a.txt").player.runs.maze.start == (1, 3)


def test_of_thousands_of_files_only_those_in_view_are_read(play, monkeypatch):
    for number in range(2000):
        save(f"set/{number:04}.txt", "S.G")
    read = []

    def spy(name, settings):
        read.append(name)
        return opening.open_maze(name, settings)

    monkeypatch.setattr(shelf, "open_maze", spy)
    screen = play("set", "bfs").press("m", "PgDn", "End")
    assert "> turns" in screen.text and "2,011 of 2,011" in screen.rows[0]
    assert "1999.txt 3x1" in screen.words and len(read) < 100


def test_a_large_file_is_read_only_when_it_is_opened(play, monkeypatch):
    monkeypatch.setattr(previews, "MOST_BYTES", 10)
    save("a.txt", SMALL)
    screen = choose(play("maze.txt", "bfs").press("m"), "a.txt")
    assert "9x7" not in screen.text and "9x7" in screen.press("Enter").rows[0]


def test_unsaved_edits_are_asked_about_first(play):
    screen = play(save("m.txt", SMALL), "bfs").press("e", "Right", "5")
    edited = screen.player.runs.maze
    assert "not saved" in open_maze(screen, "trap").words
    assert screen.press("x").player.runs.maze == edited
    assert screen.press("Enter", "w").player.runs.maze == load("trap.txt")
    assert load("m-edited.txt") == edited and "editing" not in screen.rows[0]


def test_watch_goes_to_another_maze_and_back_to_the_script():
    save("a.txt", SMALL)
    screen = Screen.of_script(copy_script("small_recursion.py", "hw.py"))
    first = screen.styled
    assert "Solved" in open_maze(screen, "a.txt").press("r", "End").text
    assert open_maze(screen, "hw.py").styled == first


@posix_only
def test_the_real_program_keeps_a_maze_from_standard_input():
    from pty_terminal import Terminal

    save("bad.txt", "#S#S#G#")
    with (
        open(save("m.txt", "S..G")) as piped,
        Terminal("play", "bad.txt", "trap", "-", "--paused", stdin=piped) as terminal,
    ):
        terminal.await_text("trap.txt (bundled)", "bad.txt cannot be read")
        terminal.press("m", "\x1b[B", "\r")
        terminal.await_text("standard input 4x1")
