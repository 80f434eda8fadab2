"""Take the README's animation again: python tests/tools/screenshot.py

It needs tmux, Pillow, pyte and the DejaVu Sans Mono font.
"""

import sys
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

# The keys, the text that they lead to, and the milliseconds for which that frame stays.
STORY = [([], "step 0", 700)]
STORY += [(["Right"] * 6, f"step {step} ", 110) for step in range(6, 204, 6)]
STORY += [(["End"], "Solved", 1800), (["5"], "astar  step 0", 800)]
STORY += [(["Right"] * 3, f"step {step} ", 130) for step in range(3, 73, 3)]
STORY += [(["End"], "Solved", 3000)]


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


if __name__ == "__main__":
    command = ["env", "TERM=tmux-256color", sys.executable, "-m", "mazerun"]
    command += ["play", "maze.txt", "-s", "bfs", "--paused"]
    frames = []
    with Tmux(command, cwd=ROOT) as terminal:
        for keys, text, _ in STORY:
            if keys:
                terminal.press(*keys)
            terminal.await_text(text)
            frames.append(picture_of(terminal))
    palette = frames[-1].quantize(128, Image.Quantize.MAXCOVERAGE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    durations = [milliseconds for _, _, milliseconds in STORY]
    target = ROOT / "docs/screen.gif"
    first.save(target, save_all=True, append_images=rest, duration=durations, loop=0)
