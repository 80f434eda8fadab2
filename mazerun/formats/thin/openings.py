"""What the thin-wall forms share: from each cell's four walls to a Maze."""

from collections.abc import Callable
from typing import NamedTuple

from mazerun.core.maze.model import Maze, MazeError, centre
from mazerun.core.maze.sides import as_number, thin_sides
from mazerun.formats.common.marks import FLOOR, MUD, Ends, Marks, find_marks, settle_ends
from mazerun.formats.common.source import Grid, Line, Source
from mazerun.formats.grids.blocks import costs_of, refuse_unprintable


class Openings(NamedTuple):
    """For each side, a byte a cell: 1 where it is open."""

    width: int
    up: bytes
    right: bytes
    down: bytes
    left: bytes

    @classmethod
    def between(cls, width: int, level: list[bytes], upright: list[bytes]) -> "Openings":
        """From the openings in each line of a drawing's level walls, and of its upright ones."""
        right, left = (
            b"".join(line[part] for line in upright) for part in (slice(1, None), slice(-1))
        )
        return cls(width, b"".join(level[:-1]), right, b"".join(level[1:]), left)

    @property
    def height(self) -> int:
        return len(self.up) // self.width

    def disagreement(self) -> tuple[int, int] | None:
        """The places of two neighbors that differ about the wall between them, if any do."""
        width = self.width
        inner = as_number((b"\1" * (width - 1) + b"\0") * self.height)
        for gap, differences in (
            (1, (as_number(self.right) ^ as_number(self.left[1:])) & inner),
            (width, as_number(self.down[:-width]) ^ as_number(self.up[width:])),
        ):
            if differences:
                index = (differences & -differences).bit_length() // 8  # the lowest set bit
                return index, index + gap
        return None


def openings_in(sides: str, wall: str) -> bytes:
    return sides.encode("ascii", "replace").translate(
        bytes(chr(code) != wall for code in range(256))
    )


Convention = Callable[[int, int], tuple[Ends, tuple[str, str]]]


def contest_ends(width: int, height: int) -> tuple[Ends, tuple[str, str]]:
    return Ends((0, height - 1), centre(width, height)), ("the bottom left", "the centre")


def corner_ends(width: int, height: int) -> tuple[Ends, tuple[str, str]]:
    return Ends((0, 0), ((width - 1, height - 1),)), ("the top left", "the bottom right")


def pyamaze_ends(width: int, height: int) -> tuple[Ends, tuple[str, str]]:
    return Ends((width - 1, height - 1), ((0, 0),)), ("the bottom right", "the top left")


def check_agreement(source: Source, openings: Openings, offset_of: Callable[[int], int]) -> None:
    if pair := openings.disagreement():
        a, b = (source.named(divmod(index, openings.width)[::-1]) for index in pair)
        cause = f"cells {a} and {b} disagree about the wall between them: correct one"
        raise source.error(offset_of(pair[1]), cause)


def blank_grid(source: Source, openings: Openings) -> Grid:
    return Grid(source, [Line(" " * openings.width, 0)] * openings.height)


def thin_maze(
    grid: Grid, openings: Openings, convention: Convention, given: Ends | None = None
) -> Maze:
    """`grid` holds what is written inside the cells; `given`, the ends that the file lists."""
    width, height, notes = grid.width, grid.height, list(grid.source.notes)
    refuse_unprintable(grid)
    marks = find_marks(grid, "", gaps=2)
    if given:
        marks = Marks(marks.start or given.start, marks.goals or list(given.goals), set())
    if others := grid.symbols - marks.symbols - FLOOR - MUD:
        notes.append(f"Read {grid.source.quoted(others)} as floor: see --start and --goal.")
    last = len(grid.text) - width
    gaps = [
        grid.cell(index)
        for index in grid.border
        if (index < width and openings.up[index])
        or (index >= last and openings.down[index])
        or (index % width == 0 and openings.left[index])
        or (index % width == width - 1 and openings.right[index])
    ]
    ends, assumed = settle_ends(grid, marks, gaps, *convention(width, height))
    for x, y in (ends.start, *ends.goals[:1000]):
        if x >= width or y >= height:
            raise MazeError(
                f"{grid.source.named((x, y))} is outside the maze: see --start and --goal"
            )
    costs, sides = costs_of(grid, "", marks), thin_sides(width, openings.right, openings.down)
    return Maze(width, height, *ends, costs, sides, True, notes=(*notes, *assumed))
