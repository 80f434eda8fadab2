"""Hand a key or a click to the player's mode, and draw the screen with that mode's keys."""

from itertools import chain
from typing import NamedTuple

from mazerun.tui.player import Player
from mazerun.view.rows import Row
from mazerun.view.screen.help import help_pages
from mazerun.view.screen.mazes import draw_shelf
from mazerun.view.screen.screen import clicked_spot, draw_screen, too_small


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
    if not player.mode.has_cursor or player.dialog.help_page is not None or player.dialog.pending:
        return
    if spot := clicked_spot(player.state(), *player.viewport.size, *at):
        player.mode.click(spot)


def draw(player: Player) -> list[Row]:
    if (complaint := too_small(*player.viewport.size)) is not None:
        return complaint
    if player.dialog.help_page is not None:
        pages = help_of(player)
        return pages[min(player.dialog.help_page, len(pages) - 1)]
    keys = (
        ["w write", "y drop them", "esc stay"]
        if player.dialog.pending
        else [*player.mode.footer(), "? help", "q quit"]
    )
    if player.maze_list:
        shelf = player.maze_list.shelf(player.notice())
        return draw_shelf(shelf, player.viewport.look, keys, *player.viewport.size)
    return draw_screen(player.state(), keys, *player.viewport.size)


def help_of(player: Player) -> list[list[Row]]:
    groups = {
        heading: [(binding.label, binding.help) for binding in bindings if binding.is_useful]
        for heading, bindings in player.mode.bindings().items()
    }
    remarks = player.runs.playback.how_it_was_watched if player.runs.playback else []
    return help_pages(player.state(), groups, remarks, *player.viewport.size)
