"""Hand a key or a click to the player's mode, and draw the screen with that mode's keys."""

from itertools import chain
from typing import NamedTuple

from mazerun.tui.player import Player
from mazerun.view.rows import Row
from mazerun.view.screen.help import help_pages
from mazerun.view.screen.pane import spot_at
from mazerun.view.screen.screen import draw_screen


class Click(NamedTuple):
    x: int
    y: int


def press(player: Player, key: str | Click) -> None:
    player.dialog.notice = ""
    if isinstance(key, Click):
        return click(player, key)
    if key == " ":
        key = "Space"
    elif len(key) == 1:
        key = key.lower()  # Caps Lock may be on
    if player.dialog.pending:
        player.bench.settle_edits(key)
    elif player.dialog.help_page is not None and key != "q":
        more = player.dialog.help_page + 1 < len(help_of(player))
        player.dialog.help_page = player.dialog.help_page + 1 if more else None
    else:
        player.dialog.help_page = None
        for binding in chain(*player.mode.bindings().values()):
            if key in binding.actions:
                binding.actions[key]()
        player.change_mode()


def click(player: Player, at: Click) -> None:
    if player.mode.has_cursor and player.dialog.help_page is None and not player.dialog.pending:
        state = player.state()
        # The board begins under the header.
        if spot := spot_at(
            player.runs.timeline, state.layout(*player.viewport.size), state.look, at.x, at.y - 1
        ):
            player.mode.click(spot)


def draw(player: Player) -> list[Row]:
    if player.dialog.help_page is not None:
        pages = help_of(player)
        return pages[min(player.dialog.help_page, len(pages) - 1)]
    keys = (
        ["w write", "y drop them", "esc stay"]
        if player.dialog.pending
        else [*player.mode.footer(), "? help", "q quit"]
    )
    return draw_screen(player.state(), keys, *player.viewport.size)


def help_of(player: Player) -> list[list[Row]]:
    groups = {
        heading: [(binding.label, binding.help) for binding in bindings if binding.is_useful]
        for heading, bindings in player.mode.bindings().items()
    }
    return help_pages(player.state(), groups, *player.viewport.size)
