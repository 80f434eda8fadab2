"""What the judge says: the evidence for a fault, and its likely cause."""

from heapq import heappop, heappush

import pytest
from readings import NO, YES, call, failure, function, length, path, planted, script
from support import random_maze

from mazerun.core.steps import Location
from mazerun.homework.judge.explanations import explain
from mazerun.homework.judge.rulings import rule_on
from mazerun.homework.judge.sentences import notes_on, sentence_on
from mazerun.homework.judge.trials import Trial
from mazerun.homework.judge.verdicts import verdict_on
from mazerun.homework.reading import Reading

LINE, SHUT, ROOM = "S..G", "S.#G", "S../.../..G"
ALONG, SNAKE = "00 10 20 30", "00 10 20 21 11 01 02 12 22"
RINGS = "00 10 01 20 11 02 21 12 22"

SENTENCES = [
    (script(LINE, ALONG, path(ALONG)), "returned a path of 3 moves, and no path is shorter."),
    (
        script(ROOM, SNAKE, path(SNAKE, "printed")),
        "printed a path of 8 moves, but the shortest has 4",
    ),
    (script(ROOM, SNAKE, path(SNAKE), {"moves": "diagonal"}), "a path of 8 moves."),
    (script(LINE, ALONG, path("00 10 30")), "a gap between (1,0) and (3,0). See line 9."),
    (
        script(LINE, ALONG, length(3)),
        "returned 3 at line 9, and the shortest path has that many moves",
    ),
    (script(LINE, ALONG, length(4)), "that many cells"),
    (script(LINE, ALONG, length(9)), "we cannot tell what that number means"),
    (script(LINE, "00 10 20"), "It came next to the goal. We could not read its answer"),
    (script(LINE, ALONG, NO), "It reached (3,0) at step 4, but then it returned None"),
    (script(LINE, "00 10", NO), "It stopped at (1,0) after 2 steps, and returned None"),
    (script(SHUT, "00 10", failure=failure("raise")), "rightly raised an exception at line 12"),
    (script(SHUT, ALONG), "Step 3, hw.py line 7: (2,0) is a wall."),
    (
        script(LINE, "00 10", failure=failure("crash")),
        "After step 2 at (1,0), hw.py line 12: it went",
    ),
    (script(LINE, "00 10 " * 9 + "20 30", YES), "Warning: It took (0,0) 9 times. A cell is marked"),
    (function(LINE, "", path("30 20 10")), "backwards. The path was returned without its start."),
    (function("S../##G", "00 01"), "(0,1) is a wall. Is it (row, col)?"),
    (function(LINE, "00 30"), "it yielded a goal, but not the cells that join it"),
    (function(LINE, "", uses=frozenset()), "It never read `maze`."),
]


@pytest.mark.parametrize("reading, words", SENTENCES)
def test_the_sentence_on_one_run(reading, words):
    trial = Trial(reading)
    assert words in sentence_on(trial, rule_on(trial))


def test_a_failure_that_is_no_fault_is_a_note():
    [note] = notes_on(Trial(script(LINE, ALONG, failure=failure("input"))))
    assert note == "After its search, at line 12: it went wrong."
    assert notes_on(Trial(script(LINE, ALONG, failure=failure("crash")))) == []


def explained(search, readings, kind):
    verdict = verdict_on(readings, search)
    return explain(next(fault for fault in verdict.faults if fault.kind == kind), verdict)


EVIDENCE = [
    (
        "bfs",
        [script(ROOM, SNAKE)],
        "wrong-order",
        "Step 3, hw.py line 7, took (2,0), 2 moves from the start. (0,1), 1 move from the start,",
    ),
    ("dfs", [script(ROOM, RINGS)], "wrong-order", "Step 3, hw.py line 7, took (0,1). (1,1) was"),
    ("bfs", [script(ROOM, "00 22 10")], "wrong-order", "though no cell beside it had been taken"),
    (
        "bfs",
        [script(LINE, "00 10 " * 10)],
        "repeats",
        "Step 17, hw.py line 7, took (0,0) for the 9th",
    ),
    ("bfs", [script(ROOM, RINGS, path(SNAKE))], "not-best", "has 8 moves, but the shortest has 4."),
    (
        "astar",
        [function("S9G/...", "", path("00 10 20"))],
        "not-best",
        "Its path, (0,0) (1,0) (2,0), costs 10, but the cheapest costs 4.",
    ),
    ("bfs", [call(LINE, length(4)), call(ROOM, length(7))], "not-best", "path has 5 cells."),
    (None, [call(SHUT, YES)], "gave-up", "It returned True, but there is no path."),
    (None, [call(LINE, NO)], "gave-up", "Gave up, though a path exists. Before step 1"),
    (None, [Reading("script", failure=failure("crash"))], "error", "hw.py line 12: it went wrong."),
]


@pytest.mark.parametrize("search, readings, kind, words", EVIDENCE)
def test_the_evidence(search, readings, kind, words):
    assert words in explained(search, readings, kind).evidence


def suspecting(mistake):
    return {"suspects": [(mistake, Location("hw.py", 20))]}


NEVER_LEFT = script("G.S", "20", NO)
GOES_LEFT = planted("G.S", "20 10 00", YES)
NOT_THE_LAST_ROW = script("S./../.G", "00 10 01 11", NO)
STOPS = script("S./.#/G#", "00 10", NO, **suspecting("break"))

CAUSES = [
    ([script(SHUT, ALONG)], "illegal", "It walked through a wall"),
    ([script(LINE, "00 -10")], "illegal", "wraps round"),
    ([script(LINE, "00 01")], "illegal", ""),
    ([NEVER_LEFT, planted(LINE, ALONG, YES)], "gave-up", "It never moves left"),
    ([NEVER_LEFT], "gave-up", ""),  # one run cannot show that
    ([NEVER_LEFT, GOES_LEFT], "gave-up", ""),
    (
        [NOT_THE_LAST_ROW, planted(".S/../G.", "10 00 01", NO)],
        "gave-up",
        "never enters the last row",
    ),
    ([STOPS], "gave-up", "The `break` at line 20"),
    ([script(LINE, ALONG, NO, **suspecting("break"))], "gave-up", ""),  # it missed no cell
    ([script(LINE, ALONG, NO, **suspecting("dropped result"))], "gave-up", "line 20 is dropped"),
    (
        [script(LINE, "00", failure=failure("index"), **suspecting("past the end"))],
        "error",
        "too many",
    ),
    ([script(LINE, "00", failure=failure("crash"), **suspecting("past the end"))], "error", ""),
    ([script(LINE, ALONG, failure=failure("time"), **suspecting("ring"))], "limit", "a ring"),
]


@pytest.mark.parametrize("readings, kind, words", CAUSES)
def test_a_cause_is_named_only_where_the_steps_show_it(readings, kind, words):
    cause = explained(None, readings, kind).cause
    assert words in cause and bool(cause) == bool(words)


def test_the_line_to_show_is_that_of_the_cause():
    assert explained(None, [STOPS], "gave-up").location.line == 20
    assert explained(None, [STOPS._replace(suspects=())], "gave-up").location.line == 9


def best_first(maze, priority, counts_mud, improves):
    """The cells that a search takes, if it has this priority. It stops at the first goal."""
    goal = maze.goals[0]
    heap, costs, taken = [(0, 0, maze.start)], {maze.start: 0}, []
    while heap and goal not in taken:
        *_, cell = heappop(heap)
        if cell in taken:
            continue
        taken.append(cell)
        for x, y in maze.neighbors(cell):
            cost = costs[cell] + (maze.cost((x, y)) if counts_mud else 1)
            if (x, y) not in costs or (improves and cost < costs[x, y]):
                costs[x, y] = cost
                gaps = {"goal": goal, "start": maze.start, "turned": goal[::-1]}
                away = {name: abs(x - a) + abs(y - b) for name, (a, b) in gaps.items()}
                heappush(heap, (priority(cost, away, (x, y)), len(costs), (x, y)))
    return taken


# The search that it should be, its priority, whether it counts mud and improves a cost, the cause.
SLIPS = [
    ("astar", lambda cost, away, cell: away["goal"], True, True, "by the estimate alone"),
    ("astar", lambda cost, away, cell: cost, True, True, "left out of the priority"),
    ("greedy", lambda cost, away, cell: cost + away["goal"], True, True, "adds the cost so far"),
    ("dijkstra", lambda cost, away, cell: cost, False, True, "is the mud counted?"),
    ("astar", lambda cost, away, cell: cost + away["goal"], False, True, "is the mud counted?"),
    ("dijkstra", lambda cost, away, cell: cell, True, True, "order of their coordinates"),
    ("greedy", lambda cost, away, cell: -away["goal"], True, True, "the worst cell first"),
    ("astar", lambda cost, away, cell: cost + 2 * away["goal"], True, True, "doubled"),
    ("astar", lambda cost, away, cell: cost + away["goal"], True, False, "keep its place"),
    ("astar", lambda cost, away, cell: cost + away["start"], True, True, "measured to the start"),
    ("greedy", lambda cost, away, cell: away["turned"], True, True, "the wrong way round"),
    ("astar", lambda cost, away, cell: cell[0] * cell[1] % 5, True, True, ""),
]
MAZES = [maze for maze, _ in map(random_maze, range(40)) if len(maze.goals) == 1]


@pytest.mark.parametrize("search, priority, counts_mud, improves, words", SLIPS)
def test_the_cause_of_a_wrong_order(search, priority, counts_mud, improves, words):
    readings = [
        Reading("solve", maze, yielded=best_first(maze, priority, counts_mud, improves))
        for maze in MAZES
    ]
    cause = explained(search, readings, "wrong-order").cause
    assert words in cause and bool(cause) == bool(words)


def test_a_stack_and_a_queue_are_named():
    assert "like a stack" in explained("bfs", [script(ROOM, SNAKE)], "wrong-order").cause
    assert "like a queue" in explained("dfs", [script(ROOM, RINGS)], "wrong-order").cause
