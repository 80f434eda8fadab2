"""The mazes that a solver is tried on, and the smaller ones that a maze can be cut down to.

Faults hide on ordinary mazes, so these are small and awkward: open rooms, mud, ties, no path,
several goals, no outer wall, not square. They are small for a second reason too: a right
backtracker takes a time that grows with the number of paths.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

from mazerun.core.maze.model import Maze
from mazerun.core.maze.sides import block_sides

# Each has a dead end for every search, and is unlike its mirror. They show a solver's habits.
SAMPLES = (
    "#....#./#.##.../..S#.#./.#.#.#G",
    "G.#../#.#.#/...../.###./..#S./#.#.#",
    ".#...#/..S.#./#.#..#/..##.G",
)
MADE_TO_ORDER = (
    "SG S/G S#G S./.G S#/#G ../S#/#G 2G/S. S9G/... G.S..G G9S..G S../.../.../.../..G "
    "G../.../..S S..../...../....G ...../..S../...../...#./..#G# S./3./2./G. S./2./3./G. "
    ".G2/..S S.#G/..#./.... ..S../.###./..G#. #######/S...#.#/#.#.#.#/#.#...G/####### "
    "S#...../.#.###./.#.#G#./.#.#.../...#### S.../.99./.99./...G G...G/.###./..S.. "
    # These tell a stale priority, and an estimate that is only a little too large.
    ".5S2/G33. .6S2/G33. .G/.3/.3/2./3S .S2.22/...32G S.............2./.##############G"
)
SIZES = ((2, 3), (3, 2), (2, 4), (4, 2), (3, 3), (3, 4), (4, 3), (5, 3), (3, 5), (4, 4), (5, 4))
GROUNDS = (".", "....#", "..23", "...2359", "....249#", ".2345", "...9", "..#")
Sizes = Sequence[tuple[int, int]]
SHARE_WITH_TWO_GOALS = 0.2


def as_maze(text: str) -> Maze:
    """A maze from rows that are parted by `/`."""
    rows = text.split("/")
    width, cells = len(rows[0]), "".join(rows)
    places = [(x, y) for y in range(len(rows)) for x in range(width)]
    start = places[cells.index("S")]
    goals = tuple(place for place, cell in zip(places, cells) if cell == "G")
    costs = bytes(int(cell) if cell.isdigit() else 1 for cell in cells.replace("#", "0"))
    return Maze(width, len(rows), start, goals, costs, block_sides(width, costs), False, "#")


def random_mazes(
    seed: int, count: int, sizes: Sizes = SIZES, grounds: Sequence[str] = GROUNDS
) -> list[Maze]:
    random, mazes = Random(seed).random, []  # the one method whose sequence never changes
    for number in range(count):
        (width, height), ground = sizes[number % len(sizes)], grounds[number % len(grounds)]
        cells = [ground[int(random() * len(ground))] for _ in range(width * height)]
        places = sorted(range(len(cells)), key=lambda _: random())
        for place, mark in zip(places, "SGG" if random() < SHARE_WITH_TWO_GOALS else "SG"):
            cells[place] = mark
        rows = ("".join(cells[left : left + width]) for left in range(0, len(cells), width))
        mazes.append(as_maze("/".join(rows)))
    return mazes


@cache
def probes() -> list[Maze]:
    """The smallest first, since a solver that hangs is tried no further."""
    sideways = ["/".join(turned(text.split("/"))) for text in MADE_TO_ORDER.split()]
    mazes = [*map(as_maze, [*MADE_TO_ORDER.split(), *sideways]), *random_mazes(1, 300)]
    return sorted(dict.fromkeys(mazes), key=lambda maze: len(maze.costs))


def larger_probes() -> list[Maze]:
    """Without mud, it takes more room for two ways to differ."""
    return random_mazes(3, 40, [(7, 6), (6, 8), (9, 7)], ["...#", "....#"])


def smaller(maze: Maze) -> Iterator[Maze]:
    """The maze with a row or a column less; then with a goal, a wall or some mud less."""
    if maze.thin:
        return
    cells = ["#.23456789"[cost] for cost in maze.costs]
    for end in (*maze.goals, maze.start):
        cells[maze.index(end)] = "S" if end == maze.start else "G"
    rows = ["".join(cells[left : left + maze.width]) for left in range(0, len(cells), maze.width)]
    text = "/".join(rows)
    texts = ["/".join(fewer) for fewer in without_a_row(rows)]
    texts += ["/".join(turned(fewer)) for fewer in without_a_row(turned(rows))]
    for place, cell in enumerate(text):
        if cell not in "./S":
            simpler = [".", str(int(cell) - 1)] if cell in "3456789" else ["."]
            texts += [text[:place] + other + text[place + 1 :] for other in simpler]
    yield from (as_maze(each) for each in texts if "S" in each and "G" in each)


def without_a_row(rows: list[str]) -> Iterator[list[str]]:
    if len(rows) < 2:
        return
    for y, row in enumerate(rows):
        rest = rows[:y] + rows[y + 1 :]
        yield rest
        if "S" in row or "G" in row:  # then try its marks in the row beside it too
            near = max(y - 1, 0)
            moved = "".join(old if old in "SG" else new for old, new in zip(row, rest[near]))
            yield [*rest[:near], moved, *rest[near + 1 :]]


def turned(rows: list[str]) -> list[str]:
    return ["".join(column) for column in zip(*rows)]
