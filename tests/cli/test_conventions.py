"""--order, --row-col, --diagonal and the heuristics."""

import math
from itertools import pairwise, permutations

import pytest
from support import (
    BFS,
    SAMPLES,
    assert_refused,
    best,
    needs_samples,
    random_maze,
    run,
    run_json,
    save,
)

from mazerun import MazeError, load, parse, solve, steps
from mazerun.core.maze.moves import with_moves

ORDERS = ["".join(order) for order in permutations("UDLR")]
ROOM = "S....\n.....\n.....\n....G"


def with_diagonals(graph):
    graph = graph.copy()
    entering = {cell: cost for _, cell, cost in graph.edges(data="cost")}
    for x, y in list(graph):
        for a, b in ((x + 1, y + 1), (x + 1, y - 1), (x - 1, y + 1), (x - 1, y - 1)):
            if all(cell in graph for cell in ((a, b), (a, y), (x, b))):
                graph.add_edge((x, y), (a, b), cost=entering[a, b] * math.sqrt(2))
    return graph


@pytest.mark.parametrize("diagonal", [False, True])
def test_every_order_and_every_low_heuristic_agrees_with_networkx(diagonal):
    low = [
        "euclidean",
        "chebyshev",
        "octile",
        "zero",
        "manhattan:0.7",
        *["manhattan"] * (not diagonal),
    ]
    for seed in range(96):
        maze, graph = random_maze(seed)
        maze = with_moves(maze, ORDERS[seed % 24], diagonal)
        graph = with_diagonals(graph) if diagonal else graph
        assert solve(maze, "bfs").moves == best(graph, maze)
        for solver in ("dijkstra", "astar", *(f"astar:{name}" for name in low)):
            result = solve(maze, solver)
            assert result.cost == pytest.approx(best(graph, maze, "cost"))
            assert "too high" not in result.message
            assert all(graph.has_edge(*move) for move in pairwise(result.path or []))


@needs_samples
def test_the_published_lengths_of_a_moving_ai_map():
    folder = SAMPLES / "public" / "movingai"
    _, *scenarios = (folder / "arena.map.scen").read_text().splitlines()
    assert len(scenarios) == 160
    for line in scenarios:
        *_, x, y, a, b, length = line.split()
        maze = load(folder / "arena.map", start=f"{x},{y}", goal=f"{a},{b}", diagonal=True)
        assert f"{solve(maze).cost:.6g}" == length


def test_neighbors_come_in_the_order_given_and_no_corner_is_cut():
    maze = parse("...\n.S.\n#.G", order="nesw", diagonal=True)
    assert maze.neighbors((1, 1)) == [(1, 0), (2, 1), (1, 2), (0, 1), (2, 0), (2, 2), (0, 0)]
    assert (1, 2) not in maze.neighbors((0, 1))
    assert (maze.cost((2, 2)), maze.cost((2, 2), (1, 1))) == (1, math.sqrt(2))
    thin = parse("+-+-+\n|S  |\n+ +-+\n|  G|\n+-+-+", diagonal=True)
    assert solve(thin).cost == 2
    assert "cuts a corner" in solve(thin, lambda maze: [(0, 0), (1, 1)]).message


def test_the_reverse_order_matches_a_recursion():
    maze, visits = parse(ROOM, order="NESW"), []

    def visit(cell):
        visits.append(cell)
        return cell in maze.goals or any(visit(n) for n in maze.neighbors(cell) if n not in visits)

    visit(maze.start)
    assert [step.cell for step in steps(parse(ROOM, order="WSEN"), "dfs")] == visits


def test_walkers_keep_to_four_sides_and_their_own_order():
    for solver in ("right-hand", "tremaux", "flood-fill"):
        assert solve(load("mud.txt", order="RLDU", diagonal=True), solver) == solve(
            load("mud.txt"), solver
        )


@pytest.mark.parametrize("solver, moves", [("astar", "....."), ("astar:euclidean", "")])
def test_sums_of_the_root_of_two_tie(solver, moves):
    rows = ["." * (60 + len(moves))] * 60
    maze = parse("\n".join(rows), start=(0, 0), goal=(59 + len(moves), 59), diagonal=True)
    assert solve(maze, solver).steps == 60 + len(moves)  # every tie goes to the nearer cell


def test_the_ending_says_when_an_estimate_can_be_too_high():
    harmed = solve(load("mud.txt"), "astar:manhattan:9")
    assert "too high, so this path is not the cheapest" in harmed.message
    unharmed = solve(parse(ROOM, diagonal=True), "astar:manhattan")
    assert "but this path is the cheapest" in unharmed.message


def test_row_col_is_for_people_only():
    flags = "--row-col", "--start", "1,0", "--goal", "4,3"
    done = run("solve", "textbook.txt", "--trace", *flags)
    assert "   1  (1,0) " in done.stdout and "goal (4,3)" in done.stdout
    assert run_json("solve", "textbook.txt", *flags)["goals"] == [[3, 4]]
    assert_refused(run("solve", "textbook.txt", "--row-col", "--start", "0,2"), "(0,2) is a wall")


def test_guests_and_compare_have_the_same_moves():
    flags = (
        "-s",
        save("mine.py", BFS),
        "-s",
        "bfs",
        "-s",
        "astar:octile",
        "--diagonal",
        "--order",
        "LURD",
    )
    mine, ours, astar = run_json("compare", save("m.txt", ROOM), *flags)
    assert (mine["steps"], mine["cost"], mine["best_moves"]) == (ours["steps"], ours["cost"], 4)
    assert astar["optimal"] and astar["best_cost"] == pytest.approx(1 + 3 * math.sqrt(2))


def test_play_keeps_the_conventions_through_d_an_edit_and_a_new_maze(play):
    screen = play(save("m.txt", ROOM), "astar", diagonal=True, row_col=True)
    assert "astar:zero" in screen.press("d").rows[0] and "goal (3,4)" in screen.press("?").words
    screen.press("Esc")
    assert (
        " astar " in screen.press(*"dddd").rows[0] and "dijkstra" in screen.press("d", "Tab").text
    )
    assert "at cost 5.83" in screen.press("e", "Right", "Space").words
    assert screen.press("Esc", "n", "y").player.runs.maze.diagonal


@pytest.mark.parametrize(
    "arguments, words",
    [
        ("solve maze.txt --order UUDL", "UDLR"),
        ("compare maze.txt mud.txt --order NSLR", "NSWE"),
        ("solve maze.txt -s astar:taxi", "chebyshev"),
        ("play -s astar:octile:-1", "from 0"),
        ("compare maze.txt -s astar:octile:nan", "from 0"),
        ("solve maze.txt -s greedy:octile:2", "greedy:octile"),
    ],
)
def test_a_bad_convention_is_told_the_good_ones(arguments, words):
    assert_refused(run(*arguments.split()), words)
    with pytest.raises(MazeError, match="UDLR"):
        parse(ROOM, order="")
