"""Drive a command in tmux, which shows the screen as a real terminal does."""

import os
import shlex
import subprocess
import time
import uuid


class Tmux:
    def __init__(self, command, width=80, height=24, cwd=None):
        self.socket = f"mazerun-{uuid.uuid4().hex[:8]}"
        line = command if isinstance(command, str) else shlex.join(command)
        size = ["-x", str(width), "-y", str(height)]
        self.call("-f", os.devnull, "new-session", "-d", *size, "-c", str(cwd or os.getcwd()), line)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        subprocess.run(["tmux", "-L", self.socket, "kill-server"], capture_output=True)

    def call(self, *arguments):
        command = ["tmux", "-u", "-L", self.socket, *arguments]
        environment = os.environ | {"LC_ALL": "C.UTF-8"}
        return subprocess.check_output(command, encoding="utf-8", env=environment)

    def press(self, *keys):
        self.call("send-keys", *keys)

    def text(self, *flags):
        return self.call("capture-pane", "-p", *flags)

    def await_text(self, text, seconds=30):
        deadline = time.monotonic() + seconds
        while text not in (screen := self.text()):
            assert time.monotonic() < deadline, f"never saw {text!r} in:\n{screen}"
            time.sleep(0.02)
        return screen
