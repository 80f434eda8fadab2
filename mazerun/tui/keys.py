"""One table serves the keyboard and the help screen."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from mazerun.core.maze import DOWN, LEFT, RIGHT, UP
from mazerun.core.solvers.table import KEYS, SOLVERS
from mazerun.runs.specs import is_mms
from mazerun.tui.player import Player
from mazerun.view.rows import Row
from mazerun.view.screen.help import help_pages
from mazerun.view.screen.whole import draw_screen

Action = Callable[[Player], None]


class Binding(NamedTuple):
    label: str
    help: str
    actions: dict[str, Action]


def both(keys: str, action: Action) -> dict[str, Action]:
    return dict.fromkeys(keys.split(), action)


PANS = {"h": LEFT, "j": DOWN, "k": UP, "l": RIGHT}
BINDINGS = (
    Binding(
        "1-9", "start that solver", {k: partial(Player.choose, spec=s) for s, k in KEYS.items()}
    ),
    Binding("0", "start your own solver", {"0": Player.choose_guest}),
    Binding("Tab", "the next solver", {"Tab": lambda player: player.choose_next(1)}),
    Binding("Shift-Tab", "the previous solver", {"Shift-Tab": lambda p: p.choose_next(-1)}),
    Binding("+ =", "faster", both("+ =", lambda player: player.clock.faster())),
    Binding("-", "slower", {"-": lambda player: player.clock.slower()}),
    Binding("Space", "pause or go on", {" ": lambda player: player.clock.toggle_pause()}),
    Binding("Right .", "step forward", both("Right .", lambda player: player.step(1))),
    Binding("Left ,", "step back", both("Left ,", lambda player: player.step(-1))),
    Binding("Home", "to the first step", {"Home": Player.go_home}),
    Binding("End", "to the result", {"End": Player.go_to_end}),
    Binding("r", "read the files again", {"r": lambda player: player.reload()}),
    Binding("v", "race on or off", {"v": Player.toggle_race}),
    Binding("p", "choose the pane to change", {"p": Player.next_pane}),
    Binding("o", "show a guest's output", {"o": Player.toggle_log}),
    Binding("x", "press an mms mouse's Reset", {"x": Player.press_reset}),
    Binding("w", "solid walls or lines", {"w": Player.toggle_lines}),
    Binding("n", "a new random maze", {"n": Player.new_maze}),
    Binding("h j k l", "pan", {key: partial(Player.pan, way=way) for key, way in PANS.items()}),
    Binding("f", "follow the mouse", {"f": Player.follow}),
    Binding("z", "see a large maze whole", {"z": Player.toggle_whole}),
    Binding("?", "this help", {"?": Player.open_help}),
    Binding("q", "quit", {"q": Player.quit}),
)
ACTIONS = {key: action for binding in BINDINGS for key, action in binding.actions.items()}


def press(player: Player, key: str) -> None:
    key = key.lower() if len(key) == 1 else key  # Caps Lock
    player.notice = ""
    if player.help_page is not None and key != "q":
        more = player.help_page + 1 < len(help_of(player))
        player.help_page = player.help_page + 1 if more else None
    elif key in ACTIONS:
        ACTIONS[key](player)


def draw(player: Player) -> list[Row]:
    if player.help_page is not None:
        pages = help_of(player)
        return pages[min(player.help_page, len(pages) - 1)]
    return draw_screen(player.state(), main_keys(player), *player.size)


def help_of(player: Player) -> list[list[Row]]:
    keys = [(binding.label, binding.help) for binding in BINDINGS]
    return help_pages(player.state(), keys, *player.size)


def main_keys(player: Player) -> list[str]:
    """For the last row: four that always matter, then those that matter now."""
    spec, state = player.specs[player.active], player.state()
    timely = {
        "p pane": len(player.specs) > 1,
        "f follow": player.look.corner is not None,
        "z whole": state.layout(*player.size).scrolls,
        "z back": player.look.whole,
        "x reset": is_mms(spec),
        "o output": spec not in SOLVERS,
        "r reload": spec not in SOLVERS,
        "v race": len(player.specs) == 1,
        "n new": True,
    }
    always = ["1-9 solver", "+/- speed", "space pause", "arrows step"]
    return [*always, *(key for key, matters in timely.items() if matters), "? help", "q quit"]
