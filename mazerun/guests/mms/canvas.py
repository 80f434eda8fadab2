"""The drawing commands. Only each cell's latest state is kept: a mouse may send millions."""

import re
from functools import lru_cache
from typing import Any

from mazerun.core.maze.model import DOWN, LEFT, RIGHT, UP, Cell, Maze, side
from mazerun.core.steps import Drawing

WALLS, TEXTS, COLOURS = range(3)  # the layers, in the order of a Drawing's fields
COMPASS = {"n": UP, "e": RIGHT, "s": DOWN, "w": LEFT}
COLOUR_LETTERS = set("kbacgorwyBCAGRYOV")
UNPRINTABLE = re.compile(r"[^ -~]")
CACHED_LINES = 100_000  # enough for every distance in every cell of a contest maze

Stroke = tuple[int, Any, str | None]  # a layer, a place in it (None for all), and the new value


class Canvas:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self._shown: list[dict[Any, str]] = [{}, {}, {}]
        self._pending: list[dict[Any, str | None]] = [{}, {}, {}]
        self._parsed: dict[bytes, list[Stroke] | None] = {}

    def draw(self, line: bytes) -> bool:
        """Obey the line if it is a valid drawing command, and say whether it was."""
        line = line[:200]
        if line not in self._parsed:
            if len(self._parsed) > CACHED_LINES:
                self._parsed.clear()
            self._parsed[line] = self._parse(line)
        if (strokes := self._parsed[line]) is None:
            return False
        for layer, place, value in strokes:
            if place is None:
                self._pending[layer] = dict.fromkeys(self._shown[layer])
            else:
                self._pending[layer][place] = value
        return True

    def text_at(self, cell: Cell) -> str:
        return self._shown[TEXTS].get(cell, "")

    def changes(self) -> Drawing:
        """What is different since the last time that this was asked."""
        layers: list[Any] = []
        for shown, pending in zip(self._shown, self._pending):
            layers.append({k: value for k, value in pending.items() if shown.get(k) != value})
            pending.clear()
            for place, value in layers[-1].items():
                if value is None:
                    del shown[place]
                else:
                    shown[place] = value
        return Drawing(*layers)

    def _parse(self, data: bytes) -> list[Stroke] | None:
        line = decoded(data)
        if line.startswith(" "):
            return None
        words = line.split(" ", 3) if line.startswith("setText ") else words_in(line)
        match words:
            case ["clearAllText"]:
                return [(TEXTS, None, None)]
            case ["clearAllColor"]:
                return [(COLOURS, None, None)]
            case ["setText", x, y, *text]:
                shown = UNPRINTABLE.sub("?", "".join(text)[:10])
                return self._at(x, y, TEXTS, shown if shown.strip() else None)
            case ["clearText", x, y]:
                return self._at(x, y, TEXTS, None)
            case ["setColor", x, y, colour] if colour in COLOUR_LETTERS:
                return self._at(x, y, COLOURS, colour)
            case ["clearColor", x, y]:
                return self._at(x, y, COLOURS, None)
            case ["setWall" | "clearWall" as verb, x, y, compass] if compass in COMPASS:
                strokes = self._at(x, y, WALLS, "wall" if verb == "setWall" else None)
                return strokes and [(WALLS, side(c, COMPASS[compass]), v) for _, c, v in strokes]
        return None

    def _at(self, x: str, y: str, layer: int, value: str | None) -> list[Stroke] | None:
        column, from_bottom = integer(x), integer(y)
        if column is None or from_bottom is None:
            return None
        cell = column, self.maze.height - 1 - from_bottom
        return [(layer, cell, value)] if self.maze.contains(cell) else []


def decoded(line: bytes) -> str:
    return line.replace(b"\r", b"").decode(errors="replace")


def words_in(line: str) -> list[str]:
    return [word for word in line.split(" ") if word]  # a tab does not split


@lru_cache(maxsize=1024)
def integer(word: str) -> int | None:
    if re.fullmatch(r"\s*[+-]?[0-9]{1,40}\s*", word, re.ASCII) and -(2**31) <= int(word) < 2**31:
        return int(word)
    return None
