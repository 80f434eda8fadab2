"""Find a maze's rows in Python, C, Java or JSON source. The code is never run."""

import re
from collections.abc import Iterator

from mazerun.core.maze import check_size
from mazerun.formats.lines import MOST_LINES, lines_of, maze_rows, within_limits
from mazerun.formats.source import Row, Source

STRING = re.compile(r""""[^"\n]*"|'[^'\n]*'""")
TOKEN = re.compile(
    rf"""(?P<quotes>\"{{3}}|'{{3}})\\?(?P<block>.*?)(?P=quotes)|(?P<string>{STRING.pattern})"""
    r"|(?:#|//)[^\n]*|/\*.*?(?:\*/|\Z)",
    re.DOTALL,
)
INNERMOST_LIST = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")
BEGINS_WITH_ROW_STRING = re.compile(r"""\s*(?:"[^"]{2,}"|'[^']{2,}')(?!\s*,\s*\d)""")
BEGINS_AS_CODE = re.compile(r"""\s*(?:\w+\s*=\s*[\[("']|[\[{]\s*[\[{"'])""")
# Between two rows of one maze there is none of these.
BETWEEN_STRINGS = re.compile(r"[=:;]")
BETWEEN_LISTS = re.compile(r"[=:;{}]|\[(?!\])|(?<!\[)\]")

Candidate = tuple[int, list[Row]]  # about how many cells, and the rows


def literal_rows(source: Source) -> list[Row] | None:
    """The largest run of lists or strings, or None if the text is no code."""
    text = source.text
    if not any(opener in text for opener in "[{(\"'"):
        return None
    refuse_if_huge(text)
    code, blocks = without_comments(text)
    found = [*runs(code, lists(code), BETWEEN_LISTS), *runs(code, strings(code), BETWEEN_STRINGS)]
    found.sort(key=lambda candidate: (len(candidate[1]) > 1, candidate[0]), reverse=True)
    cells, rows = found[0] if found else (0, [])
    if len(rows) < 2 or cells < max(6, 2 * len(rows)):
        if lines := within_limits(lines_of(text, *max(blocks, key=lambda b: b[1] - b[0]))):
            return maze_rows(source, lines)
        if not rows or not BEGINS_AS_CODE.match(code):
            return None
        if len(rows) == 1:  # one flat list, with a line for each row
            return within_limits(lines_of(code, rows[0].offset, rows[0].offset + len(rows[0].text)))
    for other_cells, others in found[1:]:
        if len(others) > 2 and other_cells >= max(9, cells / 2):
            second = max(rows[0].offset, others[0].offset)
            raise source.error(second, "a second maze begins here: keep one maze in a file")
        if "," in others[0].text:
            line = source.line(others[0].offset)
            source.notes.append(f"Ignored the list on line {line}: see --start and --goal.")
            break
    return within_limits(iter(rows))


def refuse_if_huge(text: str) -> None:
    """Judge a large literal by its punctuation, since taking it apart would take seconds."""
    rows = max(map(text.count, "]}")) - 4  # less the outer list and a C array's sizes
    if len(text) > 1_000_000 and rows > 0:
        check_size(text.count(",") // (rows + 4), rows)
    if text.count("\n") > MOST_LINES and "," not in text:
        within_limits(lines_of(text))


def without_comments(text: str) -> tuple[str, list[tuple[int, int]]]:
    """The text with comments and triple-quoted strings blanked, and where those strings were."""
    blocks = [(0, 0)]

    def blank(token: re.Match[str]) -> str:
        if token["quotes"]:
            blocks.append(token.span("block"))
        return token["string"] or " " * len(token[0])

    has_any = any(opener in text for opener in ("#", "/", '"""', "'''"))
    return TOKEN.sub(blank, text) if has_any else text, blocks


def lists(code: str) -> Iterator[tuple[re.Match[str], int, Row]]:
    for match in INNERMOST_LIST.finditer(code):
        items = match[1].rstrip().removesuffix(",")
        if items.strip() and not BEGINS_WITH_ROW_STRING.match(items):
            yield (
                match,
                items.count(",") + 1 if "," in items else len(items.split()),
                Row(items, match.start(1)),
            )


def strings(code: str) -> Iterator[tuple[re.Match[str], int, Row]]:
    for match in STRING.finditer(code):
        if match.end() - match.start() > 3:
            text = match[0][1:-1].removesuffix("\\n")
            yield match, len(text), Row(text, match.start() + 1)


def runs(
    code: str, rows: Iterator[tuple[re.Match[str], int, Row]], divider: re.Pattern[str]
) -> Iterator[Candidate]:
    """Group the rows that follow one another."""
    run: list[Row] = []
    total = end = 0
    for match, cells, row in rows:
        if run and divider.search(code, end, match.start()):
            yield total, run
            run, total = [], 0
        run.append(row)
        total, end = total + cells, match.end()
        if len(run) > MOST_LINES:
            check_size(1, len(run))
    if run:
        yield total, run
