"""The frame loop: read a key, do the steps that are due, paint, and rest."""

import gc
import sys
import time
from collections.abc import Generator
from contextlib import closing, suppress
from typing import TYPE_CHECKING

from mazerun.tui.keys import draw, press
from mazerun.tui.player import Player
from mazerun.view.glyphs import ASCII
from mazerun.view.rows import printable, wrapped

if TYPE_CHECKING:
    from mazerun.tui.terminal import Terminal

FRAME_SECONDS, HURRIED_FRAME_SECONDS = 1 / 40, 1 / 10
LONGEST_REST = 0.015  # between two looks at the keys
NO_CURSES = (
    "play needs curses, which this Python lacks. On Windows, windows-curses exists only for x64 "
    "Python 3.10 to 3.14. Get that with `winget install Python.Python.3.14 --architecture x64` or "
    "from python.org. Then run `py -3.14 -m pip install . windows-curses` in mazerun's folder. "
    "`mazerun solve` works without it"
)


def play(opening: Player | Generator[None, None, Player], meanwhile: str = "") -> None:
    """A player that takes time to make comes as a generator, so that `q` works meanwhile."""
    try:
        from mazerun.tui.terminal import Terminal
    except ImportError:
        raise OSError(NO_CURSES) from None
    gc.disable()  # its looks at the kept steps would stall the keys: Runs.tidy runs it instead
    player = None
    try:
        with closing(opening), closing(Terminal()) as terminal:
            terminal.open()
            player = opening if isinstance(opening, Player) else wait(opening, meanwhile, terminal)
            if player:
                with closing(player):
                    run(player, terminal)
    finally:
        # After Ctrl-C or a hang-up there is nobody to ask.
        if player and player.dialog.is_running and player.bench.has_unsaved_edits:
            rescue_edits(player)


def rescue_edits(player: Player) -> None:
    import tempfile  # slow to import, and seldom needed

    if player.bench.write() or player.bench.write(tempfile.gettempdir()):
        message = f"Your edits are safe. {player.dialog.notice}"
    else:
        message = f"Your edits are lost. {player.dialog.notice}"
    with suppress(OSError):
        print(printable(message), file=sys.stderr)


def wait(opening: Generator[None, None, Player], text: str, terminal: "Terminal") -> Player | None:
    try:
        while terminal.read_key() not in ("q", "Q"):
            terminal.paint(wrapped(f"{text} q quits.", terminal.size()[0]))
            next(opening)
    except StopIteration as done:
        player: Player = done.value
        return player
    return None


def run(player: Player, terminal: "Terminal") -> None:
    if player.viewport.look.glyphs is not ASCII:
        player.viewport.see(glyphs=terminal.best_glyphs())
    terminal.uses_many_colours = player.viewport.look.is_filled
    stale, painted = True, 0.0
    while player.dialog.is_running:
        key, size = terminal.read_key(), terminal.size()
        stale |= size != player.viewport.size or key is not None
        player.viewport.size = size
        if key and key not in ("Resize", "Release"):
            press(player, key)
        terminal.take_clicks(player.mode.has_cursor)
        stale |= player.tick()
        gap = HURRIED_FRAME_SECONDS if player.clock.seeks_end else FRAME_SECONDS
        if stale and (key or time.monotonic() > painted + gap):
            terminal.paint(draw(player))
            stale, painted = False, time.monotonic()
        elif not key:
            # Windows' own timeout for a key works in steps of 50 ms, so we sleep instead.
            time.sleep(min(player.seconds_to_spare(), LONGEST_REST))
        player.runs.tidy()
