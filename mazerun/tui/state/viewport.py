"""How the runs are looked at: the window's size, the part in view, and what the cells show."""

from typing import Any

from mazerun.core.maze.model import Heading
from mazerun.core.run.scene import MOST_DETAILED_CELLS
from mazerun.tui.state.dialog import Dialog
from mazerun.tui.state.runs import Runs
from mazerun.view.board.cells import ARROW, MARKS, NUMBER, ORDER, SHOWS
from mazerun.view.screen.layout import Layout, Look, window_of
from mazerun.view.screen.screen import layout_of
from mazerun.view.screen.state import PlayState

SHOWN = {
    MARKS: "their marks",
    ORDER: "the order of the visits. A long number keeps its last digits",
    NUMBER: "the number that the solver compares, or else the cost so far",
    ARROW: "an arrow to the cell that each was reached from",
}


class Viewport:
    def __init__(self, look: Look, runs: Runs, dialog: Dialog) -> None:
        self.look, self.runs, self.dialog = look, runs, dialog
        self.size = 80, 24
        self.shows_log = False

    def state(self) -> PlayState:
        """What there is to draw, before the player and its mode add their words."""
        runs = self.runs
        log = runs.link.last_lines(self.size[1]) if self.shows_log and runs.can_print else None
        return PlayState(runs.clock.timelines, runs.active, self.look, runs.notes, log)

    def layout(self) -> Layout:
        return layout_of(self.state(), *self.size)

    def see(self, **changes: Any) -> None:
        self.look = self.look._replace(**changes)

    def follow_mouse(self) -> None:
        self.see(corner=None, whole=False)

    def toggle_log(self) -> None:
        if self.runs.can_print:
            self.shows_log = not self.shows_log
        elif self.runs.timeline.run.solver.is_guest:
            self.dialog.say("Your code has printed nothing.")
        else:
            self.dialog.say("Only your own code has output to show.")

    def toggle_size(self) -> None:
        before = self.layout()
        self.see(small=not self.look.small)
        if self.layout() == before:
            self.see(small=False)
            self.dialog.say("There is no room for bigger cells: make the window larger.")

    def show_next(self) -> None:
        if not self.runs.timeline.scene.has_details:
            most = f"{MOST_DETAILED_CELLS:,} cells"
            return self.dialog.say(f"This key works only in a maze of up to {most}.")
        self.see(shows=SHOWS[(SHOWS.index(self.look.shows) + 1) % len(SHOWS)])
        self.dialog.say(f"Cells show {SHOWN[self.look.shows]}.")

    def pan(self, way: Heading) -> None:
        """Move the view by a third of the window."""
        self.see(whole=False)
        layout, mouse = self.layout(), self.runs.timeline.scene.mouse
        columns, rows = window_of(self.runs.maze, layout, self.look, mouse)
        left = columns.start + way[0] * max(len(columns) // 3, 1)
        top = rows.start + way[1] * max(len(rows) // 3, 1)
        if layout.scrolls:
            self.see(corner=(left, top))
