"""Watch a run, and make a PNG or an animated GIF of it."""

import io
from array import array
from collections.abc import Iterator
from typing import Any

from PIL import Image

from mazerun.core.maze.model import Cell, Maze
from mazerun.core.run.run import Result
from mazerun.core.steps import Step
from mazerun.view.board.cells import shade_of
from mazerun.view.pictures.painter import FIRST_SHADE, FLOOR, WAITING, WALL, Painter

PNG_PIXELS, GIF_PIXELS = 1500, 800  # along the maze's longer side
SEARCH_FRAMES, PATH_FRAMES = 60, 15


class Replay:
    """Watches a run, and keeps just enough to draw it: a few numbers a step."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.events = array("l")  # a cell's index when it is visited; inverted when it is added

    def watch(self, step: Step) -> None:
        index = self.maze.index
        self.events.extend(map(index, step.entered or [step.cell]))
        self.events.extend(~index(entry.cell) for entry in step.added)

    def png(self, title: str, result: Result) -> bytes:
        [(cells, _)] = self._replay(result, 1)
        painter = Painter(self.maze, PNG_PIXELS, title, result)
        visits = dict.fromkeys(event for event in self.events if event >= 0 and painter.is_small)
        order = [divmod(index, self.maze.width)[::-1] for index in visits]
        return saved(painter.draw(cells, result.path or [], None, order), format="PNG")

    def worksheet(self, title: str, result: Result) -> bytes:
        painter = Painter(self.maze, PNG_PIXELS, title, None)
        return saved(painter.draw(self._unvisited(), [], None), format="PNG")

    def _unvisited(self) -> bytearray:
        return bytearray(self.maze.costs.translate(bytes([WALL] + [FLOOR] * 255)))

    def gif(self, title: str, result: Result) -> bytes:
        painter, path = Painter(self.maze, GIF_PIXELS, title, result), result.path or []

        def frames() -> Iterator[Image.Image]:
            for cells, mouse in self._replay(result, SEARCH_FRAMES):
                yield painter.draw(cells, [], mouse)
            for end in stops(len(path), PATH_FRAMES):
                yield painter.draw(cells, path[:end], path[end - 1])
            yield painter.draw(cells, path, None)

        # One at a time, since a frame in full colour takes four times the memory.
        first, *rest = (frame.quantize(255, Image.Quantize.FASTOCTREE) for frame in frames())
        durations = [120] * len(rest) + [3000]
        return saved(
            first, format="GIF", save_all=True, append_images=rest, duration=durations, loop=0
        )

    def _replay(self, result: Result, frames: int) -> Iterator[tuple[bytearray, Cell]]:
        """The cells' colours and the mouse, at evenly spaced moments up to the last."""
        maze = self.maze
        cells = self._unvisited()
        mouse, visited, done = maze.index(maze.start), 0, 0
        for stop in stops(len(self.events), frames) or [0]:
            for event in self.events[done:stop]:
                if event < 0:
                    if cells[~event] == FLOOR:  # a later round adds visited cells again
                        cells[~event] = WAITING
                    continue
                mouse = event
                if cells[mouse] < FIRST_SHADE:
                    visited += 1
                    cells[mouse] = FIRST_SHADE + shade_of(visited, result.visited)
            done = stop
            yield cells, (mouse % maze.width, mouse // maze.width)


def stops(length: int, most: int) -> list[int]:
    count = min(length, most)
    return [length * (index + 1) // count for index in range(count)]


def saved(image: Image.Image, **options: Any) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, **options)
    return buffer.getvalue()
