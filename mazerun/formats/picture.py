"""A maze in a PNG, GIF or BMP: a grid of dark and light, at one pixel a cell or scaled up."""

import io
import warnings
from bisect import bisect
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from itertools import pairwise
from operator import itemgetter
from typing import cast

from PIL import Image, ImageChops

from mazerun.core.maze import MAX_CELLS, MAX_SIDE, Cell, Maze, MazeError
from mazerun.core.sides import as_number
from mazerun.formats.grids import weighing
from mazerun.formats.grids.blocks import with_wall
from mazerun.formats.marks import find_marks
from mazerun.formats.source import Grid, NotAMaze, Row, Source

NO_GRID = (
    "this picture is no grid of walls: screenshots, drawings and photographs are not supported"
)
TOO_LARGE = f"too large: the limit is {MAX_SIDE:,} pixels a side and {MAX_CELLS:,} in all"
TINT = 60  # between a pixel's strongest and weakest colour, of 255
SMALL = 64  # cells a side
SYMBOLS = b" " * 128 + b"#" * 128


def read(data: bytes, source: Source) -> Maze:
    """Dark is wall, unless only the other reading makes a maze."""
    if source.wall not in ("", "dark", "light"):
        raise MazeError("for a picture, --wall takes dark or light")
    image = decoded(data)
    grey = image.convert("L")
    dark, light, patches = layers(image, grey)
    is_blurred = len(grey.getcolors() or ()) > 16
    shade = source.wall or "dark"
    grid = grid_in(light if shade == "light" else dark, patches, is_blurred, source)
    if not (source.wall or (grid and is_plainly_wall(dark, grid))):
        other = grid_in(light, patches, is_blurred, source)
        if other and is_walled(other) and has_path(other):
            shade, grid = "light", other
    if not grid:
        raise NotAMaze(NO_GRID)
    if shade == "light" and not source.wall:
        source.notes.append("Took the light pixels for the wall: see --wall dark.")
    return replace(with_wall(grid, find_marks(grid, "#"), "#"), wall=shade)


def decoded(data: bytes) -> Image.Image:
    if data.startswith(b"\xff\xd8"):
        raise NotAMaze("a JPEG is too blurred to read: save the maze as a PNG")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            image: Image.Image = Image.open(io.BytesIO(data), formats=("PNG", "GIF", "BMP"))
            if max(image.size) > MAX_SIDE or image.width * image.height > MAX_CELLS:
                raise Image.DecompressionBombError
            if image.has_transparency_data:
                paper = Image.new("RGBA", image.size, "white")
                image = Image.alpha_composite(paper, image.convert("RGBA"))
            elif image.mode.startswith("I"):  # sixteen bits
                image = image.point(lambda level: level / 256)
            return image.convert("L" if image.mode in ("1", "L") else "RGB")
    except Image.DecompressionBombError:
        raise MazeError(TOO_LARGE) from None
    except (OSError, ValueError, SyntaxError):
        raise MazeError("this picture is damaged") from None


def layers(
    image: Image.Image, grey: Image.Image
) -> tuple[Image.Image, Image.Image, list[Image.Image]]:
    """Masks of what is dark and what is light, without any tint; and of the green and the red."""
    tinted, patches = tints(image)
    counts = grey.histogram()
    levels = [level for level in range(256) if counts[level] > sum(counts) / 50] or [0]
    middle = 127 if levels[0] < 64 and levels[-1] > 191 else (levels[0] + levels[-1]) // 2
    if sum(sorted(counts)[-16:]) < 0.7 * sum(counts):
        raise NotAMaze(NO_GRID)  # it has too many shades
    masks = [ImageChops.invert(light := above(grey, middle)), light]
    for place, mask in enumerate(masks if tinted else ()):
        plain = ImageChops.subtract(mask, tinted or mask)
        # Mostly tinted, it is the wall's own colour, and then only the patches are floor.
        if 4 * plain.histogram()[255] < mask.histogram()[255]:
            small = (
                patch for patch in patches if 8 * patch.histogram()[255] < mask.histogram()[255]
            )
            plain = reduce(ImageChops.subtract, small, mask)
        masks[place] = plain
    return masks[0], masks[1], patches


def tints(image: Image.Image) -> tuple[Image.Image | None, list[Image.Image]]:
    """Masks of all that has a colour, and of the green and the red."""
    colours = image.getcolors() if image.mode == "RGB" else []
    if colours is not None and all(len(set(cast(Sequence[int], rgb))) == 1 for _, rgb in colours):
        return None, []
    red, green, blue = image.split()
    strongest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    weakest = ImageChops.darker(ImageChops.darker(red, green), blue)
    leads = (
        ImageChops.subtract(own, ImageChops.lighter(other, blue))
        for own, other in ((green, red), (red, green))
    )
    return above(ImageChops.subtract(strongest, weakest), TINT), [
        above(lead, TINT) for lead in leads
    ]


def above(image: Image.Image, level: int) -> Image.Image:
    return image.point([0] * (level + 1) + [255] * (255 - level))


def grid_in(
    walls: Image.Image, patches: list[Image.Image], is_blurred: bool, source: Source
) -> Grid | None:
    box = walls.getbbox()
    if not box:
        return None
    inner = walls.crop(box)
    top, left = inner.crop((0, 0, inner.width, 1)), inner.crop((0, 0, 1, inner.height))
    # Round an outer wall is a margin. Round scattered walls is floor.
    if all(2 * edge.histogram()[255] > max(edge.size) for edge in (top, left)):
        walls, patches = inner, [patch.crop(box) for patch in patches]
    edges = [
        edges_in(each, is_blurred) for each in (walls, walls.transpose(Image.Transpose.TRANSPOSE))
    ]
    for lattice in (alternating(edges), even(edges)):
        if lattice and (rows := sampled(walls, *lattice)):
            ends = [cell_of(patch, *lattice) for patch in patches]
            for (x, y), mark in zip(
                filter(None, ends), b"SG" * (None not in ends and len(set(ends)) == 2)
            ):
                rows[y] = rows[y][:x] + chr(mark) + rows[y][x + 1 :]
            return Grid(source, [Row(row, 0) for row in without_ruling(rows)])
    return None


def edges_in(walls: Image.Image, is_blurred: bool) -> list[int]:
    """The columns at which something changes. Blur spreads an edge over two of them."""
    width, height = walls.size
    changes = ImageChops.difference(
        walls.crop((1, 0, width, height)), walls.crop((0, 0, width - 1, height))
    )
    found = (
        [x for x, changed in enumerate(changes.getprojection()[0]) if changed] if width > 1 else []
    )
    if is_blurred and 3 * len(found) < 2 * width:
        strength = {x: changes.crop((x, 0, x + 1, height)).histogram()[255] for x in found}
        rivals = {x: max(strength.get(x - 1, 0), strength.get(x + 1, 0) - 0.5) for x in found}
        echoes = {x: max(strength.get(x + gap, 0) for gap in (-3, -2, 2, 3)) / 8 for x in found}
        found = [x for x in found if strength[x] > max(rivals[x], echoes[x])]
    return [0, *(x + 1 for x in found), width]


Lattice = tuple[list[float], list[float]]  # the edges of the columns, and of the rows


def alternating(edges: list[list[int]]) -> Lattice | None:
    """Walls of one width, and passages of another."""
    bands = [[b - a for a, b in pairwise(axis)] for axis in edges]
    if any(len(axis) % 2 == 0 for axis in bands) or sum(map(len, bands)) < 12:
        return None
    walls = sorted(width for axis in bands for width in axis[2:-1:2] or axis[:1])
    wall = walls[len(walls) // 2]
    passage = min(width for axis in bands for width in axis[1::2] or [1])
    slack, lattice = (passage > 3) + passage // 8, []
    for axis in edges:
        found: list[float] = [0]
        for place, (a, b) in enumerate(pairwise(axis)):
            # Several passages in a row may show no edge between them.
            count = round((b - a + wall) / (passage + wall)) if place % 2 else 1
            expected = count * (passage + wall) - wall if place % 2 else wall
            if abs(b - a - expected) > slack * count and 0 < place < len(axis) - 2:
                return None
            for n in range(1, count):
                found += [a + n * (passage + wall) - wall, a + n * (passage + wall)]
            found.append(b)
        lattice.append(found)
    return (lattice[0], lattice[1]) if abs(passage - wall) > slack else None


def even(edges: list[list[int]]) -> Lattice | None:
    """Cells of one size, so that a run of k widths is k cells. That need be no whole number."""
    least = min(b - a for axis in edges for a, b in pairwise(axis))
    for parts in range(1, min(least, 4) + 1):
        columns, rows = (cut(axis, least / parts) for axis in edges)
        if columns and rows:
            return columns, rows
    return None


def cut(edges: list[int], about: float) -> list[float] | None:
    """Into cells of about this width, if that puts each edge between two of them."""
    length, widest = edges[-1], about + (about > 1) + (about > 4)
    sizes = [
        length / count for count in range(max(int(length / widest), 1), int(length / about) + 1)
    ]

    def error(size: float) -> float:
        return max(abs(edge - round(edge / size) * size) for edge in edges)

    size = min(sizes, key=error)
    slack = 1 if size > 4 else 0.5 * (size > 2)
    return [n * size for n in range(round(length / size) + 1)] if error(size) <= slack else None


def sampled(walls: Image.Image, columns: list[float], rows: list[float]) -> list[str] | None:
    """The symbol in the middle of each cell, unless that is no maze."""
    pixels, width = walls.tobytes().translate(SYMBOLS), walls.width
    xs, ys = ([int((a + b) / 2) for a, b in pairwise(axis)] for axis in (columns, rows))
    if min(len(xs), len(ys)) < 3:
        return None
    lines = [pixels[y * width : (y + 1) * width] for y in ys]
    if len(xs) < width:
        lines = [bytes(itemgetter(*xs)(line)) for line in lines]
    if max(len(xs), len(ys)) > SMALL and 3 * len(xs) > width:
        # Anything is a grid of pixels, but in a maze they change every few.
        number = as_number(b"".join(lines))
        if 5 * (number ^ number >> 8).bit_count() < 2 * len(xs) * len(ys):
            return None
    return [line.decode() for line in lines]


def without_ruling(rows: list[str]) -> list[str]:
    """On squared paper, every other row and column is only a line between the cells."""
    lines = "".join(rows[2:-1:2]) + "".join(row[2:-1:2] for row in rows[:20])
    is_ruled = min(len(rows), len(rows[0])) > 6 and " " not in lines
    return [row[1::2] for row in rows[1::2]] if is_ruled else rows


def cell_of(patch: Image.Image, columns: list[float], rows: list[float]) -> Cell | None:
    """Where a patch is, if it is one, and no line along the path."""
    if not (box := patch.getbbox()):
        return None
    left, top, right, bottom = box
    spans = [
        (bisect(axis, a), bisect(axis, b - 1))
        for axis, a, b in ((columns, left, right), (rows, top, bottom))
    ]
    if any(last - first > 2 for first, last in spans):
        return None
    return bisect(columns, (left + right - 1) / 2) - 1, bisect(rows, (top + bottom - 1) / 2) - 1


def is_plainly_wall(dark: Image.Image, grid: Grid) -> bool:
    """Light walls on a dark ground can be read the other way too, but then little is floor."""
    is_thin = dark.histogram()[255] < 0.65 * dark.width * dark.height
    return is_thin and is_walled(grid) and (bool(dark.getpixel((0, 0))) or has_path(grid))


def is_walled(grid: Grid) -> bool:
    """With at most two openings."""
    holes = {index for index in grid.border if grid.text[index] == " "}
    openings = sum(not {index - 1, index - grid.width} & holes for index in holes)
    return openings <= 2 and 4 * len(holes) < len(grid.border)


def has_path(grid: Grid) -> bool:
    """A large maze is taken on trust, as a search would be slow."""
    return max(grid.width, grid.height) > SMALL or weighing.has_path(grid, "#")
