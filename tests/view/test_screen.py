import random
import re
import time
from itertools import pairwise
from pathlib import Path

import pytest
from support import BFS, SMALL, copy_solver, mms, random_maze, save, wait_until

from mazerun import solve, steps
from mazerun.core.maze.generate import generate
from mazerun.core.run import timeline
from mazerun.core.run.run import Run
from mazerun.core.solvers.table import SOLVERS
from mazerun.formats.write import as_text
from mazerun.tui import keys
from mazerun.view.glyphs import ASCII, FILLED, UNICODE
from mazerun.view.rows import width_of


def test_the_textbook_queue_after_five_steps(play):
    screen = play("textbook.txt", "greedy").press("b").step(5)
    assert screen.board == [
        "############",
        "S . ##+   ##",
        "##. . @ ####",
        "##+ ##> ####",
        "##  ##    G ",
        "############",
    ]
    assert re.search(
        r"> \(3,3\).*-2.24 new.*\(3,1\).*-3.61 new.*\(1,3\).*-4.12 .*so far", screen.words
    )
    assert "Took (3,2), the nearest to the goal at 2.83, and added (3,1) and (3,3)." in screen.text
    assert "q quit" in screen.rows[-1] and "step 5" in screen.rows[0]


@pytest.mark.parametrize("solver", ["greedy", "bfs", "dfs", "astar", "dijkstra"])
def test_the_top_of_the_panel_is_always_the_next_to_leave(solver):
    for seed in range(40):
        maze, _ = random_maze(seed)
        line = timeline.Timeline(Run(maze, SOLVERS[solver]))
        waiting, peak = {maze.start}, 1
        for position, (step, following) in enumerate(pairwise(steps(maze, solver)), 1):
            line.go_to(position)
            waiting = waiting - {step.cell} | {entry.cell for entry in step.added}
            peak = max(peak, len(waiting))
            assert line.scene.waiting.next_to_leave(1)[0].cell == following.cell
            assert len(line.scene.waiting) == len(waiting)
        assert solve(maze, solver).peak_frontier == peak


def test_astar_shows_its_numbers_and_dfs_its_moved_cells(play):
    assert "cost estimate sum" in (words := play("textbook.txt", "astar").step(1).words)
    assert "> (1,1) 1 7 8 new" in words
    assert "moved (0,1) up" in play(save("m.txt", "S.\n..\n#G"), "dfs").step(3).words


def test_a_walker_shows_its_heading_and_its_reason(play):
    screen = play("textbook.txt", "right-hand").press("b").step(5)
    assert screen.board[4][2:4] == "@v" and "heading down" in screen.text
    assert "moves 4" in screen.text and "> go straight" in screen.text
    assert "A wall on its right, ahead and on its left, so it turned back" in screen.step(1).text


@pytest.mark.parametrize("maze", ["mud.txt", "contest.txt"])
@pytest.mark.parametrize("solver", SOLVERS)
def test_stepping_back_restores_the_screen_exactly(play, maze, solver):
    screen = play(maze, solver, glyphs=FILLED, size=(60, 14))
    seen = [screen.styled]
    while len(seen) <= 40 and not screen.player.clock.finished:
        seen.append(screen.step(1).styled)
    last = screen.press("End").styled
    assert screen.press("Left").styled != last
    assert screen.press("Home").styled == seen[0]
    screen.step(len(seen) - 1)
    for expected in reversed(seen):
        assert screen.styled == expected
        screen.press("Left")
    assert screen.press("End").styled == last


def test_the_mouse_walks_the_path_and_then_the_end_is_announced(play):
    screen = play("textbook.txt", "greedy").press("b").step(9 + 3)
    assert "move 2 of 8" in screen.text and screen.board[2][2] == "@" and screen.board[1][2] == "*"
    assert "Solved in 8 moves, the shortest. 9 cells visited." in screen.press("End").text


def test_endings_differ(play):
    assert "though a path exists: try tremaux" in play("island.txt", "right-hand").press("End").text
    for solver in ("right-hand", "bfs"):
        assert "here is no path" in play("no-path.txt", solver).press("End").text


def test_home_restarts_when_history_has_run_out(play, monkeypatch):
    monkeypatch.setattr(timeline, "HISTORY_FRAMES", 10)
    screen = play("maze.txt", "bfs")
    first = screen.styled
    assert "step 20 " in screen.step(30).press(*["Left"] * 15).rows[0]
    assert "Home restarts" in screen.text and screen.press("Home").styled == first


def test_solver_and_speed_keys(play):
    screen = play("maze.txt", "right-hand", save("mine.py", BFS)).press("v", "+", "=")
    assert re.search(r"bfs  step 0 +paused ={7}\.{4} 0.02 s", screen.step(2).press("3").rows[0])
    for key, name in [("Tab", "dfs"), ("0", "mine.py"), ("Tab", "right"), ("Shift-Tab", "mine.py")]:
        assert name in screen.press(key).rows[0]
    assert "=.......... 2 s" in screen.press(*"-" * 12).text
    assert "=========== top" in screen.press(*"+" * 12).text


def test_a_race_fits_and_gives_places(play):
    screen = play("maze.txt", "bfs", "right-hand").press("End")
    assert screen.text.count("#" * 23) == 4
    assert re.search(r"> 3 bfs +2nd[ -]+1 right-hand +1st", screen.rows[1])
    assert re.search(r"42 moves, shortest, 8 turns +54 moves, not shortest", screen.text)
    assert "right-hand wins: 119 steps against 204." in screen.text
    assert re.search(
        r"visited 204  . waiting \d+ +. visited 87  moves 118", screen.press("Left").text
    )
    assert re.search(r"3 bfs[ -]+> 5 astar", screen.press("p", "5").rows[1])
    assert screen.step(7).press("Left").text.count("visited 6 ") == 2
    assert "astar  step 0" in screen.press("v").rows[0]
    assert "3 of 4" in play("maze.txt", "bfs", "dfs", "astar", "greedy").rows[0]


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_contest_maze_fits_whole(play, solver):
    top, *rows = play("contest.txt", solver).step(3).board
    assert len(rows) == 16 and set(top.strip()) == {"_"}
    assert all(row[0] == row[-1] == "|" for row in rows) and "G" in rows[7]


def test_flood_fill_shows_distances_phases_and_which_walls_it_has_seen(play):
    screen = play("contest.txt", "flood-fill").step(1)
    assert re.findall(r"\d+", screen.board[1])[:9] == [
        "14",
        "13",
        "12",
        "11",
        "10",
        "9",
        "8",
        "7",
        "7",
    ]
    walls_at_first = screen.text.count("|")
    phases = [re.search(r"> ([a-z]+)", screen.step(1).text)[1] for _ in range(207)]
    assert list(dict.fromkeys(phases)) == ["exploring", "returning", "speed"]
    assert walls_at_first < screen.text.count("|") < play("contest.txt", "bfs").text.count("|")
    unseen = "".join(screen.board).count(":")
    assert screen.text.count("|") + unseen == play("contest.txt", "bfs").text.count("|")


def test_a_large_maze_scrolls_pans_and_shows_whole(play):
    screen = play(save("big.txt", as_text(generate(151, 101, 1))), "dfs")
    assert "G" not in "".join(screen.board)
    followed = screen.press("End").text
    assert "@" in followed and "@" not in screen.press(*"hhhh").text
    assert screen.press("f").text == followed
    screen.press("z")
    assert all(glyph in "".join(screen.board) for glyph in "S@*")


def test_short_of_space_the_panel_is_one_line(play):
    screen = play("maze.txt", "bfs", size=(50, 24)).step(3)
    assert "queue: (1,2) (2,1)" in screen.press("Left").text and "#" * 46 in screen.rows[19]


def test_lines_help_and_notes(play):
    screen = play(save("m.txt", "My first maze\n" + SMALL), "bfs", glyphs=UNICODE)
    assert "Skipped line 1" in screen.text
    assert "┬" in screen.press("w").text
    screen.press("?")
    bindings = [each for group in screen.player.mode.bindings().values() for each in group]
    assert all((each.help in screen.text) == each.is_useful for each in bindings)
    assert "wall #, start (0,1), goal (8,5)" in screen.text
    assert "step 0" in screen.press("Right").text


def test_reload_keeps_the_old_maze_if_the_new_is_broken(play):
    screen = play(save("m.txt", SMALL), "bfs")
    save("m.txt", "S.S.G")
    assert "second start" in screen.press("r").text and "9x7" in screen.text
    save("m.txt", "S...G")
    assert "5x1" in screen.press("r").text


@pytest.mark.parametrize("maze", ["maze.txt", "contest.txt"])
def test_a_new_maze_fits_and_shows_its_command(play, maze):
    screen = play(maze, "bfs").press("n")
    found = re.search(
        r"mazerun generate --size (\d+)x(\d+) --loops 0.1 --seed (\d+)(.*)", screen.text
    )
    again = generate(*map(int, found.groups()[:3]), loops=0.1, thin="--thin" in found[4])
    assert screen.player.runs.maze == again and "G" in screen.text and "first in" in screen.text


def test_a_guest_shows_its_line_and_variables_and_they_rewind(play):
    screen = play("textbook.txt", save("mine.py", BFS)).step(4)
    before = screen.styled
    assert "mine.py line 8" in screen.text and "yield cell" in screen.text
    assert re.search(r"frontier deque of 1.*\(2,2\).*came_from dict of 5", screen.words)
    assert screen.step(3).press(*["Left"] * 3).styled == before


def test_a_mistake_stays_on_screen_until_it_is_mended(play):
    copy_solver("prints_and_steps_into_a_wall.py", "mine.py")
    screen = play("textbook.txt", "mine.py").press("End", "o")
    assert "line 4: (0,2) is a wall" in screen.text and screen.press("b").board[2][:2] == "!!"
    wait_until(lambda: "hello" in screen.text)
    Path("mine.py").write_text(BFS)
    assert "Solved" in screen.press("r", "End").text


def test_time_paused_does_not_count_against_a_guest(play, monkeypatch):
    screen = play("maze.txt", copy_solver("waits_for_a_file.py", "mine.py"))
    keys.press(screen.player, "Right")
    wait_until(lambda: screen.player.tick() and Path("in").exists())
    now = time.monotonic
    monkeypatch.setattr("time.monotonic", lambda: now() + 3600)
    screen.player.tick()
    save("go", "")
    assert "Yielded (0,1)" in screen.press("w").text


def test_an_mms_mouse_draws_rewinds_and_is_reset(play):
    save("tree.txt", as_text(generate(6, 6, 3, thin=True)))
    screen = play("tree.txt", mms("follower.py", "waits"), glyphs=UNICODE)
    first = screen.styled
    assert "0:0" in screen.step(6).text and "score" not in screen.text
    assert any(role.colour == "green" and "1:0" in text for r in screen.styled for text, role in r)
    assert screen.press("Home").styled == first
    keys.press(screen.player, "End")
    wait_until(lambda: screen.player.tick() and "press x" in screen.text)
    walked = screen.player.clock.timelines[0].scene.now.walked
    keys.press(screen.player, "x")
    wait_until(lambda: screen.player.tick() and f"moves {2 * walked}" in screen.text)


@pytest.mark.parametrize("seed", range(4))
def test_a_storm_of_keys_and_sizes(play, seed):
    dice = random.Random(seed)
    maze = ["maze.txt", "contest.txt", "mud.txt", as_text(generate(90, 40, 1, thin=True))][seed]
    screen = play(
        maze if seed < 3 else save("미로 " * 9, maze),
        "bfs",
        glyphs=[FILLED, ASCII, UNICODE, FILLED][seed],
    )
    names = [
        key
        for group in screen.player.mode.bindings().values()
        for binding in group
        for key in binding.actions
    ]
    names = [key for key in names if key != "q" and (key != "n" or seed == 0)]
    names += [*["Right", "Down", "Enter"] * 4, *"suy", "Up", "Esc", "Other"]
    for _ in range(1200):
        if dice.random() < 0.2:
            screen.player.viewport.size = (
                dice.randint(1, dice.choice([30, 130])),
                dice.randint(1, 45),
            )
        click = keys.Click(dice.randrange(40), dice.randrange(20))
        keys.press(screen.player, click if dice.random() < 0.05 else dice.choice(names))
        screen.player.tick()
        width, height = screen.player.viewport.size
        rows = screen.styled
        assert len(rows) <= height and all(
            width_of("".join(text for text, _ in row)) <= width for row in rows
        )
        assert width < 20 or height < 7 or len(rows) == height


def test_v_twice_and_r_after_n_come_back(play):
    screen = play("maze.txt", "greedy")
    first = screen.styled
    assert screen.press("v", "v").styled == first
    assert screen.press("n").styled != first == screen.press("r").styled


def test_flood_fill_can_run_any_new_maze(play):
    screen = play("maze.txt", "flood-fill", size=(300, 90)).press("n").step(2)
    assert "step 2" in screen.rows[0]


@pytest.mark.parametrize("size", [(80, 24), (60, 24), (40, 12)])
def test_flood_fills_numbers_never_run_together(play, size):
    rows = play("maze.txt", "flood-fill", size=size).step(9).board
    assert re.search(r"\d\d\D\D\d\d", rows[2]) and not re.search(r"\d{3}", "\n".join(rows))


@pytest.mark.parametrize("solver", ["greedy", "astar", "dijkstra"])
def test_the_panel_clips_nothing_at_80_by_24(play, solver):
    screen = play("maze.txt", solver)
    for _ in range(60):
        assert not re.search(r" (n|ne|u)$", screen.step(1).text, re.MULTILINE)


def test_a_narrow_panel_drops_columns_and_cuts_no_number(play):
    screen = play("room.txt", "astar:euclidean", "bfs", "dfs", glyphs=FILLED).step(40)
    sums = re.findall(r"^   [> ] \(\d+,\d+\) +(\S+)", screen.text, re.MULTILINE)
    assert sums and all(re.fullmatch(r"\d+\.\d\d", number) for number in sums)


def test_a_follower_claims_no_return_to_the_start(play):
    save("m.txt", "....#G\n.S..#.\n....#.\n....#.")
    assert "round in circles, and there is no" in play("m.txt", "right-hand").press("End").words


def test_the_path_is_a_joined_line(play):
    rows = play("textbook.txt", "bfs", glyphs=UNICODE).press("b", "End").board
    assert [row[2:10].rstrip() for row in rows[1:5]] == ["╗   ∙ ∙", "╚═══╗", "∙   ║", "∙   ╚═══"]


def test_cells_show_the_order_the_number_and_the_way_back(play):
    screen = play(save("m.txt", "S3.\n..G"), "dijkstra").press("b").step(3)
    shown = [[row.split() for row in screen.press("c").board] for _ in range(3)]
    assert shown[0] == [["S", ">3"], ["2", "@", "G"]]
    assert shown[1] == [["S", "3"], ["1", "@", "G"]]
    assert "<" in shown[2][0][1] and shown[2][1][0] == "^"


def test_a_race_shows_each_frontier(play):
    assert re.search(r"queue: \(\d.*stack: \(\d", play("maze.txt", "bfs", "dfs").step(9).text)


def test_the_whole_view_keeps_a_thin_wall_in_a_wide_room(play):
    rows = ["S" + "." * 299, *["." * 150 + "#" + "." * 149] * 98, "." * 299 + "G"]
    screen = play(save("room.txt", "\n".join(rows)), "bfs").press("z")
    assert len(screen.board) > 6 and all("#" in row for row in screen.board)


def test_the_help_fits_on_one_page(play):
    assert "Any key: back" in play("maze.txt", "bfs").press("?").rows[0]
