"""What play has to say to the user, and what it waits to hear."""

import time
from collections.abc import Callable
from typing import Literal

NOTICE_SECONDS = 4

ModeName = Literal["watching", "quiz", "editing"]


class Dialog:
    def __init__(self) -> None:
        self.notice = ""
        self._said_at = 0.0
        self.pending: Callable[[], None] | None = None  # it waits for a word on unsaved edits
        self.help_page: int | None = None
        self.wanted_mode: ModeName = "watching"
        self.shows_list = False  # of mazes, over the mode that goes on after it
        self.is_running = True

    def say(self, notice: str) -> None:
        self.notice, self._said_at = notice, time.monotonic()

    def drop_old_notice(self) -> None:
        if time.monotonic() > self._said_at + NOTICE_SECONDS:
            self.notice = ""

    def open_help(self) -> None:
        self.help_page = 0

    def open_list(self) -> None:
        self.shows_list = True

    def close_list(self) -> None:
        self.shows_list = False

    def go_to_mode(self, mode: ModeName) -> None:
        self.wanted_mode = mode

    def quit(self) -> None:
        self.is_running = False
