"""A mode of the player has a table of keys, which serves the keyboard and the help screen alike."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from mazerun.core.maze.model import DOWN, LEFT, RIGHT, UP, Side
from mazerun.view.screen.screen import PlayState

if TYPE_CHECKING:
    from mazerun.tui.player import Player

ARROWS = {"Up": UP, "Down": DOWN, "Left": LEFT, "Right": RIGHT}
Action = Callable[[], object]


class Binding(NamedTuple):
    label: str
    help: str
    actions: dict[str, Action]


def bind(keys: str, help: str, action: Action) -> Binding:
    return Binding(keys, help, dict.fromkeys(keys.split(), action))


class Mode:
    has_cursor = False

    def __init__(self, player: "Player") -> None:
        self.player = player

    def bindings(self) -> list[Binding]:
        """These keys work in every mode."""
        player = self.player
        return [
            bind("b", "big cells", player.toggle_big),
            bind("?", "this help", player.open_help),
            bind("q", "quit", lambda: player.unless_edits_are_lost(player.quit)),
        ]

    def footer(self) -> list[str]:
        """The keys that matter now, the most useful first."""
        return []

    def add_to_screen(self, state: PlayState) -> PlayState:
        """Add what this mode has to show."""
        return state

    def tick(self) -> bool:
        """Let time pass. Returns whether the screen may have changed."""
        return self.player.clock.tick()

    def is_busy(self) -> bool:
        return False

    def click(self, spot: Side) -> None:
        """Only a mode with a cursor gets clicks."""
