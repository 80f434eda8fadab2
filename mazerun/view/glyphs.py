"""The sets of glyphs: for 256 colours, for 8, for none, and for plain ASCII.

Most block, line and arrow glyphs are double-wide on Korean and Japanese consoles. They are used
only where nothing else can stand in for them. A solid wall is a coloured space for that reason.
"""

from typing import NamedTuple

from mazerun.core.maze.model import DOWN, HEADINGS, LEFT, RIGHT, SIDE_BITS, UP, Heading


class Lines(NamedTuple):
    """The glyphs that walls are drawn with, where they are not whole cells."""

    junctions: str  # indexed by the arms: up 1, down 2, left 4, right 8
    # A cell of one row has its thin walls on its own edges.
    left_edge: str
    bottom_edge: str

    def joining(self, *arms: Heading) -> str:
        return self.junctions[sum(SIDE_BITS[arm] for arm in arms)]

    @property
    def upright(self) -> str:
        return self.junctions[SIDE_BITS[UP] + SIDE_BITS[DOWN]]

    @property
    def level(self) -> str:
        return self.junctions[SIDE_BITS[LEFT] + SIDE_BITS[RIGHT]]


class Glyphs(NamedTuple):
    visited: str
    from_goal: str  # visited by the half of a search that began at the goal
    path: str
    mud: str
    shade: str
    arrows: str  # up, down, left, right
    wall: str
    unseen_wall: str
    lines: Lines
    unseen_lines: Lines
    solid_lines: Lines
    bends: str  # of the path, indexed as junctions are
    links: str  # between two cells of the path: across, and down
    gauge: tuple[str, str]  # a part that is on, and one that is off
    sideways_keys: str
    up_and_down_keys: str
    waiting: str = "+"
    waiting_from_goal: str = "="
    meeting: str = "><"
    next: str = ">"
    dead_end: str = "x"

    def arrow(self, heading: Heading | None) -> str:
        if heading is None or heading == (0, 0):
            return ""
        return self.arrows[HEADINGS.index(heading)] if heading in HEADINGS else slash(heading)


def slash(diagonal: Heading) -> str:
    return "\\" if diagonal[0] * diagonal[1] > 0 else "/"


DOTTED_LINES = Lines("+:::.+++.+++.+++", ":", ".")
ASCII = Glyphs(
    visited=".",
    from_goal="o",
    path="*",
    mud="~",
    shade=":",
    arrows="^v<>",
    wall="#",
    unseen_wall=":",
    lines=Lines("+|||-+++-+++-+++", "|", "_"),
    unseen_lines=DOTTED_LINES,
    solid_lines=Lines("+" + "#" * 15, "#", "_"),
    bends="*" * 16,
    links="-*",
    gauge=("=", "."),
    sideways_keys="arrows",
    up_and_down_keys="arrows",
)
UNICODE = ASCII._replace(
    visited="∙",
    path="▪",
    mud="░",
    shade="░",
    arrows="▴▾◂▸",
    wall=" ",
    lines=Lines("∙│││─┘┐┤─└┌├─┴┬┼", "▏", "▁"),
    solid_lines=Lines("∙" + "█" * 15, "█", "▄"),
    bends="▪║║║═╝╗▪═╚╔▪═▪▪▪",
    links="═║",
    gauge=("▪", "∙"),
    sideways_keys="◂▸",
    up_and_down_keys="▴▾",
)
# With no colour, a wall of reversed spaces could not be told from the mouse beside it.
COLOURLESS = UNICODE._replace(wall="░", mud="~", shade=":")
# With 256 colours a cell is filled, and its colour says what a glyph had to.
FILLED = UNICODE._replace(
    visited="",
    from_goal="",
    mud="",
    shade="",
    unseen_wall=" ",
    unseen_lines=UNICODE.lines,
    bends="▪│││─┘┐▪─└┌▪─▪▪▪",
    links="─│",
)
