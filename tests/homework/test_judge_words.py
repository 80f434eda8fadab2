"""What the judge says: the evidence for a fault, and its likely cause."""

from dataclasses import replace
from heapq import heappop, heappush

import pytest
from readings import (
    NO,
    YES,
    call,
    failure,
    function,
    length,
    maze_of,
    path,
    planted,
    printed,
    script,
)
from support import random_maze

from mazerun.core.steps import Location
from mazerun.homework.judge.explanations import explain
from mazerun.homework.judge.habits import trial_alone
from mazerun.homework.judge.rulings import rule_on
from mazerun.homework.judge.sentences import harmless_failures, sentence_on
from mazerun.homework.judge.verdicts import verdict_on
from mazerun.homework.reading import Answer, Reading

LINE, SHUT, ROOM = "S..G", "S.#G", "S../.../..G"
ALONG, SNAKE = "00 10 20 30", "00 10 20 21 11 01 02 12 22"
RINGS = "00 10 01 20 11 02 21 12 22"

STEP_2 = "After step 2 at (1,0), hw.py line 7:"
NO_WAY = "it did not yield a goal, and did not return a path."
SWAP = "Is it (row, col)? A cell is (x, y): column first."
UNREAD = "We could not read its answer, so only its visits were judged."
RIGHT_YES = "Solved. It reached the goal, and rightly returned True at line 9."
REPEATS = "It took (0,0) 9 times. Does it remember the cells that it has visited?"
NINE_TIMES = "00 10 " * 9
PRINTED_NO = printed("No way", "no")

SENTENCES = [
    (
        script(LINE, ALONG, path(ALONG)),
        "Solved. It returned a path of 3 moves, and no path is shorter.",
    ),
    (
        script(ROOM, SNAKE, path(SNAKE, "printed")),
        "Solved. It printed a path of 8 moves, but the shortest has 4.",
    ),
    (
        script(ROOM, SNAKE, path(SNAKE), {"moves": "jumps"}),
        "Solved. It returned a path of 8 moves.",
    ),
    (
        script(LINE, ALONG, path("00 10 30")),
        "The path that it returned at line 9 is broken: there is a gap between (1,0) and (3,0).",
    ),
    (
        script(SHUT, "00", path(ALONG, "printed")._replace(location=Location())),
        "The path that it printed is broken: (2,0) is a wall.",
    ),
    (
        script(LINE, ALONG, length(3)),
        "Solved. It returned 3 at line 9, and the shortest path has that many moves.",
    ),
    (
        script(LINE, ALONG, length(4)),
        "Solved. It returned 4 at line 9, and the shortest path has that many cells.",
    ),
    (
        script(LINE, ALONG, length(9)),
        "It reached the goal. It returned 9 at line 9 where the fewest moves are 3, "
        "and we cannot tell what that number is.",
    ),
    (script(LINE, "00 10 20"), f"It came next to the goal. {UNREAD}"),
    (script(LINE, ALONG, NO), "It reached (3,0) at step 4, but then it returned None at line 9."),
    (
        script(LINE, "", PRINTED_NO),
        'It stopped at (0,0) after 0 steps, and printed "No way". But a path exists.',
    ),
    (script(LINE, "00 10"), "It stopped at (1,0) after 2 steps, but a path to the goal exists."),
    (
        script(LINE, "00")._replace(maze=replace(maze_of(LINE), goals=((9, 0),))),
        f"There is no path, because its goal (9,0) is outside the 4x1 maze. {UNREAD}",
    ),
    (
        script(SHUT, "00 10", failure=failure("raise")),
        "There is no path from the start to the goal. It rightly raised an exception at line 12.",
    ),
    (script(SHUT, ALONG), "Step 3, hw.py line 7: (2,0) is a wall."),
    (script("S../##G", "00 01"), "Step 2, hw.py line 7: (0,1) is a wall."),
    (
        script(LINE, "00 10", failure=failure("crash")),
        "After step 2 at (1,0), hw.py line 12: it went wrong.",
    ),
    (script(LINE, NINE_TIMES + "20 30", YES), f"{RIGHT_YES} Warning: {REPEATS}"),
    (script(LINE, NINE_TIMES + "20 30", YES, {"shape": "walker"}), RIGHT_YES),
    (
        script(LINE, "00 10", YES, {"is_cut_short": True}),
        f"{RIGHT_YES} It tries every path, and only its first 2 steps are shown.",
    ),
    # Functions
    (
        function(LINE, "", path("30 20 10")),
        "The path was returned backwards. The path was returned without its start.",
    ),
    (call(LINE, length(3)), "It returned the length 3."),
    (function(LINE, NINE_TIMES + "20 30"), ""),
    (function(ROOM, RINGS), "Solved: its cells reach a goal, but it returned no path."),
    (function("S../##G", "00 01"), f"Step 2, hw.py line 7: (0,1) is a wall. {SWAP}"),
    (
        script(LINE, "00 -10"),
        "Step 2, hw.py line 7: (-1,0) is outside the 4x1 maze. Is there a test for `>= 0`?",
    ),
    (function(LINE, "00 90"), "Step 2, hw.py line 7: (9,0) is outside the 4x1 maze."),
    (function(LINE, "00 10"), f"{STEP_2} {NO_WAY}"),
    (function("S./G.", "00 10"), f"{STEP_2} {NO_WAY} {SWAP}"),
    (function(LINE, "00 10", unrun_generator="line 3 never runs."), f"{STEP_2} line 3 never runs."),
    (
        function(LINE, "00 10", Answer("not cells", text="it gave a word.")),
        f"{STEP_2} it gave a word.",
    ),
    (function(LINE, NINE_TIMES), f"After step 18 at (1,0), hw.py line 7: {NO_WAY} {REPEATS}"),
    (
        function(LINE, "", uses=frozenset(), locations=[]),
        "Before step 1: it returned no path. It never read `maze`.",
    ),
    (call(LINE, NO, traced=[(0, 0)]), "Before step 1, hw.py line 9: it returned None."),
    (
        function(LINE, "00 30"),
        "After step 2 at (3,0), hw.py line 7: it yielded a goal, but not "
        "the cells that join it to the start.",
    ),
    (
        function(SHUT, "", path(ALONG)),
        "Before step 1, hw.py line 9: the returned path is broken: (2,0) is a wall.",
    ),
    (
        function("SG/##", "", path("00 01")),
        f"Before step 1, hw.py line 9: the returned path is broken: (0,1) is a wall. {SWAP}",
    ),
]


@pytest.mark.parametrize("reading, sentence", SENTENCES)
def test_the_sentence_on_one_run(reading, sentence):
    trial = trial_alone(reading)
    assert sentence_on(trial, rule_on(trial)) == sentence


def test_a_failure_that_is_no_fault_is_a_note():
    [note] = harmless_failures(trial_alone(script(LINE, ALONG, failure=failure("input"))))
    assert note == "After its search, at line 12: it went wrong."
    assert harmless_failures(trial_alone(script(LINE, ALONG, failure=failure("crash")))) == []
    assert harmless_failures(trial_alone(planted(LINE, ALONG, YES, failure=failure("crash")))) == []
    assert harmless_failures(trial_alone(script(LINE, ALONG))) == []


def explained(search, readings, kind):
    verdict = verdict_on(readings, search)
    return explain(next(fault for fault in verdict.faults if fault.kind == kind), verdict)


EVIDENCE = [
    (
        "bfs",
        [script(ROOM, SNAKE)],
        "wrong-order",
        "At step 3 it took (2,0), which is 2 moves from the start. "
        "It should first take (0,1), which is 1 move from the start.",
    ),
    (
        "dfs",
        [script(ROOM, RINGS)],
        "wrong-order",
        "At step 3 it took (0,1) too soon. Depth-first search would first take (1,1).",
    ),
    (
        "greedy",
        [script(ROOM, RINGS)],
        "wrong-order",
        "At step 3 it took (0,1) too soon. Greedy search would first take (1,1).",
    ),
    (
        "bfs",
        [script(ROOM, "00 22 10")],
        "wrong-order",
        "At step 2 it took (2,2), but it had not visited any cell next to that.",
    ),
    (
        "dfs",
        [function(ROOM, RINGS)],
        "wrong-order",
        "At step 6 it came to (0,2) too soon. Depth-first search comes to other cells first.",
    ),
    (
        "bfs",
        [script(LINE, "00 10 " * 10)],
        "repeats",
        "It took (0,0) 10 times. Does it remember the cells that it has visited?",
    ),
    (
        "bfs",
        [script(ROOM, "00 10 01 " + "11 " * 9)],
        "repeats",
        "It took (1,1) 9 times. Does it add a cell that is already waiting?",
    ),
    (
        "astar",
        [function("S9G/...", "", path("00 10 20"))],
        "not-best",
        "Its path costs 10, but the cheapest costs 4. Its path is (0,0) (1,0) (2,0).",
    ),
    (
        "bfs",
        [script(ROOM, RINGS, path("00 10 " * 5 + SNAKE))],
        "not-best",
        "Its path has 18 moves, but the shortest has 4. "
        f"Its path is {'(0,0) (1,0) ' * 6}and so on.",
    ),
    (
        "bfs",
        [call(LINE, length(4)), call(ROOM, length(7))],
        "not-best",
        "It returned 7 as its answer, but the shortest path has 5 cells.",
    ),
    (None, [call(SHUT, YES)], "gave-up", "It returned True at line 9, but there is no path."),
    (None, [call(LINE, NO)], "gave-up", "A path exists, but it returned None."),
    (None, [function(LINE, "00 10")], "gave-up", f"A path exists, but {NO_WAY}"),
    (
        None,
        [function(SHUT, "", uses=frozenset())],
        "gave-up",
        "It returned no path. It never read `maze`.",
    ),
    (None, [script(SHUT, ALONG)], "illegal", "It walked into the wall at (2,0)."),
    (None, [script(LINE, "00 01")], "illegal", "It left the maze at (0,1)."),
    (None, [function("S../##G", "00 01")], "illegal", f"It walked into the wall at (0,1). {SWAP}"),
    (
        None,
        [function(LINE, "00 -10")],
        "illegal",
        "It left the maze at (-1,0). Is there a test for `>= 0`?",
    ),
    (
        None,
        [Reading("script", failure=failure("crash"))],
        "error",
        "It crashed at hw.py line 12. It went wrong.",
    ),
    (
        None,
        [script(SHUT, "00 10", failure=failure("crash"))],
        "error",
        "This maze has no path, and your code crashes on it. The crash is at hw.py line 12. "
        "It went wrong.",
    ),
    (
        None,
        [script(LINE, ALONG, failure=failure("time"))],
        "limit",
        "It did not end in time, so we stopped it at hw.py line 12. It went wrong.",
    ),
]


@pytest.mark.parametrize("search, readings, kind, words", EVIDENCE)
def test_the_evidence(search, readings, kind, words):
    assert explained(search, readings, kind).evidence == words


NEVER_LEFT = script("G.S", "20", NO)
GOES_LEFT = planted("G.S", "20 10 00", YES)
NOT_THE_LAST_ROW = script("S./../.G", "00 10 01 11", NO)
STOPS = script("S./.#/G#", "00 10", NO)


def never_enters(rows, visits, other_rows, other_visits):
    """It gives up in one maze. In another it shows that it can move that way."""
    return [script(rows, visits, NO), planted(other_rows, other_visits, YES)]


CAUSES = [
    ([script(SHUT, "00 10", path("00 10"))], "illegal", "This maze has no path."),
    ([NEVER_LEFT, planted(LINE, "00", NO)], "gave-up", "It never leaves the start."),
    ([NEVER_LEFT, planted(LINE, ALONG, YES)], "gave-up", "It never moves left"),
    ([NEVER_LEFT], "gave-up", "never went on to (1,0)"),  # one run cannot show a habit
    ([NEVER_LEFT, GOES_LEFT], "gave-up", "never went on to (1,0)"),
    (
        [NOT_THE_LAST_ROW, planted(".S/../G.", "10 00 01", NO)],
        "gave-up",
        "never enters the last row",
    ),
    ([script(".G/S.", "01 11", NO), planted("G./.S", "11 01", NO)], "gave-up", "never moves up"),
    (
        [script(".G./.S.", "11 01 21", NO), planted("S/./G", "00 01 02")],
        "gave-up",
        "never moves up",
    ),
    (
        never_enters(".G/S./..", "01 11 02 12", "../G./S.", "02 01"),
        "gave-up",
        "the first row.",
    ),
    (
        never_enters(".S./G..", "10 20 11 21", "..G/..S", "21 11 10 20"),
        "gave-up",
        "the first column.",
    ),
    (
        never_enters("S../..G", "00 10 01 11", "S../G..", "00 10 11 01"),
        "gave-up",
        "the last column.",
    ),
    ([function(LINE, "", NO)], "gave-up", ""),  # we saw no step
    ([STOPS], "gave-up", "It came to (0,0), but it never went on to (0,1)."),
    ([script(LINE, ALONG, NO)], "gave-up", ""),  # it missed no cell
    ([script(LINE, "00 10 20", NO)], "gave-up", ""),  # it may have seen the goal
]


@pytest.mark.parametrize("readings, kind, words", CAUSES)
def test_a_cause_is_named_only_where_the_steps_show_it(readings, kind, words):
    cause = explained(None, readings, kind).cause
    assert words in cause and bool(cause) == bool(words)


def test_a_line_is_quoted_only_where_it_crashed_or_hung():
    assert explained(None, [STOPS], "gave-up").location == Location()
    assert explained("bfs", [script(ROOM, SNAKE)], "wrong-order").location == Location()
    crashed = script(LINE, "00", failure=failure("crash"))
    assert explained(None, [crashed], "error").location.line == 12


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
    ("astar", lambda cost, away, cell: away["goal"], True, True, "leaves out the cost so far"),
    ("dfs", lambda cost, away, cell: away["goal"], True, True, "It behaves like greedy search."),
    ("dijkstra", lambda cost, away, cell: cost + 2 * away["goal"], True, True, ""),
    ("astar", lambda cost, away, cell: cost, True, True, "has no estimate"),
    ("greedy", lambda cost, away, cell: cost + away["goal"], True, True, "adds the cost so far"),
    ("dijkstra", lambda cost, away, cell: cost, False, True, "as if mud cost the same"),
    ("astar", lambda cost, away, cell: cost + away["goal"], False, True, "as if mud cost the same"),
    ("dijkstra", lambda cost, away, cell: cell, True, True, "row and column numbers"),
    ("greedy", lambda cost, away, cell: -away["goal"], True, True, "the worst cell first"),
    ("astar", lambda cost, away, cell: cost + 2 * away["goal"], True, True, "doubled"),
    ("astar", lambda cost, away, cell: cost + away["goal"], True, False, "kept its old cost"),
    ("astar", lambda cost, away, cell: cost + away["start"], True, True, "distance to the start"),
    ("greedy", lambda cost, away, cell: away["turned"], True, True, "mixed up"),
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
