import math
import random
from dataclasses import replace
from itertools import pairwise, product

import networkx
import pytest
from support import SAMPLES, best, expected_rows, needs_samples, random_maze

from mazerun import PriorityQueue, load, parse, solve, steps
from mazerun.core.maze.distances import distance_to_nearest, manhattan, straight_line
from mazerun.core.maze.generate import generate
from mazerun.core.maze.sides import thin_sides
from mazerun.core.solvers.table import SOLVERS
from mazerun.core.solvers.wall_follower import SEEK_WALL

SEARCHERS = ["greedy", "bfs", "dfs", "astar", "dijkstra"]
WALKERS = ["right-hand", "left-hand", "tremaux", "flood-fill", "flood-turns"]
FOLLOWERS = ["right-hand", "left-hand"]
MAZES = [random_maze(seed) for seed in range(200)]


def cells(maze, solver):
    return [step.cell for step in steps(maze, solver)]


def test_the_random_mazes_cover_what_they_should():
    assert sum(best(graph, maze) is None for maze, graph in MAZES) > 10
    assert sum(best(graph, maze) != best(graph, maze, "cost") for maze, graph in MAZES) > 10
    assert sum(len(maze.goals) > 1 for maze, _ in MAZES) > 10


@pytest.mark.parametrize("solver", SOLVERS)
def test_paths_agree_with_networkx(solver):
    for maze, graph in MAZES:
        result, fewest = solve(maze, solver), best(graph, maze)
        if result.outcome == "looping":
            assert solver in FOLLOWERS
            assert ("a path exists" in result.message) == (fewest is not None)
            continue
        assert result.outcome == ("unreachable" if fewest is None else "solved")
        if fewest is None:
            assert result.path is result.moves is result.cost is None
            continue
        assert result.path[0] == maze.start and result.path[-1] in maze.goals
        assert networkx.is_simple_path(graph, result.path)
        assert result.turns == sum(
            a[0] != c[0] and a[1] != c[1] for a, c in zip(result.path, result.path[2:])
        )
        assert result.cost == networkx.path_weight(graph, result.path, "cost")
        if solver in ("bfs", "flood-fill", "deepening", "bidirectional"):
            assert result.moves == fewest
        if solver in ("astar", "dijkstra"):
            assert result.cost == best(graph, maze, "cost")


@pytest.mark.parametrize("solver", SOLVERS)
def test_searchers_take_each_cell_once_and_walkers_move_a_cell_a_step(solver):
    for maze, graph in MAZES:
        taken, result = cells(maze, solver), solve(maze, solver)
        assert taken[0] == maze.start
        assert (result.steps, result.visited) == (len(taken), len(set(taken)))
        if solver not in WALKERS:
            assert result.walked is result.score is None
            assert solver == "deepening" or len(set(taken)) == len(taken)
        else:
            assert all(graph.has_edge(*move) for move in pairwise(taken))
            assert result.walked == len(taken) - 1 and result.peak_frontier is None


def test_dfs_is_depth_first():
    for maze, graph in MAZES:
        taken = cells(maze, "dfs")
        # Of up, down, left and right, the stack gives back the last first.
        order = {(1, 0): 0, (-1, 0): 1, (0, 1): 2, (0, -1): 3}
        ordered = networkx.DiGraph()
        ordered.add_nodes_from(graph)
        ordered.add_edges_from(
            sorted(graph.edges, key=lambda e, o=order: o[e[1][0] - e[0][0], e[1][1] - e[0][1]])
        )
        assert taken == list(networkx.dfs_preorder_nodes(ordered, maze.start))[: len(taken)]


def test_astar_prefers_the_nearer_among_equal_sums():
    assert solve(parse("S....\n.....\n.....\n....G"), "astar").steps == 8


def test_greedy_on_the_textbook_maze():
    taken = list(steps(load("textbook.txt"), "greedy"))
    order = [(0, 1), (1, 1), (1, 2), (2, 2), (3, 2), (3, 3), (3, 4), (4, 4), (5, 4)]
    assert [step.cell for step in taken] == order
    added = {entry.cell: -entry.estimate for step in taken[:5] for entry in step.added}
    assert {cell: added[cell] for cell in added if cell not in order[:5]} == {
        (1, 3): -4.123105625617661,
        (3, 1): -3.605551275463989,
        (3, 3): -2.23606797749979,
    }


@needs_samples
def test_the_right_hand_on_the_book_maze():
    maze = load(SAMPLES / "public" / "book-19x19.txt", start=(18, 17))
    result = solve(maze, "right-hand")
    assert (result.walked, result.moves, solve(maze, "bfs").moves) == (154, 90, 74)


@needs_samples
@pytest.mark.parametrize("part", range(4))
def test_contest_mazes(part):
    rows = expected_rows("contest")
    assert len(rows) == 265
    for row in rows[part::4]:
        maze = load(SAMPLES / "public" / "contest" / row["file"])
        for solver in ("bfs", "flood-fill"):
            result = solve(maze, solver)
            assert str(result.moves or result.outcome) == row["shortest_moves"], row
        result = solve(maze, "right-hand")
        assert str(result.walked if result.path else result.outcome) == row["right_hand_walk"], row


def least_moves_and_turns(maze):
    """By networkx, over cell and heading. The turn before the first move is free."""
    graph, ways = networkx.DiGraph(), [(0, -1), (1, 0), (0, 1), (-1, 0)]
    for x, y, way in product(range(maze.width), range(maze.height), range(4)):
        graph.add_edge((x, y, way), (x, y, (way + 1) % 4), weight=2)
        graph.add_edge((x, y, way), (x, y, (way - 1) % 4), weight=2)
        if (ahead := (x + ways[way][0], y + ways[way][1])) in maze.neighbors((x, y)):
            graph.add_edge((x, y, way), (*ahead, way), weight=1)
    costs = networkx.multi_source_dijkstra_path_length(graph, {(*maze.start, n) for n in range(4)})
    return min((cost for pose, cost in costs.items() if pose[:2] in maze.goals), default=None)


def assert_least_moves_and_turns(maze):
    result = solve(maze, "flood-turns")
    assert (result.path and result.moves + 2 * result.turns) == least_moves_and_turns(maze)


def test_flood_turns_on_random_mazes():
    for maze, _ in MAZES[:60]:
        assert_least_moves_and_turns(maze)


@needs_samples
def test_flood_turns_on_nine_contest_mazes():
    """It takes 0.3 s on each of the 265, so the random mazes must do the rest."""
    for row in expected_rows("contest")[::30]:
        assert_least_moves_and_turns(load(SAMPLES / "public" / "contest" / row["file"]))


def test_deepening_keeps_a_short_stack_and_two_halves_visit_less():
    room = load("halves.txt")
    bfs = solve(room, "bfs")
    assert solve(room, "bidirectional").visited < 0.6 * bfs.visited
    assert solve(room, "iddfs").peak_frontier < bfs.peak_frontier
    assert cells(parse("S.G"), "deepening") == [(0, 0), (0, 0), (1, 0), (0, 0), (1, 0), (2, 0)]
    assert cells(room, "ucs") == cells(room, "dijkstra")


def test_a_weighted_estimate_is_to_the_nearest_goal():
    maze = parse("G....\n.....\n.....\n.....\nS...G")
    added = next(steps(maze, "astar:manhattan:0.5")).added
    assert {entry.cell: entry.estimate for entry in added}[0, 3] == 1.5


def test_a_follower_stops_at_the_first_repeated_pose():
    for maze, _ in MAZES:
        if solve(maze, "right-hand").outcome == "looping":
            following = [s for s in steps(maze, "right-hand") if s.reason != SEEK_WALL]
            poses = [(step.cell, step.heading) for step in following[1:]]
            assert len(set(poses[:-1])) == len(poses) - 1
            moves = list(pairwise(step.cell for step in following[1:]))
            assert len(set(moves)) == len(moves)


def test_the_left_hand_mirrors_the_right():
    rows = ["#######", "S.....#", "#.#.#.#", "#...#.G", "#######"]
    mirrored = parse("\n".join(row[::-1] for row in rows))
    right = cells(parse("\n".join(rows)), "right-hand")
    assert [(6 - x, y) for x, y in cells(mirrored, "left-hand")] == right


@pytest.mark.parametrize(
    "text, heading",
    [("###\n#S#\n#G#", (0, 1)), ("..G\n..S\n...", (-1, 0)), (".#.\n.S.\n..G", (0, 1))],
    ids=["its only open side", "away from the border", "the first open side"],
)
def test_a_walker_starts_facing(text, heading):
    assert next(steps(parse(text), "tremaux")).heading == heading


def test_tremaux_walks_no_passage_more_than_twice_and_ends_at_home():
    for maze, graph in MAZES:
        walk = cells(maze, "tremaux")
        assert len(set(pairwise(walk))) == len(walk) - 1
        assert best(graph, maze) is not None or walk[-1] == maze.start


def test_flood_fill_reads_only_the_walls_of_cells_that_it_stood_in():
    changed = 0
    for seed in range(20):
        maze, dice = generate(10, 10, seed, loops=0.3, thin=True), random.Random(seed)
        stood = set(cells(maze, "flood-fill"))
        planes = [
            bytes(
                (x + dx, y + dy) in maze.neighbors((x, y))
                if stood & {(x, y), (x + dx, y + dy)}
                else dice.random() < 0.5
                for y in range(10)
                for x in range(10)
            )
            for dx, dy in ((1, 0), (0, 1))
        ]
        other = replace(maze, sides=thin_sides(10, *planes))
        changed += other != maze
        assert list(steps(other, "flood-fill")) == list(steps(maze, "flood-fill"))
    assert changed > 15


@pytest.mark.parametrize(
    "solver, cells", [("flood-fill", 5000), ("flood-turns", 1100), ("iddfs", 3000)]
)
def test_a_slow_solver_ends_at_once_past_its_size(solver, cells):
    result = solve(generate(73, 71, 1), solver)
    assert (result.outcome, result.steps) == ("limit", 0)
    assert f"{cells:,} cells" in result.message


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_start_on_the_goal(solver):
    result = solve(parse("S.G", goal=(0, 0)), solver)
    assert (result.outcome, result.path, result.cost) == ("solved", [(0, 0)], 0)


def test_distance_to_the_nearest_of_many_goals():
    dice = random.Random(1)
    places = [(x, y) for x in range(15) for y in range(15)]
    for count in (2, 5, 60):
        goals = dice.sample(places, count)
        crow, taxi = (distance_to_nearest(goals, each) for each in (straight_line, manhattan))
        for x, y in places:
            assert crow((x, y)) == pytest.approx(min(math.dist((x, y), goal) for goal in goals))
            assert taxi((x, y)) == min(abs(x - a) + abs(y - b) for a, b in goals)


@pytest.mark.parametrize(
    "items", [[34, 18, 27, 45, 15], list("maze"), [(1, "b"), (2, "a"), (1, "c")], [*range(99)]]
)
def test_priority_queue_gives_the_highest_first(items):
    queue = PriorityQueue()
    for item in items:
        queue.enqueue(item)
    assert list(queue) == sorted(items, reverse=True)
    assert (queue.peek(), len(queue)) == (max(items), len(items))
    assert [queue.dequeue() for _ in items] == sorted(items, reverse=True)


def test_priority_queue_keeps_equals_in_order_and_can_be_emptied():
    queue = PriorityQueue()
    for name in "abc":
        queue.enqueue({"name": name}, 0)
    assert [item["name"] for item in queue] == ["a", "b", "c"]
    queue.clear()
    for method in (queue.peek, queue.dequeue):
        with pytest.raises(IndexError):
            method()
