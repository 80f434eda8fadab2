"""Find a maze's rows among the lines of a text: the largest block of lines that are alike."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, islice, pairwise
from operator import itemgetter

from mazerun.core.maze.model import MAX_SIDE, check_size
from mazerun.core.words import shortened
from mazerun.formats.common.source import Line, NotAMaze, Source

MOST_LINES = 4 * MAX_SIDE  # a drawing spends several lines on a row of cells
LONGEST_LINE = 32 * MAX_SIDE  # and numpy spends 25 characters on a cell
VISIBLE = re.compile(r"\S.*")
FEW_NUMBERS = re.compile(r"\(?-?\d{1,4}(?:[\s,;x()]+-?\d{1,4}){0,3}\)?")
WORD = re.compile(r"[^\W\d_]{2,}")
HAS_DIGIT = re.compile(r"\d")
TRUTH = re.compile("true|false", re.IGNORECASE)
SECOND_MAZE = "is this a second maze? Keep one in a file, and write a row of floor as dots"
INDEX = re.compile(r"\s*(\d+)(?:[,;\t:]|(?= ))")


def lines_of(text: str, start: int = 0, end: int | None = None) -> Iterator[Line]:
    """The lines that are not blank."""
    for match in VISIBLE.finditer(text, start, len(text) if end is None else end):
        left = max(text.rfind("\n", 0, match.start()) + 1, start)
        yield Line(text[left : match.end()], left)


def within_limits(lines: Iterator[Line]) -> list[Line]:
    rows = list(islice(lines, MOST_LINES + 1))
    if len(rows) > MOST_LINES or any(len(row.text) > LONGEST_LINE for row in rows):
        check_size(MOST_LINES, 1)
    return rows


def maze_rows(source: Source, lines: list[Line]) -> list[Line]:
    """The maze's rows, without the titles, legends, numbers and rulers around them."""
    alike = likeness(lines)
    runs = (
        [line for _, line in run] for fits, run in groupby(zip(alike, lines), itemgetter(0)) if fits
    )
    blocks = [block for run in runs for block in parted(source, run)] or parted(source, lines)
    rows = max(blocks, key=area)
    for block in blocks:
        is_large = len(block) > 2 and 3 * area(block) > area(rows)
        if block is not rows and is_large and not is_solution(block, rows):
            raise source.error(max(block[0].offset, rows[0].offset), SECOND_MAZE)
    skip(source, [line for line in lines if line.offset < rows[0].offset], "above")
    skip(source, [line for line in lines if line.offset > rows[-1].offset], "below")
    return without_index(source, rows)


def likeness(lines: list[Line]) -> list[bool]:
    """For each line, whether it could be a row of the maze."""
    texts = [line.text.strip() for line in lines]
    has_writing = any(has_word(text) or HAS_DIGIT.search(text, 0, 200) for text in texts)
    if not has_writing and len({len(line.text) for line in lines}) == 1:
        return [True] * len(lines)  # a rectangle, however much of it is blank
    plain = sorted((text for text in texts if not is_prose(text)), key=len)
    words = (text for text in plain if has_word(text) or FEW_NUMBERS.fullmatch(text))
    if len(plain) < min(len(texts), 3) and len([*words]) == len(plain):
        raise NotAMaze("this is ordinary text, not a maze")
    rest = [text for text in plain if not FEW_NUMBERS.fullmatch(text)]
    plain = rest if len(rest) >= min(len(plain) / 2, 5) else plain
    sizes = Counter(map(len, plain))
    size = max(sizes, key=lambda size: size * sizes[size] ** 1.5)
    unruled = (text for text in plain if len(text) == size or text.strip(text[0]))
    long = [text[:500] for text in unruled if 2 * len(text) > size][:200]
    seen = Counter(symbol for text in long for symbol in set(text))
    alphabet = {symbol for symbol in seen if seen[symbol] > 1 or len(long) < 3} - {" "}
    model = [text for text in plain if len(text) == size][sizes[size] // 2]
    bare = (line.text for line in lines if not has_writing or set(line.text) <= alphabet | {" "})
    indents = {len(text) - len(text.lstrip()) for text in bare}
    gapped = sum(" " in text and not is_table(text) for text in plain[:200])
    if len(indents) > 1 + has_writing or gapped > len(long) / 4:
        alphabet.add(" ")  # it is floor, and parts no cells
    alike = [is_alike(text, model, alphabet) for text in texts]
    for place in range(1, len(texts) - 1):  # a row between two rows may hold anything
        is_odd_row = len(texts[place]) == size or not has_word(texts[place])
        alike[place] |= alike[place - 1] and alike[place + 1] and is_odd_row
    return alike


def area(block: list[Line]) -> int:
    return sum(len(row.text.rstrip()) for row in block)


def is_alike(text: str, model: str, alphabet: set[str]) -> bool:
    """Whether a line has about the length, the symbols and the spacing of a typical row."""
    symbols = text[:200].replace(" ", "")
    strange = sum(symbol not in alphabet for symbol in symbols)
    is_short = 2 * len(text) <= len(model) + 1
    is_title = has_word(text) and (" " in text or len(text) != len(model) or text[-1] in ",;")
    is_size = "x" not in alphabet and re.match(r"\d+x\d", text)
    # Such as "4 5 *", above rows that have neither digits nor spaces.
    is_header = re.match(r"\d+ +\d+ ", text) and not re.search(r"[\d ]", "".join(alphabet) + model)
    if counts_up(text) or is_size or is_header or (is_title and strange > 2):
        return False
    has_open_floor = " " in alphabet
    if FEW_NUMBERS.fullmatch(text) and (has_open_floor or alphabet.isdisjoint("0123456789")):
        return not (strange or (text.isdigit() and is_short))
    if len(text) == len(model) > 20 and not strange:
        return True
    if not has_open_floor and len(spacing(text)) == len(spacing(model)) > 2 and not has_word(text):
        return True  # it has as many cells, whatever is in them
    if FEW_NUMBERS.fullmatch(text) and spacing(text) != spacing(model):
        # Among digits, a line that is nearly long enough is a short row, and that is an error.
        is_spaced_alike = set(spacing(text)) <= set(spacing(model)) or (text + model).isdigit()
        return is_spaced_alike and not (is_short or strange)
    if is_short and not has_open_floor:  # no editor has trimmed it
        return False
    is_as_wide = len(text) == len(model) and strange < len(symbols)
    return 2 * strange < len(symbols) or strange < 3 or is_as_wide


def is_table(text: str) -> bool:
    """Whether a comma, a semicolon, a tab or a space stands between its cells."""
    return re.search(r"\S[,;\t]", text) is not None or (
        " " in text and not text[1::2].strip() and "|" not in text
    )


def counts_up(text: str) -> bool:
    """Whether it is a ruler, or the names that a table gives its columns."""
    names = "".join(re.findall(r"\w", text[:100]))[:9]
    return len(names) > 3 and any(
        run.startswith(names) for run in ("012345678", "123456789", "ABCDEFGHI")
    )


def parted(source: Source, lines: list[Line]) -> list[list[Line]]:
    """Split at the blank lines, unless they are spacing, a slip in a table, or a row of floor."""
    blanks = [source.text[a.offset : b.offset].split("\n")[1:-1] for a, b in pairwise(lines)]
    blocks, width = [lines[:1]], max(len(line.text.rstrip()) for line in lines)
    has_cells_apart = all(is_table(line.text.strip()) for line in lines[:9])
    usual_gap = min(map(len, blanks), default=0)
    for row, above in zip(lines[1:], blanks):
        if above and not has_cells_apart and min(map(len, above)) >= width:
            blocks[-1] += [Line(blank, row.offset - 1) for blank in above]
        elif len(above) > usual_gap:
            blocks.append([])
        blocks[-1].append(row)
    if len(blocks) == 1:
        return blocks
    # A whole maze ends as it begins: with a wall, or without one.
    whole = [b for b in blocks if len(b) > 2 and is_solid(b[0]) == is_solid(b[-1])]
    texts = [line.text.strip() for line in lines]
    widths = {len(spacing(text)) if has_cells_apart else len(text) for text in texts}
    is_even = len(widths) == 1
    if len(whole) > 1 or (whole and is_solid(whole[0][0]) and not is_even):
        return blocks
    if has_cells_apart or not any(" " in line.text.strip() for line in lines):
        return [lines]
    raise source.error(blocks[1][0].offset, SECOND_MAZE)


def is_solid(row: Line) -> bool:
    """Whether it looks like an outer wall: three quarters one symbol, or a drawn line."""
    cells = Counter(re.sub(r"[,;\t]|(?<=\w) (?=\w)", "", row.text.strip()))
    return 4 * max(cells.values(), default=0) >= 3 * cells.total() or (
        "-" in cells and "+" in cells
    )


def is_solution(block: list[Line], rows: list[Line]) -> bool:
    """Whether it is the same maze again, with a path drawn in."""
    width = len(rows[0].text)
    maze, other = ("".join(row.text.rstrip().ljust(width) for row in b) for b in (rows, block))
    changed = {b for a, b in zip(maze, other) if a != b}
    return len(maze) == len(other) and bool(changed) and changed.isdisjoint(maze)


def without_index(source: Source, rows: list[Line]) -> list[Line]:
    """The rows without their numbers, where pandas or a person has numbered them."""
    found = [match for row in rows if (match := INDEX.match(row.text))]
    numbers = [int(match[1][:9]) for match in found]
    if len(rows) < 4 or numbers not in ([*range(len(rows))], [*range(1, len(rows) + 1)]):
        return rows
    source.notes.append("Skipped the numbers of the rows.")
    return [Line(row.text[m.end() :], row.offset + m.end()) for row, m in zip(rows, found)]


def skip(source: Source, lines: list[Line], where: str) -> None:
    source.skipped += [line.text for line in lines]
    if lines:
        more = f" and {len(lines) - 1} more" if len(lines) > 1 else ""
        first = shortened(lines[0].text.strip(), 24)
        line = source.line(lines[0].offset)
        source.notes.append(f"Skipped line {line} ({first!r}){more}, {where} the maze.")


def is_prose(text: str) -> bool:
    """Whether it looks like a sentence or a title: spaces, a word, and several letters."""
    return " " in text.strip() and has_word(text) and sum(map(str.isalnum, text[:40])) > 4


def has_word(text: str) -> bool:
    """Three different letters in a row; in scripts such as Korean, two make a word."""
    words = WORD.findall(TRUTH.sub("", text[:200]))
    return any(len(set(word)) > (2 if word.isascii() else 1) for word in words)


def spacing(text: str) -> list[int]:
    return [len(piece) for piece in re.split(r"[\s,;]+", text) if piece]
