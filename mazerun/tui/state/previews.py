"""Read the files that are in view in the list of mazes, while the keys go on working."""

import os
from contextlib import suppress
from threading import Thread

from mazerun.core.maze.model import Maze, MazeError
from mazerun.tui.state.clock import BUDGET
from mazerun.tui.state.shelf import MazeFile

MOST_BYTES = 2_000_000  # a larger file is read only when it is opened


class Previews:
    def __init__(self) -> None:
        # By name: the maze, or its error, or None if it is too large to read now.
        self.found: dict[str, Maze | MazeError | None] = {}
        self._reader: Thread | None = None

    def read_some(self, files: list[MazeFile]) -> None:
        """Go on for a moment with the first of these that is unread. Forget all other files."""
        if not (self._reader and self._reader.is_alive()):
            self.found = {f.name: self.found[f.name] for f in files if f.name in self.found}
            unread = [file for file in files if file.name not in self.found]
            if not unread:
                return
            self._reader = Thread(target=self._read, args=[unread[0]], daemon=True)
            self._reader.start()
        self._reader.join(BUDGET)

    def _read(self, file: MazeFile) -> None:
        try:
            self.found[file.name] = None if is_large(file) else file.read()
        except MazeError as error:
            self.found[file.name] = MazeError(str(error).removeprefix(f"{file.name}: "))
        except MemoryError:
            self.found[file.name] = None


def is_large(file: MazeFile) -> bool:
    with suppress(OSError):  # reading it will say what is wrong
        return not file.kept and os.path.getsize(file.name) > MOST_BYTES
    return False
