"""The child's end of its pipes, and the limit on its memory."""

import json
import os
import pickle
import sys
import threading
from contextlib import suppress
from typing import Any

from mazerun.guests.process.lifetime import MOST_MEMORY
from mazerun.guests.python.function import SPARE_MEMORY


class Pipes:
    """Keeps the two pipes for ourselves: the guest's input is empty, and its output is the log."""

    def __init__(self) -> None:
        self.orders, self._reports = open(os.dup(0), "rb"), open(os.dup(1), "wb")  # noqa: SIM115
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self._log = open(2, "w", 1, "utf-8", "replace", closefd=False)  # noqa: SIM115
        sys.stdout = sys.stderr = self._log
        self._reporting = threading.Lock()
        limit_memory()

    def order(self) -> Any:
        return pickle.load(self.orders)

    def report(self, message: dict[str, Any]) -> None:
        with suppress(OSError, ValueError, RuntimeError):
            self._log.flush()
        with self._reporting:
            self._reports.write(json.dumps(message).encode() + b"\n")
            self._reports.flush()


def limit_memory() -> None:
    """On Windows the parent has done it, through the job that we run in."""
    SPARE_MEMORY.append(bytes(64 * 2**20))  # never touched, so it takes no real memory
    # numpy sets memory aside for each of its threads, and on many cores that alone is too much.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # there may be a lower limit already
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
