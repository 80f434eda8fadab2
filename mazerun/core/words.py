"""The one way to write a cell, a heading, a count and a list."""

import re
from collections.abc import Sequence

from mazerun.core.maze.model import DOWN, LEFT, RIGHT, UP, Maze

HEADING_NAMES = {
    UP: "up",
    DOWN: "down",
    LEFT: "left",
    RIGHT: "right",
    (-1, -1): "up-left",
    (1, -1): "up-right",
    (-1, 1): "down-left",
    (1, 1): "down-right",
}


def how_it_was_read(maze: Maze) -> str:
    """What was taken for the wall, the start and the goal."""
    wall = "thin walls" if maze.thin else f"wall {maze.wall or 'none'}"
    more = f" and {len(maze.goals) - 1} more" if len(maze.goals) > 1 else ""
    return f"{wall}, start {maze.named(maze.start)}, goal {maze.named(maze.goals[0])}{more}"


def figure(number: float) -> str:
    return f"{number:.2f}" if isinstance(number, float) else str(number)


def amount(cost: float) -> str:
    return f"{cost:,.2f}" if isinstance(cost, float) else f"{cost:,}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(words: Sequence[str]) -> str:
    return " and ".join(words) if len(words) < 3 else f"{', '.join(words[:-1])} and {words[-1]}"


def as_typed(*words: str) -> str:
    """A command that can be pasted into a shell, on Windows too."""
    return " ".join(map(quoted_if_needed, words))


def quoted_if_needed(word: str) -> str:
    if re.fullmatch(r"[\w.,:/\\=+-]+", word):
        return word
    if re.search(r'["$`]', word):  # these have a meaning between double quotes
        return "'" + word.replace("'", "'\\''") + "'"
    return f'"{word}"'


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 3] + "..."


def ordinal(number: int) -> str:
    endings = {1: "st", 2: "nd", 3: "rd"} if number % 100 // 10 != 1 else {}
    return f"{number}{endings.get(number % 10, 'th')}"
