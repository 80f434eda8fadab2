"""Take the README's animation again: python tests/tools/screenshot.py

It needs tmux, Pillow, pyte and the DejaVu Sans Mono font.
"""

import sys
import time
from functools import cache
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

sys.path.append(str(Path(__file__).resolve().parent.parent / "helpers"))

from support import ROOT
from tmux import Tmux

CELL = 12, 24
NAMES = "background", "default", "red", "green", "brown", "blue", "magenta", "cyan", "white"
DARK = dict(
    zip(
        NAMES,
        ["16181d", "d8dce4", "f06a6a", "62c97a", "d9b35c", "4f7fd0", "d58ae6", "5cc6d0", "d8dce4"],
    )
)
LIGHT = dict(
    zip(
        NAMES,
        ["ffffff", "1c1c1c", "c01c28", "1f8a4c", "a2734c", "12488b", "a347ba", "1b8a99", "b0b0b0"],
    )
)
FONTS = [ImageFont.truetype(f"DejaVuSansMono{face}.ttf", 20) for face in ("", "-Bold")]
# Terminals draw these themselves, so that they fill the cell: left, top, right and bottom.
BLOCKS = {"▀": (0, 0, 11, 11), "▄": (0, 12, 11, 23), "█": (0, 0, 11, 23)}
BLOCKS |= {"▁": (0, 22, 11, 23), "▏": (0, 0, 1, 23)}

FRAME_MILLISECONDS, ENDING_MILLISECONDS = 120, 2200


def picture_of(terminal, theme=DARK):
    lines = terminal.text("-e", "-N").splitlines()
    width = int(terminal.call("display-message", "-p", "#{pane_width}"))
    screen = pyte.Screen(width + 1, len(lines))
    # pyte knows no dim text, so it travels as italics.
    pyte.Stream(screen).feed("\r\n".join(lines).replace("[2m", "[3m").replace("[0;2m", "[0;3m"))
    image = Image.new("RGB", (width * CELL[0], len(lines) * CELL[1]), f"#{theme['background']}")
    for y, row in screen.buffer.items():
        for x, char in row.items():
            ink = "868c98" if char.italics else theme.get(char.fg, char.fg)
            paper = theme["background"] if char.bg == "default" else theme.get(char.bg, char.bg)
            ink, paper = (paper, ink) if char.reverse else (ink, paper)
            glyph = glyph_of(char.data, f"#{ink}", f"#{paper}", char.bold, char.underscore)
            image.paste(glyph, (x * CELL[0], y * CELL[1]))
    return image


@cache
def glyph_of(char, ink, paper, is_bold, is_underlined):
    image = Image.new("RGB", CELL, paper)
    pen = ImageDraw.Draw(image)
    if char in BLOCKS:
        pen.rectangle(BLOCKS[char], ink)
    else:
        pen.text((0, 0), char, ink, FONTS[is_bold and not "─" <= char <= "╿"])
    if is_underlined:
        pen.line((0, 22, 11, 22), ink)
    return image


def film_to_the_end(terminal):
    """Frames in real time, each with its milliseconds."""
    frames = []
    while "Solved" not in terminal.text():
        began = time.monotonic()
        frames.append((picture_of(terminal), FRAME_MILLISECONDS))
        time.sleep(max(began + FRAME_MILLISECONDS / 1000 - time.monotonic(), 0))
    return [*frames, (picture_of(terminal), ENDING_MILLISECONDS)]


if __name__ == "__main__":
    command = ["env", "TERM=tmux-256color", sys.executable, "-m", "mazerun"]
    with Tmux([*command, "play", "maze.txt", "-s", "bfs", "-d", "0.02"], cwd=ROOT) as terminal:
        terminal.await_text("q quit")
        film = film_to_the_end(terminal)
        terminal.press("-", "5")
        terminal.await_text("astar  step")
        film += film_to_the_end(terminal)
    palette = film[-1][0].quantize(128, Image.Quantize.MAXCOVERAGE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame, _ in film)
    durations = [milliseconds for _, milliseconds in film]
    target = ROOT / "docs/screen.gif"
    first.save(target, save_all=True, append_images=rest, duration=durations, loop=0)
