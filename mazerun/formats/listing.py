"""List the files of a folder, as play, compare and check see them."""

import os
import re
from collections.abc import Callable, Iterator

Note = Callable[[str], None]

DOCUMENT = re.compile(
    r"(readme|licen[cs]e)(\..*)?|.*\.(md|pdf|svg|html|docx?|xlsx?|pptx?|zip|exe|lnk|ini|toml)",
    re.IGNORECASE,
)


def files_in(folder: str, note: Note, with_subfolders: bool = True) -> Iterator[str]:
    """The files of a folder, in the same order on every system."""
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError as error:
        return note(f"Skipped {folder}: {error.strerror}.")
    for entry in entries:
        path = entry.path
        if entry.name.startswith((".", "__MACOSX")):
            note(f"Skipped {path}: it is hidden.")
        elif entry.is_dir(follow_symlinks=False):
            if with_subfolders and entry.name != "__pycache__":
                yield from files_in(path, note)
        elif os.path.isfile(path) or not os.path.exists(path):  # a broken link gets its error
            yield path
        else:
            note(f"Skipped {path}: it is not a plain file.")


def is_document(path: str) -> bool:
    """Whether its name alone shows that it is no maze."""
    return DOCUMENT.fullmatch(os.path.basename(path)) is not None
