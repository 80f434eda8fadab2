import json
import random
import re
from pathlib import Path

import pytest
from support import DATA, SAMPLES, SMALL, assert_refused, expected_rows, needs_samples, run

from mazerun import Maze, MazeError, load, parse, solve

CASES = json.loads((DATA / "cases.json").read_text(encoding="utf-8"))
ROWS = SMALL.splitlines()
DIGITS = [row.translate(str.maketrans("# SG", "10ex")) for row in ROWS]
FORMS = {
    "own": SMALL,
    "digits": "\n".join(DIGITS),
    "spaced": "\n".join(" ".join(row) for row in DIGITS),
    "csv": "\n".join(",".join(row) for row in DIGITS),
    "literal": "maze = [\n" + "".join(f"    {list(row)},\n" for row in DIGITS) + "]",
    "drawing": "+--+--+--+\n|S    |  |\n+--+  +  +\n|G       |\n+--+--+--+",
    "num": "0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 0 1 1\n1 1 1 1 0 0\n2 0 0 1 1 0\n2 1 1 1 0 1",
    "pyamaze": '  cell  ,E,W,N,S\n"(1, 1)",1,0,0,0\n"(2, 1)",1,0,0,0\n"(1, 2)",0,1,0,1\n'
    '"(2, 2)",0,1,1,0',
    "underscores": " _ _ _\n|S _  |\n|G _ _|",
    "hex": "d53\nd56\n\n0,0\n0,1",
}
SAVINGS = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "blank lines": lambda text: f"\n\n{text}\n \n\n".encode(),
    "double spacing": lambda text: text.replace("\n", "\n\n").encode(),
    "trailing spaces": lambda text: "".join(f"{row}  \n" for row in text.splitlines()).encode(),
    "indent": lambda text: "".join(f"   {row}\n" for row in text.splitlines()).encode(),
    "Markdown": lambda text: f"```text\n{text}\n```\n".encode(),
    "title": lambda text: f"My homework, week 3\n\n{text}".encode(),
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    Path("m.txt").write_bytes(case["text"].encode(case.get("encoding", "utf-8")))
    done, expect = run("solve", "m.txt", "--json", *case.get("args", [])), dict(case["expect"])
    if "exit" in expect:
        assert done.returncode in expect["exit"]
        if done.returncode == 2:
            assert_refused(done, expect.get("error", "m.txt"))
        return
    result = json.loads(done.stdout)
    assert not expect.pop("notes", False) or (result["notes"] and "note:" in done.stderr)
    assert {key: result[key] for key in expect} == expect


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("form", FORMS)
def test_a_file_reads_the_same_however_it_is_saved(form, saving):
    Path("M.TXT").write_bytes(SAVINGS[saving](FORMS[form]))
    assert load("M.TXT") == parse(FORMS[form])


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(",".join(row) + "," for row in DIGITS),
        "\n".join(", ".join(row) for row in DIGITS),
        "\n".join(",".join(f'"{cell}"' for cell in row) for row in DIGITS),
        "\n".join(",".join(row).replace(" ", "") for row in ROWS),
        "Maze,,,,,,,,\n" + FORMS["csv"] + "\n,,,,,,,,\n",
        FORMS["spaced"].replace("1", "1.0").replace(" 0", " 0.0"),
        FORMS["csv"].replace("1", "1E+00"),
        "\n".join(" ".join(row) for row in ROWS).replace("G", "E"),
        SMALL + "\nFind the way from S to G.\n",
        "미로 1\n" + SMALL,
        SMALL.replace("#", "x").replace(" ", "."),
        SMALL.replace(" ", "\xa0"),
        SMALL + "\n" + SMALL.replace("S   ", "S***"),
        "Level 1\n=========\n" + SMALL + "1 0\n5 8\nRRRDDRRUURRDDDDR\n",
        "   012345678\n" + "".join(f"{y}: {row}\n" for y, row in enumerate(ROWS)),
        FORMS["csv"].replace("1", "255"),
        FORMS["csv"].replace("1", "\uff11", 1),
        FORMS["csv"].replace("1", "wall").replace("0", "open"),
        json.dumps([list(row.replace("#", "█")) for row in ROWS]),
        "m = []\n" + "".join(f"m.append({row!r})\n" for row in ROWS),
        f"m = {[[int(c == '#') for c in row] for row in ROWS]}\nstart = (1, 0)\nend = (5, 8)",
        SMALL.replace("#", "⬛\ufe0f").replace(" ", "⬜"),
        f'maze = """\\\n{SMALL}"""\n',
        f'"""Homework."""\nMOVES = [(0, 1), (1, 0)]\nmaze = {ROWS!r}\n',
        f"maze = {tuple(map(tuple, DIGITS))!r}",
        json.dumps({"name": "a small maze", "grid": [list(row) for row in DIGITS]}, indent=2),
        *("\n".join(ruling.join(row) for row in DIGITS) for ruling in "|:-"),
        "\n".join(f"| {' | '.join(row)} |" for row in DIGITS),
        "maze = [" + ";\n".join(" ".join(row) for row in DIGITS) + "];",
        json.dumps({"maze": SMALL}),
        "7x9# o12\n" + SMALL,
        "-" * 20 + "\n" + FORMS["spaced"] + "\n" + "-" * 20,
        SMALL + "\n".join(map(str, solve(parse(SMALL)).path)),
        f"{FORMS['spaced']}\nPath: {solve(parse(SMALL)).path}",
        "String[] m = {\n" + "".join(f'  "{row}", // row\n' for row in ROWS) + "};",
        "char[][] m = {" + ", ".join(f'"{row}".toCharArray()' for row in ROWS) + "};",
    ],
)
def test_other_ways_to_write_the_same_maze(text):
    assert parse(text) == parse(SMALL)


@pytest.mark.parametrize(
    "text",
    [
        ',cell,E,W,N,S\n0,"(1, 1)",1,0,0,0\n1,"(1, 2)",0,1,0,0',
        "S;N;W;E;Cell;remark\n0;0;0;1;(1, 1);\n0;0;1;0;(1, 2);the start",
        "cell,E,W,N,S\n(1, 1),1,0,0,0\n(1,2),0,1,0,0",
        "cell   E W N S\n(1, 1) 1 0 0 0\n(1, 2) 0 1 0 0",
    ],
)
def test_pyamaze_columns_are_found_by_name(text):
    assert parse(text) == parse("+---+---+\n| G   S |\n+---+---+")


@pytest.mark.parametrize(
    "above, below",
    [
        ("7 9\n1 5\n3 2\n", ""),
        ("9 7\n5 1\n2 3\n", ""),
        ("9 7\n6 2\n3 4\n", ""),
        ("", "\n1,5\n3,2"),
        ("Start: (1, 5)\nEnd: (3, 2)\n", ""),
    ],
)
def test_the_ends_that_a_file_states(above, below):
    maze = parse(above + SMALL.replace("S", "#").replace("G", "#") + below)
    assert (maze.start, maze.goals) == ((5, 1), ((2, 3),))
    assert "goal that the file names" in maze.notes[-1]


@pytest.mark.parametrize("symbols", ["%-P.-", "# S. ", "# XG ", "10PEC", "#.@$K", "HFSGF"])
def test_marks_among_other_symbols(symbols):
    text = "#######\n#G  # #\n### ? #\n#   #S#\n#######"
    maze = parse(text.translate(str.maketrans("# SG?", symbols)))
    assert maze == parse(text.replace("?", " "))


@pytest.mark.parametrize(
    "text, own",
    [
        ("..E*S.", "..G#S."),
        (".,.,B\nX,A,.", "..G\n#S."),
        (".*B..\n.*...\n..*..\nA..*.", ".#G..\n.#...\n..#..\nS..#."),
        ("e  #\n # #\n # #\nx#  ", "S..#\n.#.#\n.#.#\nG#.."),
        ("#P .#\n#. ##", "#S.G#\n#G.##"),
        ("#E\n #\nS", "#G\n.#\nS."),
        ("      #\nS   #  \n    # E", "...#\nS.#.\n..#G"),
    ],
)
def test_tiny_mazes_with_no_outer_wall(text, own):
    assert parse(text) == parse(own)


def test_a_row_of_spaces_in_an_open_maze_is_floor():
    assert parse("S    \n   # \n     \n ### \n    E").goals == ((4, 4),)


def test_our_own_format_is_read_as_it_stands():
    maze = parse("  S \n    \n G  \n")
    assert (maze.width, maze.height, maze.start, maze.notes) == (4, 3, (2, 0), ())


def test_a_mark_in_the_border_of_a_drawing_and_mud_in_a_cell():
    maze = parse("+ S +---+\n| 7   9 |\n+   +---+\n| 5     G\n+---+---+")
    assert (maze.start, maze.goals, maze.cost((1, 0))) == ((0, 0), ((1, 1),), 9)


def test_box_drawing_is_a_grid_with_a_note():
    maze = parse("┌───┐\n│S│G│\n│   │\n└───┘")
    assert (solve(maze).moves, maze.thin) == (4, False)
    assert "--wall" in maze.notes[0]


def test_naming_one_mark_of_a_pair_turns_the_pair_round():
    maze = parse("#E.S#", start="E")
    assert (maze.start, maze.goals) == ((1, 0), ((3, 0),))


def test_flags_take_cells_symbols_and_lists():
    maze = parse("a.b.c", wall="#", start="a", goal=["b", "4,0", (1, 0)])
    assert maze.goals == ((2, 0), (4, 0), (1, 0))


@pytest.mark.parametrize(
    "text, words",
    [
        ("#S.G.E#", "--start and --goal"),
        ("1,1,1\n1,10,1\n1,1,1", "line 2, column 3"),
        ("1 1 1 1\n0 -1 0 0\n1 1 1 1", "line 2, column 3"),
        ("1 1 1 1\n0 0 0 0\n1 1 1", "line 3"),
        ('[["n/a",1,1],\n[0,0,0],\n[1,1,1]]', "line 1, column 3"),
        ("#####\n#S\tG#\n#####", "line 2, column 3"),
        ("####\n#S\x1bG\n####", "line 2, column 3"),
        ("\ufffd\ufffd\ufffd\nS.G", "UTF-8"),
        ("0110\n1001\n1001\n0110", "--wall"),
        ("A B\nB C\nC D\nD E\nA F", "edges"),
        ("#######\n#@abcd#\n#ABCD.#\n#######", "keys"),
        ("PNG\0\0", "binary"),
        ("A.A.B", "second start"),
        (
            '{"m": [[0,0,0],[0,1,0],[0,0,0]], "start": [0,2], "end": [2,2]}',
            "--start 0,2.*--start 2,0",
        ),
        ('{"0,0": [[0,1],[1,0]], "0,1": [[0,0]], "1,0": [[0,0]]}', "neighbor lists"),
        ("4,10,6,10\n6,9,3,12\n3,6,9,13", "bit masks"),
        ("x=0 y=0 top=1 left=1\nx=1 y=0 top=1 left=0", "a line for each cell"),
        ('"' * 10**6, "too large"),
        ("TODO\n- write the maze", "not a maze"),
        ("d53\nd57\nd56\n\n0,0\n0,1", "disagree"),
        ("d53\nd56\n\n0,0\n7,1", "outside"),
        (FORMS["num"].replace("0 0 0 1", "0 0 1 1", 1), "line 1.*disagree"),
        (FORMS["pyamaze"].replace('"(2, 1)",1,0,0,0\n', ""), "2, 1 is missing"),
        ('cell,E,W,N\n"(1, 1)",1,0,0\n"(1, 2)",0,1,0', "column S is missing"),
        (f"a = {ROWS}\nb = {ROWS}", "line 2"),
    ],
    ids=lambda value: value[:30],
)
def test_errors_name_the_cause(text, words):
    with pytest.raises(MazeError, match=words):
        parse(text)


@pytest.mark.parametrize("spelling", ["{}", "{}.0", '"{}"'])
def test_stated_ends_tell_the_floor_however_numbers_are_spelt(spelling):
    text = '{"maze": [[0,1,0], [0,1,0], [0,0,0]], "start": [0,0], "goal": [2,2]}'
    maze = parse(re.sub(r"\d", lambda digit: spelling.format(digit[0]), text))
    assert maze.grid() == [[0, 1, 0], [0, 1, 0], [0, 0, 0]]
    assert (maze.start, maze.goals) == ((0, 0), ((2, 2),))


@pytest.mark.parametrize(
    "make",
    [
        lambda: "S" + "." * 4095 + "G",
        lambda: "#\n" * 4097,
        lambda: ("01" * 2001 + "\n") * 4001,
        lambda: "0 " * 4097 + "\n" + "1 " * 4097,
        lambda: str([[0, 1]] * 4097),
        lambda: "\n".join(f"{x} 0 1 1 1 1" for x in range(4097)),
        lambda: "#" * (64 * 2**20 + 1),
    ],
)
def test_limits(make):
    with pytest.raises(MazeError, match="too large"):
        parse(make())


def test_the_longest_side_is_read():
    assert solve(parse("S" + "." * 4094 + "G")).moves == 4095


def test_any_bytes_give_a_maze_or_a_maze_error():
    dice, mazes = random.Random(7), 0
    samples = [*FORMS.values(), *(case["text"] for case in CASES)]
    pieces = [*"01239#SGExX%P.o+-|[]{}(),;'\" \t\n\n\n=/*█²٣", '"""', "\n\n", "cell", "1.0"]
    for _ in range(2500):
        text = list(dice.choice(samples)) if dice.random() < 0.8 else []
        for _ in range(dice.randint(1, 6 if text else 20)):
            at = dice.randint(0, len(text))
            text[at : at + dice.choice([0, 1, 1, 9])] = dice.choice(["", *pieces])
        data = "".join(text).encode() if dice.random() < 0.95 else dice.randbytes(30)
        Path("m").write_bytes(data)
        flags = dice.choice([{}, {}, {}, {"wall": "1"}, {"start": "1,1"}, {"goal": "0"}])
        try:
            maze = load("m", **flags)
        except MazeError as error:
            assert str(error).isprintable(), data
        else:
            mazes += 1
            assert isinstance(maze, Maze) and all(map(maze.is_open, (maze.start, *maze.goals)))
            assert solve(maze).outcome in ("solved", "unreachable")
    assert mazes > 250


@needs_samples
def test_wild_files():
    rows = expected_rows("wild")
    assert len(rows) == 48
    for row in rows:
        path, goals = SAMPLES / "public" / "wild" / row["file"], row["goal"].split()
        flagged = load(path, wall=row["wall"], start=row["start"], goal=goals)
        assert str(solve(flagged, "bfs").moves or "unreachable") == row["shortest_moves"], row
        try:
            bare = load(path)
        except MazeError:
            assert row["bare"] == "no"
            continue
        readings = [(m.sides, m.start, set(m.goals)) for m in (bare, flagged)]
        assert readings[0] == readings[1] or (row["bare"] == "no" and bare.notes), row


def test_a_frame_of_its_own_is_wall_too():
    maze = parse("4444444\n4S01004\n4001014\n40000G4\n4444444")
    assert (maze.wall, solve(maze).moves) == ("41", 6)


@pytest.mark.parametrize(
    "text, wall",
    [("10000\n000ex", "0"), ("111111\n111110\n100101\nx001e1", "1")],
)
def test_a_close_call_opens_as_it_did_in_the_first_release(text, wall):
    maze = parse(text)
    assert maze.wall == wall and "--wall" in maze.notes[-1]


def test_the_flags_that_a_question_offers_settle_it():
    text = "00110\n01001\n10011"
    with pytest.raises(MazeError, match='--wall="1" or --wall="0"'):
        parse(text)
    assert parse(text, wall="1") != parse(text, wall="0")
    assert parse("-1,0,7\n-1,-1,0", wall="-1,7", start=(1, 0), goal=(2, 1)).costs == bytes(
        [0, 1, 0, 0, 0, 1]
    )


def test_a_goal_on_each_of_very_many_dots():
    maze = parse(
        "\n".join(["%" * 400, "%P " + "." * 396 + "%", *["%" + "." * 398 + "%"] * 300, "%" * 400])
    )
    assert (len(maze.goals), maze.goals[0], maze.goals[-1]) == (396 + 398 * 300, (3, 1), (398, 301))
    assert (2, 1) not in maze.goals and solve(maze).moves == 1
    Path("m").write_text("\n".join(["%P." + "." * 399] + ["." * 401 + "%"] * 299))
    assert len(json.loads(run("solve", "m", "--json").stdout)["goals"]) == 400 + 401 * 299


ROWS = "top = [1,1,1,1,1]\nlow = [1,0,0,3,1]\nhigh = [1,2,1,1,1]\n"


@pytest.mark.parametrize(
    "source",
    [
        ROWS + "maze = [top, high, low, top]",
        ROWS + "print(low)\nmaze = np.array([\n top,\n high,  # the start\n low,\n top,\n])",
        ROWS + "maze = [top] + [high, low] + [top]",
        ROWS
        + "maze = []\n"
        + "".join(f"maze.append({n})\n" for n in ("top", "high", "low", "top")),
        ROWS + "maze = [[1,1,1,1,1], high, low, [1,1,1,1,1]]",
        "edge = [1,1,1,1,1]\nmaze = [edge, [1,2,1,1,1], [1,0,0,3,1], edge]",
        "int[] b = {1,0,0,3,1};\nint[] a = {1,2,1,1,1};\n"
        "int w[] = {1,1,1,1,1};\nint[][] m = {w, a, b, w};",
        'wall = "#####"\nb = "#..G#"\na = "#S###"\nmaze = "\\n".join([wall, a, b, wall])',
    ],
)
def test_rows_in_variables_come_in_the_order_that_joins_them(source):
    maze = parse(source)
    assert maze == parse("#####\n#S###\n#..G#\n#####")
    assert not [note for note in maze.notes if "order" in note or "Ignored" in note]


def test_a_short_row_in_a_variable_is_not_dropped():
    with pytest.raises(MazeError, match="line 4"):
        parse(ROWS + "short = [1,0,1,1]\nmaze = [top, high, low, short, top]")


def test_rows_that_are_joined_in_another_way_are_not_misread_in_silence():
    with pytest.raises(MazeError, match="repeats a row"):
        parse(ROWS + "maze = [top] + [high] * 2 + [low, top]")
    notes = parse(ROWS + "maze = dict(a=top, b=high, c=low)").notes
    assert any("in the order of their lines" in note for note in notes)


@pytest.mark.parametrize("wall", "X*")
def test_a_wall_that_leaves_no_path_gets_a_note_if_another_would(wall):
    [note] = parse("XXXXXX\nXSXX|X\nXXXX|X\nX||XXG".replace("X", wall)).notes
    assert 'There is one with --wall "|"' in note
    assert not parse("XXXXXX\nXS5X X\nX55XGX\nXXXXXX").notes


@pytest.mark.parametrize("form", ["own", "digits", "spaced", "csv", "drawing", "underscores"])
@pytest.mark.parametrize(
    "setting",
    ["start = (1,0)\ngoal = (1,2)", "start=[1, 0]", "size = (3, 3)", 'name = "Level one"'],
)
def test_a_setting_beside_a_maze_is_not_the_maze(setting, form):
    assert parse(f"{setting}\n{FORMS[form]}") == parse(FORMS[form])
    assert parse(f"{FORMS[form]}\n{setting}") == parse(FORMS[form])


def test_a_stated_start_is_never_the_maze():
    assert parse("start = (0,1)\ngoal = (0,3)\n.....") == parse(".S.G.")
    with pytest.raises(MazeError, match="not a maze"):
        parse("start = (0, 0)\nmaze = make(5)")


@pytest.mark.parametrize("comment", ["#\n#\n#", "#####\n#\n# Maze\n#\n#####", "# S.\n# #G"])
def test_a_comment_does_not_hide_a_tiny_maze_in_code(comment):
    assert parse(f'{comment}\nmaze = ["S.", "#G"]\nstart = (0, 0)') == parse("S.\n#G")


@pytest.mark.parametrize("rows", ["97\nC7", "93\nEE", "d53\nd56", "9553\nC556"])
def test_one_wrong_digit_never_makes_a_grid_of_walled_hex(rows):
    for digit in re.finditer(r"\w", rows):
        for wrong in "0123456789ABCDEF":
            text = f"{rows[: digit.start()]}{wrong}{rows[digit.end() :]}\n\n0,1\n1,0"
            try:
                assert parse(text).thin, text
            except MazeError as error:
                assert "disagree" in str(error), text


def test_walled_hex_needs_no_ends_for_its_error():
    with pytest.raises(MazeError, match=r"line 2, column 2: cells \(1,0\) and \(1,1\) disagree"):
        parse("97\nC6")


def test_a_grid_whose_wall_is_f_is_not_hex():
    assert parse("FFFF\nF00F\nF00F\nFFFF\n1,1\n2,2") == parse("####\n#S.#\n#.G#\n####")


@pytest.mark.parametrize("wall", ["-1,255", "255,-1", "-1,7", "-1", "17"])
def test_the_wall_is_shown_as_it_was_given(wall):
    Path("m").write_text("0,-1,0,0\n0,255,7,0\n0,0,0,0")
    assert f"wall {wall}, start" in run("solve", "m", f"--wall={wall}").stdout


@pytest.mark.parametrize("separator", [",", ", ", ";", "\t"])
@pytest.mark.parametrize("wall, floor", [("-1", "0"), ("255", "0"), ('"-1"', '"0"')])
def test_a_narrow_table_with_long_cells_keeps_every_row(wall, floor, separator):
    rows = ["..#", "...", "##.", "...", ".##", "..."]
    table = [separator.join(wall if cell == "#" else floor for cell in row) for row in rows]
    costs = [int(cell == ".") for cell in "".join(rows)]
    assert list(parse("\n".join(table)).costs) == costs
    with_a_blank_row = [table[0], "", *table[1:]]
    assert list(parse("\n".join(with_a_blank_row)).costs) == costs


@pytest.mark.parametrize("cell, cost", [("-1", 0), ("1", 1)])
def test_a_listed_wall_that_the_maze_lacks_is_not_split_into_digits(cell, cost):
    maze = parse(f"S,2,5,G\n0,{cell},0,0", wall="-1,255")
    assert list(maze.costs) == [1, 2, 5, 1, 1, cost, 1, 1]
