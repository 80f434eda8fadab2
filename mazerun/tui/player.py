"""The player joins the parts of play to its mode, and says what the screen is to show."""

import math
from typing import TYPE_CHECKING

from mazerun.core.maze.model import Maze
from mazerun.tui.modes.choosing import Choosing
from mazerun.tui.modes.editing import Editing
from mazerun.tui.modes.mode import Mode
from mazerun.tui.modes.quiz import Quiz
from mazerun.tui.modes.watching import Watching
from mazerun.tui.state.clock import DELAYS, Clock
from mazerun.tui.state.dialog import Dialog, ModeName
from mazerun.tui.state.runs import Runs
from mazerun.tui.state.shelf import MazeFile
from mazerun.tui.state.viewport import Viewport
from mazerun.tui.state.workbench import Record, Workbench
from mazerun.view.screen.layout import Look
from mazerun.view.screen.state import PlayState, Speed

if TYPE_CHECKING:  # slow to import, and only `watch` needs it
    from mazerun.homework.runner.playback import Playback

MODES: dict[ModeName, type[Mode]] = {"watching": Watching, "quiz": Quiz, "editing": Editing}


class Player:
    def __init__(
        self,
        file: MazeFile,
        maze: Maze,
        specs: list[str],
        clock: Clock,
        look: Look,
        playback: "Playback | None" = None,
        record: Record | None = None,
        given: list[MazeFile] | None = None,
    ) -> None:
        """`given` has all the mazes of the command line.

        For a script, `playback` is its run, and `record` makes a new one.
        """
        self.clock, self.dialog = clock, Dialog()
        self.runs = Runs(specs, file.settings, clock, self.dialog)
        self.runs.playback = playback
        self.runs.start(maze, specs)
        self.bench = Workbench(file, given or [file], self.runs, self.dialog, record)
        self.viewport = Viewport(look, self.runs, self.dialog)
        self._mode: Mode = Watching(self.runs, self.bench, self.viewport, self.dialog)
        self.maze_list: Choosing | None = None
        self._heard = b"", ""  # the log and the invalid command that are on the screen

    @property
    def mode(self) -> Mode:
        return self.maze_list or self._mode

    def change_mode(self) -> None:
        """Go to the mode that a key has asked for."""
        parts = self.runs, self.bench, self.viewport, self.dialog
        wanted = MODES[self.dialog.wanted_mode]
        if type(self._mode) is not wanted:
            self._mode = wanted(*parts)
        if not self.dialog.shows_list:
            self.maze_list = None
        elif not self.maze_list:
            self.maze_list = Choosing(*parts)

    def close(self) -> None:
        self.bench.close()
        self.runs.close()

    def tick(self) -> bool:
        """Let time pass. Returns whether the screen may have changed."""
        if self.bench.is_recording:
            self.bench.go_on_recording()
            return True
        for link in self.runs.links:
            link.hurried = self.clock.seeks_end
        has_moved = self.dialog.help_page is None and self.mode.tick()
        if has_moved:
            self.dialog.drop_old_notice()
        # A guest's output comes by its own pipe, and may be later than its step.
        link, before = self.runs.link, self._heard
        self._heard = link.log if self.viewport.shows_log else b"", link.invalid_command
        return has_moved or self._heard != before

    def seconds_to_spare(self) -> float:
        if self.bench.is_recording:
            return 0
        if self.dialog.help_page is not None:
            return math.inf
        if self.mode.is_busy():
            return 0
        return math.inf if self.maze_list else self.clock.seconds_to_spare()

    def state(self) -> PlayState:
        status = Speed(self.clock.delay, self.clock.level, len(DELAYS), self.clock.paused)
        state = self.viewport.state()
        state = state._replace(title=self.bench.title, status=status, notice=self.notice())
        return self.mode.add_to_screen(state)

    def notice(self) -> str:
        clock, invalid_command = self.clock, self._heard[1]
        if self.dialog.pending:
            return "Your edits are not saved. w writes them, y drops them, any other key stays."
        if self.maze_list:
            return self.dialog.notice
        if any(link.awaits_reset for link in self.runs.links):
            return "The mouse is waiting for Reset: press x."
        if invalid_command and not (self.dialog.notice or clock.finished):
            return f"The mouse sent {invalid_command!r}, which is not an mms command."
        if clock.seeks_end and not self.mode.has_cursor:
            visited = max(timeline.scene.now.visited for timeline in clock.timelines)
            share = visited / len(self.runs.maze.costs)
            return f"Running to the end: {share:.0%} of all cells visited. Space stops."
        return self.dialog.notice
