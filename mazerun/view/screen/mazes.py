"""The list of mazes, with a small picture of the chosen one."""

from typing import NamedTuple

from mazerun.core.maze.model import Maze
from mazerun.core.run.scene import empty_scene
from mazerun.core.words import shortened
from mazerun.view.board.cells import Style
from mazerun.view.palette import BAR, BAR_TITLE, ERROR, FAINT, PLAIN, SELECTED
from mazerun.view.rows import (
    Row,
    Span,
    end_of,
    fitted,
    heading,
    in_the_middle,
    indented,
    padded,
    side_by_side,
    width_of,
    wrapped,
)
from mazerun.view.screen.bars import bar, key_row
from mazerun.view.screen.layout import Look, Needs, compact_board, largest_board
from mazerun.view.screen.pane import laid_out_board

LIST_WIDTH, WIDEST_LIST = 40, 56
NARROWEST_PREVIEW, WIDEST_PREVIEW = 24, 96
TALLEST = 42
CAPTION_ROWS = 3
NAME_WIDTH = 9  # enough for every lesson


class Item(NamedTuple):
    """A row of the list."""

    name: str
    detail: str = ""
    has_error: bool = False
    is_lesson: bool = False
    is_heading: bool = False
    is_chosen: bool = False


class Shelf(NamedTuple):
    """What the list has to show."""

    items: list[Item]  # only those in view
    place: str  # such as "3 of 14"
    preview: Maze | None
    caption: list[Span]


def rows_for_items(width: int, height: int) -> int:
    """With no room for a picture, the caption goes under the list."""
    rows = min(height - 3, TALLEST)
    return max(rows if has_preview(width) else rows - CAPTION_ROWS, 1)


def has_preview(width: int) -> bool:
    return width >= LIST_WIDTH + NARROWEST_PREVIEW


def draw_shelf(shelf: Shelf, look: Look, keys: list[str], width: int, height: int) -> list[Row]:
    rows = min(height - 3, TALLEST)
    if has_preview(width):
        left = min(max(LIST_WIDTH, width // 3), WIDEST_LIST)
        gap = 1 if width < 100 else 4
        right = min(width - left - gap - 1, WIDEST_PREVIEW)
        blocks = [(item_rows(shelf.items, look, left), left), ([], gap)]
        body = side_by_side([*blocks, (preview(shelf, look, right, rows), right)], rows)
        used = left + gap + right
    else:
        listed = padded(item_rows(shelf.items, look, width - 1), rows_for_items(width, height))
        body, used = padded(listed + indented(caption(shelf, width - 2)), rows), width
    top = bar([("Open a maze", BAR_TITLE)], [(shelf.place, BAR)], width)
    body = in_the_middle([[], *body], used, width, height - 2)
    return [top, *(fitted(row, width) for row in body), key_row(keys, look.glyphs, width)]


def item_rows(items: list[Item], look: Look, width: int) -> list[Row]:
    rows = []
    for item in items:
        if item.is_heading:
            title = heading(item.name, width - 1, look.glyphs.lines.level) if item.name else []
            rows += indented([title])
            continue
        name, detail = name_and_detail(item, width - 2)
        if item.is_chosen:
            rows.append([(f"> {name}{detail}", SELECTED)])
        else:
            rows.append([(f"  {name}", PLAIN), (detail, ERROR if item.has_error else FAINT)])
    return rows


def name_and_detail(item: Item, width: int) -> tuple[str, str]:
    """Together they fill the width."""
    if item.is_lesson:
        return item.name.ljust(NAME_WIDTH), item.detail.ljust(width - NAME_WIDTH)
    detail = item.detail
    if item.has_error:  # all of it is in the caption
        detail = shortened(detail, width - 2 - min(width_of(item.name), width // 2))
    name = end_of(item.name, width - width_of(detail) - 2)
    return name + " " * (width - width_of(name + detail)), detail


def preview(shelf: Shelf, look: Look, width: int, height: int) -> list[Row]:
    words = caption(shelf, width)
    if not shelf.preview:
        return [[], *words]
    maze, room = shelf.preview, max(height - 2, 3)
    plain = Look(look.glyphs)
    layout = largest_board(maze, plain, Needs(0, 1), width, room)
    layout = layout or compact_board(maze, plain, width, room)
    rows = laid_out_board(empty_scene(maze), layout, plain, Style(look.glyphs))
    return padded(rows, min(len(rows) + 1, height - len(words))) + words


def caption(shelf: Shelf, width: int) -> list[Row]:
    return [row for text, role in shelf.caption for row in wrapped(text, width, role)]
