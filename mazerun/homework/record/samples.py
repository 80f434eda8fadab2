"""Note what the two sides of a comparison are, just before the program makes it."""

from types import CodeType, FrameType
from typing import Any, NamedTuple

from mazerun.homework.record.addresses import Pair, follow, number, sources_in
from mazerun.homework.record.frames import locals_of, variables
from mazerun.homework.record.grids import are_symbols
from mazerun.homework.record.objects import kind_of
from mazerun.homework.source.goal_tests import Comparison

MOST_PAIRS_IN_A_NODE = 6
UNKNOWN = object()  # the value of an expression that we dare not evaluate, or that failed


class Operand(NamedTuple):
    """What one side was at one time."""

    pairs: tuple[Pair, ...]  # the pair that it is, or those in a node
    symbol: Any


class Sample(NamedTuple):
    comparison: Comparison
    clock: int
    operands: tuple[Operand, ...]


def sampled(comparison: Comparison, frame: FrameType, clock: int) -> Sample:
    operands = tuple(as_operand(value_of(side, frame)) for side in comparison.sides)
    return Sample(comparison, clock, operands)


def value_of(side: CodeType | None, frame: FrameType) -> Any:
    if side is None:
        return UNKNOWN
    if any(hasattr(type(each), "__missing__") for each in variables(frame, side.co_names).values()):
        return UNKNOWN  # a look into a defaultdict would add to it
    try:
        return eval(side, frame.f_globals, locals_of(frame))
    except Exception:  # the program's own test may stop before it gets to this part
        return UNKNOWN


def as_operand(value: Any) -> Operand:
    if value is UNKNOWN or are_symbols([value]):
        return Operand((), value)
    kind = kind_of(value)
    first_item = next(kind.__iter__(value), None) if kind else None
    if kind in (set, dict) or (kind and number(first_item) is None):
        return Operand((), UNKNOWN)  # a collection of cells
    pairs = [(int(follow(value, a)), int(follow(value, b))) for a, b in sources_in(value)]
    return Operand(tuple(pairs[:MOST_PAIRS_IN_A_NODE]), UNKNOWN)
