"""Under `watch` and `check`, nothing waits for a clock or for a person."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from mazerun.homework.child.protocol import Program

PATCHED: set[str] = set()


def do_nothing(*_: object, **__: object) -> None:
    """In place of a function that would wait, or open a window."""


def skip_waits() -> None:
    shell = os.system

    def system(line: str) -> int:
        return 0 if line.lower() in ("cls", "clear", "pause") else shell(line)

    os.environ["MPLBACKEND"] = "agg"
    vars(time)["sleep"] = do_nothing
    vars(os).update(system=system, get_terminal_size=lambda *_: os.terminal_size((80, 24)))


def open_no_windows() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", QT_QPA_PLATFORM="offscreen")


def patch_libraries(program: Program) -> None:
    """Called after each import, so that we import no library ourselves."""
    if program.purpose not in ("watch", "check"):
        return
    patches = {"curses": let_curses_draw, "pygame": hurry_pygame}
    if program.purpose == "check":
        patches |= {"_tkinter": refuse_windows, "PIL.Image": show_no_picture}
    for library in (patches.keys() & sys.modules.keys()) - PATCHED:
        PATCHED.add(library)
        with suppress(AttributeError):  # it is a file of the user's own
            patches[library](sys.modules[library])


def let_curses_draw(curses: Any) -> None:
    """The script's output is not a terminal, so give it a roomy one in which nothing fails."""

    def initscr(real: Callable[[], object] = curses.initscr) -> object:
        os.environ.update(TERM="xterm", LINES="999", COLUMNS="999")
        return real()

    idle = dict.fromkeys(("cbreak", "nocbreak", "endwin", "napms"), do_nothing)
    vars(curses).update(idle, initscr=initscr)


def hurry_pygame(pygame: Any) -> None:
    class Clock:
        def __getattr__(self, name: str) -> Callable[..., int]:
            return lambda *_: 16  # milliseconds, as at 60 frames a second

    vars(pygame.time).update(Clock=Clock, wait=do_nothing, delay=do_nothing)


def refuse_windows(tkinter: Any) -> None:
    def create(*_: object) -> None:
        raise tkinter.TclError("no window opens under check")

    tkinter.create = create


def show_no_picture(image: Any) -> None:
    image.Image.show = do_nothing
