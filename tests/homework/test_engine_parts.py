"""Parts of the engine that are quicker, or only possible, to test from inside."""

import json
from collections import deque
from types import SimpleNamespace

import pytest
from screen import Screen
from support import copy_script, copy_solver, run, run_json, save, verdict_of

from mazerun import PriorityQueue, load, solve
from mazerun.core.maze.generate import generate
from mazerun.formats.write import as_text
from mazerun.homework.check import runs
from mazerun.homework.child.locator import Locator
from mazerun.homework.infer.search.choosing import choose
from mazerun.homework.record.grids import SeenGrid
from mazerun.homework.record.tracks import Hints, Track
from mazerun.homework.source.sites import Site


def watch_json(*arguments):
    return json.loads(run("watch", "--json", *arguments).stdout)


def test_choosing_needs_no_process():
    site = Site("hw.py", "function", range(1, 2), ["r", "c"], [], [], recurses=True)
    track = Track(site, began=0, review_at=500, ended=5, hits=5, depths=[0, 1, 1, 2, 3])
    track.pairs = {(("r",), ("c",)): [(0, 0), (0, 1), (1, 0), (2, 0), (2, 1)]}
    track.grids = [SeenGrid("seen", ((0, 0),) * 3), SeenGrid("maze", ((0, 1), (0, 1), (0, 0)))]
    choice, _ = choose([track], [], Hints())
    fit = choice.fit
    assert (fit.grid.name, fit.walls, fit.order) == ("maze", {1}, [(0, 0), (0, 1), (0, 2), (1, 2)])


def test_a_long_search_has_the_same_figures_on_screen_and_in_json():
    save("m.txt", as_text(generate(81, 81, 1, loops=0.3)))
    script = copy_script("bfs_from_a_file.py")
    found, screen = watch_json(script, "m.txt"), Screen.of_script(script, "m.txt")
    shown = screen.press("End").player.runs.timeline.result
    assert found["steps"] > 3000 and found["moves"] == solve(load("m.txt"), "bfs").moves
    assert (found["steps"], found["peak_frontier"]) == (shown.steps, shown.peak_frontier)


def test_an_early_choice_gives_way_to_what_comes_later():
    found = watch_json(copy_script("column_first_in_a_hall.py"))
    assert found["answer"] == "right" and "(column, row)" in found["notes"][0]


def test_a_hand_in_with_no_time_for_one_run_is_not_checked(monkeypatch):
    monkeypatch.setattr(runs, "SECONDS_TO_FINISH", runs.MOST_SECONDS)
    [found] = run_json("check", copy_script("bfs.py"))
    assert found["judged"] == "nothing" and "took over" in found["message"]


@pytest.mark.parametrize(
    "copy, most_runs, verdict",
    [(copy_script, 9, "NOT CHECKED"), (copy_script, 20, "PASSED"), (copy_solver, 20, "PASSED")],
)
def test_a_slow_hand_in_is_cut_short_and_told_so(copy, most_runs, verdict, monkeypatch):
    left = iter([runs.MOST_SECONDS] * most_runs)
    monkeypatch.setattr(runs.Budget, "seconds_left", property(lambda _: next(left, 0)))
    [found] = run_json("check", copy("bfs.py"), "--as", "bfs")
    assert verdict_of(found) == verdict and 1 < found["mazes"] <= most_runs, found["message"]
    assert "cut short at the limit of 30 s" in " ".join(found["remarks"])


def test_the_best_of_a_list_is_shown_as_a_priority_queue():
    for script in "sorts_and_pops_the_end.py", "highest_first.py":
        assert "priority queue" in Screen.of_script(copy_script(script)).step(3).text


def test_code_that_is_stopped_between_two_lines_still_has_a_place():
    code = watch_json.__code__
    frame = SimpleNamespace(f_code=code, f_lineno=None, f_back=None)
    location = Locator(__file__, watched=False, has_source=True).of_stack(frame)
    assert location.line == code.co_firstlineno


def test_variables_are_shown_inside_a_class_and_through_yield_from():
    class Frontier:
        __slots__ = ("items",)

        def __repr__(self):
            raise AssertionError

    def inner(cell):
        heap = PriorityQueue()
        for number in (1, 3, 2):
            heap.enqueue(number)
        yield cell

    def outer():
        frontier, seen, costs = Frontier(), set(range(10**6)), {(0, 1): 2.5}
        frontier.items = deque([(1, 2), [3, 4]])
        yield from inner((5, 6))
        return seen, costs

    generator = outer()
    next(generator)
    location = Locator(__file__, watched=True).of_generator(generator)
    assert location.source[2].strip() == "yield cell"
    assert set(location.variables) == {
        ("heap", "PriorityQueue of 3", "3 2 1"),
        ("frontier.items", "deque of 2", "(1,2) [3,4]"),
        ("seen", "set of 1,000,000", "0 1 2 3 4 5 6 7 ..."),
        ("costs", "dict of 1", "(0,1):2.5"),
        ("cell", "", "(5,6)"),
        ("number", "", "2"),
    }
    assert Locator(__file__, watched=False).of_generator(generator).variables == ()
