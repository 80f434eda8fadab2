"""The real program, in a pty."""

import random
import re
import signal
import sys

import pytest
from support import MAZERUN, SMALL, copy_solver, is_running, pid_in, run, save, wait_until

from mazerun import load

pytest.importorskip("termios")
from pty_terminal import KEYS, Terminal


def test_play_alone_runs_to_the_end_and_hands_the_terminal_back():
    with Terminal("play", "-d", 0) as terminal:
        terminal.await_text("maze.txt (bundled)", "It walked 118 moves", "q quit")
        assert terminal.screen.buffer[1][2].reverse
        terminal.press("q")
        assert terminal.await_exit() == 0 and terminal.is_sane()


def test_keys_step_rewind_and_switch():
    with Terminal("play", "textbook.txt", "--paused", "--ascii") as terminal:
        terminal.await_text("step 0")
        terminal.press("Right", ".")
        terminal.await_text("step 2", "heading right")
        terminal.await_that(lambda: "@>" in terminal.text)
        for keys, text in [
            (["Left"], "step 1"),
            (["2", "End"], "Solved in 8 moves"),
            (["Home"], "greedy  step 0"),
            (["\x1bOF"], "step 9"),
            (["\x1b[15;2~", "Tab"], "bfs"),
            (["Shift-Tab", "?"], "pause or go on"),
            (["x", " "], "13 cells visited"),
        ]:
            terminal.press(*keys)
            terminal.await_text(text)


def test_a_change_of_speed_does_not_wait_for_the_delay():
    with Terminal("play", "-d", 9999) as terminal:
        terminal.await_text("step 0")
        terminal.press("+" * 11)
        terminal.await_text("top", "Solved")


def test_a_maze_from_standard_input_leaves_the_keyboard_working():
    with (
        open(save("m.txt", SMALL)) as maze,
        Terminal("play", "-", "--paused", stdin=maze) as terminal,
    ):
        terminal.await_text("standard input 9x7")
        terminal.press("r", "End")
        terminal.await_text("Solved")


def test_end_on_a_huge_maze_shows_progress_and_can_be_stopped():
    run("generate", "--size", "1001x1001", "--seed", 1, "-o", "big.txt")
    with Terminal("play", "big.txt", "-s", "tremaux", "--goal", "999,1", "--paused") as terminal:
        terminal.await_text("step 0")
        terminal.press("End")
        terminal.await_text("Running to the end")
        terminal.press("z", " ")
        terminal.await_that(lambda: "┌───" in terminal.text and "Running" not in terminal.text)
        assert "Solved" not in terminal.text


def test_any_size_and_back():
    with Terminal("play", "-d", 0.01, size=(1, 1)) as terminal:
        terminal.await_text("T")
        for size, text in [((19, 5), "Too small"), ((120, 40), "n new"), ((30, 9), "q quit")]:
            terminal.resize(*size)
            terminal.await_text(text)


@pytest.mark.parametrize("env", [{"TERM": "vt100"}, {"NO_COLOR": "1"}], ids=str)
def test_without_colour(env):
    with Terminal("play", "-d", 0, env=env) as terminal:
        terminal.await_text("Solved")
        cells = [cell for row in terminal.screen.buffer.values() for cell in row.values()]
        assert {cell.fg for cell in cells} <= {"default", "white"}
    with Terminal("solve", "maze.txt", env={"NO_COLOR": "1"}) as terminal:
        assert terminal.await_exit() == 0 and b"\x1b" not in terminal.output


def test_solve_has_colour_and_compare_a_progress_bar_on_a_terminal():
    with Terminal("solve", "textbook.txt") as terminal:
        assert terminal.await_exit() == 0 and terminal.screen.buffer[1][0].fg == "blue"
    with Terminal("compare", "textbook.txt") as terminal:
        assert terminal.await_exit() == 0 and b"100%" in terminal.output and terminal.is_sane()


@pytest.mark.parametrize("term", ["dumb", "no-such-terminal", ""])
def test_an_unusable_terminal_points_to_solve(term):
    with Terminal("play", env={"TERM": term}) as terminal:
        assert terminal.await_exit() == 2
        assert b"mazerun solve" in terminal.output and terminal.output.count(b"\n") == 1


def test_the_c_locale_gets_ascii():
    with Terminal("play", save("미로.txt", SMALL), "-d", 0, env={"LC_ALL": "C"}) as terminal:
        terminal.await_text("Solved", "######")
        assert terminal.output.isascii()


def test_a_long_korean_name_stays_in_its_row():
    with Terminal("play", save("미로" * 30 + ".txt", SMALL), "--paused", "--ascii") as terminal:
        terminal.await_text("미로.txt", "q quit")
        assert terminal.rows[0].rstrip().endswith("0.1 s") and "#" * 18 in terminal.text


def test_keys_answer_while_a_guest_thinks_and_its_output_stays_text():
    name = save("\x1b]0;boo\x07.txt", SMALL)
    with Terminal(
        "play", name, "-s", copy_solver("spins_and_prints_escapes.py", "mine.py"), "--timeout", 999
    ) as terminal:
        terminal.await_text("step 1")
        terminal.press("o")
        terminal.await_text("?[2J?]0;boo? hello")
        assert b"\x1b]0" not in terminal.output
        terminal.press("3")
        terminal.await_text("first in, first out")
        wait_until(lambda: not is_running(pid_in("guest.pid")))


@pytest.mark.parametrize("ending", ["q", "Ctrl-C", "SIGTERM", "SIGQUIT", "hang-up", "deaf hang-up"])
def test_however_it_ends_the_terminal_is_sane_and_the_guest_is_gone(ending):
    deaf = ["sh", "-c", 'trap "" HUP; exec "$@"', "sh"] if "deaf" in ending else []
    arguments = [
        "play",
        "-s",
        copy_solver("spins_and_prints_escapes.py", "mine.py"),
        "--timeout",
        999,
    ]
    with Terminal(*arguments, program=[*deaf, *MAZERUN]) as terminal:
        terminal.await_text("step 1")
        if "hang-up" in ending:
            terminal.hang_up()
        elif "SIG" in ending:
            terminal.process.send_signal(getattr(signal, ending))
        else:
            terminal.press(ending)
        assert (terminal.await_exit() == 0) == (ending == "q")
        assert "hang-up" in ending or terminal.is_sane()
        assert not is_running(pid_in("guest.pid"))


def test_ctrl_z_hands_the_terminal_back_and_fg_goes_on():
    # A shell's part: run it as the foreground job, wait for it to stop, and later continue it.
    shell = """\
import os, signal, subprocess, sys, time
signal.signal(signal.SIGTTOU, signal.SIG_IGN)
def to_foreground(): os.setpgid(0, 0); os.tcsetpgrp(0, os.getpid())
job = subprocess.Popen(sys.argv[1:], preexec_fn=to_foreground)
os.waitpid(job.pid, os.WUNTRACED)
print("stopped", flush=True)
while not os.path.exists("fg"): time.sleep(0.01)
job.send_signal(signal.SIGCONT)
sys.exit(job.wait())
"""
    with Terminal("play", "--paused", program=[sys.executable, "-c", shell, *MAZERUN]) as terminal:
        terminal.await_text("step 0")
        terminal.press("Ctrl-Z")
        terminal.await_text("stopped")
        assert terminal.is_sane()
        save("fg", "")
        terminal.await_that(lambda: not terminal.is_sane())
        terminal.press("End")
        terminal.await_text("Solved")
        terminal.press("q")
        assert terminal.await_exit() == 0


def test_a_storm_of_keys_and_resizes():
    dice = random.Random(3)
    keys = [*"0123456789+=- .,vpoxwrnhjklfz?", *"gecbmsuy\ré\x00\x7f", *list(KEYS)[:6]]
    keys += ["\x1b", "\x1b[A", "\x1b[B", "\x1b[<0;9;4M"]
    with Terminal("play", "-d", 0.01) as terminal:
        terminal.await_text("q quit")
        terminal.stream.feed = len  # emulating every frame would take longer than drawing it
        for round in range(40):
            terminal.press(*dice.choices(keys, k=50))
            terminal.resize(dice.randint(1, 100), dice.randint(1, 30))
            terminal.await_that(terminal.has_read_all)
            assert terminal.process.poll() is None, round
        terminal.press("xxqy")
        assert terminal.await_exit() == 0


@pytest.mark.parametrize("term", ["linux", "vt100", "xterm"])
def test_the_keypad_in_application_mode(term):
    with Terminal("play", "--paused", env={"TERM": term}) as terminal:
        terminal.await_that(lambda: b"quit" in terminal.output)
        for keys, text in [
            ("\x1bOk\x1bOk\x1bOm", b"0.05"),
            ("\x1bOs", b"queue"),
            ("\x1bOt", b"stack"),
        ]:
            terminal.output = b""
            terminal.press(keys, "?x")  # the help makes curses draw everything again
            terminal.await_that(lambda text=text: text in terminal.output)


def click(terminal, x, y):
    """On a cell, which is found by the rulers."""
    ruler = next(row for row in terminal.rows if re.match(r" *0 +1 +2 +3 ", row))
    line = next(n for n, row in enumerate(terminal.rows) if re.match(rf" *{y}\b", row))
    place = f"{ruler.index(str(x)) + 1};{line + 1}"
    terminal.press(f"\x1b[<0;{place}M\x1b[<0;{place}m")


def test_clicks_answer_and_edit_and_ctrl_c_keeps_the_edits():
    with Terminal("play", "textbook.txt", "-s", "bfs", "--quiz") as terminal:
        terminal.await_text("Which cell leaves next?")
        click(terminal, 1, 3)
        terminal.await_text("quiz: 1 of 1")
        terminal.press("\x1b")
        terminal.await_text("g quiz")
        terminal.press("e")
        terminal.await_text("editing", "(0,1) is the start")
        click(terminal, 3, 1)
        terminal.await_text("(3,1) is a wall", "unsaved")
        terminal.press("Ctrl-C")
        assert terminal.await_exit() == 130 and terminal.is_sane()
    assert not load("textbook-edited.txt").is_open((3, 1))
