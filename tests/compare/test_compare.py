import csv
import io
import os

from support import BFS, SMALL, run, run_json, run_process, save

from mazerun.core.maze.generate import generate
from mazerun.core.solvers.table import KEYS
from mazerun.formats.write import as_text


def test_one_maze_is_a_row_a_solver():
    lines = run("compare", "mud.txt").stdout.splitlines()
    assert lines[1].split("  ")[0] == "solver" and "frontier" in lines[1]
    rows = {line.split()[0]: line.split()[1:] for line in lines[2:]}
    assert list(rows) == list(KEYS)
    assert (rows["bfs"][-2], rows["dijkstra"][-2]) == ("no", "yes")


def test_json_holds_each_run_against_the_best():
    rows = run_json("compare", "mud.txt", "no-path.txt", "-s", "bfs", "-s", "right-hand")
    alone = run_json("solve", "mud.txt", "-s", "bfs")
    del alone["path"]
    assert rows[0] == alone | {"best_moves": 16, "best_cost": 26, "correct": True, "optimal": False}
    assert [(r["correct"], r["optimal"], r["best_cost"]) for r in rows[2:]] == [
        (True, None, None),
        (False, None, None),
    ]


def test_a_step_limit_does_not_touch_the_best():
    [row] = run_json("compare", "mud.txt", "-s", "bfs", "--max-steps", 3)
    assert (row["outcome"], row["best_moves"]) == ("limit", 16)


def test_the_order_does_not_depend_on_jobs():
    for seed in range(12):
        save(f"set/{seed % 2}/{seed}.txt", as_text(generate(31 - 2 * seed, 9, seed, loops=0.2)))
    alone, pooled = (run_json("compare", "set", "--jobs", jobs) for jobs in (1, 3))
    assert alone == pooled and len(alone) == 12 * len(KEYS)
    assert alone[0]["maze"] == os.path.join("set", "0", "0.txt")


def test_a_folder_with_what_folders_have():
    save("set/good.txt", SMALL)
    save("set/island.txt", "#####\nS...#\n#...#\n#.G.#\n#...#\n#####")
    save("set/broken.txt", "#S#S#G#")
    skipped = {".hidden": SMALL, "README.md": SMALL, "a.png": "PNG\0", "b.txt": "Due on Friday."}
    for name, text in skipped.items():
        save(f"set/{name}", text)
    done = run("compare", "set", "-s", "bfs", "-s", "right-hand")
    assert done.returncode == 2 and all(name in done.stderr for name in skipped)
    summary, failed = done.stdout.split("Failed:")
    assert [line.split()[:3] for line in summary.splitlines()[1:3]] == [
        ["bfs", "2", "2"],
        ["right-hand", "2", "1"],
    ]
    assert "broken.txt: line 1" in failed and "island.txt: looping" in failed
    outcomes = [row["outcome"] for row in run_json("compare", "set", "-s", "bfs")]
    assert outcomes == ["error", "solved", "solved"]


def test_csv_opens_right_in_a_spreadsheet():
    names = [save(name, SMALL) for name in ("=1+1.txt", "미로, 둘.txt")]
    done = run_process("compare", *names, "-s", "bfs", "--csv", encoding=None)
    assert done.stdout.startswith(b"\xef\xbb\xbf") and b"\r\r" not in done.stdout
    rows = list(csv.DictReader(io.StringIO(done.stdout.decode("utf-8-sig"))))
    assert [row["maze"] for row in rows] == ["'=1+1.txt", "미로, 둘.txt"]
    assert (rows[0]["moves"], rows[0]["walked"], rows[0]["optimal"]) == ("16", "", "true")
    assert set(rows[0]) == set(run_json("compare", names[0])[0])
    assert list(rows[0])[-2:] == ["turns", "score"]  # so that no released column has moved


def test_grading_a_folder_of_hand_ins():
    save("class/a.py", BFS)
    save("class/b/main.py", "def solve(maze) oops")
    save("class/c.py", "import os\ndef solve(maze): os.abort()")
    save("class/d.py", BFS)
    save("class/helper.py", "x = 1")
    done = run("compare", "maze.txt", "no-path.txt", "-s", "class", "--csv")
    outcomes = [row["outcome"] for row in csv.DictReader(io.StringIO(done.stdout))]
    assert outcomes == [
        o for good in ("solved", "unreachable") for o in (good, "error", "error", good)
    ]
    assert done.returncode == 0 and "helper.py" in done.stderr


def test_the_summary_compares_like_with_like():
    mazes = "maze.txt", "island.txt", "no-path.txt"
    lines = run("compare", *mazes, "-s", "bfs", "-s", "right-hand").stdout.splitlines()
    # Only maze.txt has a path from both, so the totals are its own figures.
    assert lines[1].split() == ["bfs", "3", "3", "2/2", "204", "-", "42", "8", "42"]
    assert lines[2].split() == ["right-hand", "3", "1", "0/2", "87", "118", "54", "10", "54"]
    assert "over the 1 maze" in lines[5]


def test_the_mean_score_is_over_the_same_mazes_as_the_totals():
    score = run_json("solve", "maze.txt", "-s", "flood-fill")["score"]
    lines = run("compare", "maze.txt", "no-path.txt", "-s", "bfs", "-s", "flood-fill").stdout
    assert lines.splitlines()[2].split()[-1] == f"{score:.1f}"
