"""The words by which programs name what they give, and spell their moves."""

import re

from mazerun.core.maze.model import DOWN, LEFT, RIGHT, UP, Heading
from mazerun.homework.reading import Name


def any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


LEAST_LETTERS = 3
NAMES: dict[Name, re.Pattern[str]] = {
    "path": any_of(
        r"(?<!file)(?<!file_)path|route|solu[tcç]|trail|(?<![a-z])(way|sol|weg|ruta|rota)(?![a-z])",
        "camino|caminho|chemin|pfad|percorso|путь|路径|路线|경로",
    ),
    "length": any_of("length|steps|moves|distan|cost|shortest|minim|pass?os|longu?[ei]"),
    "path length": any_of(
        r"(path|route|solution)[ _]?len|length of .{0,20}(path|route|solution)|^length$",
        r"longitud .{0,10}(camino|ruta)|longueur .{0,10}chemin|路径长度|경로 길이",
    ),
    "cost": any_of("cost|cust|weight"),
    "visits": any_of(
        r"visit|explor|expan|closed|seen|order|histor|travers|queue|frontier|searched|iterat",
        r"nodes|time|tempo|second|\bms\b|访问|방문",
    ),
}
SAYS_NO = any_of(
    r"\bno\b(?!\.).{0,20}(path|solution|way|route|exit|escape|answer)",
    r"^no\b(?!\.)",
    r"not (been )?(found|possible|solv|reach|exist)",
    r"n't (be )?(find|found|solve|reach|exist)",
    r"(cannot|not|unable to) (be )?(find|solve|reach)",
    r"unsolvable|impos+ib|unreachable|\bfail(ed|ure)?( to|\W*$)|nothing found",
    r"(^|[:=?])\W*(no|none|false|-1|inf)\W*$",  # as the whole line, or after a label
    r"(^|[:=] ?)\[\]$|^\((none|false),",
    r"\bno (hay|existe|se|tiene)\b|\bn[ãa]o\b|\b(sin|sem) (sol|sa)|\bkeine?\b|\bpas de\b|\baucun",
    "нет|не найд|실패|없|没有|无解|失败|不存在|找不到",
)
SAYS_YES = any_of(
    r"\b(found|solved|success\w*|reached|arrived|escaped|exists|solvable)\b",
    r"(^|[:=?])\W*(yes|true)\W*$",
    "성공|找到|成功",
)
SPELLINGS = {
    UP: "u up n north ^ ↑ arriba cima haut oben 上",
    DOWN: "d down s south v ↓ abajo baixo bas unten 下",
    LEFT: "l left w west < ← izquierda esquerda gauche links 左",
    RIGHT: "r right e east > → derecha direita droite rechts 右",
}
WAYS = {word: way for way, words in SPELLINGS.items() for word in words.split()}


def names_in(text: str) -> frozenset[Name]:
    return frozenset(name for name, pattern in NAMES.items() if pattern.search(text))


def has_words(text: str) -> bool:
    """The few letters of a picture make none."""
    return len({letter for letter in text if letter.isalpha()}) >= LEAST_LETTERS


def words_in(text: str) -> list[str]:
    """Without what parts them in "down -> right" or "['D', 'R']"."""
    return re.findall(r"[^\s,.:'\"\[\]()-]+", re.sub(r"[-=]>", " ", text.lower()))


def moves_in_text(text: str) -> list[Heading]:
    """From "DDRR" or "down right". Nothing, unless all of it is moves."""
    words = words_in(text)
    return as_moves(list(words[0]) if len(words) == 1 and words[0] not in WAYS else words)


def as_moves(words: list[str]) -> list[Heading]:
    """Nothing, unless all of them are moves."""
    # Letters of both kinds, as in "end", make a word and no moves.
    is_mixed = not set(words).isdisjoint("udlr") and not set(words).isdisjoint("nsew")
    if is_mixed or not all(word in WAYS for word in words):
        return []
    return [WAYS[word] for word in words]
