"""Under `watch` and `check`, nothing waits for a clock or for a person."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from mazerun.homework.child.hidden_windows import hide_windows
from mazerun.homework.child.protocol import Program

PATCHED: set[str] = set()
AT_A_PAUSE: list[Callable[[], None]] = []  # the running script's, if there is one


def do_nothing(*_: object, **__: object) -> None:
    """In place of a function that would open a window, or paint one."""


def pause(*_: object, **__: object) -> None:
    """In place of a function that would wait."""
    for listener in AT_A_PAUSE:
        listener()


def skip_waits() -> None:
    shell = os.system

    def system(line: str) -> int:
        return 0 if line.lower() in ("cls", "clear", "pause") else shell(line)

    os.environ["MPLBACKEND"] = "agg"
    vars(time)["sleep"] = pause
    vars(os).update(system=system, get_terminal_size=lambda *_: os.terminal_size((80, 24)))


def open_no_windows() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", QT_QPA_PLATFORM="offscreen")


def patch_libraries(program: Program) -> None:
    """Called after each import, so that we import no library ourselves."""
    if program.purpose not in ("watch", "check"):
        return
    patches: dict[str, Callable[[Any], None]] = {
        "curses": let_curses_draw,
        "pygame": hurry_pygame,
        "tkinter": partial(hide_windows, pause=pause, always=program.purpose == "check"),
        "matplotlib": keep_the_backend,
        "matplotlib.pyplot": hurry_plots,
    }
    if program.purpose == "check":
        patches |= {
            "PIL.Image": show_no_picture,
            "matplotlib.figure": paint_no_plot,
            "matplotlib.animation": save_no_film,
            "sqlite3": partial(connect_to_twins, program.copy or ""),
        }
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
            return tick

    def tick(*_: object) -> int:
        pause()
        return 16  # milliseconds, as at 60 frames a second

    def events(*given: Any, real: Any = pygame.event.get, **options: Any) -> Any:
        pause()
        return real(*given, **options)

    vars(pygame.time).update(Clock=Clock, wait=pause, delay=pause)
    pygame.event.get = events


def keep_the_backend(matplotlib: Any) -> None:
    """The script may ask for one that needs a window."""
    matplotlib.use = do_nothing


def hurry_plots(pyplot: Any) -> None:
    def switch_backend(_: str, real: Callable[[str], None] = pyplot.switch_backend) -> None:
        real("agg")

    # Functions of their own, since pyplot rewrites the signatures of these.
    vars(pyplot).update(pause=lambda *_: pause(), show=lambda *_, **__: pause())
    pyplot.switch_backend = switch_backend


def paint_no_plot(figure: Any) -> None:
    """Painting is slow, and nobody sees it."""
    figure.Figure.draw = figure.Figure.tight_layout = do_nothing


def save_no_film(animation: Any) -> None:
    animation.Animation.save = do_nothing


def close_plots() -> None:
    """Those of the last run."""
    if "matplotlib.pyplot" in PATCHED:
        sys.modules["matplotlib.pyplot"].close("all")


def connect_to_twins(copy: str, sqlite3: Any) -> None:
    from mazerun.homework.child.twins import change_twins

    sqlite3.connect = partial(change_twins, copy, sqlite3.connect, 1)


def show_no_picture(image: Any) -> None:
    image.Image.show = do_nothing
