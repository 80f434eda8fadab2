"""Find the lines of a text that are a maze's rows, and leave out its titles."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from mazerun.core.maze import MAX_SIDE, check_size
from mazerun.core.words import shortened
from mazerun.formats.source import NotAMaze, Row, Source

MOST_LINES = 4 * MAX_SIDE  # a drawing spends several lines on a row of cells
LONGEST_LINE = 32 * MAX_SIDE  # and numpy spends 25 characters on a cell
VISIBLE = re.compile(r"\S.*")
SHORT_NUMBERS = re.compile(r"\d{1,4}(?:[\s,;x]+\d{1,4}){0,2}")
WORD = re.compile(r"[^\W\d_]{2,}")


def lines_of(text: str, start: int = 0, end: int | None = None) -> Iterator[Row]:
    """The lines that are not blank."""
    for match in VISIBLE.finditer(text, start, len(text) if end is None else end):
        left = max(text.rfind("\n", 0, match.start()) + 1, start)
        yield Row(text[left : match.end()], left)


def within_limits(lines: Iterator[Row]) -> list[Row]:
    rows = list(islice(lines, MOST_LINES + 1))
    if len(rows) > MOST_LINES or any(len(row.text) > LONGEST_LINE for row in rows):
        check_size(MOST_LINES, 1)
    return rows


def maze_rows(source: Source, lines: list[Row]) -> list[Row]:
    """The lines without the headers above the maze and the remarks below it."""
    texts = [line.text.strip() for line in lines]
    plain = (t for t in reversed(texts) if not is_prose(t) and not is_number_pair(t))
    model = next(plain, texts[-1])
    first = next((i for i, text in enumerate(texts) if not is_header(text, model)), 0)
    last = next((i for i in reversed(range(len(texts))) if not is_footer(texts[i], model)), -1)
    if not first <= last or (first > 4 and first > last + 1 - first):
        first, last = 0, len(texts) - 1  # so much would be dropped that it cannot be a title
    if first == last and has_word(texts[first]) and len(texts) > 1:
        raise NotAMaze("this is ordinary text, not a maze")
    skip(source, lines[:first], "above")
    skip(source, lines[last + 1 :], "below")
    rows = lines[first : last + 1]
    gaps = [source.text.count("\n", above.offset, row.offset) for above, row in pairwise(rows)]
    if len(set(gaps)) > 1:
        raise source.error(
            rows[gaps.index(max(gaps)) + 1].offset,
            "a blank line comes before this row. Is it a second maze? Keep one maze in a file, "
            "and write a row of floor as dots",
        )
    return rows


def skip(source: Source, lines: list[Row], where: str) -> None:
    if lines:
        more = f" and {len(lines) - 1} more" if len(lines) > 1 else ""
        first = shortened(lines[0].text.strip(), 24)
        line = source.line(lines[0].offset)
        source.notes.append(f"Skipped line {line} ({first!r}){more}, {where} the maze.")


def is_header(text: str, model: str) -> bool:
    if SHORT_NUMBERS.fullmatch(text):
        return spacing(text) != spacing(model)
    return has_word(text) and (" " in text or len(text) != len(model) or text[-1] in ",;")


def is_footer(text: str, model: str) -> bool:
    # Among digits, a few numbers at the end may be a short row, and that is an error.
    numbers = is_number_pair(text) and not re.search(r"\d", model)
    return numbers or (is_prose(text) and not is_prose(model))


def is_prose(text: str) -> bool:
    return " " in text.strip() and has_word(text) and sum(map(str.isalnum, text[:40])) > 4


def is_number_pair(text: str) -> bool:
    return not text.isdigit() and SHORT_NUMBERS.fullmatch(text) is not None


def has_word(text: str) -> bool:
    """Three different letters in a row; in scripts such as Korean, two make a word."""
    return any(len(set(word)) > (2 if word.isascii() else 1) for word in WORD.findall(text[:200]))


def spacing(text: str) -> list[int]:
    return [len(piece) for piece in re.split(r"[\s,;]+", text) if piece]
