"""The frame loop: read a key, do the steps that are due, paint, and rest."""

import gc
import time
from contextlib import closing

from mazerun.tui.keys import draw, press
from mazerun.tui.player import Player
from mazerun.tui.terminal import Terminal

FRAME_SECONDS = 1 / 40
LONGEST_REST = 0.015  # between two looks at the keys


def play(player: Player) -> None:
    with closing(player), closing(Terminal()) as terminal:
        terminal.open()
        if not terminal.has_unicode:
            player.look = player.look._replace(ascii=True)
        stale, painted = True, 0.0
        while player.running:
            key, size = terminal.read_key(), terminal.size()
            stale |= size != player.size or key is not None
            player.size = size
            if key and key != "Resize":
                press(player, key)
            stale |= player.tick()
            if stale and (key or time.monotonic() > painted + FRAME_SECONDS):
                terminal.paint(draw(player))
                stale, painted = False, time.monotonic()
            elif not key:
                # Windows' own timeout for a key works in steps of 50 ms, so we sleep instead.
                time.sleep(min(player.seconds_to_spare(), LONGEST_REST))
            player.tidy()
            # Left alone, the collector lets the whole history pile up, and then stalls over it.
            gc.collect(0)
