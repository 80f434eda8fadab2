"""The mazes that play can open: the user's own, and the lessons."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from mazerun.core.maze.model import Maze, MazeError
from mazerun.core.settings import Settings
from mazerun.formats.bundled import LESSONS, Lesson, bundled_path, full_name, lesson_path
from mazerun.formats.listing import files_in, is_document
from mazerun.formats.opening import open_maze, title_of


class MazeFile(NamedTuple):
    name: str
    title: str
    settings: Settings
    lesson: Lesson | None = None
    kept: Maze | None = None  # one that cannot be read again, as from standard input

    def read(self) -> Maze:
        return self.kept or open_maze(self.name, self.settings)


def files_named(names: Sequence[str], settings: Settings) -> list[MazeFile]:
    """Those on the command line. A folder stands for the files in it and in its subfolders."""
    files = []
    for name in dict.fromkeys(names):
        if name == "-":  # now, since the keyboard will take its place
            files.append(MazeFile(name, title_of(name), settings, kept=open_maze(name, settings)))
        elif os.path.isdir(name):
            paths = [path for path in files_in(name, lambda note: None) if not is_document(path)]
            files += [MazeFile(path, path, settings) for path in paths]
        else:
            files.append(MazeFile(name, title_of(name), settings))
    return files


def first_that_opens(files: list[MazeFile]) -> tuple[MazeFile, Maze]:
    """If none does, it raises the error of the first."""
    errors = []
    for file in files:
        try:
            return file, file.read()
        except MazeError as error:
            errors.append(str(error))
    raise MazeError(errors[0])


def files_to_list(given: list[MazeFile]) -> dict[str, list[MazeFile]]:
    """Under their headings. Beside a single maze, the folder's other files are listed too."""
    # A start or a wall that was given for one maze would be wrong in another.
    settings = given[0].settings._replace(start=None, goal=(), wall=None)
    lessons = [
        MazeFile(lesson_path(name), f"{name} (bundled)", settings, lesson)
        for name, lesson in LESSONS.items()
    ]
    if len(given) > 1:
        return {"your mazes": given, "lessons": lessons}
    own = [] if bundled_path(given[0].name) else given
    taken = {os.path.normpath(full_name(file.name)) for file in own}
    here = [MazeFile(name, name, settings) for name in names_here() if name not in taken]
    return {"your mazes": own + here, "lessons": lessons}


def names_here() -> list[str]:
    """Without the subfolders, since this may be the user's home folder."""
    paths = files_in(os.curdir, lambda note: None, with_subfolders=False)
    names = (os.path.basename(path) for path in paths if not is_document(path))
    return [name for name in names if name != "-"]
