"""A hand-in runs in a temporary copy of its own files, so that its folder stays as it was."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from tempfile import TemporaryDirectory

from mazerun.homework.check.own_files import Belongings, folder_to_run_in, own_files
from mazerun.homework.child.protocol import Program
from mazerun.homework.child.twins import TEMPORARY, twin_of

LONG_AGO = 10**9  # the time that each copy is given, so that any change to it shows


class Copy:
    """Each file has the same path below `root` as on the disk, so `../data` is found too."""

    def __init__(self, program: Program, belongings: Belongings, root: str) -> None:
        self.root, self.belongings = root, belongings
        self.folder = folder_to_run_in(program)
        files = own_files(program, belongings, self.folder)
        self.originals = {twin_of(path, root): original for path, original in files.items()}
        self.made: set[str] = set()

    def moved(self, program: Program) -> Program:
        """The program as it is run in the copy."""
        hints = program.hints
        if hints and hints.file:
            hints = hints._replace(file=self._twin_of(hints.file))
        file, folder = self._twin_of(program.file), self._twin_of(self.folder)
        return program._replace(file=file, folder=folder, hints=hints, copy=self.root)

    def without_its_place(self, text: str) -> str:
        """A message may have a path in the copy, which means nothing to its reader."""
        return text.replace(self._twin_of(self.folder) + os.sep, "").replace(self.root, "")

    def _twin_of(self, path: str) -> str:
        return twin_of(self.belongings.as_written(os.path.abspath(path)), self.root)

    def restore(self) -> None:
        """Undo what the last run wrote, so that each run finds the same files."""
        if self.made and all(map(is_untouched, self.made)):
            return
        for path in sorted(set(paths_in(self.root)) - self.made - {self.root}, reverse=True):
            with suppress(OSError):  # Windows keeps a file that is still open
                remove(path)
        os.makedirs(twin_of(self.folder, self.root), exist_ok=True)
        for twin, original in self.originals.items():
            if not is_untouched(twin):
                with suppress(OSError):  # the run will tell if it needs the file
                    copy_one(original, twin)
        self.made = set(paths_in(self.root))
        for path in self.made:
            with suppress(OSError):
                os.utime(path, (LONG_AGO, LONG_AGO))


@contextmanager
def copy_of(program: Program, belongings: Belongings, temporary: str | None) -> Iterator[Copy]:
    with TemporaryDirectory(dir=temporary, ignore_cleanup_errors=True) as root:
        yield Copy(program, belongings, os.path.realpath(root))


def copy_one(original: str, twin: str) -> None:
    if os.path.isdir(original):
        os.makedirs(twin, exist_ok=True)
    else:
        os.makedirs(os.path.dirname(twin), exist_ok=True)
        shutil.copyfile(original, twin)


def remove(path: str) -> None:
    if os.path.isdir(path) and not os.path.islink(path):
        os.rmdir(path)
    else:
        os.remove(path)


def is_untouched(path: str) -> bool:
    try:
        return os.lstat(path).st_mtime == LONG_AGO
    except OSError:
        return False


def paths_in(root: str) -> Iterator[str]:
    yield root
    for folder, folders, files in os.walk(root):
        folders[:] = [name for name in folders if name != TEMPORARY]
        yield from (os.path.join(folder, name) for name in folders + files)
