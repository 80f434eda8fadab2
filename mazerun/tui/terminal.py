"""The only file that imports curses: it paints rows, and reads keys."""

import curses
import os
import re
import signal
import sys
from contextlib import suppress
from functools import lru_cache

from mazerun.tui.keys import Click
from mazerun.view.glyphs import ASCII, COLOURLESS, FILLED, UNICODE, Glyphs
from mazerun.view.palette import Role
from mazerun.view.rows import Row, char_width

OWN_COLOUR = -1  # the terminal's own ink or paper
MOST_PAIRS = 255  # an attribute has 8 bits for its pair of colours
DIRECT_COLOURS = 2**15  # with so many, a colour's number is a mix of red, green and blue
KEY_NAMES = {
    9: "Tab",
    10: "Enter",
    13: "Enter",
    curses.KEY_ENTER: "Enter",
    curses.KEY_UP: "Up",
    curses.KEY_DOWN: "Down",
    curses.KEY_BTAB: "Shift-Tab",
    curses.KEY_LEFT: "Left",
    curses.KEY_RIGHT: "Right",
    curses.KEY_HOME: "Home",
    curses.KEY_END: "End",
    curses.KEY_PPAGE: "PgUp",
    curses.KEY_NPAGE: "PgDn",
    curses.KEY_RESIZE: "Resize",
}
if sys.platform == "win32":  # the keypad's codes, which VS Code sends for the ordinary keys too
    KEY_NAMES |= {452: "Left", 454: "Right", 449: "Home", 455: "End", 464: "-", 465: "+"}
    KEY_NAMES |= {450: "Up", 456: "Down", 459: "Enter", 451: "PgUp", 457: "PgDn"}
# What terminals send for these keys, whether or not TERM's description says so.
SEQUENCES = {"A": "Up", "B": "Down", "M": "Enter", "": "Esc"}
SEQUENCES |= {"C": "Right", "D": "Left", "H": "Home", "F": "End", "Z": "Shift-Tab"}
SEQUENCES |= {"1~": "Home", "7~": "Home", "4~": "End", "8~": "End", "5~": "PgUp", "6~": "PgDn"}
# The numeric keypad in application mode.
SEQUENCES |= {"k": "+", "m": "-"} | dict(zip("pqrstuvwxy", "0123456789"))
ESCAPE, CTRL_C = 27, 3
CLICKS = curses.BUTTON1_PRESSED | curses.BUTTON1_CLICKED | curses.BUTTON1_DOUBLE_CLICKED


class Terminal:
    def __init__(self) -> None:
        self._is_open = self._takes_clicks = False
        self._attributes: dict[Role, int] = {}
        self._pairs: dict[tuple[int, int], int] = {}  # by ink and paper
        self._has_colours = self.uses_many_colours = False

    def open(self) -> None:
        """Take over the screen, or raise OSError if it will not do."""
        if not (sys.stdout and sys.stdout.isatty()):
            raise unusable("the output is not a terminal")
        if not os.isatty(0) or sys.platform == "win32":
            reopen_keyboard()
        if sys.platform != "win32":
            check_terminal_type()
        os.environ.setdefault("ESCDELAY", "25")
        self._is_open = True
        self._screen = curses.initscr()
        curses.noecho()
        curses.cbreak()
        self._screen.keypad(True)
        self._screen.timeout(0)
        with suppress(curses.error):
            curses.curs_set(0)
        if curses.has_colors() and not os.environ.get("NO_COLOR"):
            with suppress(curses.error, ValueError):
                curses.start_color()
                curses.use_default_colors()
                self._has_colours = True

    def close(self) -> None:
        if self._is_open:
            with suppress(curses.error):  # it may have hung up
                curses.endwin()

    @property
    def has_unicode(self) -> bool:
        return sys.platform == "win32" or self._screen.encoding.lower().startswith("utf")

    def best_glyphs(self) -> Glyphs:
        if not self.has_unicode:
            return ASCII
        if not self._has_colours:
            return COLOURLESS
        return FILLED if has_256_colours() else UNICODE

    def size(self) -> tuple[int, int]:
        height, width = self._screen.getmaxyx()
        return width, height

    def read_key(self) -> str | Click | None:
        code = self._screen.getch()
        if code == -1:
            if not os.isatty(0):
                sys.exit(1)  # it hung up, and no signal said so
            return None
        if code == CTRL_C:  # on Windows it can come as a key
            raise KeyboardInterrupt
        if code == curses.KEY_RESIZE and sys.platform == "win32":
            with suppress(curses.error):  # under two rows
                curses.resize_term(0, 0)
        if code == curses.KEY_MOUSE:
            with suppress(curses.error):
                _, x, y, _, buttons = curses.getmouse()
                return Click(x, y) if buttons & CLICKS else "Release"
            return "Release"
        if code == ESCAPE:
            return self._read_sequence()
        if code in KEY_NAMES:
            return KEY_NAMES[code]
        if code < 256:
            return chr(code) if code < 128 else "Other"
        return SEQUENCES.get(sequence_of(code) or "?", "Other")

    def take_clicks(self, wanted: bool) -> None:
        """Only while they are of use, since meanwhile no text can be selected."""
        if wanted != self._takes_clicks:
            self._takes_clicks = wanted
            curses.mousemask(CLICKS if wanted else 0)
            curses.mouseinterval(0)

    def paint(self, rows: list[Row]) -> None:
        screen = self._screen
        self._prepare({role for row in rows for _, role in row})
        attributes, has_unicode = self._attributes, self.has_unicode
        screen.erase()
        for y, row in enumerate(rows):
            # Writing the bottom-right cell draws it and then raises.
            with suppress(curses.error):
                screen.move(y, 0)
                for text, role in row:
                    screen.addstr(encodable(text, has_unicode), attributes[role])
        if sys.platform == "win32":
            screen.refresh()
        else:
            # ncurses ignores Ctrl-Z while it writes, so keep the signal waiting until it is done.
            blocked = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTSTP])
            screen.refresh()
            signal.pthread_sigmask(signal.SIG_SETMASK, blocked)

    def _read_sequence(self) -> str | Click:
        """Swallow the whole of an unknown key, or its digits would switch the solver."""
        code, sequence = self._screen.getch(), ""
        if code in (ord("["), ord("O")):
            while not sequence.strip("0123456789;[<") and (code := self._screen.getch()) != -1:
                sequence += chr(code)
        elif code != -1:
            curses.ungetch(code)
        if click := re.fullmatch(r"<(\d+);(\d+);(\d+)([Mm])", sequence):
            is_press = click[1] == "0" and click[4] == "M"
            return Click(int(click[2]) - 1, int(click[3]) - 1) if is_press else "Release"
        return SEQUENCES.get(sequence, "Other")

    def _prepare(self, roles: set[Role]) -> None:
        """Give each role its attribute. If the pairs of colours run out, all are made afresh."""
        new_roles = roles - self._attributes.keys()
        if len(self._pairs) + len(new_roles) > MOST_PAIRS:
            self._pairs, self._attributes, new_roles = {}, {}, roles
        for role in new_roles:
            self._attributes[role] = self._attribute(role.as_shown(self.uses_many_colours))

    def _attribute(self, role: Role) -> int:
        attribute = self._pair(role) if self._has_colours else 0
        for is_wanted, effect in (
            (role.bold, curses.A_BOLD),
            (role.reverse, curses.A_REVERSE),
            (role.dim, curses.A_DIM),
            (role.underline, curses.A_UNDERLINE),
        ):
            if is_wanted:
                attribute |= effect
        return attribute

    def _pair(self, role: Role) -> int:
        # By name, since Windows has other numbers for the first 8.
        named = getattr(curses, f"COLOR_{role.colour.upper()}") if role.colour else OWN_COLOUR
        colours = role.ink or named, role.paper or OWN_COLOUR
        if colours == (OWN_COLOUR, OWN_COLOUR):
            return 0
        if colours not in self._pairs and len(self._pairs) < MOST_PAIRS:
            self._pairs[colours] = len(self._pairs) + 1
            curses.init_pair(len(self._pairs), *colours)
        return curses.color_pair(self._pairs.get(colours, 0))


def has_256_colours() -> bool:
    if min(curses.COLORS, curses.COLOR_PAIRS) < 256:
        return False
    if sys.platform == "win32":
        import ctypes

        # Wine's console says that it has them, and then shows their codes as text.
        return not hasattr(ctypes.windll.ntdll, "wine_get_version")
    return curses.COLORS < DIRECT_COLOURS


@lru_cache(maxsize=4096)
def encodable(text: str, has_unicode: bool) -> str:
    # PDCurses gives every letter one column, so there a wide one would shift its whole row.
    widths = () if not has_unicode else (1,) if sys.platform == "win32" else (0, 1, 2)
    return "".join(
        c if c.isascii() or char_width(c) in widths else "?" * char_width(c) for c in text
    )


def sequence_of(code: int) -> str:
    """What the terminal sent for a key. Each TERM gives the keypad's keys different names."""
    if sys.platform == "win32":
        return ""
    name = curses.keyname(code).decode()
    if name.startswith("KEY_"):
        name = "k" + name[4:].lower().replace("(", "").replace(")", "")
    return (curses.tigetstr(name) or b"").decode("latin-1").removeprefix("\x1bO")


def reopen_keyboard() -> None:
    """Standard input may have brought the maze."""
    try:
        keyboard = os.open("CONIN$" if sys.platform == "win32" else "/dev/tty", os.O_RDWR)
    except OSError:
        raise unusable("there is no keyboard") from None
    os.dup2(keyboard, 0)
    os.close(keyboard)


def check_terminal_type() -> None:
    with suppress(curses.error):
        curses.setupterm()
        if curses.tigetstr("cup"):
            return
    raise unusable(f"TERM={os.environ.get('TERM', '')} cannot move the cursor")


def unusable(cause: str) -> OSError:
    return OSError(f"this needs a terminal, but {cause}: `mazerun solve` and --json need none")
