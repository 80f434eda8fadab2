"""Find a maze's rows in Python, C, Java or JSON source. The code is never run."""

import re
from collections.abc import Iterator
from itertools import count, groupby, product

from mazerun.core.maze.model import MazeError, check_size
from mazerun.formats.common.lines import MOST_LINES, has_word, lines_of, maze_rows, within_limits
from mazerun.formats.common.source import Line, Source
from mazerun.formats.grids.stated import STATEMENTS
from mazerun.formats.grids.variables import FEWEST_ROWS, Candidate, rows_in_variables

STRING = re.compile(r""""[^"\n]*"|'[^'\n]*'""")
# What is neither a comment nor a block of text is passed over in long stretches, for speed.
TOKEN = re.compile(
    r"""(?P<quotes>"{3}|'{3})\\?(?P<block>.*?)(?P=quotes)|(?:#|//)[^\n]*|/\*.*?(?:\*/|\Z)"""
    r"""|(?P<code>(?:[^"'#/]+|"(?!"")[^"\n]*"|'(?!'')[^'\n]*'){1,500})""",
    re.DOTALL,
)
ROW_STRING = re.compile(rf"""(?:(?:"[^"\n]?"|'[^'\n]?')[^"']*){{1,500}}|({STRING.pattern})""")
# Two rows of a CSV that quotes every cell. In code, the first would end with a comma.
QUOTED_TABLE = re.compile(r"""^(?:(?:"[^"\n]*"[,;\t] ?){2,}"[^"\n]*"\s*\n){2}""", re.MULTILINE)
ROW_ASSIGNMENT = re.compile(r"^[ \t]*[\w.]+(?:\[\d+\] *=|\.append\b)", re.MULTILINE)
ESCAPE = re.compile(r"\\u(2[0-9a-f]{3})")
KEY = re.compile(r'"[^"\n]{1,30}"\s*:')
NO_GRID = (
    "JSON of objects, wall arrays or neighbor lists is not supported: it needs one list of rows"
)
MOVES = set(product(("-1", "0", "1"), repeat=2)) - {("0", "0")}
MOST_PIECES = 100_000  # lists, strings or comments; no maze needs so many
INNERMOST_LIST = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")
BEGINS_WITH_ROW_STRING = re.compile(r"""\s*(?:"[^"]{2,}"|'[^']{2,}')(?!\s*,\s*\d)""")
SIZE = re.compile(r"\w[\[(]\w+[\])]")  # as in `new Array(3)`
BEGINS_AS_CODE = re.compile(r"""\s*(?:\w+\s*=\s*[\[("']|[\[{]\s*[\[{"'])""")
SIGN_OF_CODE = re.compile(r"""[=\[\]{}()"']""")
# Between two rows of one maze there is none of these.
BETWEEN_STRINGS = re.compile(r"[=:]|;(?!\s+\(?$)")
BETWEEN_LISTS = re.compile(r"[=:{}*]|;(?!\s+\(?$)|\[(?!\])|(?<!\[)\]")


def literal_rows(source: Source) -> list[Line] | None:
    """The largest run of lists or strings, or None if the text is not code."""
    if 0 < source.text.count("\\u") < 10 * MOST_PIECES:  # as json.dump writes a █
        source.text = ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), source.text)
    text = source.text
    if not any(opener in text for opener in "[{(\"'") or QUOTED_TABLE.search(text, 0, 200_000):
        return None
    refuse_if_huge(text)
    code, block = without_comments(text)
    found = [*runs(code, lists(code), BETWEEN_LISTS), *runs(code, strings(code), BETWEEN_STRINGS)]
    found.sort(key=lambda candidate: (len(candidate[1]) > 1, candidate[0]), reverse=True)
    if not text.lstrip().startswith("{"):
        found = [candidate for candidate in found if not lists_cells(*candidate)]
        found = [candidate for candidate in found if not lists_moves(*candidate)]
    if rows_by_name := rows_in_variables(source, code, found):
        found = [rows_by_name]
    cells, rows = found[0] if found else (0, [])
    is_keyed = text.lstrip()[:1] in "[{" and len(KEY.findall(text[:5000])) > 1
    if is_keyed and (len(rows) < 2 or cells < 3 * len(rows)):
        raise MazeError(NO_GRID)
    if len(rows) < 2 or cells < max(6, 2 * len(rows)):
        if lines := within_limits(lines_of(text, *block)):
            return maze_rows(source, lines)
        if not rows or not BEGINS_AS_CODE.match(code):
            return None
        if len(rows) == 1:  # one flat list, with a line for each row
            rows = within_limits(lines_of(code, rows[0].offset, rows[0].offset + len(rows[0].text)))
            found = []
        if is_a_setting(text, rows):
            return None
    for other_cells, others in found[1:]:
        if len(others) > 2 and other_cells >= max(9, cells / 2):
            second = max(rows[0].offset, others[0].offset)
            cause = "a second grid begins here: keep one maze in a file, and no wall arrays"
            raise source.error(second, cause)
        if "," in others[0].text and not all(re.search(each, text[:50_000]) for each in STATEMENTS):
            line = source.line(others[0].offset)
            source.notes.append(f"Ignored the list on line {line}: see --start and --goal.")
            break
    return within_limits(iter(rows))


def is_a_setting(text: str, rows: list[Line]) -> bool:
    """Whether a tiny list is not the maze: it is the start or the goal, or a maze is drawn too."""
    if not 0 < len(rows) < FEWEST_ROWS:
        return False
    beginning = text[:50_000]
    ends = [match for each in STATEMENTS for match in re.finditer(each, beginning)]
    if any(match.start() < rows[0].offset < match.end() for match in ends):
        return True
    for is_bare, lines in groupby(lines_of(beginning), is_bare_row):
        drawn = [line.text.strip() for line in lines]
        has_wall_and_floor = len(set("".join(drawn))) > 1
        if is_bare and len(drawn) >= FEWEST_ROWS and has_wall_and_floor:
            return True
    return False


def is_bare_row(line: Line) -> bool:
    """Whether it could be a row of a maze that is not written as code."""
    return not has_word(line.text) and not SIGN_OF_CODE.search(line.text)


def lists_cells(cells: int, rows: list[Line]) -> bool:
    """Whether the rows are a list of cells: pairs of numbers, not all of them maze symbols."""
    numbers = {number for row in rows[:100] for number in re.findall(r"\d+", row.text[:50])}
    return cells == 2 * len(rows) and not numbers <= set("0123")


def lists_moves(cells: int, rows: list[Line]) -> bool:
    """Whether the rows are a program's four or eight moves: as pairs, or as all dx and all dy."""
    if cells not in (8, 16):
        return False
    table = [tuple(re.findall(r"-?\w+", row.text)) for row in rows]
    moves = set(zip(*table)) if len(rows) == 2 else set(table)
    return 2 * len(moves) == cells and moves <= MOVES and ("-1", "0") in moves


def refuse_if_huge(text: str) -> None:
    """Judge a large literal by its punctuation, since taking it apart would take seconds."""
    rows = max(map(text.count, "]}")) - 4  # less the outer list and a C array's sizes
    if len(text) > 1_000_000 and rows > 0:
        check_size(text.count(",") // (rows + 4), rows)
    if sum(map(text.count, "[{(")) > 10 * MOST_PIECES:
        check_size(1, MOST_PIECES)
    if "," not in text and (text.count("\n") > MOST_LINES or "[" not in text):
        within_limits(lines_of(text))


def without_comments(text: str) -> tuple[str, tuple[int, int]]:
    """The text with comments and triple-quoted strings blanked, and where the longest string is."""
    longest, pieces = (0, 0), count()

    def blank(token: re.Match[str]) -> str:
        nonlocal longest
        if next(pieces) > 2 * MOST_PIECES:
            check_size(1, MOST_PIECES)
        if token["quotes"]:
            longest = max(longest, token.span("block"), key=lambda span: span[1] - span[0])
        return token["code"] or " " * len(token[0])

    if any(opener in text for opener in ("#", "/", '"""', "'''")):
        text = TOKEN.sub(blank, text)
    return ROW_ASSIGNMENT.sub(lambda match: " " * len(match[0]), text), longest


def lists(code: str) -> Iterator[tuple[re.Match[str], int, Line]]:
    for match in INNERMOST_LIST.finditer(code):
        items = match[1].rstrip().removesuffix(",")
        if SIZE.fullmatch(code, max(match.start() - 1, 0), match.end()):
            continue
        if items.strip() and not BEGINS_WITH_ROW_STRING.match(items):
            yield (
                match,
                items.count(",") + 1 if "," in items else len(items.split()),
                Line(items, match.start(1)),
            )


def strings(code: str) -> Iterator[tuple[re.Match[str], int, Line]]:
    for match in ROW_STRING.finditer(code):
        offset = match.start() + 1
        for text in match[1][1:-1].removesuffix("\\n").split("\\n") if match[1] else ():
            if text:
                yield match, len(text), Line(text, offset)
            offset += len(text) + 2


def runs(
    code: str, rows: Iterator[tuple[re.Match[str], int, Line]], divider: re.Pattern[str]
) -> Iterator[Candidate]:
    """Group the rows that follow one another."""
    run: list[Line] = []
    total = end = 0
    for number, (match, cells, row) in enumerate(rows):
        if run and divider.search(code, end, match.start()):
            yield total, run
            run, total = [], 0
        run.append(row)
        total, end = total + cells, match.end()
        if len(run) > MOST_LINES or number > MOST_PIECES:
            check_size(1, MOST_LINES)
    if run:
        yield total, run
