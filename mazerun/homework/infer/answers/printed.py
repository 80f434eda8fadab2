"""Read the answer in what a program printed."""

import re
from collections.abc import Iterator
from itertools import groupby

from mazerun.core.maze.model import Cell
from mazerun.core.words import shortened
from mazerun.homework.infer.answers.reader import (
    LONGEST_TEXT,
    PATH_NAME,
    SAYS_NO,
    SAYS_YES,
    VISITS_NAME,
    Reader,
    moves_in,
)
from mazerun.homework.reading import Answer
from mazerun.homework.record.addresses import Pair

NUMBER = re.compile(r"(?<![\w.])-?\d{1,9}(?:\.\d+)?(?![\w])")
INTEGER = r"(?:np\.int\d+\()?(-?\d{1,9})\)?"
PAIR = re.compile(rf"[(\[]\s*(?:\w+\s*[=:]\s*)?{INTEGER}\s*,\s*(?:\w+\s*[=:]\s*)?{INTEGER}\s*[)\]]")
LENGTH_NAME = re.compile(r"length|steps|moves|distance|cost|shortest", re.IGNORECASE)
COLOUR = re.compile(r"\x1b\[[\d;]*[A-Za-z]")
MOST_LINES = 2000  # at the end of the text
LEAST_CELLS_TO_BLAME = 4  # fewer may be no more than the start and the goal, named


def printed_answer(text: str, reader: Reader, path_sizes: set[int]) -> Answer:
    """From the text that came after the last step of the search.

    `path_sizes` are those of the lists that the program itself calls a path.
    """
    lines = lines_in(text)
    verdicts = [line for line in lines if SAYS_NO.search(line)]
    numbers = lengths_in(lines)
    length = numbers[0] if len(set(numbers)) == 1 else None
    if path := printed_path(text, reader):
        return Answer("path", "printed", path=path)
    if verdicts:
        is_unclear = any(SAYS_YES.search(line) for line in lines if line not in verdicts)
        return Answer("unread" if is_unclear else "no", "printed", quoted(verdicts[0]))
    if broken := broken_path(lines, reader, path_sizes):
        return Answer("path", "printed", path=broken)
    if length is not None:
        return Answer("length", "printed", f"{length:g}", length=length)
    verdicts = [line for line in lines if SAYS_YES.search(line)]
    return Answer("yes", "printed", quoted(verdicts[0])) if verdicts else Answer()


def lines_in(text: str) -> list[str]:
    return [line.strip() for line in COLOUR.sub("", text).splitlines() if line.strip()][
        -MOST_LINES:
    ]


def quoted(line: str) -> str:
    return f'"{shortened(line, LONGEST_TEXT)}"'


def printed_path(text: str, reader: Reader) -> list[Cell] | None:
    """The shortest legal path in the text, as cells or as moves."""
    lines = lines_in(text)
    paths = [
        reader.rules.legal(cells)
        for label, pairs in lists_in(lines)
        if not VISITS_NAME.search(label) or PATH_NAME.search(label)
        for cells in reader.as_cells(pairs)
    ]
    for line in lines:
        words = line.rpartition(":")[2]
        paths += [reader.legal_path_in(each) for each in (words, *re.findall(r"\w+", words[:200]))]
    paths.append(reader.legal_path_in([line for line in lines if len(moves_in(line)) == 1]))
    return min(filter(None, paths), key=len, default=None)


def lists_in(lines: list[str]) -> Iterator[tuple[str, list[Pair]]]:
    """The pairs on each line and in each run of lines, with the text that they stand in."""
    found = [pairs_in(line) for line in lines]
    for has_pairs, group in groupby(range(len(lines)), lambda place: bool(found[place])):
        places = list(group)
        if not has_pairs:
            continue
        heading = (
            lines[places[0] - 1]
            if places[0] and not PAIR.sub("", lines[places[0]]).strip("[], ->")
            else ""
        )
        yield from (
            (f"{heading} {lines[place]}", found[place]) for place in places if found[place][1:]
        )
        if len(places) > 1:
            text = " ".join([heading, *(lines[place] for place in places)])
            yield text, [pair for place in places for pair in found[place]]
            yield (
                text,
                [found[place][0] for place in places if len(found[place]) == 1] or found[places[0]],
            )


def pairs_in(line: str) -> list[Pair]:
    if pairs := PAIR.findall(line):
        return [(int(a), int(b)) for a, b in pairs]
    numbers = NUMBER.findall(line)
    is_one_pair = len(numbers) == 2 and "." not in "".join(numbers)
    return [(int(numbers[0]), int(numbers[1]))] if is_one_pair else []


def broken_path(lines: list[str], reader: Reader, path_sizes: set[int]) -> list[Cell] | None:
    """A list that goes from one end to the other, and is not its visits, a set or a dict."""
    rules = reader.rules
    for text, pairs in lists_in(lines):
        if (
            VISITS_NAME.search(text)
            or "{" in text
            or len(set(pairs)) < max(len(pairs), LEAST_CELLS_TO_BLAME)
        ):
            continue
        cells = max(reader.as_cells(pairs), key=reader.likelihood)
        is_whole = rules.joins_the_ends(cells[0], cells[-1]) or rules.joins_the_ends(
            cells[-1], cells[0]
        )
        is_mostly_joined = 2 * reader.legal_moves_in(cells) >= len(cells)
        is_called_a_path = PATH_NAME.search(text) or len(cells) in path_sizes
        if is_whole and is_mostly_joined and (is_called_a_path or not reader.is_visits(cells)):
            return cells
    return None


def lengths_in(lines: list[str]) -> list[float]:
    """The numbers that are called a length. If none is, the only number in all the text."""
    numbers = [NUMBER.findall(PAIR.sub("", line)) for line in lines]
    named = [
        each[0]
        for line, each in zip(lines, numbers)
        if len(each) == 1 and LENGTH_NAME.search(line) and not VISITS_NAME.search(line)
    ]
    if named:
        return [float(each) for each in named]
    with_numbers = [line for line, each in zip(lines, numbers) if each]
    everything = [each for some in numbers for each in some]
    if (
        len(everything) == 1
        and not VISITS_NAME.search(with_numbers[0])
        and "." not in everything[0]
    ):
        return [float(everything[0])]
    return []
