"""Find the mazes and the solvers in the folders that compare is given."""

import os
from collections.abc import Iterator, Sequence

from mazerun.core.maze.model import Maze, MazeError
from mazerun.core.settings import Settings
from mazerun.core.solvers.table import OTHER_NAMES, SOLVERS, SolverError
from mazerun.formats.bundled import bundled_path
from mazerun.formats.common.source import NotAMaze
from mazerun.formats.listing import Note, files_in, is_document
from mazerun.formats.opening import open_maze, title_of
from mazerun.guests.process.link import GuestLink
from mazerun.specs import solver_for

PICTURES = ".png", ".gif", ".bmp"

Found = tuple[str, Maze | MazeError]


def find_mazes(names: Sequence[str], settings: Settings, note: Note) -> Iterator[Found]:
    """Each maze by its name, or the reason why it cannot be read."""
    for name in names:
        if not os.path.isdir(name):
            if bundled_path(name):
                note(f"Opened {title_of(name)}.")
            yield name, opened(name, settings)
            continue
        paths = list(files_in(name, note))
        pictures = [path for path in paths if path.lower().endswith(PICTURES)]
        found = list(mazes_among([path for path in paths if path not in pictures], settings, note))
        for path in pictures if found else ():  # --picture leaves them there
            note(f"Skipped {path}: it is a picture, and the folder has other mazes.")
        yield from found or mazes_among(pictures, settings, note)


def mazes_among(paths: list[str], settings: Settings, note: Note) -> Iterator[Found]:
    for path in paths:
        maze = NotAMaze("it is not a maze") if is_document(path) else opened(path, settings)
        if isinstance(maze, NotAMaze):
            note(f"Skipped {path}: {str(maze).removeprefix(f'{path}: ')}.")
        else:
            yield path, maze


def opened(name: str, settings: Settings) -> Maze | MazeError:
    try:
        return open_maze(name, settings)
    except MazeError as error:
        return type(error)(str(error))  # without the traceback, which holds the file's text


def find_solvers(specs: list[str], note: Note) -> list[str]:
    found = []
    for spec in specs:
        if spec in SOLVERS | OTHER_NAMES or not os.path.isdir(spec):
            solver_for(spec, GuestLink(0, watched=False))  # raises if there is none
            found.append(spec)
            continue
        from mazerun.homework.source.solver_files import has_solve

        files = list(files_in(spec, note))
        solvers = [path for path in files if path.lower().endswith(".py") and has_solve(path)]
        if rest := [path for path in files if path not in solvers]:
            note(f"Skipped these, which are not .py files with a `def solve`: {', '.join(rest)}")
        if not solvers:
            raise SolverError(f"{spec}: no .py file in this folder has a `def solve`")
        found += solvers
    return list(dict.fromkeys(found))
