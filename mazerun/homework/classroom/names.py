"""What the name of a file or a folder says: whose it is, and what its author called it."""

import os
import re
from typing import NamedTuple

from mazerun.homework.source.notebook import is_notebook

# Moodle gives each student a folder, or puts the same words before the name of each file.
MOODLE = re.compile(r"(?P<name>.+)_(?P<number>\d+)_assignsubmission_[a-z]+(_(?P<file>.*))?", re.S)
CANVAS = re.compile(r"(?P<name>.+?)(_LATE|_late)?_(?P<number>\d+)_\d+_(?P<file>.+)", re.S)
COPY_NUMBER = re.compile(r"(-\d+| ?\(\d+\))(?=\.py$)")
DEVICE_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)
CLUTTER = ("__macosx", "__pycache__", "thumbs.db", "desktop.ini", "venv", "site-packages")


class Owner(NamedTuple):
    name: str
    number: str  # or else the entry's whole name. It tells two students of one name apart
    is_from_a_site: bool = False  # Moodle or Canvas has named the entry


def is_clutter(name: str) -> bool:
    """Whether a system or a tool has made it, and not a student."""
    return name.startswith(".") or name.lower() in CLUTTER


def is_program(name: str) -> bool:
    return name.lower().endswith((".py", ".py.txt")) or is_notebook(name)


def is_maze_or_note(name: str) -> bool:
    return name.lower().endswith((".txt", ".csv", ".md")) and not is_program(name)


def without_txt(name: str) -> str:
    """Notepad and browsers make `bfs.py.txt` of `bfs.py`."""
    return name[: -len(".txt")] if is_program(name) and name.lower().endswith(".txt") else name


def name_to_import(name: str) -> str:
    """A second upload or download makes `utils-1.py` or `utils (1).py` of `utils.py`."""
    return COPY_NUMBER.sub("", name)


def is_from_canvas(names: list[str]) -> bool:
    """A maze such as `maze_10_10_easy.txt` is not enough to show that."""
    return any(CANVAS.fullmatch(name) and not is_maze_or_note(name) for name in names)


def read_name(path: str, from_canvas: bool) -> tuple[Owner | None, str]:
    """Whose an entry of the class is, if anyone's, and the name that its author gave it."""
    entry = os.path.basename(path)
    moodle = MOODLE.fullmatch(entry)
    canvas = CANVAS.fullmatch(entry) if from_canvas else None
    if os.path.isdir(path):
        owner = Owner(moodle["name"], moodle["number"], True) if moodle else Owner(entry, entry)
        return owner, entry
    if parts := moodle or canvas:
        return Owner(parts["name"], parts["number"], True), without_txt(parts["file"] or entry)
    if is_maze_or_note(entry):
        return None, entry
    original = without_txt(entry)
    return Owner(os.path.splitext(original)[0], entry), original
