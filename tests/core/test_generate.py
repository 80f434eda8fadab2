import errno
import hashlib
import os
from itertools import product
from pathlib import Path

import networkx
import pytest
from support import assert_refused, run, run_json, save

from mazerun import parse
from mazerun.core.maze.generate import ALGORITHMS, generate
from mazerun.formats.write import as_text, write_whole


def graph_of(maze):
    cells = filter(maze.is_open, product(range(maze.width), range(maze.height)))
    return networkx.Graph({cell: maze.neighbors(cell) for cell in cells})


@pytest.mark.parametrize("thin", [False, True])
@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_maze_is_a_tree_until_it_gets_loops_and_reads_back_the_same(algorithm, thin):
    sizes = [(3, 3), (3, 9), (9, 3), (15, 11)] + [(2, 1), (1, 2), (2, 2), (6, 4)] * thin
    for seed, (size, loops, mud) in enumerate(product(sizes, (0, 0.3, 1), (0, 0.4, 1))):
        maze = generate(*size, seed, algorithm, loops, mud, thin)
        assert (maze.width, maze.height) == size and maze.start not in maze.goals
        assert (networkx.is_connected if loops else networkx.is_tree)(graph_of(maze))
        again = parse(as_text(maze))
        assert (again, again.notes) == (maze, ())


def test_loops_and_mud_are_fractions():
    maze = generate(11, 11, 5, loops=0.25, mud=0.5, thin=True)
    assert len(networkx.cycle_basis(graph_of(maze))) == 25  # of the 100 walls that a tree leaves
    assert sum(cost > 1 for cost in maze.costs) == 60  # of the 119 that are no start or goal


def test_a_seed_gives_the_same_maze_everywhere_and_forever():
    mazes = [generate(21, 15, 7, a, 0.1, 0.1, thin) for a in ALGORITHMS for thin in (False, True)]
    digest = hashlib.sha256("".join(map(as_text, mazes)).encode()).hexdigest()
    assert digest[:16] == "598ce6fe756a27a9"


def test_a_seed_that_we_picked_is_printed():
    done = run("generate")
    assert run("generate", "--seed", done.stderr.split()[2]).stdout == done.stdout


def test_an_even_size_is_rounded_with_a_note():
    done = run("generate", "--size", "10x8", "--seed", 1)
    result = run_json("solve", "-", input=done.stdout)
    assert (result["width"], result["height"], result["outcome"]) == (9, 7, "solved")
    assert "9x7" in done.stderr


@pytest.mark.parametrize(
    "flags",
    [
        "--size 1x1",
        "--size big",
        "--size 5001x5",
        "--size 4000x4000 --thin",
        "--loops 2",
        "--mud nan",
    ],
)
def test_bad_flags(flags):
    assert_refused(run("generate", *flags.split()))


def test_a_file_is_replaced_only_by_force():
    save("m.txt", "mine")
    assert_refused(run("generate", "-o", "m.txt"), "--force")
    assert Path("m.txt").read_text() == "mine"
    assert run("generate", "-o", "m.txt", "--force").returncode == 0
    assert run_json("solve", "m.txt")["outcome"] == "solved"
    assert os.listdir() == ["m.txt"]


def test_a_failed_write_leaves_the_old_file_and_nothing_else(monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    save("m.txt", "mine")
    monkeypatch.setattr(os, "replace", fail)
    with pytest.raises(OSError, match=r"m\.txt"):
        write_whole("m.txt", b"new")
    assert (os.listdir(), Path("m.txt").read_text()) == (["m.txt"], "mine")
