"""The words by which programs name their answers, and spell their moves."""

import re

from mazerun.core.maze.model import DOWN, LEFT, RIGHT, UP, Heading


def any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


PATH_NAME = any_of("path|route|solution|trail", r"(?<![a-z])way")
LENGTH_NAME = any_of("length|steps|moves|distance|cost|shortest")
VISITS_NAME = any_of("visit|explor|expand|search|closed|seen|order|histor|travers|queue|frontier")
SAYS_NO = any_of(
    r"\bno\b.{0,20}(path|solution|way|route|exit|escape|answer)",
    r"not (been )?(found|possible|solv|reach|exist)",
    r"n't (be )?(find|found|solve|reach|exist)",
    r"(cannot|not|unable to) (be )?(find|solve|reach)",
    r"unsolvable|impossible|unreachable|\bfail|nothing found",
    r"(^|[:=?])\W*(no|none|false|-1)\W*$",  # as the whole line, or after a label
    r"^\[\]$",
    "실패|없|没有|无解|失败",
)
SAYS_YES = any_of(
    r"\b(found|solved|success\w*|reached|arrived|escaped|exists|solvable)\b",
    r"(^|[:=?])\W*(yes|true)\W*$",
    "성공|找到|成功",
)
SPELLINGS = {
    UP: "u up n north ^ ↑",
    DOWN: "d down s south v ↓",
    LEFT: "l left w west < ←",
    RIGHT: "r right e east > →",
}
WAYS = {word: way for way, words in SPELLINGS.items() for word in words.split()}


def words_of_moves(text: str) -> list[str]:
    """From "DDRR", "down -> right" or "['D', 'R']"."""
    without_arrows = re.sub(r"[-=]>", " ", text.lower())
    words: list[str] = re.findall(r"[^\s,'\"\[\]()-]+", without_arrows)
    return list(words[0]) if len(words) == 1 and words[0] not in WAYS else words


def as_moves(words: list[str]) -> list[Heading]:
    """Nothing, unless all of them are moves."""
    # Letters of both kinds, as in "end", make a word and no moves.
    is_mixed = not set(words).isdisjoint("udlr") and not set(words).isdisjoint("nsew")
    if is_mixed or not all(word in WAYS for word in words):
        return []
    return [WAYS[word] for word in words]
