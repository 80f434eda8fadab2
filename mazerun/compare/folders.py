"""Find the mazes and the solvers in the folders that compare is given."""

import os
import re
from collections.abc import Callable, Iterator, Sequence

from mazerun.core.maze.model import Maze, MazeError
from mazerun.core.settings import Settings
from mazerun.core.solvers.table import OTHER_NAMES, SOLVERS
from mazerun.formats.bundled import bundled_path
from mazerun.formats.common.source import NotAMaze
from mazerun.formats.opening import open_maze, title_of
from mazerun.guests.process.link import GuestLink
from mazerun.guests.specs import SolverError, solver_for

DOCUMENT = re.compile(r"(readme|licen[cs]e)(\..*)?|.*\.(md|pdf|svg|html)", re.IGNORECASE)
PICTURES = ".png", ".gif", ".bmp"

Note = Callable[[str], None]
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
        is_document = DOCUMENT.fullmatch(os.path.basename(path))
        maze = NotAMaze("it is not a maze") if is_document else opened(path, settings)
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
        files = list(files_in(spec, note))
        solvers = [path for path in files if path.lower().endswith(".py") and defines_solve(path)]
        if rest := [path for path in files if path not in solvers]:
            note(f"Skipped these, which are not .py files with a `def solve`: {', '.join(rest)}")
        if not solvers:
            raise SolverError(f"{spec}: no .py file in this folder has a `def solve`")
        found += solvers
    return list(dict.fromkeys(found))


def defines_solve(path: str) -> bool:
    """By its text, so that a hand-in with a syntax error still gets its rows."""
    try:
        with open(path, "rb") as file:
            return re.search(rb"\bdef\s+solve\b", file.read().replace(b"\0", b"")) is not None
    except OSError:
        return True  # its rows will say why it cannot be read


def files_in(folder: str, note: Note) -> Iterator[str]:
    """The files of a folder and its subfolders, in the same order on every system."""
    try:
        names = sorted(set(os.listdir(folder)) - {"__pycache__"})
    except OSError as error:
        return note(f"Skipped {folder}: {error.strerror}.")
    for name in names:
        path = os.path.join(folder, name)
        if name.startswith((".", "__MACOSX")):
            note(f"Skipped {path}: it is hidden.")
        elif os.path.isdir(path) and not os.path.islink(path):
            yield from files_in(path, note)
        elif os.path.isfile(path) or not os.path.exists(path):  # a broken link gets its error
            yield path
        else:
            note(f"Skipped {path}: it is not a plain file.")
