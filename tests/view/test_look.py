"""Colours, sizes and endings."""

import re
import sys
from itertools import pairwise

import pytest
from screen import Screen
from support import BFS, copy_script, mms, posix_only, save

from mazerun import load, steps
from mazerun.core.maze.generate import generate
from mazerun.core.solvers.table import SOLVERS
from mazerun.formats.write import as_text
from mazerun.view import palette
from mazerun.view.glyphs import ASCII, COLOURLESS, FILLED, UNICODE

SIZES = [(80, 24), (120, 40), (200, 50)]


def papers(screen):
    """Of each cell of a board with cells of two columns and one row."""
    maze = screen.player.runs.maze
    left, top = screen.corner
    rows = [[role.paper for text, role in row for _ in text] for row in screen.styled]
    cells = [(x, y) for y in range(maze.height) for x in range(maze.width)]
    return {(x, y): rows[top + y][left + 2 * x] for x, y in cells}


def test_visited_cells_go_from_old_to_new_and_a_step_repaints_few(play):
    screen = play("room.txt", "bfs", glyphs=FILLED).step(100)
    seen = [papers(screen), *(papers(screen.step(1)) for _ in range(20))]
    for before, after in pairwise(seen):
        assert 0 < sum(before[cell] != after[cell] for cell in before) <= len(palette.FLOOD) + 5
    visits = [step.cell for step in steps(load("room.txt"), "bfs")][1:119]
    shades = [palette.FLOOD.index(seen[-1][cell]) for cell in visits]
    assert shades == sorted(shades) and len(set(shades)) == len(palette.FLOOD)


@pytest.mark.parametrize("maze", ["mud.txt", "contest.txt"])
@pytest.mark.parametrize("solver", ["astar", "flood-fill", "bidirectional"])
def test_the_board_paints_all_its_own_paper(play, maze, solver):
    screen = play(maze, solver, glyphs=FILLED).step(20)
    (left, top), board = screen.corner, screen.board
    for row in screen.styled[top : top + len(board)]:
        roles = [role for text, role in row for _ in text][left : left + len(board[0])]
        assert all(role.paper and role.ink for role in roles)


def test_the_strong_colours_differ_in_lightness():
    def lightness(number):
        return sum(share * level for share, level in zip((0.3, 0.6, 0.1), palette.rgb_of(number)))

    colours = palette.MOUSE_COLOUR, palette.FRONTIER_COLOUR, palette.PATH_COLOUR
    assert all(lightness(b) - lightness(a) > 20 for a, b in pairwise(colours))
    assert palette.rgb_of(214) == (0xFF, 0xAF, 0) and palette.rgb_of(240) == (0x58, 0x58, 0x58)


@pytest.mark.parametrize("glyphs", [ASCII, UNICODE, COLOURLESS], ids=["ascii", "8", "none"])
def test_with_few_colours_each_kind_of_cell_has_its_own_glyph(play, glyphs):
    screen = play("mud.txt", "astar", glyphs=glyphs).step(30)
    looks = {}
    for (x, y), paper in papers(screen).items():
        kind = "visited" if paper in palette.FLOOD else paper
        kind = "mud" if paper in (palette.MUD_COLOUR, palette.DEEP_MUD_COLOUR) else kind
        is_solid = screen.board[y][2 * x] == " " and screen.role_at(2 * x, y).reverse
        looks.setdefault((screen.board[y][2 * x], is_solid), set()).add(kind)
    assert len(looks) == 9 and all(len(kinds) == 1 for kinds in looks.values())


@pytest.mark.parametrize("solver", SOLVERS)
def test_the_mouse_is_at_doubled_columns(play, solver):
    screen = play("maze.txt", solver, glyphs=FILLED).step(25)
    x, y = screen.player.runs.timeline.scene.mouse
    assert screen.rows[1 + y][2 + 2 * x] == "@"


@pytest.mark.parametrize(
    "maze, scales", [("maze.txt", [1, 2, 2]), ("textbook.txt", [3, 5, 7]), ("mud.txt", [1, 2, 3])]
)
def test_cells_fill_the_window_and_b_makes_them_small(play, maze, scales):
    for size, scale in zip(SIZES, scales):
        screen, own = play(maze, "bfs", size=size), load(maze)
        walls = [row for row in screen.rows if "#" in row]
        assert len(walls) == scale * own.height
        assert walls[0].count("#") == 2 * scale * own.width and "first out" in screen.text
        first = screen.styled
        assert sum("#" in row for row in screen.press("b").rows) == own.height
        assert scale == 1 or screen.press("b").styled == first


@pytest.mark.parametrize("solvers", [["bfs"], ["bfs", "dfs"]])
def test_it_all_stands_in_the_middle_of_a_large_window(play, solvers):
    body = play("island.txt", *solvers, size=(200, 50)).press("b").step(3).rows[1:-1]
    used = [y for y, row in enumerate(body) if row.strip()]
    left = min(len(row) - len(row.lstrip()) for row in body)
    right = min(len(row) - len(row.rstrip()) for row in body)
    assert abs(left - right) < 8 < left and abs(used[0] - (47 - used[-1])) < 4 < used[0]


def test_a_maze_with_no_outer_wall_shows_its_edge(play):
    assert "┌─" in play(save("m.txt", "S..\n.#.\n..G"), "bfs", glyphs=FILLED).text
    assert "┌" not in play("maze.txt", "bfs", glyphs=FILLED).text


@pytest.mark.parametrize("size", SIZES)
def test_thin_walls_are_unbroken_lines(play, size):
    screen = play("contest.txt", "bfs", glyphs=FILLED, size=size)
    assert not set("".join(screen.board)) & set("+-_|")
    assert re.fullmatch("▁+ |┌[─┬]+┐", screen.board[0])


def test_the_whole_view_shows_each_cell_as_half_a_character(play):
    maze = generate(71, 35, 1, loops=0.1)
    screen = play(save("m.txt", as_text(maze)), "bfs", glyphs=FILLED).step(300).press("z")
    visited = {step.cell for step, _ in zip(steps(maze, "bfs"), range(300))}
    (left, top), checked = screen.corner, 0
    for y, row in enumerate(screen.styled[top : top + 17]):
        chars = [(char, role) for text, role in row for char in text][left : left + 71]
        for x, (char, role) in enumerate(chars):
            dots = {" ": (role.paper, role.paper), "▀": (role.ink, role.paper)}.get(char, ())
            for half, colour in enumerate(dots):
                assert (colour == palette.WALL_COLOUR) != maze.is_open((x, 2 * y + half))
                assert (colour in palette.FLOOD) == ((x, 2 * y + half) in visited)
                checked += 1
    assert checked > 2400


def test_the_list_marks_the_solver_that_runs(play):
    screen = play("maze.txt", "bfs")
    assert re.findall(r">\d \w+", screen.text) == [">3 bfs"]
    assert re.findall(r">\d \w+", screen.press("5", "d").text) == [">5 astar"]


@pytest.mark.parametrize(
    "maze, solvers, ending",
    [
        ("maze.txt", ["astar"], "Solved in 42 moves, the shortest. 73 cells visited."),
        ("maze.txt", ["right-hand"], "Solved in 54 moves, but 42 is the shortest. It walked 118"),
        ("mud.txt", ["bfs"], "Solved in 16 moves at cost 64, but 26 is the cheapest. 139 cells"),
        (
            "room.txt",
            ["bfs", "astar"],
            "astar wins: 62 steps against 205. Both paths are the",
        ),
        ("mud.txt", ["bfs", "dijkstra"], "against 149. But its path costs 64, and dijkstra's 26."),
        ("island.txt", ["right-hand", "bfs"], "bfs wins: no other solved it."),
        ("no-path.txt", ["dfs", "bfs"], "Nobody wins: there is no path."),
        ("maze.txt", ["bfs", "dijkstra"], "bfs and dijkstra tie: 204 steps each."),
        ("turns.txt", ["flood-fill", "flood-turns"], "flood-turns wins: a score of 15 against"),
    ],
)
@pytest.mark.parametrize("glyphs", [FILLED, ASCII], ids=["filled", "ascii"])
def test_an_ending_is_on_one_line(play, maze, solvers, ending, glyphs):
    assert ending in play(maze, *solvers, glyphs=glyphs).press("End").text


def test_a_race_praises_no_more_than_a_run_showed(play):
    screen = Screen.of_script(copy_script("wrong_length.py", "hw.py")).press("v", *["Tab"] * 5)
    assert re.search("hw.py wins: .* But its answer is in doubt.", screen.press("End").words)
    save("knows.py", "def solve(maze):\n    return [maze.start, (1, 0), maze.goals[0]]\n")
    assert "has no winner" in play(save("m.txt", "S.G"), "knows.py", "bfs").press("End").words


def test_a_solver_does_not_race_itself(play):
    assert play("maze.txt", "bfs").press(*"vv5v").player.runs.specs == ["astar", "bfs"]


def test_in_a_race_with_an_mms_mouse_turns_are_free(play):
    save("tree.txt", as_text(generate(6, 6, 1, thin=True)))
    screen = play("tree.txt", mms("follower.py"), "flood-fill")
    seen = [screen.styled]
    for moves in range(1, 9):
        seen.append(screen.step(1).styled)
        assert screen.text.count(f"moves {moves} ") == 2 and f"step {moves} " in screen.rows[0]
    assert screen.player.clock.timelines[0].scene.now.steps > 8  # it did turn
    for expected in reversed(seen):
        assert screen.styled == expected
        screen.press("Left")


def test_in_such_a_race_a_dash_takes_as_long_as_its_cells(play):
    save("hall.txt", "+---+\n| G |\n" + "+   +\n|   |\n" * 4 + "+   +\n| S |\n+---+")
    save("dash.py", "print('moveForward 5', flush=True)\ninput()\n")
    screen = play("hall.txt", f'mms:"{sys.executable}" dash.py', "right-hand")
    assert not any(timeline.result for timeline in screen.step(5).player.clock.timelines)
    assert "tie: 5 steps each" in screen.press("End").words


def test_there_is_no_noise(play):
    assert "score" not in play("contest.txt", "flood-fill").step(5).text
    assert play("contest.txt", "flood-fill", size=(120, 40)).press("End").text.count("score") == 1
    assert play("mud.txt", "bfs", "dfs", size=(200, 50)).step(5).text.count("visited") == 2
    assert "o hides" not in play("maze.txt", "bfs").press("o").text
    assert "o hides" in play("maze.txt", save("mine.py", BFS)).press("o").text
    script = Screen.of_script(copy_script("small_recursion.py", "hw.py"))
    assert "Watched" not in script.text and "Watched line" in script.press("?").text


@posix_only
@pytest.mark.parametrize(
    "arguments", [["play", "-s", "bfs", "-d", 0], ["solve", "maze.txt"]], ids=str
)
def test_the_real_program_uses_the_palette_only_where_there_are_256_colours(arguments):
    from pty_terminal import Terminal

    path = f"48;5;{palette.PATH_COLOUR}m".encode()
    for term, has_many in ("xterm-256color", True), ("xterm", False):
        with Terminal(*arguments, env={"TERM": term}) as terminal:
            terminal.await_that(lambda: b"Solved" in terminal.output)
            assert (path in terminal.output) == has_many == (b"8;5;" in terminal.output)
