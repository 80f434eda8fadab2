"""The one palette of the screen, of `solve` and of the pictures, and the roles that use it.

A number is one of a terminal's 256 colours. None is below 16, since those differ from one terminal
to the next, and have other numbers on Windows.
"""

from typing import NamedTuple

BLACK, WHITE = 16, 231
WALL_COLOUR, FLOOR_COLOUR, UNSEEN_COLOUR, LINE_COLOUR = 240, 233, 236, 252
FRONTIER_COLOUR, MOUSE_COLOUR, PATH_COLOUR, START_COLOUR = 214, 197, 120, 255
MUD_COLOUR, DEEP_MUD_COLOUR = 58, 94
# Visited cells, from the oldest to the newest.
FLOOD = 17, 18, 19, 25, 26, 32, 38, 44
FLOOD_FROM_GOAL = 53, 54, 55, 56, 92, 98, 135, 141


class Role(NamedTuple):
    """How a span looks: with 8 colours or none, and with 256."""

    colour: str | None = None
    bold: bool = False
    reverse: bool = False
    dim: bool = False
    underline: bool = False
    # With 256 colours, these take the place of `colour`, `reverse` and `dim`.
    ink: int | None = None
    paper: int | None = None

    def as_shown(self, has_many_colours: bool) -> "Role":
        """Only the part that such a terminal uses."""
        if has_many_colours and (self.ink or self.paper):
            return Role(bold=self.bold, underline=self.underline, ink=self.ink, paper=self.paper)
        return self._replace(ink=None, paper=None)


def rgb_of(number: int) -> tuple[int, int, int]:
    """The 256 colours are a cube of 6 x 6 x 6, and then 24 greys."""
    if number >= 232:
        grey = 8 + 10 * (number - 232)
        return grey, grey, grey
    levels, place = (0, 95, 135, 175, 215, 255), number - 16
    return levels[place // 36], levels[place // 6 % 6], levels[place % 6]


def is_light(number: int) -> bool:
    red, green, blue = rgb_of(number)
    return 0.3 * red + 0.6 * green + 0.1 * blue > 110


def filled(paper: int, role: Role) -> Role:
    """The role on a paper of its own, with an ink that can be read there."""
    return role._replace(paper=paper, ink=BLACK if is_light(paper) else WHITE)


# Text lies on the terminal's own paper, so its inks are those that read on dark and on light.
PLAIN = Role()
TITLE = Role(bold=True)
FAINT = Role(dim=True, ink=244)
KEY = Role(bold=True, ink=166)
NEW = Role("magenta", bold=True, ink=166)
GOOD = Role("green", bold=True, ink=35)
WARNING = Role("yellow", bold=True, ink=166)
BAD = Role("red", bold=True, ink=167)
ERROR = BAD._replace(bold=False)
NOTE = Role("yellow", ink=136)
SELECTED = filled(FRONTIER_COLOUR, Role(bold=True, reverse=True))
BAR = Role(ink=LINE_COLOUR, paper=UNSEEN_COLOUR)
BAR_TITLE = filled(UNSEEN_COLOUR, TITLE)
BAR_GAUGE = Role(bold=True, ink=FRONTIER_COLOUR, paper=UNSEEN_COLOUR)

# The board paints its own paper.
FLOOR = Role(ink=243, paper=FLOOR_COLOUR)
FLOOR_NUMBER = FLOOR._replace(dim=True)  # it steps back, or the walls would be lost among them
SOLID_WALL = filled(WALL_COLOUR, Role("blue", reverse=True))
WALL = Role("blue", bold=True, ink=244, paper=FLOOR_COLOUR)  # in lines, or in ASCII
THIN_WALL = Role(bold=True, ink=LINE_COLOUR, paper=FLOOR_COLOUR)
THICK_WALL = Role("blue", ink=WALL_COLOUR, paper=FLOOR_COLOUR)  # a thin wall, drawn solid
UNSEEN_WALL = Role("blue", dim=True, ink=242, paper=UNSEEN_COLOUR)
UNSEEN_THIN_WALL = Role("blue", dim=True, ink=239, paper=FLOOR_COLOUR)
MUD = Role("yellow", ink=187, paper=MUD_COLOUR)
DEEP_MUD = Role("yellow", ink=223, paper=DEEP_MUD_COLOUR)
VISITED = [filled(shade, Role("cyan", bold=True)) for shade in FLOOD]
FROM_GOAL = [filled(shade, Role("green")) for shade in FLOOD_FROM_GOAL]
DEAD_END = Role(dim=True, ink=244, paper=FLOOD[0])
WAITING = filled(FRONTIER_COLOUR, Role("magenta"))
NEXT = filled(FRONTIER_COLOUR, Role("magenta", bold=True, reverse=True))
PATH = Role("green", bold=True, ink=28, paper=PATH_COLOUR)
COSTLY_PATH = Role("yellow", bold=True, ink=100, paper=228)
BROKEN_PATH = Role("red", bold=True, ink=124, paper=217)
START = filled(START_COLOUR, Role("cyan", bold=True, reverse=True))
GOAL = filled(PATH_COLOUR, Role("green", bold=True, reverse=True))
MOUSE = filled(MOUSE_COLOUR, Role("red", bold=True, reverse=True))
CURSOR = filled(177, Role("yellow", bold=True, reverse=True))

# The colours of an mms mouse. With 8 colours, several of them look the same.
MMS_COLOURS = {
    letter: filled(number, Role(name, reverse=True))
    for name, numbers in {
        "blue": {"b": 27, "B": 18},
        "cyan": {"c": 44, "C": 23},
        "green": {"g": 40, "G": 22},
        "red": {"r": 160, "R": 52},
        "yellow": {"y": 226, "Y": 100, "o": 208, "O": 130},
        "magenta": {"V": 54},
        "white": {"w": 254, "a": 246, "A": 238},
    }.items()
    for letter, number in numbers.items()
}
