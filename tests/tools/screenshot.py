"""Take the README's animation again: python tests/tools/screenshot.py

It needs tmux, Pillow, pyte and the DejaVu Sans Mono font.
"""

import sys
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

sys.path.append(str(Path(__file__).resolve().parent.parent / "helpers"))

from support import ROOT
from tmux import Tmux

CELL = 12, 24
STEPS_A_FRAME, LAST_STEP = 3, 73
DARK = {
    "background": "#16181d",
    "default": "#d8dce4",
    "red": "#f06a6a",
    "green": "#62c97a",
    "brown": "#d9b35c",
    "blue": "#4f7fd0",
    "magenta": "#d58ae6",
    "cyan": "#5cc6d0",
    "white": "#d8dce4",
}


def picture_of(terminal, theme=DARK):
    lines = terminal.text("-e", "-N").splitlines()
    width = int(terminal.call("display-message", "-p", "#{pane_width}"))
    screen = pyte.Screen(width + 1, len(lines))
    # pyte knows no dim text, so it travels as italics.
    pyte.Stream(screen).feed("\r\n".join(lines).replace("[2m", "[3m").replace("[0;2m", "[0;3m"))
    fonts = [ImageFont.truetype(f"DejaVuSansMono{face}.ttf", 20) for face in ("", "-Bold")]
    image = Image.new("RGB", (width * CELL[0], len(lines) * CELL[1]), theme["background"])
    pen = ImageDraw.Draw(image)
    for y, row in screen.buffer.items():
        for x, char in row.items():
            ink, paper = "#868c98" if char.italics else theme[char.fg], theme["background"]
            ink, paper = (paper, ink) if char.reverse else (ink, paper)
            left, top = x * CELL[0], y * CELL[1]
            right, bottom = left + CELL[0] - 1, top + CELL[1] - 1
            pen.rectangle((left, top, right, bottom), paper)
            pen.text((left, top), char.data, ink, fonts[char.bold])
            if char.underscore:
                pen.line((left, bottom, right, bottom), ink)
    return image


if __name__ == "__main__":
    command = [sys.executable, "-m", "mazerun", "play", "maze.txt", "-s", "astar", "--paused"]
    with Tmux(command, cwd=ROOT) as terminal:
        terminal.await_text("step 0")
        frames = []
        for step in range(STEPS_A_FRAME, LAST_STEP, STEPS_A_FRAME):
            terminal.press("-N", str(STEPS_A_FRAME), "Right")
            terminal.await_text(f"step {step} ")
            frames.append(picture_of(terminal))
        terminal.press("End")
        terminal.await_text("Solved")
        frames += [picture_of(terminal)] * 8
    palette = frames[-1].quantize(64)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(ROOT / "docs/screen.gif", save_all=True, append_images=rest, duration=350, loop=0)
