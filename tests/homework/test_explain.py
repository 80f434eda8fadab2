"""`watch --explain`: the lines that were considered, and where each part was found."""

import re
from pathlib import Path

import pytest
from support import assert_refused, copy_script, run, save


def explained(*arguments):
    done = run("watch", "--explain", *arguments)
    assert max(map(len, done.stdout.splitlines())) < 80
    return done.returncode, " ".join(done.stdout.split())


def line_with(code, file):
    lines = Path(file).read_text().splitlines()
    return next(number for number, line in enumerate(lines, 1) if code in line)


def test_it_tells_where_each_part_was_found():
    script = copy_script("bfs.py")
    pop, test, answer = (line_with(code, script) for code in ("popleft", "== goal", "print("))
    status, words = explained(script)
    assert status == 0 and words.count("CHOSEN") == 1
    assert re.search(rf"line {pop}, seen \d+ times: [^:]*popleft\(\) CHOSEN", words)
    assert f"while queue: Dropped: line {pop} shows the same search better" in words
    assert "Sure: it is in `maze`" in words
    assert f"goal: (4,4). Sure: line {test} compares" in words
    assert f"answer: a path of 9 cells. Sure: line {answer} prints it" in words


def test_its_advice_chooses_the_other_search():
    script = copy_script("two_searches_in_main.py")
    [other] = re.findall(r"Another search: .*? give --line (\d+)", explained(script)[1])
    assert not re.search(rf"line {other}, seen [^C]* CHOSEN", explained(script)[1])
    assert re.search(rf"line {other}, seen [^C]* CHOSEN", explained("--line", other, script)[1])


@pytest.mark.parametrize(
    "script, words",
    [
        ("wall_follower.py", "Guessed: nothing is popped there"),
        ("leaves_by_the_edge.py", "Guessed: it stopped at this gap"),
        ("judge_table.py", "Guessed: its entry in a table is read at the end"),
        ("returns_only_its_visits.py", "answer: Not found"),
    ],
)
def test_a_guess_is_called_a_guess(script, words):
    assert words in explained(copy_script(script))[1]


@pytest.mark.parametrize(
    "script, words",
    [
        ("game_of_life.py", "Dropped: its numbers do not lie on the floor of any grid"),
        ("no_wall_test.py", "Dropped: it has no grid in reach"),
    ],
)
def test_with_no_search_it_still_gives_its_reasons(script, words):
    status, said = explained(copy_script(script))
    assert status == 1 and words in said and "Nothing can be shown" in said


def test_a_script_that_cannot_run():
    status, words = explained(save("hw.py", "x = ("))
    assert status == 1 and "None." in words and "SyntaxError" in words


def test_a_notebook_is_told_by_its_cells():
    words = explained(copy_script("with_magics.ipynb"))[1]
    assert "search: code cell 3, line" in words and "Dropped: line" not in words


def test_the_text_of_a_script_cannot_steer_the_terminal():
    text = Path(copy_script("bfs.py")).read_text().replace("popleft()", "popleft()  # \x1b[2J")
    words = explained(save("hw.py", text))[1]
    assert "# ?[2J" in words and "\x1b" not in words


def test_bad_usage():
    assert_refused(run("watch", "--explain", "--json", copy_script("bfs.py")), "one of")
    assert_refused(run("watch", "--explain", "missing.py"), "no such script")
