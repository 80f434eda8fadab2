"""The judge, called directly: from one reading to a ruling, and from many to a verdict."""

import copy

import pytest
from readings import (
    NO,
    UNREAD,
    YES,
    call,
    cells_of,
    failure,
    function,
    length,
    many,
    maze_of,
    path,
    planted,
    printed,
    script,
)
from support import random_maze

from mazerun import steps
from mazerun.homework.judge.explanations import explain
from mazerun.homework.judge.faults import KINDS
from mazerun.homework.judge.habits import trial_alone
from mazerun.homework.judge.rules import SEARCHES, likeness
from mazerun.homework.judge.rulings import rule_on
from mazerun.homework.judge.verdicts import verdict_on
from mazerun.homework.reading import Answer, Reading, guessed

LINE, SHUT = "S..G", "S.#G"
ALONG = "00 10 20 30"
ROOM = "S../.../..G"
RINGS = "00 10 01 20 11 02 21 12 22"  # breadth-first in the room
SNAKE = "00 10 20 21 11 01 02 12 22"  # depth-first in the room, and a path of 8 moves
EIGHT_RINGS = "00 10 01 11 20 21 02 12 22"  # breadth-first with eight moves
SHORT = "00 10 20 21 22"
CORNER = "S#/#G"  # it has a path only over the corner
HOOK = "S#G/..."  # its one path needs a move up
FORK = "S.G/.##/.##"  # a breadth-first search must look down before it takes the goal
NO_GOAL = {"goal_basis": None}
GUESSED_GOAL = {"goal_basis": guessed("")}
GUESSED = {"basis": guessed("")}
MARKS = Answer("marks", path=cells_of(RINGS), is_picture=True, names={"path"})
DIAGONAL = {"moves": "diagonal"}

RULINGS = {
    "a right path": (script(LINE, ALONG, path(ALONG)), "solved", "right"),
    "a longer path": (script(ROOM, SNAKE, path(SNAKE)), "solved", "right"),
    "a path backwards": (script(LINE, ALONG, path("30 20 10 00")), "solved", "right"),
    "a path without its ends": (script(LINE, ALONG, path("10 20")), "solved", "right"),
    "a function's path needs its goal": (function(LINE, "", path("00 10 20")), "illegal", "wrong"),
    "a path with a gap": (script(LINE, ALONG, path("00 10 30")), "illegal", "wrong"),
    "a path through a wall": (script(SHUT, "00 10", path(ALONG)), "illegal", "wrong"),
    "a path that stops short": (script(LINE, ALONG, path("00 10")), "illegal", "wrong"),
    "a path over a corner": (
        script(CORNER, "00", path("00 11"), {"ways": {(1, 0)}}),
        "illegal",
        "wrong",
    ),
    "the same, with eight moves": (
        script(CORNER, "00", path("00 11"), DIAGONAL),
        "solved",
        "right",
    ),
    "marks with a dead end": (script("S../.../..G/.##", RINGS, MARKS), "illegal", "wrong"),
    "a length in moves": (script(LINE, ALONG, length(3)), "solved", "right"),
    "a length in cells": (script(LINE, ALONG, length(4)), "solved", "right"),
    "a number that is too large": (script(LINE, ALONG, length(5)), "solved", "unread"),
    "a number that is too small": (script(LINE, ALONG, length(2)), "solved", "unread"),
    "a right length, far from the goal": (script(LINE, "00 10", length(3)), "gave-up", "unread"),
    "a number where there is no path": (script(SHUT, "00 10", length(1)), "unreachable", "unread"),
    "yes at the goal": (script(LINE, ALONG, YES), "solved", "right"),
    "yes on sight of the goal": (script(LINE, "00 10 20", YES), "solved", "right"),
    "yes far from the goal": (script("S....G", "00 10", YES), "gave-up", "wrong"),
    "yes with no path": (script(CORNER, "00", YES, {"has_arrived": True}), "gave-up", "wrong"),
    "yes over a corner": (script(CORNER, "00 11", YES, DIAGONAL), "solved", "right"),
    "yes after all paths": (script(LINE, "00", YES, {"is_cut_short": True}), "solved", "right"),
    "no with no path": (script(SHUT, "00 10", NO), "unreachable", "right"),
    "no with a path": (script(LINE, "00 10", NO), "gave-up", "wrong"),
    "no at the goal": (script(LINE, ALONG, NO), "gave-up", "wrong"),
    "no from a ball": (script(LINE, "00", NO, {"moves": "jumps"}), "gave-up", "unread"),
    "nothing at the goal": (script(LINE, ALONG), "solved", "unread"),
    "nothing beside the goal": (script(LINE, "00 10 20"), "solved", "unread"),
    "nothing far from the goal": (script(LINE, "00 10"), "gave-up", "unread"),
    "nothing with no path": (script(SHUT, "00 10"), "unreachable", "unread"),
    "no goal, and it arrived": (script(LINE, ALONG, path(ALONG), **NO_GOAL), "solved", "unread"),
    "it met its other half": (script(LINE, "00", YES, {"has_arrived": True}), "solved", "right"),
    "nothing over a corner": (script(CORNER, "00 11", UNREAD, DIAGONAL), "solved", "unread"),
    "nothing beside a corner": (script(CORNER, "00", UNREAD, DIAGONAL), "unreachable", "unread"),
    "a walk needs no look at the maze": (
        function(LINE, ALONG, uses=frozenset()),
        "solved",
        "unread",
    ),
    "no goal, and it did not": (script(LINE, "00", NO, **NO_GOAL), "gave-up", "unread"),
    "a step into a wall": (script(SHUT, ALONG, path(ALONG)), "illegal", "unread"),
    "a step off the grid": (function(LINE, "00 -10"), "illegal", "unread"),
    "a traced step is only shown": (call(SHUT, NO, traced=[(2, 0)]), "gave-up", "unread"),
    "a function's length": (call(LINE, length(3)), "solved", "unread"),
    "a function's walk": (function(LINE, "00 10 00 10 20 30"), "solved", "unread"),
    "a function's cells join": (function(ROOM, RINGS), "solved", "unread"),
    "a function's cells do not join": (function(LINE, "00 10 30"), "gave-up", "unread"),
    "a function gives a word": (function(LINE, ALONG, Answer("not cells")), "illegal", "unread"),
}


@pytest.mark.parametrize("reading, outcome, answer", RULINGS.values(), ids=RULINGS)
def test_the_ruling_on_one_run(reading, outcome, answer):
    ruling = rule_on(trial_alone(reading))
    assert (ruling.outcome, ruling.answer) == (outcome, answer)


def test_a_walk_gives_a_path_without_its_loops():
    ruling = rule_on(trial_alone(function(LINE, "00 10 00 10 20 30")))
    assert (ruling.path, ruling.walked) == (cells_of(ALONG), 5)


def test_with_no_goal_its_trail_is_shown():
    trail = {"trail": cells_of(SNAKE)}
    assert rule_on(trial_alone(script(ROOM, SNAKE, UNREAD, trail, **NO_GOAL))).path == cells_of(
        SNAKE
    )


# The cause, then the reading that it stopped, then the outcome.
FAILURES = [
    ("crash", script(LINE, ALONG, YES), "error"),
    ("crash", planted(LINE, ALONG, YES), "error"),
    ("assert", planted(LINE, ALONG, YES), "solved"),  # it knows the answer for its own maze
    ("assert", script(LINE, ALONG, YES), "error"),
    ("waits", script(LINE, ALONG), "solved"),
    ("waits", script(LINE, "00 10"), "error"),
    ("lacking", script(LINE, ALONG), "error"),  # before we saw its answer
    ("crash", planted(LINE, ALONG), "error"),
    ("crash", planted(LINE, ALONG, YES, {"is_over": False}), "error"),
    ("crash", script(SHUT, "00 10"), "error"),
    ("raise", script(SHUT, "00 10"), "unreachable"),
    ("raise", script(LINE, "00 10"), "error"),
    ("raise", script(SHUT, "00 10", **NO_GOAL), "error"),
    ("input", script(LINE, ALONG), "solved"),
    ("lacking", script(SHUT, "00 10", NO), "unreachable"),
    ("input", script(LINE, "00 10"), "error"),
    ("time", script(LINE, ALONG, path(ALONG, "printed")), "solved"),
    ("time", script(LINE, ALONG, path(ALONG)), "limit"),  # nobody has been given that yet
    ("time", script(LINE, ALONG), "limit"),
    ("memory", script(LINE, ALONG, YES), "limit"),
    ("steps", planted(LINE, ALONG, YES), "limit"),
    ("input", function(LINE, ALONG, YES), "error"),
    ("raise", function(SHUT, "00 10"), "error"),
]


@pytest.mark.parametrize("cause, reading, outcome", FAILURES)
def test_which_failures_count(cause, reading, outcome):
    assert rule_on(trial_alone(reading._replace(failure=failure(cause)))).outcome == outcome


def lengths(in_the_room):
    """A script that is right in two corridors, and gives this number in the room."""
    corridors = [script(LINE, ALONG, length(3)), planted("S.G", "00 10 20", length(2))]
    return [*corridors, planted(ROOM, RINGS, length(in_the_room))]


def taken(times):
    """A search that takes its start so often, and is breadth-first for all that."""
    return [script(LINE, "00 10 " + "00 " * (times - 1) + "20 30", path(ALONG))]


RIGHT = script(ROOM, RINGS, path(SHORT))
RIGHT_FUNCTION = function(ROOM, RINGS)
STACK = script(ROOM, SNAKE, path(SNAKE))
RAT = script(ROOM, SHORT, path(SHORT))  # it goes only down and right
STUCK_RAT = planted(HOOK, "00 01 11 21", NO)
MUDDY = "S9G/..."
THROUGH_MUD, ROUND_MUD = path("00 10 20"), path("00 01 11 21 20")
ADDED = function(ROOM, "00 10 01 11 02 12 22", YES)  # a stack that yields what it adds
LIMIT, CRASH = failure("steps"), failure("crash")
CIRCLES = "00 10 " * 20
LONG = "S" + "." * 10 + "G"
DEEPENS = " ".join(f"{x}0" for limit in range(1, 11) for x in range(limit))
COSTS = {"terrain": "costs"}
WALKER = {"shape": "walker"}

# What --as says, the readings, and then PASSED, an obstacle, or the kinds of fault.
VERDICTS = {
    "a right search": ("bfs", [RIGHT], "PASSED"),
    "a stack for a queue": ("bfs", [STACK], "wrong-order not-best"),
    "a queue for a stack": ("dfs", [RIGHT], "wrong-order"),
    "a stack may have a long path": ("dfs", [STACK], "PASSED"),
    "with no --as, any order": (None, [STACK], "PASSED"),
    "a long path in the right order": ("bfs", [script(ROOM, RINGS, path(SNAKE))], "not-best"),
    "the same as A*": ("astar", [script(ROOM, RINGS, path(SNAKE))], "not-best"),
    "greedy may have a long path": ("greedy", [script(ROOM, SHORT, path(SNAKE))], "PASSED"),
    "one bad maze among good": ("bfs", [RIGHT, planted(LINE, "00 10", NO)], "gave-up"),
    "a broken path": ("bfs", [script(LINE, ALONG, path("00 10 30"))], "illegal"),
    "it may stop on sight of the goal": ("bfs", [script(FORK, "00 10 20", YES)], "PASSED"),
    "but not pass a cell by": ("bfs", [script("S..G/.###", ALONG, YES)], "wrong-order"),
    "it may run on past the goal": ("bfs", [script("SG./...", "00 10 21 01", YES)], "PASSED"),
    # Lengths
    "right lengths": ("bfs", lengths(4), "PASSED"),
    "a length too long": ("bfs", lengths(6), "not-best"),
    "a length too short": ("bfs", lengths(3), "illegal"),
    "moves here and cells there": ("bfs", lengths(5), "not-best"),
    "with no --as, a length may be long": (None, lengths(6), "PASSED"),
    "but not too short": (None, lengths(3), "illegal"),
    "lengths in cells": ("bfs", [call(LINE, length(4)), call(ROOM, length(5))], "PASSED"),
    "a count of visits is no length": ("bfs", lengths(8), "unclear answer"),
    "nor is a number that never fits": (
        "bfs",
        [script(LINE, ALONG, length(70)), planted(ROOM, RINGS, length(20))],
        "unclear answer",
    ),
    "a function's number is a length": ("bfs", [call(LINE, length(70))], "not-best"),
    "in mud it may be a cost": (
        "dijkstra",
        [call(LINE, length(3)), call(MUDDY, length(4))],
        "PASSED",
    ),
    "a number with no path": ("bfs", [*lengths(4), planted(SHUT, "00 10", length(1))], "PASSED"),
    "a corridor shows that it is a length": (
        "bfs",
        [script(LINE, ALONG, length(3)), *(planted(ROOM, RINGS, length(n)) for n in (20, 30, 40))],
        "not-best",
    ),
    "on a tie it counts moves": ("bfs", [call(LINE, length(3)), call(ROOM, length(5))], "not-best"),
    "mud shows no habit": (
        "bfs",
        [call(MUDDY, length(3)), call(MUDDY, length(3)), call(LINE, length(3))],
        "PASSED",
    ),
    # Mud
    "a function through the mud": ("dijkstra", [function(MUDDY, "", THROUGH_MUD)], "not-best"),
    "a function round the mud": ("dijkstra", [function(MUDDY, "", ROUND_MUD)], "PASSED"),
    "bfs counts only moves": ("bfs", [function(MUDDY, "", ROUND_MUD)], "not-best"),
    "a script that counts no mud": (
        "dijkstra",
        [script(MUDDY, "00 10 20", THROUGH_MUD, **COSTS)],
        "unproved",
    ),
    "one that does": ("dijkstra", [script(MUDDY, "00 01 11 21 20", ROUND_MUD, **COSTS)], "PASSED"),
    "costs that we cannot read": ("astar", [RIGHT._replace(terrain="unknown")], "costs"),
    "bfs has no use for them": ("bfs", [RIGHT._replace(terrain="unknown")], "PASSED"),
    # Repeats and limits
    "a cell taken 8 times": ("bfs", taken(8), "PASSED"),
    "a cell taken 9 times": ("bfs", taken(9), "repeats"),
    "the same with no --as": (None, taken(9), "PASSED"),
    "an endless search": ("dfs", [script(LINE, CIRCLES, failure=LIMIT)], "repeats limit"),
    "a walker in circles": ("dfs", [script(LINE, CIRCLES, UNREAD, WALKER, failure=LIMIT)], "limit"),
    "a walker at random": (
        None,
        [
            script(LINE, ALONG, YES, WALKER),
            planted(LINE, CIRCLES + "20 10 00", UNREAD, WALKER, failure=LIMIT),
        ],
        "PASSED",
    ),
    "a deepening search is slow by right": (
        "bfs",
        [RIGHT, planted(LINE, CIRCLES, UNREAD, {"shape": "rounds"}, failure=LIMIT)],
        "PASSED",
    ),
    "a slow search may not crash": (
        "bfs",
        [script(LINE, CIRCLES, UNREAD, {"shape": "rounds"}, failure=CRASH)],
        "error",
    ),
    "a function that deepens": (None, [function(LONG, DEEPENS, failure=LIMIT)], "PASSED"),
    "but that is no dfs": ("dfs", [function(LONG, DEEPENS, failure=LIMIT)], "repeats limit"),
    "a function that forgets": (None, [function(LINE, CIRCLES, failure=LIMIT)], "limit"),
    "eight moves may repeat more": (
        "bfs",
        [script("S.#/..#/##G", "00 10 " * 12 + "01 11 22", YES, DIAGONAL)],
        "PASSED",
    ),
    # Crashes
    "a crash": ("bfs", [RIGHT, planted(SHUT, "00 10", failure=CRASH)], "error"),
    "a raise with no path": ("bfs", [function(SHUT, "00 10", failure=failure("raise"))], "PASSED"),
    "a raise with a path": ("bfs", [function(LINE, "00 10", failure=failure("raise"))], "error"),
    "a crash before its search": ("bfs", [Reading("script", failure=CRASH)], "error"),
    "its assert on our maze": (
        "bfs",
        [RIGHT, planted(LINE, "00", failure=failure("assert"))],
        "PASSED",
    ),
    "its assert on its own": ("bfs", [script(LINE, "00", failure=failure("assert"))], "error"),
    "our maze is too deep": (
        "bfs",
        [RIGHT, planted(LINE, "00", failure=failure("recursion"))],
        "PASSED",
    ),
    "its recursion is endless": (
        None,
        [RIGHT, planted(LINE, CIRCLES, failure=failure("recursion"))],
        "error",
    ),
    "our maze was not searched": ("bfs", [RIGHT, Reading("script", failure=CRASH)], "PASSED"),
    # Yes and no
    "it returns yes with no path": ("bfs", [RIGHT, planted(SHUT, "00 10", YES)], "gave-up"),
    "a printed yes may be a heading": (
        "bfs",
        [RIGHT, planted(SHUT, "00 10", YES._replace(verb="printed"))],
        "PASSED",
    ),
    "a call says yes with no path": (None, [call(SHUT, YES)], "gave-up"),
    "a call says no with a path": (None, [call(LINE, NO)], "gave-up"),
    "a call is right both ways": (None, [call(LINE, YES), call(SHUT, NO)], "PASSED"),
    "a function never reads the maze": (None, [function(SHUT, "", uses=frozenset())], "gave-up"),
    "a function stops on sight": ("bfs", [function(LINE, "00 10 20")], "PASSED"),
    "the same, and says no": ("bfs", [function(LINE, "00 10 20", NO)], "gave-up"),
    "a function stops short": ("bfs", [function(LINE, "00 10")], "gave-up"),
    "its yields speak, and not its yes": ("bfs", [function(SHUT, "00 10", YES)], "PASSED"),
    "a function that only says yes": (None, [function(LINE, "", YES)], "PASSED"),
    "that shows nothing of bfs": ("bfs", [function(LINE, "", YES)], "order unseen"),
    "but not if it yields too few": ("bfs", [function(LINE, "00 10", YES)], "gave-up"),
    "a call that we cannot read": ("bfs", [call(LINE, UNREAD), call(LINE, YES)], "missing answer"),
    "a look at the goal is a run": ("bfs", [RIGHT_FUNCTION, function("SG", "")], "PASSED"),
    "so is a step beside it": ("bfs", [function("S.G", "00 10", uses=None)], "PASSED"),
    "to do nothing is none": ("bfs", [function("SG", "", uses=frozenset())], "gave-up"),
    # Other moves
    "eight moves may find more paths": (
        "bfs",
        [script(CORNER, "00 11", YES, DIAGONAL)],
        "PASSED",
    ),
    "and shorter ones": (
        "bfs",
        [*lengths(4)[:2], planted(ROOM, EIGHT_RINGS, length(2), DIAGONAL)],
        "PASSED",
    ),
    "a rat in the wrong order for four moves": (
        "dfs",
        [RAT, planted("S.#/..#/.##/..G", "00 01 11 02 03 13 23", YES)],
        "PASSED",
    ),
    "a rat whose path goes up": (
        "dfs",
        [script(ROOM, SHORT, path("00 01 11 10 20 21 22")), STUCK_RAT],
        "gave-up",
    ),
    "a rat with no path of its own": ("dfs", [script(SHUT, "00 10", NO), STUCK_RAT], "PASSED"),
    "a rat that goes down and right": ("dfs", [RAT, STUCK_RAT], "PASSED"),
    "that is no greedy search": ("greedy", [RAT, STUCK_RAT], "gave-up"),
    "but not if its own maze needs more": ("dfs", [script(HOOK, "00 01 11 21", NO)], "gave-up"),
    "nor if it once went up": ("dfs", [RAT, STUCK_RAT, planted(HOOK, "00 01 11 21 20")], "gave-up"),
    "nor if it made a call to the left": (
        "dfs",
        [script(ROOM, SHORT, YES, {"ways": {(-1, 0)}}), STUCK_RAT],
        "gave-up",
    ),
    "nor from another start": ("dfs", [script(".S/.G", "10 11", YES), STUCK_RAT], "gave-up"),
    "eight moves are judged too": (
        "bfs",
        [script(ROOM, EIGHT_RINGS, path(SHORT), {"ways": {(1, 1)}, **DIAGONAL})],
        "not-best",
    ),
    "a call may move diagonally": ("bfs", [call(ROOM, path("00 11 22"))], "PASSED"),
    "solve(maze) may not": ("bfs", [function(ROOM, "", path("00 11 22"))], "illegal"),
    # Doubt
    "a guessed line convicts no order": (
        "bfs",
        [script(ROOM, SNAKE, YES, GUESSED)],
        "order unseen",
    ),
    "but its path is still judged": (
        "bfs",
        [script(ROOM, SNAKE, path(SNAKE), GUESSED)],
        "not-best",
    ),
    "a function may yield what it adds": ("dfs", [ADDED], "PASSED"),
    "a pop shows what it takes": (
        "dfs",
        [script(ROOM, "00 10 01 11 02 12 22", YES)],
        "wrong-order",
    ),
    "additions have an order too": ("bfs", [ADDED], "wrong-order"),
    "a guessed line may show additions": (
        "dfs",
        [script(ROOM, "00 10 01 11 02 12 22", UNREAD, GUESSED)],
        "PASSED",
    ),
    "additions begin with all neighbors": (
        "bfs",
        [function("S../.##/..G", "00 10 20 01 02 12 22")],
        "wrong-order",
    ),
    "additions may tie in many ways": (
        "bfs",
        [function(ROOM, "00 10 01 02 11 20 21 12 22")],
        "PASSED",
    ),
    "it may go on where it cannot reach": ("dijkstra", [function("S#.G", "00 20 30")], "PASSED"),
    "only a goal may be seen early": (
        "bfs",
        [script("S..#G/.####", "00 10 20", NO)],
        "wrong-order",
    ),
    "a step into a wall, at a guessed line": (
        None,
        [script(SHUT, ALONG, UNREAD, GUESSED)],
        "unproved",
    ),
    "the same, with a wrong answer": (None, [script(SHUT, ALONG, path(ALONG), GUESSED)], "illegal"),
    "the same, with a right one": (None, [script(SHUT, ALONG, NO, GUESSED)], "PASSED"),
    "repeats at a guessed line": (
        "bfs",
        [script(LINE, CIRCLES + "20 30", YES, GUESSED)],
        "unproved",
    ),
    "a guessed line that stops short": (None, [script(LONG, "00 10", UNREAD, GUESSED)], "unproved"),
    "a guessed goal that it never came to": (
        None,
        [script(LONG, "00 10", **GUESSED_GOAL)],
        "unproved",
    ),
    "a guessed goal that it came to": (
        None,
        [script(LINE, ALONG, **GUESSED_GOAL), planted(LONG, "00 10")],
        "gave-up",
    ),
    "it takes a goal that has no path": (None, [script(SHUT, "00 10 30")], "unproved"),
    "a library lacks something": (
        "bfs",
        [RIGHT._replace(failure=failure("version"))],
        "cannot run",
    ),
    # Answers
    "a right value does not excuse a wrong print": (
        "bfs",
        [script(ROOM, RINGS, [path(SHORT), path("00 20 21 22", "printed")])],
        "illegal",
    ),
    "a path is read in one way": (
        "bfs",
        [RIGHT, RIGHT, planted(LINE, ALONG, path("30 20 10 00"))],
        "illegal",
    ),
    "words mean what their mazes show": (
        "bfs",
        [script(LINE, ALONG, printed("ja")), planted(SHUT, "00 10", printed("nee"))],
        "PASSED",
    ),
    "a no that it gives where there is no path": (
        "bfs",
        [
            script(LINE, ALONG, printed("ja")),
            *(planted(rows, "00 10", printed("No", "no")) for rows in (SHUT, "SG")),
        ],
        "gave-up",
    ),
    "a no that it does not give there": (
        "bfs",
        [script(LINE, ALONG, printed("No turns", "no")), planted(SHUT, "00 10", printed("nee"))],
        "unclear answer",
    ),
    "an answer that is missing once": ("bfs", [RIGHT, planted(LINE, ALONG)], "missing answer"),
    # Obstacles
    "no runs": ("bfs", [], "no runs"),
    "no search": ("bfs", [Reading("script", failure=failure("no search"))], "no search"),
    "a missing library": ("bfs", [Reading("script", failure=failure("lacking"))], "no search"),
    "input in its search": ("bfs", [script(LINE, "00", failure=failure("input"))], "cannot run"),
    "a wrong signature": ("bfs", [function(LINE, "", failure=failure("signature"))], "cannot run"),
    "A* needs a goal": ("astar", [script(ROOM, RINGS, **NO_GOAL)], "no goal"),
    "so does a pass as bfs": ("bfs", [script(LINE, "00 10", **NO_GOAL)], "no goal"),
    "a wrong order needs none": ("bfs", [script(ROOM, SNAKE, **NO_GOAL)], "wrong-order"),
    "its paths may bear out one that we assumed": (
        "bfs",
        [RIGHT._replace(**NO_GOAL), *[RIGHT] * 8],
        "PASSED",
    ),
    "a crash needs none": ("astar", [script(LINE, "00", failure=CRASH, **NO_GOAL)], "error"),
    "no order and no answer": (
        "dfs",
        [script(ROOM, RINGS, UNREAD, {"shape": "rounds"})],
        "nothing read",
    ),
}


@pytest.mark.parametrize("search, readings, expected", VERDICTS.values(), ids=VERDICTS)
def test_the_verdict(search, readings, expected):
    verdict = verdict_on(many(readings), search)
    obstacle = verdict.doubt.obstacle if verdict.doubt else None
    kinds = " ".join(kind for kind in KINDS if any(fault.kind == kind for fault in verdict.faults))
    assert (obstacle or kinds or "PASSED") == expected
    assert verdict.word == ("NOT CHECKED" if obstacle else "FAILED" if kinds else "PASSED")


def test_a_pass_needs_other_mazes():
    ours = RIGHT._replace(is_own_maze=False)
    assert verdict_on([RIGHT], "bfs").doubt.obstacle == "own maze alone"
    assert verdict_on([RIGHT, *[ours] * 5], "bfs").doubt.obstacle == "few mazes"
    assert verdict_on([RIGHT, *[ours] * 6], "bfs").word == "PASSED"
    unsearched = [Reading("script", failure=failure("no search"))] * 8
    assert verdict_on([RIGHT, *[ours] * 6, *unsearched], "bfs").doubt.obstacle == "few mazes"


def test_guessed_walls_convict_no_order():
    assert verdict_on([STACK], "bfs").word == "FAILED"
    assert verdict_on([STACK._replace(maze_basis=guessed(""))], "bfs").word == "NOT CHECKED"


@pytest.mark.parametrize(
    "reading, judged, like",
    [
        (RIGHT, "both", ("bfs", "dijkstra", "astar")),
        (script(ROOM, SNAKE), "order", ("dfs", "astar")),
        (script(ROOM, SHORT, YES), "both", ("dfs", "greedy", "astar")),
        (script(LINE, ALONG, YES, {"shape": "rounds"}), "path", ()),
        (call(LINE, length(3)), "path", ()),
        (function(LINE, ALONG), "order", SEARCHES),
        (function(LINE, ALONG, YES), "order", SEARCHES),
        (script(LINE, ALONG, length(70)), "order", SEARCHES),
        (script(LINE, ALONG, UNREAD, {"trail": cells_of(ALONG)}), "order", SEARCHES),
    ],
)
def test_what_was_judged(reading, judged, like):
    verdict = verdict_on([reading], None)
    assert (verdict.judged, verdict.like) == (judged, like)


def test_the_samples_show_how_a_function_answers():
    on_sight, with_a_path = function(LINE, "00 10 20"), function(LINE, ALONG, path(ALONG))
    assert verdict_on([on_sight], "bfs", samples=[with_a_path]).word == "FAILED"
    only_its_path = function(ROOM, SHORT)
    assert verdict_on([only_its_path], "bfs").word == "FAILED"
    verdict = verdict_on([only_its_path], "bfs", samples=[only_its_path, function(LINE, ALONG)])
    assert (verdict.word, verdict.judged) == ("PASSED", "path")


@pytest.mark.parametrize(
    "samples",
    [
        [function(ROOM, SHORT)],
        [function(ROOM, SHORT), function(LINE, ALONG), function(SHUT, "00 10")],
        [function(ROOM, SHORT), function(LINE, ALONG), call("SG", path("00 10"))],
        [function(ROOM, SHORT), function(ROOM, RINGS, path(SHORT))],
    ],
    ids=["one sample", "steps with no path", "a path that is not yielded", "more than the path"],
)
def test_it_takes_every_sample_to_show_that_only_the_path_is_yielded(samples):
    assert not verdict_on([function(LINE, ALONG)], "bfs", samples).habits.hides_order


def test_a_sample_can_show_an_obstacle():
    sample = function(LINE, "", failure=failure("lacking"))
    assert verdict_on([], "bfs", [sample]).doubt.obstacle == "cannot run"


def test_habits_are_named_only_on_evidence():
    assert verdict_on([RAT, STUCK_RAT], "dfs").habits.moves.goes_down_and_right
    assert not verdict_on([RAT], "dfs").habits.moves.goes_down_and_right
    stops_at_once = script(ROOM, "00", NO)
    assert not verdict_on([stops_at_once, STUCK_RAT], "dfs").habits.moves.goes_down_and_right
    diagonal = script(ROOM, "00 11 22", YES, DIAGONAL)
    assert not verdict_on([diagonal, STUCK_RAT], "dfs").habits.moves.goes_down_and_right
    assert not verdict_on([call(ROOM, path(SHORT))], "bfs").habits.moves.is_diagonal
    assert verdict_on([script(ROOM, RINGS, UNREAD, GUESSED)], None).judged == "order"


@pytest.mark.parametrize(
    "search, reading, step",
    [(None, script(SHUT, ALONG), 3), ("bfs", STACK, 3), ("bfs", taken(9)[0], 10)],
)
def test_the_step_that_is_to_blame(search, reading, step):
    assert verdict_on([reading], search).faults[0].step == step


def test_one_variant_must_explain_every_maze():
    """A stack either moves a waiting cell to its top, or leaves it where it is."""
    moves_it_up = script("S.#/..#/#.G", "00 10 11 01 12 22", YES)
    leaves_it = script("S../..#/##G", "00 10 11 20 01", NO)
    for reading in (moves_it_up, leaves_it):
        assert verdict_on(many([reading]), "dfs").word == "PASSED"
    verdict = verdict_on([moves_it_up, leaves_it], "dfs")
    assert verdict.word == "FAILED"
    assert "this maze alone may pass" in explain(verdict.faults[0], verdict).evidence


def test_a_backtracker_may_take_a_cell_many_times():
    maze = maze_of("S.../..../..##/###G")
    visits = []

    def go(cell, on_the_way):
        visits.append(cell)
        for neighbor in maze.neighbors(cell):
            if neighbor not in on_the_way:
                go(neighbor, [*on_the_way, neighbor])

    go(maze.start, [maze.start])
    reading = script(LINE, "", NO)._replace(maze=maze, traced=visits)
    assert trial_alone(reading).worst_repeat
    assert verdict_on(many([reading]), "dfs").word == "PASSED"
    assert "repeats" in [fault.kind for fault in verdict_on([reading], "bfs").faults]


def test_to_call_itself_for_the_same_cell_for_ever_is_not_backtracking():
    stuck = script(LINE, "00 " + "10 " * 41, failure=failure("steps"))
    assert "repeats" in [fault.kind for fault in verdict_on(many([stuck]), "dfs").faults]


def test_our_own_searchers_obey_their_rules():
    for seed in range(60):
        maze, _ = random_maze(seed)
        for search in SEARCHES:
            assert search in likeness(maze, [step.cell for step in steps(maze, search)])


def test_the_judge_changes_no_reading():
    readings = [RAT, STUCK_RAT, *lengths(6)[1:]]
    before = copy.deepcopy(readings)
    first, second = verdict_on(readings, "bfs"), verdict_on(readings, "bfs")
    assert readings == before
    assert [fault.kind for fault in first.faults] == [fault.kind for fault in second.faults] != []
