"""A hand-in runs in a temporary copy of its own files, so that its folder stays as it was."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from tempfile import TemporaryDirectory

from mazerun.homework.check.own_files import folder_to_run_in, own_files
from mazerun.homework.child.protocol import Program
from mazerun.homework.child.twins import TEMPORARY, twin_of

LONG_AGO = 10**9  # the time that each copy is given, so that any change to it shows


class Copy:
    """Each file has the same path below `root` as on the disk, so `../data` is found too."""

    def __init__(self, program: Program, root: str) -> None:
        self.root = root
        self.folder = folder_to_run_in(program)
        self.originals = {twin_of(file, root): file for file in own_files(program, self.folder)}
        self.made: set[str] = set()

    def moved(self, program: Program) -> Program:
        """The program as it is run in the copy."""
        hints = program.hints
        if hints and hints.file:
            hints = hints._replace(file=twin_of(hints.file, self.root))
        file, folder = twin_of(program.file, self.root), twin_of(self.folder, self.root)
        return program._replace(file=file, folder=folder, hints=hints, copy=self.root)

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
def copy_of(program: Program) -> Iterator[Copy]:
    with TemporaryDirectory(prefix="mazerun-", ignore_cleanup_errors=True) as root:
        yield Copy(program, os.path.realpath(root))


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
