"""A guest's process, and three pipes to it that never make us wait for long.

Each pipe has a thread, because Windows cannot ask a pipe whether it is ready.
"""

import os
import queue
import subprocess
import threading
import time
from collections.abc import Generator
from contextlib import ExitStack, suppress
from typing import IO, TypeVar

from mazerun.guests.process.lifetime import CREATION_FLAGS, tie
from mazerun.guests.process.link import GuestLink

T = TypeVar("T")

LONGEST_WAIT = 0.005
CHUNK_BYTES = 16_384
LONGEST_LINE = 64 * 2**20


class Process:
    def __init__(self, command: list[str], link: GuestLink, limits_memory: bool = False) -> None:
        self._popen = subprocess.Popen(
            command,
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,  # its own process group, and no way to our terminal
            env=os.environ | {"PYTHONHASHSEED": "0"} if link.is_seeded else None,
            creationflags=CREATION_FLAGS,
        )
        self._lifetime = ExitStack()
        self._lifetime.callback(tie(self._popen.pid, limits_memory))
        self._link = link
        self._outgoing: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        # Bounded, so that a guest that talks faster than we listen has to wait.
        self._incoming: queue.Queue[bytes] = queue.Queue(maxsize=8)
        self._partial_line = bytearray()
        self._has_spoken_last = self._closed = False
        jobs = (self._feed, self._listen, self._log)
        pipes = (self._popen.stdin, self._popen.stdout, self._popen.stderr)
        self._threads = [
            threading.Thread(target=job, args=[pipe], daemon=True) for job, pipe in zip(jobs, pipes)
        ]
        for thread in self._threads:
            thread.start()

    def send(self, data: bytes) -> None:
        self._outgoing.put(data)

    def receive(self) -> list[bytes] | None:
        """The whole lines that have come: none for now, or None for good, once it has exited."""
        try:
            chunk = self._incoming.get(timeout=LONGEST_WAIT)
        except queue.Empty:
            if self._popen.poll() is None:
                return []
            self._lifetime.close()  # its children may be holding the pipe open
            self._threads[-1].join(timeout=0.2)  # for the last of its log
            return None if self._has_spoken_last and self._incoming.empty() else []
        if len(self._partial_line) < LONGEST_LINE or b"\n" in chunk:
            self._partial_line += chunk
        if b"\n" not in chunk:
            return []
        *lines, rest = bytes(self._partial_line).split(b"\n")
        self._partial_line = bytearray(rest)
        return lines

    @property
    def status(self) -> int | None:
        return self._popen.returncode

    def close(self) -> None:
        self._closed = True
        self._lifetime.close()
        self._popen.kill()
        self._popen.wait()
        self._outgoing.put(b"")
        with suppress(queue.Empty):
            self._incoming.get_nowait()  # makes room, in case the listener waits for it
        for thread in self._threads:
            thread.join(timeout=0.2)

    def _feed(self, pipe: IO[bytes]) -> None:
        with pipe, suppress(OSError):
            while data := self._outgoing.get():
                while data:
                    data = data[pipe.write(data) :]

    def _listen(self, pipe: IO[bytes]) -> None:
        with pipe:
            while not self._closed and (chunk := pipe.read(CHUNK_BYTES)):
                self._incoming.put(chunk)
        self._has_spoken_last = True

    def _log(self, pipe: IO[bytes]) -> None:
        with pipe:
            while chunk := pipe.read(4 * CHUNK_BYTES):
                self._link.write(chunk)


def awaited(waiting: Generator[None, None, T]) -> T:
    """What a generator returns, where there are no keys to look at meanwhile."""
    try:
        while True:
            next(waiting)
    except StopIteration as done:
        result: T = done.value
        return result


class Countdown:
    """Counts down the time that a guest spends on one step."""

    def __init__(self, seconds: float) -> None:
        self._left = seconds
        self._last_asked = time.monotonic()

    def is_spent(self) -> bool:
        now = time.monotonic()
        # We are asked all the time while anyone waits, so a long gap was a pause.
        self._left -= min(now - self._last_asked, 0.05)
        self._last_asked = now
        return self._left < 0
