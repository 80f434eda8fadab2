"""A maze in a PNG, GIF or BMP: a grid of dark and light, at one pixel a cell or scaled up."""

import io
import warnings
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import cast

from PIL import Image, ImageChops

from mazerun.core.maze.model import MAX_CELLS, MAX_SIDE, Cell, Maze, MazeError
from mazerun.formats.common.marks import find_marks
from mazerun.formats.common.source import Grid, Line, NotAMaze, Source
from mazerun.formats.grids import weighing
from mazerun.formats.grids.blocks import with_wall
from mazerun.formats.pictures.lattice import SMALL, Cells, cells_in

NO_GRID = (
    "this picture is not a grid of walls: screenshots, drawings and photographs are not supported"
)
TOO_LARGE = f"too large: the limit is {MAX_SIDE:,} pixels a side and {MAX_CELLS:,} in all"
MOST_SHADES_OF_A_SHARP_PICTURE = 5  # wall, floor, two ends and a path
TINT = 60  # between a pixel's strongest and weakest colour, of 255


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
    left, _, right, _ = (light if shade == "light" else dark).getbbox() or (0, 0, 0, 0)
    if len(grey.getcolors() or ()) > MOST_SHADES_OF_A_SHARP_PICTURE and grid.width >= right - left:
        source.notes.append(
            "Read this blurred picture at one pixel a cell, so its passages may be several cells "
            "wide. Save it sharp for a better reading."
        )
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
    if not (cells := cells_in(walls, is_blurred)):
        return None
    rows, ends = cells.rows, [cell for patch in patches if (cell := cell_of(patch, cells))]
    if len(set(ends)) == 2:
        for (x, y), mark in zip(ends, "SG"):
            rows[y] = rows[y][:x] + mark + rows[y][x + 1 :]
    return Grid(source, [Line(row, 0) for row in rows])


def cell_of(patch: Image.Image, cells: Cells) -> Cell | None:
    """Where a patch is, if it is one, and no line along the path."""
    if not (box := patch.getbbox()):
        return None
    left, top, right, bottom = box
    column, row = cells.across.band, cells.down.band
    if column(right - 1) - column(left) > 2 or row(bottom - 1) - row(top) > 2:
        return None
    return column((left + right - 1) / 2), row((top + bottom - 1) / 2)


def is_plainly_wall(dark: Image.Image, grid: Grid) -> bool:
    """Light walls on a dark ground can be read the other way too, but then little is floor."""
    is_thin = dark.histogram()[255] < 0.65 * dark.width * dark.height
    return is_thin and is_walled(grid) and (bool(dark.getpixel((0, 0))) or has_path(grid))


def is_walled(grid: Grid) -> bool:
    """Whether it has an outer wall with at most two openings."""
    holes = {index for index in grid.border if grid.text[index] == " "}
    openings = sum(not {index - 1, index - grid.width} & holes for index in holes)
    return openings <= 2 and 4 * len(holes) < len(grid.border)


def has_path(grid: Grid) -> bool:
    """A large maze is taken on trust, as a search would be slow."""
    return max(grid.width, grid.height) > SMALL or weighing.has_path(grid, "#")
