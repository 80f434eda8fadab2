"""A mode of the player has a table of keys, which serves the keyboard and the help screen alike."""

from collections.abc import Callable
from typing import NamedTuple

from mazerun.core.maze.model import DOWN, LEFT, RIGHT, UP, Side
from mazerun.tui.state.dialog import Dialog
from mazerun.tui.state.runs import Runs
from mazerun.tui.state.viewport import Viewport
from mazerun.tui.state.workbench import Workbench
from mazerun.view.screen.state import PlayState

ARROWS = {"Up": UP, "Down": DOWN, "Left": LEFT, "Right": RIGHT}
Action = Callable[[], object]


class Binding(NamedTuple):
    label: str
    help: str
    actions: dict[str, Action]
    is_useful: bool = True  # in this run; if not, help leaves it out


Bindings = dict[str, list[Binding]]  # under the headings of the help screen


def bind(keys: str, help: str, action: Action, is_useful: bool = True) -> Binding:
    return Binding(keys, help, dict.fromkeys(keys.split(), action), is_useful)


class Mode:
    has_cursor = False

    def __init__(self, runs: Runs, bench: Workbench, viewport: Viewport, dialog: Dialog) -> None:
        self.runs, self.bench, self.viewport, self.dialog = runs, bench, viewport, dialog
        self.begin()

    def begin(self) -> None:
        """Set up what this mode needs."""

    def bindings(self) -> Bindings:
        return {}

    def size_key(self) -> Binding:
        return bind("b", "big cells or small ones", self.viewport.toggle_size)

    def list_key(self) -> Binding:
        return bind("m", "open another maze", self.dialog.open_list)

    def heuristic_key(self, action: Action) -> Binding:
        return bind("d", "the next heuristic", action, self.runs.next_heuristic() is not None)

    def common_keys(self) -> list[Binding]:
        return [
            bind("?", "this help", self.dialog.open_help),
            bind("q", "quit", lambda: self.bench.unless_edits_are_lost(self.dialog.quit)),
        ]

    def footer(self) -> list[str]:
        """The keys that matter now, the most useful first."""
        return []

    def add_to_screen(self, state: PlayState) -> PlayState:
        """Add what this mode has to show."""
        return state

    def tick(self) -> bool:
        """Let time pass. Returns whether the screen may have changed."""
        return self.runs.clock.tick()

    def is_busy(self) -> bool:
        return False

    def click(self, spot: Side) -> None:
        """Only a mode with a cursor gets clicks."""
