"""Work out the open sides of every cell at once.

A byte a cell is read as one huge integer, so that a shift by 8 bits moves the whole maze by one
cell. A million cells take milliseconds this way, where a loop would take a second.
"""

from mazerun.core.maze.model import DIAGONAL_BITS, DOWN, LEFT, RIGHT, SIDE_BITS, UP, Heading

ONE_IF_OPEN = bytes([0] + [1] * 255)


def thin_sides(width: int, right: bytes, down: bytes) -> bytes:
    """From a 1 for each cell that is open to the right, and downward. The border is closed."""
    height = len(right) // width
    rightward = as_number(right) & as_number((b"\1" * (width - 1) + b"\0") * height)
    downward = as_number(down[:-width])
    sides = (
        rightward * SIDE_BITS[RIGHT]
        | (rightward << 8) * SIDE_BITS[LEFT]
        | downward * SIDE_BITS[DOWN]
        | (downward << 8 * width) * SIDE_BITS[UP]
    )
    return sides.to_bytes(len(right), "little")


def block_sides(width: int, costs: bytes) -> bytes:
    """In a block maze a side is open where floor meets floor."""
    floor = as_number(costs.translate(ONE_IF_OPEN))
    right, down = ((floor & floor >> 8 * gap).to_bytes(len(costs), "little") for gap in (1, width))
    return thin_sides(width, right, down)


def with_diagonals(width: int, sides: bytes) -> bytes:
    """A diagonal is open where both ways round its corner are."""
    every, ones = as_number(sides), as_number(b"\1" * len(sides))
    can_go = {way: every >> bit.bit_length() - 1 & ones for way, bit in SIDE_BITS.items()}

    def then(first: Heading, second: Heading) -> int:
        gap = 8 * (first[1] * width + first[0])
        return can_go[first] & (can_go[second] >> gap if gap > 0 else can_go[second] << -gap)

    every &= ones * 15
    for (dx, dy), bit in DIAGONAL_BITS.items():
        every |= (then((dx, 0), (0, dy)) & then((0, dy), (dx, 0))) * bit
    return every.to_bytes(len(sides), "little")


def as_number(cells: bytes | bytearray) -> int:
    return int.from_bytes(cells, "little")
