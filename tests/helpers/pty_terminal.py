"""The real program in a pty, with pyte for a screen."""

import fcntl
import os
import pty
import select
import signal
import struct
import subprocess
import termios
import time
from contextlib import suppress

import pyte
from support import ENVIRONMENT, MAZERUN

# As the Linux console sends them: pyte can follow what curses writes for that, but not for xterm.
KEYS = {"Right": "\x1b[C", "Left": "\x1b[D", "Home": "\x1b[1~", "End": "\x1b[4~"}
KEYS |= {"Tab": "\t", "Shift-Tab": "\x1b[Z", "Ctrl-C": "\x03", "Ctrl-Z": "\x1a"}


def take_terminal():
    fcntl.ioctl(1, termios.TIOCSCTTY, 0)
    for number in (signal.SIGINT, signal.SIGHUP, signal.SIGQUIT, signal.SIGTSTP):
        signal.signal(number, signal.SIG_DFL)


class Terminal:
    def __init__(self, *arguments, size=(80, 24), env=None, stdin=None, program=MAZERUN):
        self.master, self.slave = pty.openpty()
        self.screen = pyte.Screen(*size)
        self.stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.resize(*size)
        self.modes = termios.tcgetattr(self.slave)
        self.process = subprocess.Popen(
            [*program, *map(str, arguments)],
            stdin=stdin or self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=ENVIRONMENT | {"TERM": "linux", "LC_ALL": "C.UTF-8"} | (env or {}),
            start_new_session=True,
            preexec_fn=take_terminal,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        for descriptor in (self.master, self.slave):
            if descriptor is not None:
                os.close(descriptor)

    def press(self, *keys):
        os.write(self.master, "".join(KEYS.get(key, key) for key in keys).encode())

    def resize(self, width, height):
        self.screen.resize(height, width)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", height, width, 0, 0))

    def hang_up(self):
        os.close(self.master)
        self.master = None

    def read(self, seconds=0.01):
        data = b""
        with suppress(OSError):
            if self.master is not None and select.select([self.master], [], [], seconds)[0]:
                data = os.read(self.master, 65536)
        self.output += data
        self.stream.feed(data)
        return data

    @property
    def rows(self):
        cells = self.screen.buffer
        columns = range(self.screen.columns)
        return ["".join(cells[y][x].data for x in columns) for y in range(self.screen.lines)]

    @property
    def text(self):
        return "\n".join(self.rows)

    def await_that(self, condition, seconds=60):
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, f"waited in vain, at this screen:\n{self.text}"
            self.read()

    def await_text(self, *texts):
        self.await_that(lambda: all(text in self.text for text in texts))

    def await_exit(self):
        self.await_that(lambda: self.process.poll() is not None)
        while self.read(0):
            pass
        assert b"Traceback" not in self.output
        return self.process.returncode

    def is_sane(self):
        return termios.tcgetattr(self.slave) == self.modes and not self.screen.cursor.hidden

    def has_read_all(self):
        return fcntl.ioctl(self.slave, termios.FIONREAD, bytes(4)) == bytes(4)
