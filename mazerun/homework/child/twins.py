"""Under `check`, code runs in a copy. A full path would lead out of it, so it gets a twin there.

This stops accidents. It is not a sandbox.
"""

import builtins
import io
import os
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from mazerun.homework.child.libraries import is_importing_a_library

CHANGES = {"mkdir": 1, "remove": 1, "unlink": 1, "rmdir": 1, "rename": 2, "replace": 2}  # paths
TEMPORARY = ".temporary"  # it lasts from run to run, as a library may keep its own things there


def twin_of(path: str, root: str) -> str:
    """The same path below `root`."""
    _, *parts = Path(os.path.abspath(path)).parts
    return os.path.join(root, *parts)


def keep_writes_in(root: str) -> None:
    plain_open, plain_os_open = builtins.open, os.open

    def open_twin(file: Any, mode: str = "r", *rest: Any, **options: Any) -> Any:
        return plain_open(
            path_to_use(root, file, "r" not in mode or "+" in mode), mode, *rest, **options
        )

    def os_open_twin(path: Any, flags: int, *rest: Any, **options: Any) -> int:
        writes = bool(flags & (os.O_WRONLY | os.O_RDWR))
        return plain_os_open(path_to_use(root, path, writes), flags, *rest, **options)

    vars(builtins)["open"] = vars(io)["open"] = open_twin
    vars(os)["open"] = os_open_twin
    for name, paths in CHANGES.items():
        vars(os)[name] = partial(change_twins, root, getattr(os, name), paths)
    if accessor := getattr(Path, "_accessor", None):  # Python 3.10 has kept the plain functions
        vars(accessor).update({name: getattr(os, name) for name in CHANGES.keys() - {"remove"}})
        accessor.open = open_twin
    tempfile.tempdir = os.path.join(root, TEMPORARY)
    os.makedirs(tempfile.tempdir, exist_ok=True)


def change_twins(
    root: str, change: Callable[..., Any], paths: int, *given: Any, **options: Any
) -> Any:
    """Call a function whose first arguments are the paths that it changes."""
    twins = [path_to_use(root, path, writes=True) for path in given[:paths]]
    return change(*twins, *given[paths:], **options)


def path_to_use(root: str, path: Any, writes: bool) -> Any:
    """A library may set up its own folders while it is imported."""
    if not isinstance(path, str | os.PathLike) or os.fspath(path) == os.devnull:
        return path
    full = os.path.abspath(path)
    if full.startswith((root, "/dev/")) or is_importing_a_library(sys._getframe()):
        return path
    twin = twin_of(full, root)
    if writes and os.path.isdir(os.path.dirname(full)):
        os.makedirs(os.path.dirname(twin), exist_ok=True)
    return twin if writes or os.path.isfile(twin) else path
