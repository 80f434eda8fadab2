"""Read a printed passage in each way that it may be meant: as cells, moves, a picture or words."""

import re

from mazerun.homework.infer.answers.marks import ways_of_marks
from mazerun.homework.infer.answers.passages import Passage
from mazerun.homework.infer.answers.pictures import pictures_in, plain
from mazerun.homework.infer.answers.reader import Reader, doubted
from mazerun.homework.infer.answers.words import (
    SAYS_NO,
    SAYS_YES,
    WAYS,
    as_moves,
    has_words,
    moves_in_text,
    names_in,
    words_in,
)
from mazerun.homework.reading import AS_A_NUMBER, AS_WORDS, Answer, Claims, Ways
from mazerun.homework.record.addresses import Pair

NUMBER = re.compile(r"(?<![\w.])-?\d{1,9}(?:\.\d+)?(?!\w|\.\d)", re.ASCII)
TIME = re.compile(r"\d+\.\d+e-\d+|\b0\.\d+")  # no length is between 0 and 1
INTEGER = r"(?:\w+\s*[=:]\s*)?(?:np\.int\d+\()?(-?\d{1,9})\)?"
PAIR = re.compile(rf"[(\[<]\s*{INTEGER}\s*[,\s]\s*{INTEGER}\s*[)\]>]")
ARROW_BETWEEN_PAIRS = re.compile(r"(?<=[)\]])\s*[→←<>]\s*(?=[(\[])")
EMPTY = re.compile(r"(^|(?<=[:=]) *)(\[\]|None|-1)$")
ANSWER = re.compile("answer|result", re.IGNORECASE)
WORD = re.compile(r"[^\W\d_]+")
MOST_NUMBERS, MOST_LISTS = 8, 3  # in a passage. More numbers are cells, or a table
LAST_LINES = 20  # of a passage, which may have its words
LEAST_CELLS = 3  # fewer may be no more than the start and the goal, named
LEAST_MOVES = 4  # fewer may be a word
LONGEST_TEXT = 200


def claims_in_passage(place: str, passage: Passage, like: Answer, reader: Reader) -> Claims:
    maze = reader.rules.maze
    lines = [plain(line).strip() for line in passage.lines if plain(line).strip()]
    if not lines:
        return {}
    # What it tells the reader counts for more than the names in its code.
    labels = " ".join(label_of(line) for line in lines[-LAST_LINES:]).strip()
    heading = "" if has_words(labels) and len(lines) < maze.height else label_of(passage.heading)
    names = names_in(labels) or names_in(heading) or names_in(passage.names_in_the_code())
    like = like._replace(
        text=TIME.sub("", " ".join(lines[-LAST_LINES:]))[:LONGEST_TEXT], names=names
    )
    ways = lists_in(lines, like, reader) | moves_in(lines, like, reader)
    for shape, picture in pictures_in(passage.lines, maze.width, maze.height):
        ways |= ways_of_marks(shape, picture, like, reader)
    ways[AS_WORDS] = as_words(lines[-LAST_LINES:], passage, like)
    claims = {place: ways}
    if like.is_on_the_way or any(answer.is_picture and len(lines) > 2 for answer in ways.values()):
        return claims
    for index, number in enumerate(reversed(numbers_in(lines, like, {maze.start, *maze.goals})), 1):
        claims[f"{place}, number {index} from the end"] = {AS_A_NUMBER: number}
    return claims


def label_of(text: str) -> str:
    """Its words, without its moves and without those in a pair such as `(x=1, y=2)`."""
    words = WORD.findall(PAIR.sub(" ", text))
    return " ".join(word for word in words if not moves_in_text(word))


def lists_in(lines: list[str], like: Answer, reader: Reader) -> Ways:
    ways: Ways = {}
    # A list on one line. A word between two pairs ends it.
    for index, (before, pairs) in enumerate(runs_in(lines[-1])[::-1][:MOST_LISTS], 1):
        is_a_list = len(pairs) >= LEAST_CELLS or before.endswith("[")
        basis = doubted(like.basis, unless=is_a_list and not before.endswith("{"))
        named = like._replace(basis=basis, names=names_in(label_of(before)) or like.names)
        ways |= reader.ways_of_pairs(f"as list {index} from the end of its line", pairs, named)
    found = [pairs_in(line) for line in lines]
    if len(lines) > 1 and any(found):
        is_a_list = len(lines) >= LEAST_CELLS and all(len(pairs) == 1 for pairs in found)
        listed = like._replace(basis=doubted(like.basis, unless=is_a_list))
        ways |= reader.ways_of_pairs(
            "as a cell on each line", [pairs[-1] for pairs in found if pairs], listed
        )
    unsure = like._replace(basis=doubted(like.basis, unless=False))
    numbers = [int(each) for line in lines for each in NUMBER.findall(line) if "." not in each]
    if pairs := [pair for pairs in found for pair in pairs]:
        ways |= reader.ways_of_pairs("as all its pairs", pairs, unsure)
    elif len(numbers) > 2 and len(numbers) % 2 == 0:
        ways |= reader.ways_of_pairs(
            "as numbers two by two", list(zip(numbers[::2], numbers[1::2])), unsure
        )
    return ways


def runs_in(line: str) -> list[tuple[str, list[Pair]]]:
    """Each run of pairs, with the text before it."""
    runs, end = list[tuple[str, list[Pair]]](), 0
    for found in PAIR.finditer(line):
        between, end = line[end : found.start()], found.end()
        without_its_type = re.sub(r"\w+$", "", between)  # the `Point` of `Point(1, 2)`
        if not runs or WORD.search(without_its_type) or "[" in between:
            runs.append((between.strip(), []))
        runs[-1][1].append((int(found[1]), int(found[2])))
    return runs


def pairs_in(line: str) -> list[Pair]:
    """Two numbers by themselves are a pair too."""
    if pairs := PAIR.findall(line):
        return [(int(a), int(b)) for a, b in pairs]
    numbers = NUMBER.findall(line)
    is_one_pair = len(numbers) == 2 and "." not in "".join(numbers)
    return [(int(numbers[0]), int(numbers[1]))] if is_one_pair else []


def moves_in(lines: list[str], like: Answer, reader: Reader) -> Ways:
    _, _, after_label = ARROW_BETWEEN_PAIRS.sub(" ", lines[-1]).rpartition(":")
    words = words_in(after_label)
    spelled = {
        "as letters": max(map(as_moves, map(list, words)), key=len, default=[]),
        "as moves on one line": as_moves([word for word in words if word in WAYS]),
    }
    each_line = [[word for word in words_in(line) if word in WAYS] for line in lines]
    if all(len(found) == 1 for found in each_line):
        spelled["as a move on each line"] = as_moves([word for [word] in each_line])
    ways = {}
    for way, moves in spelled.items():
        is_long = len(moves) >= LEAST_MOVES
        is_all_moves = moves == moves_in_text(after_label) or len(moves) == len(lines)
        if moves:
            basis = doubted(like.basis, unless=is_long and is_all_moves)
            ways[way] = reader.walk_of(moves, like._replace(basis=basis))
    return ways


def numbers_in(lines: list[str], like: Answer, ends: set[Pair]) -> list[Answer]:
    """Each is named by the words before it, or else by those after it."""
    if len(lines) > MOST_NUMBERS:
        return []
    numbers = []
    for line in lines:
        if any(pair in ends or pair[::-1] in ends for pair in pairs_in(PAIR.sub(" ", line))):
            continue  # as in "found at 5 5"
        pieces = re.split(f"({NUMBER.pattern})", PAIR.sub(" ", TIME.sub(" ", line)), flags=re.ASCII)
        for before, text, after in zip(pieces[::2], pieces[1::2], pieces[2::2]):
            if after.startswith(":"):  # as in "Test 2:"
                continue
            names = names_in(label_of(before) or label_of(after)) or like.names
            numbers.append(like._replace(kind="length", text=text, length=float(text), names=names))
    if len(numbers) > MOST_NUMBERS:
        return []
    return [number if number.length != -1 else number._replace(kind="no") for number in numbers]


def as_words(lines: list[str], passage: Passage, like: Answer) -> Answer:
    """Its wording leaves out all that changes with the maze: its cells, moves and numbers."""
    wording = " ".join(sorted({word for line in lines for word in label_of(line).split()}))
    noes = [line[:LONGEST_TEXT] for line in lines if SAYS_NO.search(line)]
    yeses = [line[:LONGEST_TEXT] for line in lines if SAYS_YES.search(line)]
    basis = doubted(like.basis, unless=passage.is_conditional)  # or else it may be a heading
    no = like._replace(kind="no", wording=f"{wording} (no)")
    if noes and is_an_empty_answer(noes[0], like):
        return no._replace(text=noes[0], path=[])
    if noes:
        return no._replace(text=noes[0], basis=basis)
    if passage.ends_with_a_label:
        return no._replace(basis=doubted(like.basis, unless=False))
    if yeses:
        return like._replace(kind="yes", text=yeses[0], wording=wording, basis=basis)
    return like._replace(wording=wording)


def is_an_empty_answer(line: str, like: Answer) -> bool:
    """Such as `Path: []`, but not `Queue: []` or `Keys: None`."""
    if not EMPTY.search(line) or "visits" in like.names:
        return False
    if line == "None":  # as from `print(solve())`, where that draws its answer
        return False
    is_named = like.names or SAYS_YES.search(line) or ANSWER.search(line)
    return bool(is_named) or not label_of(EMPTY.sub("", line))
