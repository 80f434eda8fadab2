"""Read the answer in what a program printed."""

import re
from collections.abc import Iterator
from itertools import groupby

from mazerun.core.maze.model import Cell
from mazerun.core.words import shortened
from mazerun.homework.infer.answers.reader import LONGEST_TEXT, Reader, moves_in, shortest
from mazerun.homework.infer.answers.words import (
    LENGTH_NAME,
    PATH_NAME,
    SAYS_NO,
    SAYS_YES,
    VISITS_NAME,
)
from mazerun.homework.reading import Answer
from mazerun.homework.record.addresses import Pair

NUMBER = re.compile(r"(?<![\w.])-?\d{1,9}(?:\.\d+)?(?![\w])")
INTEGER = r"(?:np\.int\d+\()?(-?\d{1,9})\)?"
PAIR = re.compile(rf"[(\[]\s*(?:\w+\s*[=:]\s*)?{INTEGER}\s*,\s*(?:\w+\s*[=:]\s*)?{INTEGER}\s*[)\]]")
COLOUR = re.compile(r"\x1b\[[\d;]*[A-Za-z]")
MOST_LINES = 2000  # at the end of the text
LEAST_CELLS_TO_BLAME = 4  # fewer may be no more than the start and the goal, named


def printed_answer(text: str, reader: Reader, path_sizes: set[int]) -> Answer:
    """From the text that came after the last step of the search.

    `path_sizes` are those of the lists that the program itself calls a path.
    """
    lines = printed_lines(text)
    noes = [line for line in lines if SAYS_NO.search(line)]
    yeses = [line for line in lines if SAYS_YES.search(line) and not SAYS_NO.search(line)]
    if path := printed_path(text, reader):
        return Answer("path", "printed", path=path)
    if noes:
        return Answer("unread" if yeses else "no", "printed", quoted(noes[0]))
    if broken := broken_path(lines, reader, path_sizes):
        return Answer("path", "printed", path=broken)
    if len(lengths := lengths_in(lines)) == 1:
        [length] = lengths
        return Answer("length", "printed", f"{length:g}", length=length)
    return Answer("yes", "printed", quoted(yeses[0])) if yeses else Answer()


def printed_lines(text: str) -> list[str]:
    lines = [line.strip() for line in COLOUR.sub("", text).splitlines() if line.strip()]
    return lines[-MOST_LINES:]


def quoted(line: str) -> str:
    return f'"{shortened(line, LONGEST_TEXT)}"'


def printed_path(text: str, reader: Reader) -> list[Cell] | None:
    """The shortest legal path in the text, as cells or as moves."""
    lines, paths = printed_lines(text), list[list[Cell] | None]()
    for label, pairs in lists_in(lines):
        if PATH_NAME.search(label) or not VISITS_NAME.search(label):
            paths += map(reader.rules.legal, reader.as_cells(pairs))
    for line in lines:
        _, _, after_label = line.rpartition(":")
        words = re.findall(r"\w+", after_label[:200])
        paths += map(reader.legal_path_in, [after_label, *words])
    one_move_a_line = [line for line in lines if len(moves_in(line)) == 1]
    return shortest([*paths, reader.legal_path_in(one_move_a_line)])


def lists_in(lines: list[str]) -> Iterator[tuple[str, list[Pair]]]:
    """The pairs on each line and in each run of lines, with the text that they stand in."""
    line_above = ""
    for has_pairs, group in groupby(lines, lambda line: bool(pairs_in(line))):
        run = list(group)
        if has_pairs:
            has_a_label = PAIR.sub("", run[0]).strip("[], ->")
            yield from lists_in_a_run(run, "" if has_a_label else line_above)
        line_above = run[-1]


def lists_in_a_run(run: list[str], heading: str) -> Iterator[tuple[str, list[Pair]]]:
    found = [pairs_in(line) for line in run]
    for line, pairs in zip(run, found):
        if len(pairs) > 1:
            yield f"{heading} {line}", pairs
    if len(run) > 1:
        text = " ".join([heading, *run])
        yield text, [pair for pairs in found for pair in pairs]
        # A path with a cell on each line may stand next to a line that names both its ends.
        yield text, [pairs[0] for pairs in found if len(pairs) == 1] or found[0]


def pairs_in(line: str) -> list[Pair]:
    if pairs := PAIR.findall(line):
        return [(int(a), int(b)) for a, b in pairs]
    numbers = NUMBER.findall(line)
    is_one_pair = len(numbers) == 2 and "." not in "".join(numbers)
    return [(int(numbers[0]), int(numbers[1]))] if is_one_pair else []


def broken_path(lines: list[str], reader: Reader, path_sizes: set[int]) -> list[Cell] | None:
    """A list that goes from one end to the other, and is not its visits, a set or a dict."""
    for text, pairs in lists_in(lines):
        if VISITS_NAME.search(text) or "{" in text:
            continue
        if len(pairs) < LEAST_CELLS_TO_BLAME or len(set(pairs)) < len(pairs):
            continue
        cells = reader.likeliest(reader.as_cells(pairs))
        first, last, rules = cells[0], cells[-1], reader.rules
        is_whole = rules.joins_the_ends(first, last) or rules.joins_the_ends(last, first)
        is_mostly_joined = reader.legal_moves_in(cells) >= len(cells) / 2
        is_called_a_path = PATH_NAME.search(text) or len(cells) in path_sizes
        if is_whole and is_mostly_joined and (is_called_a_path or not reader.is_visits(cells)):
            return cells
    return None


def lengths_in(lines: list[str]) -> set[float]:
    """The numbers that are called a length. If none is, the only number in all the text."""
    named, all_numbers = set(), []
    for line in lines:
        numbers = NUMBER.findall(PAIR.sub("", line))
        all_numbers += [(number, line) for number in numbers]
        if len(numbers) == 1 and LENGTH_NAME.search(line) and not VISITS_NAME.search(line):
            named.add(float(numbers[0]))
    if named or len(all_numbers) != 1:
        return named
    [(number, line)] = all_numbers
    may_be_a_time = "." in number
    return set() if may_be_a_time or VISITS_NAME.search(line) else {float(number)}
