"""The standard input and output of users' code."""

import gc
import io
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import IO, Any

FILE_TYPES = (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)


class NoInput(io.RawIOBase):
    """Ends the run when it is read, since a loop that asks again could catch an exception."""

    def __init__(self, when_asked: Callable[[], None]) -> None:
        self._when_asked = when_asked

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        self._when_asked()
        return 0


def print_to_log(keeper: io.RawIOBase | None = None) -> None:
    """New streams for each run, since the last run may have closed or replaced its own."""
    sys.stdout = sys.stderr = open(2, "w", 1, "utf-8", "replace", closefd=False)  # noqa: SIM115
    if keeper:
        raw: Any = keeper
        sys.stdout = io.TextIOWrapper(raw, "utf-8", "replace", write_through=True)


def read_from(text: bytes | None, when_asked: Callable[[], None]) -> None:
    if text is None:
        sys.stdin = io.TextIOWrapper(io.BufferedReader(NoInput(when_asked)), "utf-8")
        return
    os.dup2(input_file(text).fileno(), 0)  # a real file, for `open(0)`
    os.lseek(0, 0, os.SEEK_SET)
    sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115


@cache
def input_file(text: bytes) -> IO[bytes]:
    from tempfile import TemporaryFile  # slow to import, and seldom needed

    file = TemporaryFile(buffering=0)  # noqa: SIM115
    file.write(text)
    return file


def flush_output() -> None:
    with suppress(Exception):  # the code may have put anything there
        sys.stdout.flush()


def flush_files() -> None:
    """Python does this at its exit, which we do not wait for."""
    for value in gc.get_objects():
        if type(value) in FILE_TYPES:
            with suppress(OSError, ValueError, RuntimeError):
                if value.writable():
                    value.flush()
