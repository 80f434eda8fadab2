"""Find the cells in a picture of walls: where its columns and its rows begin and end."""

import math
from bisect import bisect
from collections.abc import Iterator
from itertools import pairwise, product
from operator import itemgetter
from statistics import fmean, linear_regression
from typing import NamedTuple

from PIL import Image, ImageChops

from mazerun.core.maze.sides import as_number

SMALL = 64  # cells a side
SYMBOLS = b" " * 128 + b"#" * 128

Widths = tuple[float, float]  # of the bands after the first edge, by turns


class Axis(NamedTuple):
    cuts: list[float]  # before, between and after its bands
    least: float  # the width of the narrower bands
    narrow: int | None  # the first of those, 0 or 1, where wide and narrow take turns
    error: float = 0  # how far, in pixels, its edges stray from their places

    def middles(self) -> list[int]:
        return [int((a + b) / 2) for a, b in pairwise(self.cuts)]

    def band(self, pixel: float) -> int:
        return min(max(bisect(self.cuts, pixel), 1), len(self.cuts) - 1) - 1


class Cells(NamedTuple):
    rows: list[str]
    across: Axis
    down: Axis


def cells_in(walls: Image.Image, is_blurred: bool) -> Cells | None:
    """The picture's cells, by the first lattice that explains it."""
    turned = walls.transpose(Image.Transpose.TRANSPOSE)
    exact = [edges_in(turned), edges_in(walls)]
    if not all(exact):
        return None
    tries = [exact, *main_edges(exact, walls, turned)]
    for lattices, edges in product((alternating, even), tries[:: -1 if is_blurred else 1]):
        for across, down in lattices(edges, walls.size):
            cells = Cells(sampled(walls, across, down), across, down)
            is_likely = is_maze_like(cells, walls.width) and (edges == exact or is_framed(cells))
            if is_likely and explains(cells, walls):
                return without_ruling(cells) or (cells if edges == exact else with_posts(cells))
    return None


def edges_in(walls: Image.Image) -> list[int]:
    """The rows of pixels that differ from the one above."""
    pixels, width = walls.tobytes(), walls.width
    rows = (pixels[left : left + width] for left in range(0, len(pixels), width))
    return [y for y, (above, row) in enumerate(pairwise(rows), 1) if above != row]


def main_edges(
    exact: list[list[int]], walls: Image.Image, turned: Image.Image
) -> Iterator[list[list[int]]]:
    """Without the short ones, such as the ends of lines; then also without the echoes of blur."""
    if all(2 * len(axis) > side for axis, side in zip(exact, walls.size)):
        return  # its cells are too small for either
    lengths = [long_edges(image, axis) for image, axis in zip((turned, walls), exact)]
    yield [[*axis] for axis in lengths]
    yield [
        [y for y in axis if axis.get(y - 1, 0) < axis[y] >= axis.get(y + 1, 0)] for axis in lengths
    ]


def long_edges(walls: Image.Image, edges: list[int]) -> dict[int, int]:
    changes = ImageChops.difference(walls, ImageChops.offset(walls, 0, 1))
    lengths = {y: changes.crop((0, y, walls.width, y + 1)).histogram()[255] for y in edges}
    usual = sum(length**2 for length in lengths.values()) / sum(lengths.values())
    return {y: length for y, length in lengths.items() if length > usual / 3}


def alternating(edges: list[list[int]], size: tuple[int, int]) -> Iterator[tuple[Axis, Axis]]:
    """Walls of one width, and passages of another."""
    bands = [[b - a for a, b in pairwise(axis)] for axis in edges]
    both = sorted(bands[0] + bands[1])
    if len(both) < 8:
        return
    narrow, wide = about(both[len(both) // 4], both), about(both[3 * len(both) // 4], both)
    if wide - narrow < (1 if wide < 4 else 1.5 + wide / 8):
        return
    found = []
    for axis, length in zip(edges, size):
        fits = (fitted(axis, length, widths) for widths in ((narrow, wide), (wide, narrow)))
        # A maze has an edge between nearly every two bands.
        full = (fit for fit in fits if fit and len(fit.cuts) < 1.5 * len(axis) + 5)
        found += sorted(full, key=lambda fit: fit.error)[:1]
    if len(found) == 2:
        yield found[0], found[1]


def even(edges: list[list[int]], size: tuple[int, int]) -> Iterator[tuple[Axis, Axis]]:
    """Cells of one size, so that a run of k widths is k cells. That need be no whole number."""
    bands = [[b - a for a, b in pairwise(axis)] or [axis[0]] for axis in edges]
    width, height = (about(min(axis), axis) for axis in bands)
    least = min(*bands[0], *bands[1])
    sizes = [(size, size) for size in (least, min(width, height), least + 0.5) if size >= 2]
    if least > 3 and min(map(len, bands)) > 3:  # it may have been stretched
        sizes.insert(0 if min(map(len, bands)) > 8 else len(sizes), (width, height))
    sizes += [(least / parts,) * 2 for parts in range(1, min(least, 4) + 1)]
    for width, height in sizes:
        across = fitted(edges[0], size[0], (width, width))
        if across and (down := fitted(edges[1], size[1], (height, height))):
            yield across, down


def about(width: int, bands: list[int]) -> float:
    """The mean of the bands that differ from this one only by rounding."""
    return fmean(band for band in bands if abs(band - width) <= (width > 2) + width // 8)


def fitted(edges: list[int], length: int, widths: Widths) -> Axis | None:
    """Bands of these two widths by turns, if each edge falls between two of them."""

    def place(band: int) -> float:
        return band // 2 * sum(widths) + band % 2 * widths[0]

    cuts: list[float] = [edges[0]]
    bands = [0]
    for a, b in pairwise(edges):
        band, pairs = bands[-1], int((b - a) / sum(widths))
        ends = range(band + max(2 * pairs, 1), band + 2 * pairs + 3)
        bands.append(min(ends, key=lambda end: abs(place(end) - place(band) - (b - a))))
        cuts += [*(a + place(each) - place(band) for each in range(band + 1, bands[-1])), b]
    error = 0.0
    if len(edges) > 1:
        slope, _ = linear_regression([*map(place, bands)], edges)
        errors = [edge - slope * place(band) for band, edge in zip(bands, edges)]
        error, widest = max(errors) - min(errors), max(widths)
        if error > (0.1 if widest <= 2 else 1.1 + widest // 4 / 2) or abs(slope - 1) > 0.1:
            return None
    # The outermost bands may be clipped, or have a sliver of frame beyond them.
    before = 0
    while cuts[0] > (width := widths[(before + 1) % 2]) / 3:
        cuts.insert(0, max(cuts[0] - width, 0))
        before += 1
    while length - cuts[-1] > (width := widths[(len(cuts) - 1 - before) % 2]) / 3:
        cuts.append(min(cuts[-1] + width, length))
    narrow = None if widths[0] == widths[1] else (before + (widths[0] > widths[1])) % 2
    return Axis(cuts, min(widths), narrow, error)


def sampled(walls: Image.Image, across: Axis, down: Axis) -> list[str]:
    """The symbol in the middle of each cell."""
    pixels, width = walls.tobytes().translate(SYMBOLS), walls.width
    lines = [pixels[y * width : (y + 1) * width] for y in down.middles()]
    if 1 < len(xs := across.middles()) < width:
        lines = [bytes(itemgetter(*xs)(line)) for line in lines]
    return [line.decode() for line in lines]


def is_maze_like(cells: Cells, width: int) -> bool:
    """Anything is a grid of pixels, but in a maze they change every few."""
    columns, rows = len(cells.across.cuts) - 1, len(cells.rows)
    if max(columns, rows) <= SMALL or 3 * columns <= width:
        return min(columns, rows) > 2
    number = as_number("".join(cells.rows).encode())
    return 5 * (number ^ number >> 8).bit_count() >= 2 * columns * rows


def is_framed(cells: Cells) -> bool:
    """Whether its top and left are mostly wall. If not, a caption may have been taken for cells."""
    sides = cells.rows[0], "".join(row[0] for row in cells.rows)
    return all(2 * side.count("#") > len(side) for side in sides)


def explains(cells: Cells, walls: Image.Image) -> bool:
    """Whether the cells, drawn again, differ from the picture only by slivers."""
    rows, across, down = cells
    if (len(rows[0]), len(rows)) == walls.size:
        return True
    stretch = itemgetter(*(across.band(x + 0.5) for x in range(walls.width)))
    lines = [bytes(stretch(row.encode())) for row in rows]
    pixels = b"".join(lines[down.band(y + 0.5)] for y in range(walls.height))
    again = Image.frombytes("L", walls.size, pixels).point(
        lambda code: 255 if code == ord("#") else 0
    )
    errors = ImageChops.difference(walls, again)
    # Wear the errors away from two sides. What is left is nearly as thick as a wall.
    for _ in range(1, min(math.ceil(0.75 * min(across.least, down.least)), 8)):
        for x, y in ((1, 0), (0, 1)) if errors.getbbox() else ():
            shifted = errors.crop((x, y, x + walls.width, y + walls.height))
            errors = ImageChops.darker(errors, shifted)
    return not errors.getbbox()


def without_ruling(cells: Cells) -> Cells | None:
    """On squared paper, each narrow band is only a line between the cells."""
    rows, across, down = cells
    if across.narrow is None or down.narrow is None:
        return None
    lines = rows[2 - down.narrow : -1 : 2] + [row[2 - across.narrow : -1 : 2] for row in rows]
    if len(set("".join(lines))) > 1:
        return None
    rows = [row[1 - across.narrow :: 2] for row in rows[1 - down.narrow :: 2]]
    cuts = across.cuts[1 - across.narrow : -1 : 2], down.cuts[1 - down.narrow : -1 : 2]
    across, down = (Axis([*each, math.inf], 0, None) for each in cuts)
    return Cells(rows, across, down)


def with_posts(cells: Cells) -> Cells:
    """A drawn line may stop short of the corner at which it meets another."""
    rows, x, y = cells.rows[:], cells.across.narrow, cells.down.narrow
    posts = "" if x is None or y is None else "".join(row[x::2] for row in rows[y::2])
    if 2 * posts.count("#") > len(posts):
        rows[y::2] = [
            "".join("#" if place % 2 == x else symbol for place, symbol in enumerate(row))
            for row in rows[y::2]
        ]
    return cells._replace(rows=rows)
