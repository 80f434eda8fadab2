"""The maze that is in play: where it came from, its edits, and reading it again."""

import os
from collections.abc import Callable, Generator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from mazerun.core.maze.edits import Edit
from mazerun.core.maze.model import Maze, MazeError
from mazerun.core.solvers.flood_fill import FLOOD_FILL
from mazerun.formats.write import write_edited
from mazerun.tui.state.dialog import Dialog
from mazerun.tui.state.runs import Runs
from mazerun.tui.state.shelf import MazeFile
from mazerun.view.screen.layout import MARGIN, PANEL

if TYPE_CHECKING:  # slow to import, and only `watch` needs it
    from mazerun.homework.runner.playback import Playback

# It runs a script, and yields while it waits for that.
Record = Callable[[], Generator[None, None, "Playback"]]

NEW_MAZE = "new maze"
ROWS_ROUND_A_NEW_MAZE = 7  # the header, the ruler, its command, the sentence and the keys
CONTEST_SIDE = 16  # mms mice seldom have room for more


class Workbench:
    def __init__(
        self,
        file: MazeFile,
        given: list[MazeFile],
        runs: Runs,
        dialog: Dialog,
        record: Record | None,
    ) -> None:
        self.file, self.given, self.runs, self.dialog = file, given, runs, dialog
        self.title = file.title
        self.undoings: list[Edit] = []
        self._saved = runs.maze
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
        original = "" if self.title == NEW_MAZE else self.file.name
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
        if self._record and self._is_scripts(self.file):
            self.close()
            self._recorder = self._record()
            self._saved = self.maze  # the user has agreed to drop any edits so far
        else:
            self._read(self.file, self.runs.specs)

    def open(self, file: MazeFile) -> bool:
        """Play another maze. Returns whether that could be done."""
        if not self._read(file, self.solvers_for(file)):
            return False
        self.close()
        self.runs.forget_paused_race()
        if file.lesson:
            self.runs.clock.paused = file.lesson.begins_paused
        return True

    def solvers_for(self, file: MazeFile) -> list[str]:
        """A lesson has its own. Otherwise they stay, but a script has searched only one maze."""
        script = self.runs.playback.name if self.runs.playback else None
        if file.lesson:
            return list(file.lesson.solvers)
        if script and self._is_scripts(file):
            return [script]
        return [spec for spec in self.runs.specs_with_rivals() if spec != script] or ["bfs"]

    def _is_scripts(self, file: MazeFile) -> bool:
        return self.runs.playback is not None and file.name == self.given[0].name

    def go_on_recording(self) -> None:
        if not self._recorder:
            return
        self.dialog.say(f"Running {self.file.name} again...")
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
            self._recorder = None

    def _open_playback(self, playback: "Playback") -> None:
        self.runs.playback = playback
        self.given[0] = self.given[0]._replace(kept=playback.maze)
        self._read(self.given[0], self.runs.specs)

    def _read(self, file: MazeFile, specs: list[str]) -> bool:
        try:
            self.runs.start(file.read(), specs)
        except MazeError as error:
            self.dialog.say(str(error))
            return False
        self.file, self.title, self._saved, self.undoings = file, file.title, self.maze, []
        return True

    def new_maze(self, columns: int, rows: int) -> None:
        """Make one that fits beside the panel in a window of this size."""
        from mazerun.core.maze.generate import generate

        thin, seed = self.maze.thin, int.from_bytes(os.urandom(2), "big")
        across, down = columns - MARGIN - PANEL - 5, rows - ROWS_ROUND_A_NEW_MAZE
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
