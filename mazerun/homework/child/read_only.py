"""Under `check`, what users' code writes goes nowhere. It is not a sandbox."""

import builtins
import io
import os
import sys
from collections.abc import Callable
from typing import Any

from mazerun.homework.child.watchdog import is_importing_a_library

CHANGES = ("mkdir", "remove", "unlink", "rename", "replace", "rmdir")
WRITTEN: set[str] = set()  # in this run


def discard_writes() -> None:
    plain_open = builtins.open

    def careful_open(file: Any, mode: str = "r", *rest: Any, **options: Any) -> Any:
        if isinstance(file, int) or is_importing_a_library(sys._getframe()):
            return plain_open(file, mode, *rest, **options)
        path = os.path.abspath(os.fsdecode(file))
        if "r" not in mode:
            WRITTEN.add(path)
            return plain_open(os.devnull, mode.replace("x", "w"), *rest, **options)
        if path in WRITTEN or "+" in mode:
            raise OSError(f"it needs {os.path.basename(path)} back, but check keeps no files")
        return plain_open(file, mode, *rest, **options)

    vars(builtins)["open"] = vars(io)["open"] = careful_open
    vars(os).update({name: only_for_libraries(getattr(os, name)) for name in CHANGES})


def only_for_libraries(change: Callable[..., None]) -> Callable[..., None]:
    """A library may set up its own folders while it is imported."""

    def careful_change(*arguments: Any, **options: Any) -> None:
        if is_importing_a_library(sys._getframe()):
            change(*arguments, **options)

    return careful_change
