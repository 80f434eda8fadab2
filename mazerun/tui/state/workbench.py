"""The maze that is in play: where it came from, its edits, and reading it again."""

import os
from collections.abc import Callable, Generator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from mazerun.core.maze.edits import Edit
from mazerun.core.maze.model import Maze, MazeError
from mazerun.core.solvers.flood_fill import FLOOD_FILL
from mazerun.formats.opening import open_maze, title_of
from mazerun.formats.write import write_edited
from mazerun.tui.state.dialog import Dialog
from mazerun.tui.state.runs import Runs
from mazerun.view.screen.layout import MARGIN, PANEL

if TYPE_CHECKING:  # slow to import, and only `watch` needs it
    from mazerun.homework.runner.playback import Playback

# It runs a script, and yields while it waits for that.
Record = Callable[[], Generator[None, None, "Playback"]]

NEW_MAZE = "new maze"
ROWS_ROUND_A_NEW_MAZE = 7  # the header, the ruler, its command, the sentence and the keys
CONTEST_SIDE = 16  # mms mice seldom have room for more


class Workbench:
    def __init__(self, name: str, runs: Runs, dialog: Dialog, record: Record | None) -> None:
        self.name, self.runs, self.dialog = name, runs, dialog
        self.title = title_of(name)
        self.undoings: list[Edit] = []
        self._opened = self._saved = runs.maze
        self._record = record
        self._recorder: Generator[None, None, Playback] | None = None

    @property
    def maze(self) -> Maze:
        return self.runs.maze

    @property
    def has_unsaved_edits(self) -> bool:
        return self.maze != self._saved

    @property
    def is_recording(self) -> bool:
        return self._recorder is not None

    def write(self, folder: str = "") -> bool:
        """Write the maze to a new file, and say how that went."""
        original = "" if self.title == NEW_MAZE else self.name
        try:
            self.dialog.say(f"Wrote {write_edited(self.maze, original, folder)}.")
        except (OSError, MazeError) as error:
            self.dialog.say(f"Could not write it: {getattr(error, 'strerror', None) or error}.")
            return False
        self._saved = self.maze
        return True

    def unless_edits_are_lost(self, action: Callable[[], None]) -> None:
        if self.has_unsaved_edits:
            self.dialog.pending = action
        else:
            action()

    def settle_edits(self, key: str) -> None:
        action, self.dialog.pending = self.dialog.pending, None
        if action and (key == "y" or (key == "w" and self.write())):
            action()

    def reload(self) -> None:
        if self._record:
            self.close()
            self._recorder = self._record()
            self._saved = self.maze  # the user has agreed to drop any edits so far
        elif self.name in ("-", ""):
            self._open(self._opened)
        else:
            try:
                self._open(open_maze(self.name, self.runs.settings))
            except MazeError as error:
                self.dialog.say(str(error))

    def go_on_recording(self) -> None:
        if not self._recorder:
            return
        self.dialog.say(f"Running {self.name} again...")
        try:
            next(self._recorder)
            return
        except StopIteration as done:
            self.dialog.say("")
            # The maze may have been edited while the script ran.
            self.unless_edits_are_lost(partial(self._open_playback, done.value))
        except MazeError as error:
            self.dialog.say(str(error))
        self._recorder = None

    def close(self) -> None:
        if self._recorder:
            self._recorder.close()

    def _open_playback(self, playback: "Playback") -> None:
        self.runs.playback = playback
        self._open(playback.maze)

    def _open(self, maze: Maze) -> None:
        if self.runs.restart(maze):
            self._opened = self._saved = maze
            self.title, self.undoings = title_of(self.name), []

    def new_maze(self, columns: int, rows: int) -> None:
        """Make one that fits beside the panel in a window of this size."""
        from mazerun.core.maze.generate import generate

        thin, seed = self.maze.thin, int.from_bytes(os.urandom(2), "big")
        across, down = columns - MARGIN - PANEL - 2, rows - ROWS_ROUND_A_NEW_MAZE
        if thin:
            width, height = (max(min(size, CONTEST_SIDE), 2) for size in (across // 3, down - 1))
        else:
            width, height = (max(size - 1 + size % 2, 5) for size in (across // 2, down))
            # So that flood fill can run it too.
            while width * height > (FLOOD_FILL.most_cells or 0):
                width, height = (width - 2, height) if width > height else (width, height - 2)
        command = f"mazerun generate --size {width}x{height} --loops 0.1 --seed {seed}"
        if thin:
            command += " --thin"
        maze = generate(width, height, seed, loops=0.1, thin=thin)
        maze = self.runs.settings.with_conventions(maze)
        if self.runs.restart(replace(maze, wall="#", notes=(command,))):
            self.title, self._saved, self.undoings = NEW_MAZE, self.maze, []
