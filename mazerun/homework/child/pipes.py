"""The child's end of its pipes, and the limit on its memory."""

import os
import sys
import threading
from contextlib import suppress
from typing import Any

from mazerun.guests.process.lifetime import MOST_MEMORY
from mazerun.homework.child.failures import SPARE_MEMORY
from mazerun.homework.child.protocol import as_line, from_line


class Pipes:
    """Keeps the two pipes for ourselves. What the user's code prints goes to the log."""

    def __init__(self) -> None:
        self._orders, self._reports = open(os.dup(0), "rb"), open(os.dup(1), "wb")  # noqa: SIM115
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self._sending = threading.RLock()
        self.is_waiting = False  # for the parent, which is not the code's fault
        limit_memory()

    def receive(self) -> Any:
        self.is_waiting = True
        line = self._orders.readline()
        if not line:
            os._exit(0)
        self.is_waiting = False
        return from_line(line)

    def send(self, message: object, at_once: bool = True) -> None:
        with self._sending:
            self._reports.write(as_line(message))
            if at_once:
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
