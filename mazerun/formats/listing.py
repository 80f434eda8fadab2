"""List the files of a folder, as compare and check see them."""

import os
from collections.abc import Callable, Iterator

Note = Callable[[str], None]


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
